#include "jounce/collision/detail/contact_shape.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "../manifolds/seams.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail {
namespace {

/// In its own sizes. A mesh's tree holds floats, whose rounding beyond this is no longer small.
constexpr double far_from_origin = 100;

Leaf only_leaf(const Shape& shape, const Pose& pose) {
  Leaf leaf = shape.geometry().leaves().front();
  leaf.pose = pose;
  return leaf;
}

bool recentre(Leaf& leaf) {
  if (!leaf.mesh || leaf.curved) return false;
  const Aabb bounds = leaf.mesh->bounds();
  if (bounds.centre().norm() < far_from_origin * bounds.size().norm()) return false;
  TriangleMesh near{leaf.mesh->vertices, leaf.mesh->triangles};
  for (Vec3& vertex : near.vertices) vertex -= bounds.centre();
  leaf = only_leaf(Shape::mesh(near, {.weld = false}), leaf.pose * Pose{bounds.centre()});
  return true;
}

/// The box or hull round some polytopes, if it has no more than the `volume` of their union.
std::optional<Leaf> convex_union(const std::vector<Leaf>& parts, double volume) {
  const Pose& X_SF = parts.front().pose;
  std::vector<Vec3> points;
  Aabb bounds;
  for (const Leaf& part : parts) {
    const Pose X_FP = inverse(X_SF) * part.pose;
    for (const Vec3& vertex : part.polytope->vertices) bounds.include(points.emplace_back(X_FP * vertex));
  }
  const double most = (1 + flush) * volume;
  if (bounds.size().prod() <= most) return only_leaf(Shape::box(bounds.size()), X_SF * Pose{bounds.centre()});
  const Shape hull = Shape::convex(points);
  if (measure(hull.geometry()).volume <= most) return only_leaf(hull, X_SF);
  return std::nullopt;
}

std::optional<Leaf> united_cylinders(const Leaf& one, const Leaf& other) {
  const Pose between = inverse(one.pose) * other.pose;
  const double tolerance = flush * one.radius;
  const Vec3 half = between.orientation * other.half_size;
  const double misfit = std::max({std::abs(one.radius - other.radius), between.position.head<2>().norm(),
                                  half.head<2>().norm() / half.norm() * one.radius,
                                  std::abs(between.position.z()) - one.half_size.z() - half.norm()});
  if (misfit > tolerance) return std::nullopt;
  const double low = std::min(-one.half_size.z(), between.position.z() - half.norm());
  const double high = std::max(one.half_size.z(), between.position.z() + half.norm());
  return only_leaf(Shape::cylinder(one.radius, high - low), one.pose * Pose{Vec3(0, 0, (low + high) / 2)});
}

std::optional<Leaf> united(const Geometry& geometry, Index i, Index j) {
  const Leaf& one = geometry.leaves()[i];
  const Leaf& other = geometry.leaves()[j];
  if (one.kind == Kind::cylinder && other.kind == Kind::cylinder) return united_cylinders(one, other);
  if (!std::ranges::binary_search(one.flush_neighbours, j)) return std::nullopt;
  const Shape a(Geometry({one}));
  const Shape b(Geometry({other}));
  return convex_union({one, other}, measure(a.geometry()).volume + measure(b.geometry()).volume -
                                        overlap(a, {}, b, {}).volume);
}

/// Unites each leaf with one neighbour at most. `is_new` says which have not been tried with each other yet,
/// and is brought up to date.
std::vector<Leaf> unite_in_pairs(const Geometry& geometry, std::vector<bool>& is_new) {
  const std::vector<bool> was_new = std::exchange(is_new, {});
  std::vector<bool> is_taken(was_new.size());
  std::vector<Leaf> leaves;
  for (Index i = 0; i < was_new.size(); ++i) {
    if (is_taken[i]) continue;
    const Leaf& leaf = geometry.leaves()[i];
    std::optional<Leaf> both;
    geometry.tree().overlapping(geometry.place(i, {}).bounds().grown(flush * leaf.thickness()), [&](Index j) {
      if (both || j <= i || is_taken[j] || !(was_new[i] || was_new[j])) return;
      both = united(geometry, i, j);
      is_taken[j] = both.has_value();
    });
    is_new.push_back(both.has_value());
    leaves.push_back(both.value_or(leaf));
  }
  return leaves;
}

}  // namespace

Shape contact_shape(const Shape& shape) {
  std::vector<Leaf> leaves = shape.geometry().leaves();
  const auto is_polytope = [](const Leaf& leaf) { return leaf.polytope != nullptr; };
  // No two of a cake's three slices are convex together.
  if (leaves.size() > 1 && std::ranges::all_of(leaves, is_polytope)) {
    if (auto whole = convex_union(leaves, measure(shape.geometry()).volume))
      return Shape(Geometry({std::move(*whole)}));
  }
  bool has_moved = false;
  for (Leaf& leaf : leaves) has_moved = recentre(leaf) || has_moved;
  Shape best = has_moved ? Shape(Geometry(leaves)) : shape;
  for (std::vector<bool> is_new(leaves.size(), true); leaves.size() > 1;) {
    leaves = unite_in_pairs(best.geometry(), is_new);
    if (leaves.size() == best.geometry().leaves().size()) break;
    best = Shape(Geometry(leaves));
  }
  return best;
}

}  // namespace jounce::collision::detail
