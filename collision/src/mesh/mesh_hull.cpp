#include "jounce/collision/detail/mesh_hull.hpp"

#include <algorithm>

#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {
namespace {

/// A dent of this share of a polyhedron's size comes from coordinates with few digits.
constexpr double shallowest_dent = 1e-5;

}  // namespace

std::vector<Index> used_vertices(const TriangleMesh& mesh) {
  std::vector<bool> is_used(mesh.vertices.size(), mesh.triangles.empty());
  for (const Triangle& triangle : mesh.triangles) {
    for (const Index corner : triangle) is_used[corner] = true;
  }
  std::vector<Index> used;
  for (Index i = 0; i < is_used.size(); ++i) {
    if (is_used[i]) used.push_back(i);
  }
  return used;
}

Shape hull_of(const TriangleMesh& mesh) {
  std::vector<Vec3> points;
  for (const Index vertex : used_vertices(mesh)) points.push_back(mesh.vertices[vertex]);
  return Shape::convex(points);
}

Shape hull_if_convex(const TriangleMesh& input) {
  Shape as_mesh = Shape::mesh(input);
  const Mesh& mesh = *as_mesh.geometry().leaves().front().mesh;
  if (!mesh.is_solid) return as_mesh;
  Shape hull = hull_of(input);
  const Polytope& outside = *hull.geometry().leaves().front().polytope;
  const double slack = shallowest_dent * mesh.bounds().size().norm();
  for (Index i = 0; i < mesh.triangles.size(); ++i) {
    const Vec3 middle = (mesh.corner(i, 0) + mesh.corner(i, 1) + mesh.corner(i, 2)) / 3;
    const auto holds_it = [&](const auto& face) { return face.normal.dot(middle) >= face.offset - slack; };
    // Its face is nearly always one of those at the vertex that lies farthest out from it.
    const std::vector<Index>& likely = outside.faces_at[outside.climb(mesh.doubled_area(i), no_index)];
    if (std::ranges::any_of(likely, [&](Index face) { return holds_it(outside.faces[face]); })) continue;
    if (std::ranges::none_of(outside.faces, holds_it)) return as_mesh;
  }
  return hull;
}

}  // namespace jounce::collision::detail
