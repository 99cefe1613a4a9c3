// A cube is cut into six tetrahedra round its diagonal, and each is halved at its longest edge (Maubach).
#include "grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace jounce::collision::detail::implicit {
namespace {

constexpr unsigned node_bits = 21;
constexpr std::uint64_t cube_side = 1U << 19U;

std::uint64_t coordinate_of(std::uint64_t node, unsigned axis) {
  return node >> (axis * node_bits) & ((1U << node_bits) - 1);
}

std::uint64_t step_along(unsigned axis, std::uint64_t length) { return length << (axis * node_bits); }

std::uint64_t middle_node(const Cell& cell) { return (cell.nodes[0] + cell.nodes[cell.far_end]) / 2; }

/// The most by which a tangent plane at one corner misses the value at another: four times the error of
/// linear interpolation on a smooth field, and at least twice that at a kink.
double mismatch_of(const Cell& cell, const Cell::Local& local) {
  double most = 0;
  for (std::size_t i = 1; i < 4; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Vec3 edge = cell.corners[j] - cell.corners[i];
      const double rise = local.samples[j].value - local.samples[i].value;
      most = std::max({most, std::abs(local.samples[i].gradient.dot(edge) - rise),
                       std::abs(local.samples[j].gradient.dot(edge) - rise)});
    }
  }
  return most;
}

double least_size(const Cell::Local& local) {
  double least = infinity;
  for (const Sample& sample : local.samples) least = std::min(least, std::abs(sample.value));
  return least;
}

/// As across a thin wall or a narrow gap.
bool has_opposed_gradients(const Cell::Local& local) {
  for (std::size_t i = 1; i < 4; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (local.samples[i].gradient.normalized().dot(local.samples[j].gradient.normalized()) < -0.5)
        return true;
    }
  }
  return false;
}

/// Known only where that is certain.
Side side_of_cell(const Cell& cell, const Cell::Local& local, Field::Form form) {
  if (local.changes_sign()) return Side::unknown;
  const Side side = local.samples[0].value < 0 ? Side::inside : Side::outside;
  if (form == Field::Form::flat || (form == Field::Form::convex && side == Side::inside)) return side;
  // Every point of a tetrahedron is within sqrt(3 / 8) of its longest edge from a corner.
  const double least = least_size(local);
  if (least > 0.62 * cell.longest_edge()) return side;
  return form == Field::Form::convex && least > 0.75 * mismatch_of(cell, local) ? side : Side::unknown;
}

}  // namespace

bool Cell::Local::changes_sign() const {
  return std::ranges::any_of(
      samples, [&](const Sample& other) { return (other.value < 0) != (samples[0].value < 0); });
}

Grid::Grid(const Solid& solid, const Aabb& bounds, const Fineness& fineness)
    : solid_(solid), fineness_(fineness), diagonal_(bounds.size().norm()), known_(solid.surfaces.size()) {
  // Off centre, so that no node lies on a plane of symmetry or a face at a round coordinate.
  const double side = 1.0937 * bounds.size().maxCoeff();
  origin_ = bounds.centre() - side * Vec3(0.5113727, 0.4923171, 0.5057319);
  unit_ = side / cube_side;
  for (const Field* surface : solid.surfaces) forms_.push_back(surface->form());
  walk([&](const Cell& cell) {
    if (is_over_budget() || !is_too_coarse(cell)) return false;
    mark(middle_node(cell));
    return true;
  });
}

void Grid::for_each_cell(const std::function<void(const Cell&)>& visit) {
  walk([&](const Cell& cell) {
    if (middles_.contains(middle_node(cell))) return true;
    visit(cell);
    return false;
  });
}

bool Grid::is_over_budget() const {
  return crossed_ > fineness_.most_cells || visited_ > 12 * fineness_.most_cells;
}

Vec3 Grid::position_of(std::uint64_t node) const {
  const auto along = [&](unsigned axis) { return unit_ * static_cast<double>(coordinate_of(node, axis)); };
  return origin_ + Vec3(along(0), along(1), along(2));
}

Sample Grid::sample(Index surface, std::uint64_t node, const Vec3& point) {
  const Field& field = *solid_.surfaces[surface];
  if (forms_[surface] == Field::Form::opaque) {
    const auto [place, is_new] = known_[surface].try_emplace(node);
    if (is_new) place->second = field.sample(point);
    return place->second;
  }
  // Each surface is perturbed by its own tiny offset, so that no three share a line, nor four a point.
  Sample shifted = field.sample(point);
  shifted.value += 1e-9 * diagonal_ * ((surface + 1) * (surface + 7) * 2654435761U / 0x1p32 - 0.5);
  return shifted;
}

template <class Splits>
void Grid::walk(const Splits& splits) {
  if (path_.empty()) path_.emplace_back();
  std::array<unsigned, 3> axes{0, 1, 2};
  do {
    Cell& root = path_.front();
    for (std::size_t i = 0; i < 3; ++i) root.nodes[i + 1] = root.nodes[i] + step_along(axes[i], cube_side);
    for (std::size_t i = 0; i < 4; ++i) root.corners[i] = position_of(root.nodes[i]);
    root.locals.resize(solid_.surfaces.size());
    for (Index surface = 0; surface < root.locals.size(); ++surface) {
      root.locals[surface].surface = surface;
      for (std::size_t i = 0; i < 4; ++i)
        root.locals[surface].samples[i] = sample(surface, root.nodes[i], root.corners[i]);
    }
    if (narrow(root, solid_.formula)) descend(0, splits);
  } while (std::ranges::next_permutation(axes).found);
}

template <class Splits>
void Grid::descend(std::size_t depth, const Splits& splits) {
  const Cell& cell = path_[depth];
  if (!splits(cell)) return;
  if (path_.size() == depth + 1) path_.emplace_back();
  Cell& child = path_[depth + 1];
  const std::size_t end = cell.far_end;
  const std::uint64_t middle = middle_node(cell);
  const Vec3 point = position_of(middle);
  for (const bool drops_first : {false, true}) {
    const auto put = [&](auto& four, const auto& fresh) {
      for (std::size_t i = 0; drops_first && i < end; ++i) four[i] = four[i + 1];
      four[end] = fresh;
    };
    put(child.nodes = cell.nodes, middle);
    put(child.corners = cell.corners, point);
    child.far_end = end == 1 ? 3 : end - 1;
    child.locals = cell.locals;
    for (Cell::Local& local : child.locals) put(local.samples, sample(local.surface, middle, point));
    if (narrow(child, cell.formula)) descend(depth + 1, splits);
  }
}

/// Drops the surfaces that cannot matter in a cell. False if none can.
bool Grid::narrow(Cell& cell, const Formula& formula) {
  sides_.clear();
  for (const Cell::Local& local : cell.locals)
    sides_.push_back(side_of_cell(cell, local, forms_[local.surface]));
  cell.formula.clear();
  if (prune(formula, [&](Index place) { return sides_[place]; }, cell.formula) != Side::unknown) return false;
  places_.assign(cell.locals.size(), no_index);
  for (const Term& term : cell.formula) {
    if (term.is_leaf()) places_[term.surface] = 0;
  }
  Index kept = 0;
  for (Index place = 0; place < places_.size(); ++place) {
    if (places_[place] == no_index) continue;
    if (kept != place) cell.locals[kept] = cell.locals[place];
    places_[place] = kept++;
  }
  cell.locals.resize(kept);
  for (Term& term : cell.formula) {
    if (term.is_leaf()) term.surface = places_[term.surface];
  }
  return true;
}

bool Grid::is_too_coarse(const Cell& cell) {
  ++visited_;
  const double edge = cell.longest_edge();
  if (edge < finest()) return false;
  // Cutting costs the cube of the number of surfaces.
  if (cell.locals.size() > 6 && edge > diagonal_ / 64) return true;
  // A crease strays more than the faces beside it.
  const double tolerance = fineness_.tolerance * (cell.locals.size() > 1 ? 0.6 : 1);
  double error = 0;
  bool is_crossed = false;
  for (const Cell::Local& local : cell.locals) {
    const Field::Form form = forms_[local.surface];
    is_crossed = is_crossed || local.changes_sign();
    if (form == Field::Form::flat) continue;
    if (form == Field::Form::opaque && edge > diagonal_ / 40) return true;
    double mismatch = mismatch_of(cell, local);
    if (!local.changes_sign() && least_size(local) > 0.6 * mismatch) continue;
    double slope = 1e-6;
    for (const Sample& corner : local.samples) slope = std::max(slope, corner.gradient.squaredNorm());
    mismatch /= std::sqrt(slope);
    error = std::max(error, mismatch / 4);
    if (mismatch <= std::min(4 * tolerance, fineness_.turn / 2 * edge)) continue;
    // An opaque field's crease never looks smooth. It is restored later.
    if (form != Field::Form::opaque || edge > (has_opposed_gradients(local) ? 2 : 6) * fineness_.tolerance)
      return true;
    unresolved_.emplace_back((cell.corners[0] + cell.corners[1] + cell.corners[2] + cell.corners[3]) / 4,
                             local.surface);
  }
  if (is_crossed) {
    ++crossed_;
    total_error_ += error;
  }
  return false;
}

/// An edge can be halved only once every cell round it exists, which takes the halving of coarser edges.
void Grid::mark(std::uint64_t middle) {
  std::array<std::uint64_t, 3> at{};
  for (unsigned axis = 0; axis < 3; ++axis) at[axis] = coordinate_of(middle, axis);
  if (!middles_.insert(middle).second) return;
  const std::uint64_t scale = std::uint64_t{1} << std::countr_zero(at[0] | at[1] | at[2]);
  if ((at[0] & at[1] & at[2] & scale) == 0) {
    for (unsigned axis = 0; axis < 3; ++axis) {
      if ((at[axis] & scale) != 0) continue;
      if (at[axis] > 0) mark(middle - step_along(axis, scale));
      if (at[axis] < cube_side) mark(middle + step_along(axis, scale));
    }
    return;
  }
  // The centre of a cube needs those of its corners that halve an edge of the cube round it.
  for (unsigned corner = 0; corner < 8 && 2 * scale < cube_side; ++corner) {
    std::uint64_t node = 0;
    int halves = 0;
    for (unsigned axis = 0; axis < 3; ++axis) {
      const std::uint64_t coordinate = (corner >> axis & 1U) != 0 ? at[axis] + scale : at[axis] - scale;
      node += step_along(axis, coordinate);
      if ((coordinate & 2 * scale) != 0) ++halves;
    }
    if (halves == 1) mark(node);
  }
}

}  // namespace jounce::collision::detail::implicit
