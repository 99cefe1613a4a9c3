// The closest point of any leaf, so that one algorithm serves a curved surface against every kind of shape.
#include "closest_point.hpp"

#include <algorithm>
#include <cmath>

#include "../queries/leaves.hpp"

namespace jounce::collision::detail {
namespace {

/// In the leaf's frame.
Proximity gap_to_point(const Leaf& leaf, const Vec3& point, WarmStart& warm) {
  const Leaf dot{.kind = Kind::sphere, .least_width = leaf.thickness()};
  const Placed own(leaf, {});
  const double noise = 4e-15 * (point.cwiseAbs().maxCoeff() + leaf.thickness());
  Proximity gap;
  (leaf.mesh ? queries::mesh_gap : queries::convex_gap)(own, Placed(dot, {point}), infinity, noise, warm,
                                                        gap);
  return gap;
}

ClosestPoint closest_by_exit(const Leaf& leaf, const Vec3& point) {
  const queries::NearestExit axis = queries::nearest_exit(leaf, point);
  return {point + axis.depth * axis.normal, axis.normal, -axis.depth};
}

ClosestPoint closest_on_round(const Leaf& leaf, const Vec3& point) {
  const Vec3 radial = unit_or({point.x(), point.y(), 0}, Vec3::UnitX());
  const Vec3 tangent = Vec3::UnitZ().cross(radial);
  const double half = leaf.half_size.z();
  const bool is_past_end = std::abs(point.z()) >= half;
  ClosestPoint closest = closest_by_exit(leaf, point);
  if (leaf.kind != Kind::cylinder && is_past_end) {
    closest.shape_operator = (Mat3::Identity() - closest.normal * closest.normal.transpose()) / leaf.radius;
    return closest;
  }
  if (is_past_end && point.head<2>().norm() > leaf.radius) {
    closest.point = leaf.radius * radial + std::copysign(half, point.z()) * Vec3::UnitZ();
    closest.distance = (point - closest.point).norm();
    closest.normal = unit_or(point - closest.point, radial);
    closest.type = ClosestPoint::Type::edge;
    closest.tangent = tangent;
  }
  closest.shape_operator = closest.normal.dot(radial) / leaf.radius * tangent * tangent.transpose();
  return closest;
}

ClosestPoint closest_on_polytope(const Leaf& leaf, const Vec3& point) {
  if (ClosestPoint inside = closest_by_exit(leaf, point); inside.distance <= 0) return inside;
  WarmStart warm;
  const Proximity gap = gap_to_point(leaf, point, warm);
  ClosestPoint closest{gap.points[0], gap.normal, gap.distance, gap.features[0].type};
  if (closest.type == ClosestPoint::Type::edge) {
    const Polytope& solid = *leaf.polytope;
    const std::vector<Vec3>& numbered = solid.point_of.empty() ? solid.vertices : solid.points;
    closest.tangent =
        (numbered[gap.features[0].vertices[1]] - numbered[gap.features[0].vertices[0]]).normalized();
  }
  return closest;
}

ClosestPoint closest_on_mesh(const Leaf& leaf, const Vec3& point) {
  constexpr double least_sine = 1e-7;
  const Mesh& mesh = *leaf.mesh;
  WarmStart warm;
  const Proximity gap = gap_to_point(leaf, point, warm);
  const Index triangle = warm.triangles[0];
  const Vec3 facing = mesh.doubled_area(triangle).normalized();
  ClosestPoint closest{gap.points[0], gap.distance > 0 ? gap.normal : facing, gap.distance};
  if (mesh.is_solid && gap.distance > 0 && queries::mesh_holds(mesh, point)) {
    closest.normal = -closest.normal;
    closest.distance = -closest.distance;
  }
  // An edge between coplanar triangles counts as a face.
  if (closest.normal.cross(facing).norm() < least_sine) return closest;
  closest.type = ClosestPoint::Type::vertex;
  for (Index k = 0; k < 3; ++k) {
    const Vec3 along = (mesh.corner(triangle, (k + 1) % 3) - mesh.corner(triangle, k)).normalized();
    if (std::abs(along.dot(closest.normal)) >= least_sine) continue;
    closest.type = ClosestPoint::Type::edge;
    closest.tangent = along;
  }
  return closest;
}

ClosestPoint closest_on_leaf(const Leaf& leaf, const Vec3& point) {
  if (leaf.curved) return leaf.curved->nearest(point);
  if (leaf.mesh) return closest_on_mesh(leaf, point);
  if (leaf.polytope) return closest_on_polytope(leaf, point);
  if (leaf.kind == Kind::plane) return {{point.x(), point.y(), 0}, Vec3::UnitZ(), point.z()};
  return closest_on_round(leaf, point);
}

}  // namespace

ClosestPoint closest_point_on(const Placed& placed, const Vec3& point) {
  const ClosestPoint closest = closest_on_leaf(*placed.leaf, placed.to_local(point));
  const Mat3& turn = placed.axes;
  return {placed.to_world(closest.point),
          turn * closest.normal,
          closest.distance,
          closest.type,
          turn * closest.tangent,
          turn * closest.shape_operator * turn.transpose()};
}

collision::Feature feature_under(const Placed& placed, const Vec3& point, const Vec3& outward) {
  const Leaf& leaf = *placed.leaf;
  if (leaf.kind == Kind::plane) return {};
  const Vec3 above = placed.to_local(point + 1e-6 * leaf.thickness() * outward);
  if (leaf.curved) return {leaf.curved->nearest(above).type};
  WarmStart warm;
  return gap_to_point(leaf, above, warm).features[0];
}

}  // namespace jounce::collision::detail
