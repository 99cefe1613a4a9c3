// Lines through a mesh, for preparing it. A line on an edge meets the triangles on both sides.
#pragma once

#include <cmath>
#include <optional>

#include "jounce/collision/detail/mesh.hpp"

namespace jounce::collision::detail {

inline Vec3 middle_of_triangle(const Mesh& mesh, Index triangle) {
  return (mesh.corner(triangle, 0) + mesh.corner(triangle, 1) + mesh.corner(triangle, 2)) / 3;
}

/// The multiple of `direction` from `start` at which the line meets the triangle.
inline std::optional<double> line_meets(const Mesh& mesh, Index triangle, const Vec3& start,
                                        const Vec3& direction) {
  const Vec3 area = mesh.doubled_area(triangle);
  const double along = area.dot(mesh.corner(triangle, 0) - start) / area.dot(direction);
  if (!std::isfinite(along)) return std::nullopt;
  for (Index k = 0; k < 3; ++k) {
    const Vec3 side = mesh.corner(triangle, (k + 1) % 3) - mesh.corner(triangle, k);
    const double inside = side.cross(start - mesh.corner(triangle, k) + along * direction).dot(area);
    if (!(inside >= -1e-9 * area.squaredNorm())) return std::nullopt;
  }
  return along;
}

/// Calls `visit(triangle, along)` for at least those met within `reach`, either way along a unit direction.
/// `visit` may shorten the reach.
template <class Visit>
void follow_line(const Mesh& mesh, const MeshTree& tree, const Vec3& start, const Vec3& direction,
                 const double& reach, const Visit& visit) {
  Mat3 axes;
  axes << direction, direction.unitOrthogonal(), direction.cross(direction.unitOrthogonal());
  tree.search([&](Index node) { return tree.gap(node, start, axes, {reach, 0, 0}) <= 0; },
              [&](Index triangle) {
                if (const auto along = line_meets(mesh, triangle, start, direction)) visit(triangle, *along);
              });
}

/// An oblique direction, neither parallel nor perpendicular to the grid or faces of a typical part.
inline Vec3 slant_direction() { return Vec3(std::numbers::sqrt2, std::numbers::e, pi).normalized(); }

}  // namespace jounce::collision::detail
