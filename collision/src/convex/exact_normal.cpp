#include "exact_normal.hpp"

#include <Eigen/LU>
#include <array>
#include <cmath>

#include "../manifolds/feature.hpp"

namespace jounce::collision::detail {
namespace {

/// The most by which an iterated normal is off [rad].
constexpr double iteration_error = 2e-3;

/// What a core turns toward the other: a point or a circle, which may be the end of a straight edge or side.
struct Forefront {
  Vec3 centre;
  double radius = 0;
  Vec3 axis = Vec3::Zero();  ///< Of the circle.
  std::optional<Vec3> straight = {};

  [[nodiscard]] Vec3 farthest(const Vec3& direction) const {
    return centre + radius * (direction - direction.dot(axis) * axis).normalized();
  }
  /// How that point moves as the direction turns.
  [[nodiscard]] Mat3 shift(const Vec3& direction) const {
    if (radius == 0) return Mat3::Zero();
    const Vec3 tangent = axis.cross(direction);
    return radius / (tangent.squaredNorm() * tangent.norm()) * tangent * tangent.transpose();
  }
};

/// Nothing for a face, whose normal is known.
std::optional<Forefront> forefront_of(const Placed& solid, const Vec3& direction) {
  Forefront front{solid.core_support(direction)};
  if (solid.leaf->polytope) {
    std::array<Vec3, 2> edge;
    const Surface surface = polytope_surface(solid, direction, edge);
    if (surface.straight == 2) return std::nullopt;
    if (surface.straight == 1) front.straight = surface.axis;
  } else if (solid.leaf->kind != Kind::sphere) {
    front.straight = solid.axes.col(2);
  }
  if (solid.leaf->kind == Kind::cylinder) {
    front.axis = solid.axes.col(2);
    if (front.axis.cross(direction).norm() < 0.1 * iteration_error) return std::nullopt;
    front.centre =
        solid.origin + std::copysign(solid.leaf->half_size.z(), front.axis.dot(direction)) * front.axis;
    front.radius = solid.leaf->radius;
  }
  if (front.straight && std::abs(front.straight->dot(direction)) > iteration_error) front.straight.reset();
  return front;
}

/// By Newton's method, the direction of least overlap among those that are square to what is straight.
Vec3 least_overlap(const Forefront& a, const Forefront& b, Vec3 normal) {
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

Vec3 witness_of(const Forefront& a, const Forefront& b, const Vec3& normal) {
  const Vec3 on_a = a.farthest(normal);
  Vec3 on_b = b.farthest(-normal);
  if (!b.straight) return on_b;
  const Vec3 across = a.straight ? a.straight->cross(normal) : *b.straight;
  return on_b + (on_a - on_b).dot(across) / b.straight->dot(across) * *b.straight;
}

/// Where a rim or a round side meets an edge, a tip or another such.
void solve_normal(const Placed& a, const Placed& b, Separation& found) {
  const std::optional<Forefront> front_a = forefront_of(a, found.normal);
  const std::optional<Forefront> front_b = forefront_of(b, -found.normal);
  if (!front_a || !front_b) return;
  // Lines that run side by side have no one witness.
  if (front_a->straight && front_b->straight &&
      front_a->straight->cross(*front_b->straight).norm() < iteration_error)
    return;
  const double noise = 1e-14 * (a.origin.norm() + b.origin.norm() + pair_scale(a, b));
  // What is nearly level may touch along its length, or at its end alone.
  for (const auto& [along_a, along_b] :
       {std::pair(true, true), {true, false}, {false, true}, {false, false}}) {
    Forefront one = *front_a;
    Forefront other = *front_b;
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

/// Tries the directions nearby that are square to an axis or to both, along one, or those of a polytope's
/// faces.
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
