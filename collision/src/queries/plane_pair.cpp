// A half-space and any leaf.
#include "leaves.hpp"

namespace jounce::collision::detail::queries {
namespace {

Proximity above_plane(const Placed& plane, const Vec3& point, const collision::Feature& feature) {
  Proximity found;
  found.normal = plane.axes.col(2);
  found.distance = found.normal.dot(point - plane.origin);
  found.points = {point - found.distance * found.normal, point};
  found.features[1] = feature;
  return found;
}

Proximity two_planes(const Placed& a, const Placed& b) {
  constexpr double parallel = 1e-14;
  const Vec3 up_a = a.axes.col(2);
  const Vec3 up_b = b.axes.col(2);
  const Vec3 line = up_a.cross(up_b);
  Proximity found = above_plane(a, b.origin, {});
  if (line.norm() > parallel) {
    const Vec3 crossing = b.origin - found.distance / line.squaredNorm() * up_b.cross(line);
    found.distance = 0;
    found.points = {crossing, crossing};
  } else if (up_a.dot(up_b) > 0 && found.distance < 0) {
    found.distance = -found.distance;
    found.normal = -up_a;
  }
  return found;
}

}  // namespace

Proximity plane_gap(const Placed& plane, const Placed& b) {
  const Leaf& leaf = *b.leaf;
  if (leaf.kind == Kind::plane) return two_planes(plane, b);
  const Vec3 up = b.axes.transpose() * plane.axes.col(2);
  if (leaf.mesh) {
    const Index edge = leaf.mesh->lowest_corner(up);
    return above_plane(plane, b.to_world(leaf.mesh->vertices[leaf.mesh->tail(edge)]),
                       mesh_feature(*leaf.mesh, edge / 3, {{edge % 3}, 1}));
  }
  const SupportPoint lowest = LeafCore(leaf).support(-up);
  return above_plane(plane, b.to_world(lowest.point - leaf.rounding() * up),
                     convex_feature(leaf, {{lowest.id}, 1}, lowest.point));
}

void each_plane_gap(const Placed& plane, const Placed& mesh, double reach, const GapVisitor& visit) {
  const Mesh& surface = *mesh.leaf->mesh;
  const Vec3 up = mesh.axes.transpose() * plane.axes.col(2);
  const double level = up.dot(mesh.to_local(plane.origin));
  surface.tree.search(
      [&](Index node) {
        return surface.tree.lowest(node, up) <= level + reach &&
               surface.tree.lowest(node, -up) <= reach - level;
      },
      [&](Index triangle) {
        const TriangleCore core = triangle_of(surface, triangle);
        const Vec3 lowest = core.support(-up).point;
        if (lowest.dot(up) > level + reach || core.support(up).point.dot(up) < level - reach) return;
        visit(above_plane(plane, mesh.to_world(lowest), mesh_feature(surface, triangle, whole_triangle)));
      });
}

}  // namespace jounce::collision::detail::queries
