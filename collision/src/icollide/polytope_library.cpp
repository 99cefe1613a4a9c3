#include "polytope_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/detail/mesh_hull.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::icollide {
namespace {

using detail::Index;

std::size_t file_face_of_triangle(const Polyhedron& solid, std::size_t triangle) {
  std::size_t face = 0;
  for (; triangle >= solid.faces[face].size() - 2; ++face) triangle -= solid.faces[face].size() - 2;
  return face;
}

/// A hull merges the faces of one plane, so this looks for the one among them that holds the point.
std::size_t file_face_at(const Polyhedron& solid, const Feature& feature, const Vec3& point) {
  const std::vector<Vec3>& vertices = solid.mesh.vertices;
  const Vec3& origin = vertices[feature.vertices[0]];
  const Vec3 normal =
      (vertices[feature.vertices[1]] - origin).cross(vertices[feature.vertices[2]] - origin).normalized();
  std::size_t best = 0;
  double least_miss = detail::infinity;
  for (std::size_t face = 0; face < solid.faces.size(); ++face) {
    const std::vector<Index>& corners = solid.faces[face];
    constexpr double weight_off_plane = 1e3;
    double miss = 0;
    for (const Index corner : corners)
      miss = std::max(miss, weight_off_plane * std::abs(normal.dot(vertices[corner] - origin)));
    if (miss >= least_miss) continue;
    // The point is on one side of every edge of its face, whichever way that is wound.
    double left = 0;
    double right = 0;
    for (std::size_t k = 0; k < corners.size(); ++k) {
      const Vec3& tail = vertices[corners[k]];
      const double side =
          normal.cross(vertices[corners[(k + 1) % corners.size()]] - tail).normalized().dot(point - tail);
      left = std::max(left, side);
      right = std::max(right, -side);
    }
    miss += std::min(left, right);
    if (miss < least_miss) best = face;
    least_miss = std::min(least_miss, miss);
  }
  return best;
}

/// Whether a mesh's edge only comes from cutting the face into triangles.
bool is_diagonal_of(const std::vector<Index>& corners, const Feature& edge) {
  const auto one = std::ranges::find(corners, edge.vertices[0]);
  const auto other = std::ranges::find(corners, edge.vertices[1]);
  const std::ptrdiff_t apart = std::abs(one - other);
  return one != corners.end() && other != corners.end() && apart != 1 && apart != std::ssize(corners) - 1;
}

}  // namespace

col_Feature LibraryPolytope::name_of(Feature feature, const Vec3& point) const {
  const bool is_of_mesh = shape.geometry().has_mesh();
  for (Index& vertex : feature.vertices) {
    if (!is_of_mesh && vertex != Feature::none) vertex = hull_points[vertex];
  }
  const int first = static_cast<int>(feature.vertices[0]);
  if (feature.type == Feature::Type::vertex)
    return {COL_VERTEX, first, {-1, -1}, source.vertex_names[feature.vertices[0]].c_str()};

  std::size_t face = is_of_mesh ? file_face_of_triangle(source, feature.triangle) : 0;
  if (feature.type == Feature::Type::edge && !(is_of_mesh && is_diagonal_of(source.faces[face], feature))) {
    const int second = static_cast<int>(feature.vertices[1]);
    return {COL_EDGE, -1, {std::min(first, second), std::max(first, second)}, ""};
  }
  if (!is_of_mesh) face = file_face_at(source, feature, point);
  return {COL_FACE, static_cast<int>(face), {-1, -1}, source.face_names[face].c_str()};
}

std::vector<LibraryPolytope> read_polytope_library(const std::filesystem::path& file, double scale) {
  std::vector<LibraryPolytope> library;
  for (Polyhedron& solid : read_polyhedra(file)) {
    for (Vec3& vertex : solid.mesh.vertices) vertex *= scale;
    try {
      library.push_back({solid, detail::hull_if_convex(solid.mesh), detail::used_vertices(solid.mesh)});
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: polyhedron {}: {}", file.string(),
                                   jounce::detail::in_quotes(solid.name), error.problem()));
    }
  }
  return library;
}

}  // namespace jounce::collision::icollide
