// Turns a solid that is given by signed fields into a closed mesh, and weighs it.
#pragma once

#include <optional>

#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail::implicit {

struct Sample {
  double value = 0;
  Vec3 gradient = Vec3::UnitZ();  ///< At a kink, that of either side.
};

/// Negative inside a solid. It changes no faster than distance does, so its size is a lower bound on the
/// distance to the surface.
class Field {
 public:
  /// What may be assumed of it. Only an opaque field may have creases, or detail that a few samples miss.
  enum class Form : std::uint8_t { flat, convex, smooth, opaque };

  Field() = default;
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  virtual ~Field() = default;

  [[nodiscard]] virtual Sample sample(const Vec3& point) const = 0;
  [[nodiscard]] virtual Form form() const { return Form::opaque; }
  /// A point of the surface that has no normal.
  [[nodiscard]] virtual std::optional<Vec3> tip() const { return {}; }
};

struct Contour {
  Tessellation tessellation;
  Volume volume;  ///< Of the true solid, not of the mesh.
};

/// `bounds` holds the solid, and need not have a margin. The field is sampled some hundred thousand times, on
/// the calling thread. The mesh is empty if no solid was found. Throws InputError, with the key "tolerance",
/// for one that is not positive or that needs too many triangles.
Contour contour(const Field& field, const Aabb& bounds, std::optional<double> tolerance);

}  // namespace jounce::collision::detail::implicit
