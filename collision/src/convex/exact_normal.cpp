#include "exact_normal.hpp"

#include <Eigen/LU>
#include <array>
#include <cmath>

#include "../manifolds/feature.hpp"

namespace jounce::collision::detail {
namespace {

/// The most by which an iterated normal is off [rad].
constexpr double iteration_error = 2e-3;

/// A core's support feature: a point or a circle, which may be the end of a straight edge or side.
struct SupportFeature {
  Vec3 centre;
  double radius = 0;
  Vec3 axis = Vec3::Zero();  ///< Of the circle.
  std::optional<Vec3> straight = {};

  [[nodiscard]] Vec3 farthest(const Vec3& direction) const {
    return centre + radius * (direction - direction.dot(axis) * axis).normalized();
  }
  /// The Jacobian of farthest() with respect to the direction.
  [[nodiscard]] Mat3 shift(const Vec3& direction) const {
    if (radius == 0) return Mat3::Zero();
    const Vec3 tangent = axis.cross(direction);
    return radius / (tangent.squaredNorm() * tangent.norm()) * tangent * tangent.transpose();
  }
};

/// Returns nothing for a face, whose normal is already exact.
std::optional<SupportFeature> support_feature_of(const Placed& solid, const Vec3& direction) {
  SupportFeature feature{solid.core_support(direction)};
  if (solid.leaf->polytope) {
    std::array<Vec3, 2> edge;
    const Surface surface = polytope_surface(solid, direction, edge);
    if (surface.straight == 2) return std::nullopt;
    if (surface.straight == 1) feature.straight = surface.axis;
  } else if (solid.leaf->kind != Kind::sphere) {
    feature.straight = solid.axes.col(2);
  }
  if (solid.leaf->kind == Kind::cylinder) {
    feature.axis = solid.axes.col(2);
    if (feature.axis.cross(direction).norm() < 0.1 * iteration_error) return std::nullopt;
    feature.centre =
        solid.origin + std::copysign(solid.leaf->half_size.z(), feature.axis.dot(direction)) * feature.axis;
    feature.radius = solid.leaf->radius;
  }
  if (feature.straight && std::abs(feature.straight->dot(direction)) > iteration_error)
    feature.straight.reset();
  return feature;
}

/// Minimises the overlap by Newton's method, over normals perpendicular to any straight edge or side.
Vec3 least_overlap(const SupportFeature& a, const SupportFeature& b, Vec3 normal) {
  if (a.straight && b.straight) {
    const Vec3 across = a.straight->cross(*b.straight);
    return std::copysign(1 / across.norm(), across.dot(normal)) * across;
  }
  const Vec3 held = a.straight.value_or(b.straight.value_or(Vec3::Zero()));
  normal = (normal - normal.dot(held) * held).normalized();
  for (int count = 0; count < 4; ++count) {
    const Vec3 between = a.farthest(normal) - b.farthest(-normal);
    const Mat3 fixed = normal * normal.transpose() + held * held.transpose();
    const Mat3 free = Mat3::Identity() - fixed;
    const Mat3 bend = free * (a.shift(normal) + b.shift(normal)) * free - between.dot(normal) * free;
    normal = (normal - (bend + bend.norm() * fixed).inverse() * (free * between)).normalized();
  }
  return normal;
}

Vec3 witness_of(const SupportFeature& a, const SupportFeature& b, const Vec3& normal) {
  const Vec3 on_a = a.farthest(normal);
  Vec3 on_b = b.farthest(-normal);
  if (!b.straight) return on_b;
  const Vec3 across = a.straight ? a.straight->cross(normal) : *b.straight;
  return on_b + (on_a - on_b).dot(across) / b.straight->dot(across) * *b.straight;
}

/// Refines the contact of a rim or a round side with an edge, a vertex, a rim or a round side.
void solve_normal(const Placed& a, const Placed& b, Separation& found) {
  const std::optional<SupportFeature> feature_a = support_feature_of(a, found.normal);
  const std::optional<SupportFeature> feature_b = support_feature_of(b, -found.normal);
  if (!feature_a || !feature_b) return;
  // Parallel lines have no unique witness point.
  if (feature_a->straight && feature_b->straight &&
      feature_a->straight->cross(*feature_b->straight).norm() < iteration_error)
    return;
  const double noise = 1e-14 * (a.origin.norm() + b.origin.norm() + pair_scale(a, b));
  // An edge nearly perpendicular to the normal may touch along its length or only at its end.
  for (const auto& [along_a, along_b] :
       {std::pair(true, true), {true, false}, {false, true}, {false, false}}) {
    SupportFeature one = *feature_a;
    SupportFeature other = *feature_b;
    if ((along_a && !one.straight) || (along_b && !other.straight)) continue;
    if (!along_a) one.straight.reset();
    if (!along_b) other.straight.reset();
    const Vec3 normal = least_overlap(one, other, found.normal);
    if (!((normal - found.normal).norm() <= iteration_error)) continue;
    const double depth = support(a, b, normal).difference.dot(normal);
    if (depth > found.depth + noise) continue;
    found = {normal, depth, witness_of(one, other, normal)};
    return;
  }
}

/// Snaps the normal to a nearby candidate: along an axis, perpendicular to one or both axes, or a polytope's
/// face normal.
void snap_normal(const Placed& a, const Placed& b, Separation& found) {
  const double tolerance = 1e-9 * pair_scale(a, b);
  const auto attempt = [&](const Vec3& normal) {
    if ((normal - found.normal).squaredNorm() > square(iteration_error)) return;
    const double depth = support(a, b, normal).difference.dot(normal);
    if (depth > found.depth + tolerance) return;
    found.normal = normal;
    found.depth = depth;
  };
  for (const Placed* side : {&a, &b}) {
    if (side->leaf->kind != Kind::cylinder && side->leaf->kind != Kind::capsule) continue;
    const Vec3 axis = side->axes.col(2);
    const double along = axis.dot(found.normal);
    attempt(std::abs(along) > 0.5 ? Vec3(std::copysign(1.0, along) * axis)
                                  : (found.normal - along * axis).normalized());
  }
  if (!a.leaf->polytope && !b.leaf->polytope) {
    const Vec3 across = a.axes.col(2).cross(b.axes.col(2)).normalized();
    attempt(across.dot(found.normal) < 0 ? -across : across);
  }
  for (const auto& [side, sign] : {std::pair(&a, 1.0), std::pair(&b, -1.0)}) {
    if (!side->leaf->polytope) continue;
    const Polytope& solid = *side->leaf->polytope;
    const Index vertex = solid.farthest_vertex(side->axes.transpose() * (sign * found.normal));
    for (const Index face : solid.faces_at[vertex]) attempt(sign * (side->axes * solid.faces[face].normal));
  }
}

}  // namespace

void make_exact(const Placed& a, const Placed& b, Separation& found) {
  solve_normal(a, b, found);
  snap_normal(a, b, found);
}

}  // namespace jounce::collision::detail
