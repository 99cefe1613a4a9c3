#pragma once

#include <optional>

#include "jounce/collision/detail/lazy.hpp"
#include "jounce/collision/detail/mesh_tree.hpp"

namespace jounce::collision::detail {

struct FeatureTopology;

/// A welded, consistently wound mesh with its bounding volume hierarchy. Half-edge 3t + k runs from corner k
/// of triangle t to the next.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<Triangle> triangles;
  /// For each edge, the same edge in the neighbouring triangle; no_index unless there is exactly one.
  std::vector<Index> twins;
  /// What each vertex and triangle was numbered in the input.
  std::vector<Index> source_vertices;
  std::vector<Index> source_triangles;
  Index source_vertex_count = 0;
  Index open_edges = 0;
  bool is_solid = false;  ///< It is closed, and wound outward. Otherwise it is a two-sided sheet.
  MeshTree tree;
  Lazy<FeatureTopology> topology;  ///< Built on demand, since only manifolds need it.

  /// Throws InputError for an index out of range, a number that is not finite, or no triangle with an area.
  Mesh(const TriangleMesh& input, const MeshOptions& options);

  [[nodiscard]] const Vec3& corner(Index triangle, Index k) const { return vertices[triangles[triangle][k]]; }
  [[nodiscard]] Index tail(Index edge) const { return triangles[edge / 3][edge % 3]; }
  [[nodiscard]] Index head(Index edge) const { return triangles[edge / 3][(edge + 1) % 3]; }
  /// The normal, as long as twice the area.
  [[nodiscard]] Vec3 doubled_area(Index triangle) const {
    return (corner(triangle, 1) - corner(triangle, 0)).cross(corner(triangle, 2) - corner(triangle, 0));
  }
  [[nodiscard]] Aabb bounds() const;
  /// An edge that starts at the vertex with the least `up . point`, to within `slack`. If that is less than
  /// the tree's rounding_error(), every triangle of a level face is visited.
  [[nodiscard]] Index lowest_corner(const Vec3& up, double slack = 0) const;
};

/// The 10th percentile, by area, of the mesh's wall thickness.
double wall_thickness(const Mesh& mesh);

}  // namespace jounce::collision::detail
