#include "separation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exact_normal.hpp"

namespace jounce::collision::detail {
namespace {

Separation plane_and_any(const Placed& plane, const Placed& b, double /*margin*/) {
  const Vec3 normal = plane.axes.col(2);
  const Vec3 deepest = b.core_support(-normal) - b.leaf->rounding() * normal;
  return {normal, normal.dot(plane.origin - deepest), deepest};
}

/// Spheres and capsules: the nearest points of two segments.
Separation round_and_round(const Placed& a, const Placed& b, double /*margin*/) {
  const Vec3 u = a.axes.col(2);
  const Vec3 v = b.axes.col(2);
  const double half_a = a.leaf->half_size.z();
  const double half_b = b.leaf->half_size.z();
  const Vec3 offset = b.origin - a.origin;
  const Vec3 across = u.cross(v);
  const double sine2 = across.squaredNorm();
  double s = sine2 > 1e-20 ? std::clamp(offset.cross(v).dot(across) / sine2, -half_a, half_a) : 0;
  const double t = std::clamp((s * u - offset).dot(v), -half_b, half_b);
  s = std::clamp((offset + t * v).dot(u), -half_a, half_a);
  const Vec3 between = offset + t * v - s * u;
  const double distance = between.norm();
  Vec3 normal = between / distance;
  if (!(distance > 1e-12 * pair_scale(a, b)))
    normal = sine2 > 1e-20 ? across.normalized() : u.unitOrthogonal();
  return {normal, a.leaf->radius + b.leaf->radius - distance, b.origin + t * v - b.leaf->radius * normal};
}

/// A is an intersection of slabs. `excess` is the distance of the sphere's centre outside each, along the
/// columns of `outward`.
Separation slabs_and_sphere(const Placed& a, const Placed& ball, const Vec3& excess, const Mat3& outward) {
  Eigen::Index nearest = 0;
  double distance = excess.maxCoeff(&nearest);
  Vec3 local = outward.col(nearest);
  if (distance > 0) {
    const Vec3 away = excess.cwiseMax(0);
    distance = away.norm();
    local = outward * (away / distance);
  }
  const Vec3 normal = a.axes * local;
  return {normal, ball.leaf->radius - distance, ball.origin - ball.leaf->radius * normal};
}

Separation box_and_sphere(const Placed& box, const Placed& ball, double /*margin*/) {
  const Vec3 centre = box.to_local(ball.origin);
  const Vec3 sides = centre.unaryExpr([](double x) { return std::copysign(1.0, x); });
  return slabs_and_sphere(box, ball, centre.cwiseAbs() - box.leaf->half_size, sides.asDiagonal());
}

Separation cylinder_and_sphere(const Placed& cylinder, const Placed& ball, double /*margin*/) {
  const Vec3 centre = cylinder.to_local(ball.origin);
  const double across = centre.head<2>().norm();
  Mat3 outward = Mat3::Zero();
  outward.col(0) = across > 0 ? Vec3(centre.x() / across, centre.y() / across, 0) : Vec3::UnitX();
  outward(2, 2) = std::copysign(1.0, centre.z());
  const Vec3 excess(across - cylinder.leaf->radius, -infinity,
                    std::abs(centre.z()) - cylinder.leaf->half_size.z());
  return slabs_and_sphere(cylinder, ball, excess, outward);
}

Separation any_convex(const Placed& a, const Placed& b, double margin) {
  const double rounding = a.leaf->rounding() + b.leaf->rounding();
  const std::optional<Separation> apart = core_distance(a, b, margin + rounding);
  Separation found = apart ? *apart : core_overlap(a, b);
  if (found.witness) {
    if (a.leaf->kind == Kind::cylinder || b.leaf->kind == Kind::cylinder) make_exact(a, b, found);
    *found.witness -= b.leaf->rounding() * found.normal;
  }
  found.depth += rounding;
  return found;
}

using Routine = Separation (*)(const Placed&, const Placed&, double);

// clang-format off
constexpr std::array<std::array<Routine, 6>, 6> routines{{
    // plane  box             hull           cylinder       capsule          sphere
    {nullptr, plane_and_any,  plane_and_any, plane_and_any, plane_and_any,   plane_and_any},        // plane
    {nullptr, separate_boxes, any_convex,    any_convex,    any_convex,      box_and_sphere},       // box
    {nullptr, nullptr,        any_convex,    any_convex,    any_convex,      any_convex},           // hull
    {nullptr, nullptr,        nullptr,       any_convex,    any_convex,      cylinder_and_sphere},  // cylinder
    {nullptr, nullptr,        nullptr,       nullptr,       round_and_round, round_and_round},      // capsule
    {nullptr, nullptr,        nullptr,       nullptr,       nullptr,         round_and_round},      // sphere
}};
// clang-format on

}  // namespace

Separation separate(const Placed& a, const Placed& b, double margin) {
  const auto kind_a = static_cast<std::size_t>(a.leaf->kind);
  const auto kind_b = static_cast<std::size_t>(b.leaf->kind);
  if (kind_a <= kind_b) return routines[kind_a][kind_b](a, b, margin);
  Separation found = routines[kind_b][kind_a](b, a, margin);
  if (found.witness) *found.witness += found.depth * found.normal;
  found.normal = -found.normal;
  return found;
}

}  // namespace jounce::collision::detail
