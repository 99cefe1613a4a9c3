#pragma once

#include <vector>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/collision/detail/lazy.hpp"

namespace jounce::collision::detail {

struct Mesh;

/// A convex polyhedron whose coplanar triangles are merged into one face.
struct Polytope {
  struct Face {
    Vec3 normal;                 ///< Outward, unit length.
    double offset;               ///< normal . point, for points of the face.
    std::vector<Index> corners;  ///< Anticlockwise seen from outside.
  };

  std::vector<Vec3> vertices;
  std::vector<Face> faces;
  std::vector<std::vector<Index>> faces_at;  ///< For each vertex.
  std::vector<Vec3> points;                  ///< What a hull was made from.

  // Only a hull has these.
  std::vector<Index> point_of;         ///< For each vertex, its number among the points.
  std::vector<Index> neighbours;       ///< Those of vertex i start at first_neighbour[i].
  std::vector<Index> first_neighbour;  ///< With one more, for the end.
  /// The farthest vertex for each cell of a grid of directions on the faces of a cube.
  std::vector<Index> starts;
  Index grid = 0;

  Lazy<Mesh> as_mesh;  ///< For contact with a mesh.

  /// Centred on the origin. Face 2i looks along -axis i, face 2i + 1 along +axis i.
  static Polytope box(const Vec3& half_size);
  /// Throws InputError unless the points span a volume.
  static Polytope hull(const std::vector<Vec3>& points);

  [[nodiscard]] Index farthest_vertex(const Vec3& direction) const;
  /// Of a hull: a support vertex, found by hill climbing from `from`, or from `starts` if that is no_index.
  [[nodiscard]] Index climb(const Vec3& direction, Index from) const;
  /// The least width across any face.
  [[nodiscard]] double thickness() const;
};

}  // namespace jounce::collision::detail
