// The nearest point of any leaf, so that a curved surface meets every kind of shape in one way.
#include "foot.hpp"

#include <algorithm>
#include <cmath>

#include "../queries/leaves.hpp"

namespace jounce::collision::detail {
namespace {

using queries::unit_or;

/// In the leaf's frame.
Proximity gap_to_point(const Leaf& leaf, const Vec3& point, WarmStart& warm) {
  const Leaf dot{.kind = Kind::sphere, .thickness = leaf.thickness};
  const Placed own(leaf, {});
  const double noise = 4e-15 * (point.cwiseAbs().maxCoeff() + leaf.thickness);
  Proximity gap;
  (leaf.mesh ? queries::mesh_gap : queries::convex_gap)(own, Placed(dot, {point}), infinity, noise, warm,
                                                        gap);
  return gap;
}

Foot foot_by_way_out(const Leaf& leaf, const Vec3& point) {
  const queries::WayOut way = queries::way_out(leaf, point);
  return {point + way.depth * way.normal, way.normal, -way.depth};
}

Foot foot_on_round(const Leaf& leaf, const Vec3& point) {
  const Vec3 radial = unit_or({point.x(), point.y(), 0}, Vec3::UnitX());
  const Vec3 tangent = Vec3::UnitZ().cross(radial);
  const double half = leaf.half_size.z();
  const bool is_past_end = std::abs(point.z()) >= half;
  Foot foot = foot_by_way_out(leaf, point);
  if (leaf.kind != Kind::cylinder && is_past_end) {
    foot.bend = (Mat3::Identity() - foot.normal * foot.normal.transpose()) / leaf.radius;
    return foot;
  }
  if (is_past_end && point.head<2>().norm() > leaf.radius) {
    foot.point = leaf.radius * radial + std::copysign(half, point.z()) * Vec3::UnitZ();
    foot.distance = (point - foot.point).norm();
    foot.normal = unit_or(point - foot.point, radial);
    foot.type = Foot::Type::edge;
    foot.tangent = tangent;
  }
  foot.bend = foot.normal.dot(radial) / leaf.radius * tangent * tangent.transpose();
  return foot;
}

Foot foot_on_polytope(const Leaf& leaf, const Vec3& point) {
  if (Foot inside = foot_by_way_out(leaf, point); inside.distance <= 0) return inside;
  WarmStart warm;
  const Proximity gap = gap_to_point(leaf, point, warm);
  Foot foot{gap.points[0], gap.normal, gap.distance, gap.features[0].type};
  if (foot.type == Foot::Type::edge) {
    const Polytope& solid = *leaf.polytope;
    const std::vector<Vec3>& numbered = solid.point_of.empty() ? solid.vertices : solid.points;
    foot.tangent =
        (numbered[gap.features[0].vertices[1]] - numbered[gap.features[0].vertices[0]]).normalized();
  }
  return foot;
}

Foot foot_on_mesh(const Leaf& leaf, const Vec3& point) {
  constexpr double least_sine = 1e-7;
  const Mesh& mesh = *leaf.mesh;
  WarmStart warm;
  const Proximity gap = gap_to_point(leaf, point, warm);
  const Index triangle = warm.triangles[0];
  const Vec3 facing = mesh.doubled_area(triangle).normalized();
  Foot foot{gap.points[0], gap.distance > 0 ? gap.normal : facing, gap.distance};
  if (mesh.is_solid && gap.distance > 0 && queries::mesh_holds(mesh, point)) {
    foot.normal = -foot.normal;
    foot.distance = -foot.distance;
  }
  // An edge between coplanar triangles is no edge.
  if (foot.normal.cross(facing).norm() < least_sine) return foot;
  foot.type = Foot::Type::vertex;
  for (Index k = 0; k < 3; ++k) {
    const Vec3 along = (mesh.corner(triangle, (k + 1) % 3) - mesh.corner(triangle, k)).normalized();
    if (std::abs(along.dot(foot.normal)) >= least_sine) continue;
    foot.type = Foot::Type::edge;
    foot.tangent = along;
  }
  return foot;
}

Foot foot_on_leaf(const Leaf& leaf, const Vec3& point) {
  if (leaf.curved) return leaf.curved->nearest(point);
  if (leaf.mesh) return foot_on_mesh(leaf, point);
  if (leaf.polytope) return foot_on_polytope(leaf, point);
  if (leaf.kind == Kind::plane) return {{point.x(), point.y(), 0}, Vec3::UnitZ(), point.z()};
  return foot_on_round(leaf, point);
}

}  // namespace

Foot foot_on(const Placed& placed, const Vec3& point) {
  const Foot foot = foot_on_leaf(*placed.leaf, placed.to_local(point));
  const Mat3& turn = placed.axes;
  return {
      placed.to_world(foot.point),        turn * foot.normal, foot.distance, foot.type, turn * foot.tangent,
      turn * foot.bend * turn.transpose()};
}

collision::Feature feature_under(const Placed& placed, const Vec3& point, const Vec3& outward) {
  const Leaf& leaf = *placed.leaf;
  if (leaf.kind == Kind::plane) return {};
  const Vec3 above = placed.to_local(point + 1e-6 * leaf.thickness * outward);
  if (leaf.curved) return {leaf.curved->nearest(above).type};
  WarmStart warm;
  return gap_to_point(leaf, above, warm).features[0];
}

}  // namespace jounce::collision::detail
