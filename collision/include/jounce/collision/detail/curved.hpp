// A curved surface, known exactly. Its leaf also holds a mesh that follows it closely. The mesh is searched
// to find where something happens, and the surface then says exactly what.
#pragma once

#include <optional>
#include <string_view>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail {

/// The point of a surface that is nearest to another, and how the surface runs there.
struct Foot {
  using Type = collision::Feature::Type;

  Vec3 point = Vec3::Zero();
  /// Unit length, outward; on a sheet, toward the other point. That point is `point + distance * normal`.
  Vec3 normal = Vec3::UnitZ();
  double distance = 0;  ///< Negative inside a solid.
  /// An edge is a crease or a sheet's border, and a vertex is a tip. A smooth join counts as a face.
  Type type = Type::face;
  Vec3 tangent = Vec3::Zero();  ///< Of an edge; unit length.
  /// Symmetric. For a unit `t` along the face or edge, `t . bend t` is how fast that path curves away from
  /// `normal`: 1 / r on a ball, and -1 / r in a bowl.
  Mat3 bend = Mat3::Zero();
};

/// All in the leaf's frame. Any number of threads may ask at once.
class Curved {
 public:
  Curved() = default;
  Curved(const Curved&) = delete;
  Curved& operator=(const Curved&) = delete;
  virtual ~Curved() = default;

  /// As a scenario calls it.
  [[nodiscard]] virtual std::string_view type() const = 0;
  /// Over the whole surface, and exact but for rounding.
  [[nodiscard]] virtual Foot nearest(const Vec3& point) const = 0;
  /// As cast_ray() in query.hpp, for a direction of unit length.
  [[nodiscard]] virtual std::optional<RayHit> cast_ray(const Ray& ray) const = 0;
  /// Of the solid; or of a sheet, with area in place of volume.
  [[nodiscard]] virtual Volume measure() const = 0;
};

struct Tessellation {
  /// Its vertices lie on the surface, but round what is too thin for triangles. It is closed if, and only if,
  /// the surface bounds a solid.
  TriangleMesh mesh;
  /// No point of the mesh is farther from the surface, nor any of the surface from the mesh.
  double deviation = 0;
};

Shape curved_shape(std::shared_ptr<const Curved> surface, const Tessellation& tessellation);

}  // namespace jounce::collision::detail
