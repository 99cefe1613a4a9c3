#include "jounce/collision/detail/contact_shape.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "../curved/closest_point.hpp"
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

/// The ends of the axis of a cylinder, a capsule or a sphere.
std::array<Vec3, 2> ends_of(const Leaf& rod) {
  const Vec3 half(0, 0, rod.kind == Kind::sphere ? 0 : rod.half_size.z());
  return {rod.pose * Vec3(-half), rod.pose * half};
}

/// Two cylinders, or else capsules or spheres, if they are as thick and their axes continue each other.
std::optional<Leaf> united_rods(const Leaf& one, const Leaf& other) {
  const double tolerance = flush * one.radius;
  const std::array own = ends_of(one);
  const std::array others = ends_of(other);
  if ((others[1] - others[0]).norm() > (own[1] - own[0]).norm() + tolerance) return united_rods(other, one);
  const std::array ends{inverse(one.pose) * others[0], inverse(one.pose) * others[1]};
  const auto [low, high] = std::minmax({ends[0].z(), ends[1].z()});
  const double half = (own[1] - own[0]).norm() / 2;
  // A thin disc may be askew, though both its faces are centred on the axis.
  const double askew = one.kind == Kind::cylinder ? (ends[1] - ends[0]).normalized().head<2>().norm() : 0;
  if (std::max({std::abs(one.radius - other.radius), ends[0].head<2>().norm(), ends[1].head<2>().norm(),
                askew * one.radius, low - half, -half - high}) > tolerance)
    return std::nullopt;
  if (std::max(high, -low) <= half + tolerance) return one;
  const double length = std::max(half, high) - std::min(-half, low);
  return only_leaf(
      one.kind == Kind::cylinder ? Shape::cylinder(one.radius, length) : Shape::capsule(one.radius, length),
      one.pose * Pose{Vec3(0, 0, std::max(half, high) - length / 2)});
}

/// Makes a capsule of a cylinder that has a ball at least as thick at each end.
bool round_off(const Geometry& geometry, Leaf& leaf) {
  if (leaf.kind != Kind::cylinder) return false;
  const auto is_capped = [&](const Vec3& end) {
    bool has_ball = false;
    geometry.tree().overlapping(Aabb{end, end}, [&](Index index) {
      const Leaf& other = geometry.leaves()[index];
      has_ball =
          has_ball || (other.rounding() > 0 &&
                       closest_point_on(geometry.place(index, {}), end).distance < (flush - 1) * leaf.radius);
    });
    return has_ball;
  };
  if (!std::ranges::all_of(ends_of(leaf), is_capped)) return false;
  leaf = only_leaf(Shape::capsule(leaf.radius, 2 * leaf.half_size.z()), leaf.pose);
  return true;
}

std::optional<Leaf> united(const Geometry& geometry, Index i, Index j) {
  const Leaf& one = geometry.leaves()[i];
  const Leaf& other = geometry.leaves()[j];
  if ((one.kind == Kind::cylinder && other.kind == Kind::cylinder) ||
      (one.rounding() > 0 && other.rounding() > 0))
    return united_rods(one, other);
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
  bool has_changed = false;
  for (Leaf& leaf : leaves)
    has_changed = recentre(leaf) || (leaves.size() > 1 && round_off(shape.geometry(), leaf)) || has_changed;
  Shape best = has_changed ? Shape(Geometry(leaves)) : shape;
  for (std::vector<bool> is_new(leaves.size(), true); leaves.size() > 1;) {
    leaves = unite_in_pairs(best.geometry(), is_new);
    if (leaves.size() == best.geometry().leaves().size()) break;
    best = Shape(Geometry(leaves));
  }
  return best;
}

}  // namespace jounce::collision::detail
