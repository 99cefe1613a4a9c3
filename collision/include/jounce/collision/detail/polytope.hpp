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

  Lazy<Mesh> as_mesh;  ///< For contact with a mesh.

  /// Centred on the origin. Face 2i looks along -axis i, face 2i + 1 along +axis i.
  static Polytope box(const Vec3& half_size);
  /// Throws InputError unless the points span a volume.
  static Polytope hull(const std::vector<Vec3>& points);

  [[nodiscard]] Index farthest_vertex(const Vec3& direction) const;
  /// The least width across any face.
  [[nodiscard]] double thickness() const;
};

}  // namespace jounce::collision::detail
