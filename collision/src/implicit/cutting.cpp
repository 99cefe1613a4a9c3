// Within a cell each surface is taken as a plane. Its section is cut up by the others, and the pieces that
// part the solid from the space round it are kept. So creases are sharp, and no wall is too thin.
#include <algorithm>
#include <bit>
#include <cmath>

#include "half_edge_mesh.hpp"

namespace jounce::collision::detail::implicit {
namespace {

/// SplitMix64's finaliser.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31U;
}

/// The zero of a field between two points where it has opposite signs.
Vec3 zero_between(const Field& field, const Vec3& inside, const Vec3& outside, double guess, double noise) {
  const Vec3 span = outside - inside;
  double low = 0;
  double high = 1;
  for (int step = 0; step < 60; ++step) {
    const Sample sample = field.sample(inside + guess * span);
    if (std::abs(sample.value) <= noise) break;
    (sample.value < 0 ? low : high) = guess;
    const double newton = guess - sample.value / sample.gradient.dot(span);
    const bool is_trusted = newton > low && newton < high && step < 10;
    guess = is_trusted ? newton : (low + high) / 2;
    if (is_trusted && std::abs(sample.value) <= 1e6 * noise) break;
  }
  return inside + guess * span;
}

class Cutter {
 public:
  Cutter(const Solid& solid, HalfEdgeMesh& boundary) : solid_(solid), boundary_(boundary) {}

  void cut(const Cell& cell) {
    cell_ = &cell;
    for (const Vec3& corner : cell.corners) boundary_.searched.include(corner);
    is_inside_.resize(cell.locals.size());
    if (pieces_.size() <= cell.locals.size()) pieces_.resize(cell.locals.size() + 1);
    for (own_ = 0; own_ < cell.locals.size(); ++own_) {
      if (!cell.locals[own_].changes_sign()) continue;
      take_section(pieces_[0]);
      divide(pieces_[0], 0);
    }
  }

 private:
  /// A polygon's vertex. It is named by what it lies on, so that all who share it find the same one.
  struct Knot {
    Eigen::Vector4d weights;      ///< Of the cell's corners.
    unsigned corners;             ///< As bits: those of the edge, face or cell that it lies in.
    std::array<Index, 2> others;  ///< The surfaces that it lies on besides the polygon's own, or no_index.
    Index border;  ///< What the edge to the next lies on: the face opposite corner 0 to 3, or surface + 4.
  };
  using Polygon = std::vector<Knot>;

  [[nodiscard]] double value_at(const Knot& knot, Index place) const {
    double sum = 0;
    for (Index i = 0; i < 4; ++i) sum += knot.weights[i] * cell_->locals[place].samples[i].value;
    return sum;
  }

  /// Anticlockwise as seen from the surface's outside.
  void take_section(Polygon& polygon) const {
    const std::array<Sample, 4>& samples = cell_->locals[own_].samples;
    std::array<Index, 4> order{};
    Index inner = 0;
    for (Index i = 0, outer = 4; i < 4; ++i) order[samples[i].value < 0 ? inner++ : --outer] = i;
    const auto from_first = [&](Index i) -> Vec3 {
      return cell_->corners[order[i]] - cell_->corners[order[0]];
    };
    if (from_first(1).cross(from_first(2)).dot(from_first(3)) < 0)
      inner == 3 ? std::swap(order[0], order[1]) : std::swap(order[2], order[3]);
    using Edges = std::array<std::array<Index, 2>, 4>;
    constexpr std::array<Edges, 3> sections{Edges{{{0, 1}, {0, 2}, {0, 3}}},
                                            Edges{{{0, 2}, {0, 3}, {1, 3}, {1, 2}}},
                                            Edges{{{0, 3}, {1, 3}, {2, 3}}}};
    polygon.resize(inner == 2 ? 4 : 3);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Index a = order[sections[inner - 1][i][0]];
      const Index b = order[sections[inner - 1][i][1]];
      polygon[i] = {Eigen::Vector4d::Zero(), 1U << a | 1U << b, {no_index, no_index}, 0};
      polygon[i].weights[b] = samples[a].value / (samples[a].value - samples[b].value);
      polygon[i].weights[a] = 1 - polygon[i].weights[b];
    }
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const unsigned face = polygon[i].corners | polygon[(i + 1) % polygon.size()].corners;
      polygon[i].border = static_cast<Index>(std::countr_one(face));
    }
  }

  /// Cuts by the surfaces from `place` on.
  void divide(const Polygon& polygon, Index place) {
    if (place == own_) ++place;
    if (place == cell_->locals.size()) return keep_if_boundary(polygon);
    Polygon& part = pieces_[place + 1];
    for (const bool inside : {true, false}) {
      part.clear();
      for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Knot& from = polygon[i];
        const Knot& to = polygon[(i + 1) % polygon.size()];
        const double here = value_at(from, place);
        const double there = value_at(to, place);
        const bool is_kept = (here < 0) == inside;
        if (is_kept) part.push_back(from);
        if ((here < 0) == (there < 0)) continue;
        const bool is_on_face = from.border < 4;
        part.push_back({from.weights + here / (here - there) * (to.weights - from.weights),
                        is_on_face ? 15U & ~(1U << from.border) : 15U,
                        {place, is_on_face ? no_index : from.border - 4},
                        is_kept ? place + 4 : from.border});
      }
      is_inside_[place] = inside;
      if (!part.empty()) divide(part, place + 1);
    }
  }

  void keep_if_boundary(const Polygon& polygon) {
    const auto is_solid_on = [&](bool inside) {
      return holds(cell_->formula, [&](Index place) { return place == own_ ? inside : is_inside_[place]; });
    };
    const bool faces_out = is_solid_on(true);
    if (faces_out == is_solid_on(false)) return;
    is_inside_[own_] = faces_out;
    Index side = 0;
    for (const bool inside : is_inside_) side = 3 * side + (inside ? 1 : 0);
    ring_.clear();
    for (const Knot& knot : polygon) {
      HalfEdgeMesh::Corner corner = corner_at(knot);
      if (!faces_out) corner.normal = -corner.normal;
      ring_.push_back(corner);
    }
    if (!faces_out) std::ranges::reverse(ring_);
    for (std::size_t i = 2; i < ring_.size(); ++i) {
      const Index a = ring_[0].vertex;
      if (a != ring_[i - 1].vertex && a != ring_[i].vertex && ring_[i - 1].vertex != ring_[i].vertex)
        boundary_.add_triangle(ring_[0], ring_[i - 1], ring_[i], cell_->locals[own_].surface, side);
    }
  }

  HalfEdgeMesh::Corner corner_at(const Knot& knot) {
    const Index surface = cell_->locals[own_].surface;
    std::array<Index, 3> which{surface};
    std::size_t count = 1;
    for (const Index other : knot.others) {
      if (other != no_index) which[count++] = cell_->locals[other].surface;
    }
    // Among a million vertices, two hashes collide once in ten million meshes, and close_up() repairs the
    // result.
    std::uint64_t name = 0;
    for (std::size_t i = 0; i < count; ++i) name += scrambled(~std::uint64_t{which[i]});
    for (Index i = 0; i < 4; ++i) name += (knot.corners >> i & 1U) * scrambled(cell_->nodes[i] + 1);
    const auto [entry, is_new] = named_.try_emplace(name);
    HalfEdgeMesh::Corner& corner = entry->second;
    if (is_new) corner.vertex = boundary_.add_vertex(place_of(knot, {which.data(), count}));
    if (is_new || count > 1)
      corner.normal =
          solid_.surfaces[surface]->sample(boundary_.vertices[corner.vertex]).gradient.normalized();
    return corner;
  }

  [[nodiscard]] Vec3 place_of(const Knot& knot, std::span<const Index> which) const {
    if (which.size() == 1 && solid_.is_opaque(which[0])) {
      auto in = static_cast<Index>(std::countr_zero(knot.corners));
      auto out = static_cast<Index>(std::countr_zero(knot.corners & (knot.corners - 1)));
      if (cell_->locals[own_].samples[out].value < 0) std::swap(in, out);
      return zero_between(*solid_.surfaces[which[0]], cell_->corners[in], cell_->corners[out],
                          knot.weights[out], boundary_.noise);
    }
    Vec3 rough = cell_->corners[0];
    for (Index i = 1; i < 4; ++i) rough += knot.weights[i] * (cell_->corners[i] - cell_->corners[0]);
    // Surfaces that nearly touch may meet far off, or not at all, though their planes meet here.
    for (; !which.empty(); which = which.first(which.size() - 1)) {
      const std::optional<Vec3> point = solid_.intersection(which, rough, boundary_.noise);
      if (point && (*point - rough).norm() < cell_->longest_edge()) return *point;
    }
    return rough;
  }

  const Solid& solid_;
  HalfEdgeMesh& boundary_;
  const Cell* cell_ = nullptr;
  Index own_ = 0;  ///< The surface whose section is being cut, by its place in the cell.
  std::vector<bool> is_inside_;
  std::vector<Polygon> pieces_;
  std::vector<HalfEdgeMesh::Corner> ring_;
  std::unordered_map<std::uint64_t, HalfEdgeMesh::Corner> named_;
};

/// The cells blunt a tip, so the vertices there are drawn onto it.
void restore_tip(HalfEdgeMesh& boundary, Index surface, const Vec3& tip, double finest) {
  double nearest = infinity;
  for (Index corner = 0; corner < boundary.corners.size(); ++corner) {
    if (boundary.surfaces[corner / 3] == surface)
      nearest = std::min(nearest, (boundary.point(corner) - tip).norm());
  }
  if (nearest > 100 * finest) return;
  for (Index corner = 0; corner < boundary.corners.size(); ++corner) {
    if (boundary.surfaces[corner / 3] != surface ||
        (boundary.point(corner) - tip).norm() > 5 * (nearest + finest))
      continue;
    boundary.vertices[boundary.corners[corner].vertex] = tip;
    boundary.corners[corner].normal.setZero();
  }
}

}  // namespace

HalfEdgeMesh cut_cells(const Solid& solid, Grid& grid, const Aabb& bounds) {
  HalfEdgeMesh boundary;
  boundary.diagonal = bounds.size().norm();
  boundary.noise = noise_within(bounds);
  Cutter cutter(solid, boundary);
  grid.for_each_cell([&](const Cell& cell) { cutter.cut(cell); });
  for (Index surface = 0; surface < solid.surfaces.size(); ++surface) {
    if (const std::optional<Vec3> tip = solid.surfaces[surface]->tip())
      restore_tip(boundary, surface, *tip, grid.finest());
  }
  return boundary;
}

}  // namespace jounce::collision::detail::implicit
