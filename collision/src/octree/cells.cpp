// Bins a mesh's triangles, and finds which empty cells are inside.
#include "cells.hpp"

#include <bit>
#include <deque>
#include <numeric>

#include "../convex/gjk.hpp"
#include "../queries/ray_view.hpp"

namespace jounce::collision::detail::tracking {
namespace {

TriangleSlab slab_round(const Mesh& mesh, Index triangle, double slack) {
  // A sliver's computed normal is inaccurate, so all three corners are measured.
  const Vec3 normal = unit_or(mesh.doubled_area(triangle), Vec3::UnitZ());
  const auto height = [&](Index k) { return normal.dot(mesh.corner(triangle, k)); };
  const auto [low, high] = std::minmax({height(0), height(1), height(2)});
  return {normal, low - slack, high + slack};
}

/// Bit i is set if the triangle overlaps child i, grown by the slack: no axis parts them (Akenine-Moller,
/// 2001).
unsigned children_under(const Cells& tree, Index triangle, const Vec3& centre, double half) {
  const Mesh& mesh = *tree.mesh;
  const std::array<Vec3, 3> corners{mesh.corner(triangle, 0) - centre, mesh.corner(triangle, 1) - centre,
                                    mesh.corner(triangle, 2) - centre};
  unsigned children = 0xffU;
  const auto part_along = [&](const Vec3& axis) {
    const auto [low, high] = std::minmax({axis.dot(corners[0]), axis.dot(corners[1]), axis.dot(corners[2])});
    const double reach = (half / 2 + tree.slack) * axis.cwiseAbs().sum();
    for (Index child = 0; child < 8; ++child) {
      const double middle = half / 2 * axis.dot(Cells::toward(child));
      if (middle + reach < low || middle - reach > high) children &= ~(1U << child);
    }
  };
  for (int axis = 0; axis < 3; ++axis) part_along(Vec3::Unit(axis));
  if (std::has_single_bit(children)) return children;
  part_along(tree.slabs[triangle].normal);
  for (Index k = 0; k < 3; ++k) {
    for (int axis = 0; axis < 3; ++axis)
      part_along((corners[(k + 1) % 3] - corners[k]).cross(Vec3::Unit(axis)));
  }
  return children;
}

struct UnsortedCell {
  Index cell;
  Vec3 centre;
  double half;
  std::vector<Index> triangles;
};

void fill_bin(Cells& tree, const UnsortedCell& one) {
  Cell& cell = tree.cells[one.cell];
  cell.first = count_of(tree.bins);
  cell.count = count_of(one.triangles);
  tree.bins.insert(tree.bins.end(), one.triangles.begin(), one.triangles.end());
  Vec3 facing = Vec3::Zero();
  for (const Index triangle : one.triangles) facing += tree.slabs[triangle].normal.cwiseAbs();
  Eigen::Index axis = 0;
  facing.maxCoeff(&axis);
  cell.axis = static_cast<std::uint8_t>(axis);
}

/// Large cells first, so that a mesh of long slivers runs out of its allowance evenly.
void split_cells(Cells& tree) {
  constexpr std::size_t few_triangles = 8;
  const double least_half = std::max(tree.half / (1U << 16U), 8 * tree.slack);
  std::size_t entries = tree.mesh->triangles.size();
  const std::size_t most_entries = std::min<std::size_t>(24 * entries + 50000, 1U << 30U);
  std::deque<UnsortedCell> waiting{{0, tree.centre, tree.half, std::vector<Index>(entries)}};
  std::iota(waiting[0].triangles.begin(), waiting[0].triangles.end(), 0);
  tree.cells.resize(1);
  for (; !waiting.empty(); waiting.pop_front()) {
    const UnsortedCell& one = waiting.front();
    if (one.triangles.size() <= few_triangles || one.half <= least_half || entries > most_entries) {
      fill_bin(tree, one);
      continue;
    }
    std::array<std::vector<Index>, 8> shares;
    for (const Index triangle : one.triangles) {
      const unsigned children = children_under(tree, triangle, one.centre, one.half);
      for (Index child = 0; child < 8; ++child) {
        if ((children >> child & 1U) != 0) shares[child].push_back(triangle);
      }
    }
    tree.cells[one.cell] = {.first = count_of(tree.cells), .state = Cell::State::split};
    for (Index child = 0; child < 8; ++child) {
      entries += shares[child].size();
      waiting.push_back({count_of(tree.cells), one.centre + one.half / 2 * Cells::toward(child), one.half / 2,
                         std::move(shares[child])});
      tree.cells.emplace_back();
    }
    entries -= one.triangles.size();
  }
}

/// From the positive end of each axis, so that a cell's line soon reaches one that is marked already.
void mark_empty_cells(Cells& tree, Index index, const Vec3& centre, double half) {
  Cell& cell = tree.cells[index];
  if (cell.state == Cell::State::split) {
    for (Index child = 8; child-- > 0;) {
      mark_empty_cells(tree, cell.first + child, centre + half / 2 * Cells::toward(child), half / 2);
    }
  } else if (cell.count == 0) {
    cell.winding = tree.mesh->is_solid ? tree.winding_at(centre, cell) : 0;
    cell.state = Cell::State::empty;
  }
}

}  // namespace

Cells::Cells(const Leaf& leaf) : mesh(leaf.mesh.shared()), pose(leaf.pose) {
  Aabb box;
  for (const Vec3& vertex : mesh->vertices) box.include(vertex);
  const double size = box.size().maxCoeff();
  noise = 1e-12 * size + 1e-14 * box.high.cwiseMax(-box.low).maxCoeff();
  slack = 1e-8 * size + 8 * noise;
  // Off centre, or the walls of cells would lie along the faces of many a machined part.
  centre = box.centre() + size * Vec3(0.0031, 0.0047, 0.0059);
  half = 0.51 * size + 2 * slack;
  slabs.reserve(mesh->triangles.size());
  for (Index triangle = 0; triangle < mesh->triangles.size(); ++triangle) {
    slabs.push_back(slab_round(*mesh, triangle, slack));
  }
  split_cells(*this);
  mark_empty_cells(*this, 0, centre, half);
}

const Cell& Cells::cell_at(const Vec3& point) const {
  const Cell* cell = cells.data();
  Vec3 middle = centre;
  for (double step = half / 2; cell->state == Cell::State::split; step /= 2) {
    Index child = 0;
    for (Index axis = 0; axis < 3; ++axis) {
      const double offset = point[axis] - middle[axis];
      child |= static_cast<Index>(!std::signbit(offset)) << axis;
      middle[axis] += std::copysign(step, offset);
    }
    cell = &cells[cell->first + child];
  }
  return *cell;
}

int Cells::winding_at(const Vec3& point, const Cell& cell) const {
  if (cell.state == Cell::State::empty) return cell.winding;
  using queries::RayView;
  const Ray ray{point, Vec3::Unit(cell.axis)};
  const RayView view(ray);
  int winding = 0;
  Walk(*this, ray).run([&](const Cell& next, const Stretch& stretch) {
    winding += next.winding;
    const Vec3 enter = point + stretch.enter * ray.direction;
    const Vec3 leave = point + stretch.leave * ray.direction;
    for (const Index triangle : triangles_in(next)) {
      if (slabs[triangle].is_missed_by(enter, leave)) continue;
      const RayView::Corners seen = view.corners(*mesh, triangle);
      if (RayView::is_beside(seen)) continue;
      const Vec3 weights = RayView::weights(seen);
      const int way = RayView::passage(seen, weights);
      if (way == 0) continue;
      // A triangle lies in several cells, and counts in the one where the line meets it.
      const double distance = RayView::distance(seen, weights);
      if (distance >= stretch.enter && distance < stretch.leave) winding += way;
    }
    return next.state == Cell::State::empty;
  });
  return winding;
}

}  // namespace jounce::collision::detail::tracking
