// An exact curved surface. Its leaf also holds a tessellation: queries search that mesh first, and then
// refine the result on the exact surface.
#pragma once

#include <optional>
#include <string_view>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail {

/// The point of a surface closest to a query point, with the local differential geometry.
struct ClosestPoint {
  using Type = collision::Feature::Type;

  Vec3 point = Vec3::Zero();
  /// Unit length and outward; on a sheet, toward the query point, which is `point + distance * normal`.
  Vec3 normal = Vec3::UnitZ();
  double distance = 0;  ///< Negative inside a solid.
  /// An edge is a crease or a sheet's border, and a vertex is a tip. A smooth join counts as a face.
  Type type = Type::face;
  Vec3 tangent = Vec3::Zero();  ///< Of an edge; unit length.
  /// The symmetric curvature tensor S. For a unit tangent t of the face or edge, t . S t is the normal
  /// curvature: 1 / r on a ball, and -1 / r in a bowl.
  Mat3 shape_operator = Mat3::Zero();
};

/// All coordinates are in the leaf's frame. Thread-safe.
class Curved {
 public:
  Curved() = default;
  Curved(const Curved&) = delete;
  Curved& operator=(const Curved&) = delete;
  virtual ~Curved() = default;

  /// The shape's type name in a scenario file.
  [[nodiscard]] virtual std::string_view type() const = 0;
  /// The global closest point, exact up to rounding.
  [[nodiscard]] virtual ClosestPoint nearest(const Vec3& point) const = 0;
  /// As cast_ray() in query.hpp, for a direction of unit length.
  [[nodiscard]] virtual std::optional<RayHit> cast_ray(const Ray& ray) const = 0;
  /// Of the solid; or of a sheet, with area in place of volume.
  [[nodiscard]] virtual Volume measure() const = 0;
  /// Around the surface in that pose, if it knows them without its mesh.
  [[nodiscard]] virtual std::optional<Aabb> bounds(const Mat3& /*axes*/, const Vec3& /*origin*/) const {
    return {};
  }
};

struct Tessellation {
  /// The vertices lie on the surface, except near parts too thin to triangulate. The mesh is closed if and
  /// only if the surface bounds a solid.
  TriangleMesh mesh;
  /// A bound on the Hausdorff distance between the mesh and the surface.
  double deviation = 0;
};

LeafMesh::Made prepare(const Tessellation& tessellation);
Shape curved_shape(std::shared_ptr<const Curved> surface, const Tessellation& tessellation);

}  // namespace jounce::collision::detail
