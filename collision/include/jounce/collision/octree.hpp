// Follows points about a mesh, as a haptic cursor or a probe does.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "jounce/collision/query.hpp"

namespace jounce::collision {

namespace detail::tracking {
struct Cells;
}

/// A point is on the surface if it is within rounding of it: 1e-12 of the mesh's size, plus 1e-14 of its
/// largest coordinate. A sheet has no inside.
enum class Side : std::uint8_t { outside, surface, inside };

/// A mesh's triangles, binned by the cells that they overlap. All points are in the shape's frame. It
/// remembers nothing from query to query, so no error carries along a path. Copies share their data, any
/// number of threads may ask at once, and a query allocates nothing. A query throws InputError for a point
/// that is not within 1e15 m.
class Octree {
 public:
  /// Throws InputError unless it suits the shape.
  explicit Octree(const Shape& mesh);

  /// Whether the shape is one triangle mesh, and not a curved shape or a compound of several parts.
  static bool suits(const Shape& shape);

  /// The first triangle on the straight path, its end included, as cast_ray() describes it. A path that
  /// starts on the surface is stopped there only if it goes into the solid, so a point can be drawn back
  /// from where it was stopped. No path enters a solid, or leaves its inside, without a hit.
  [[nodiscard]] std::optional<RayHit> first_crossing(const Vec3& from, const Vec3& to) const;

  [[nodiscard]] Side side_of(const Vec3& point) const;

 private:
  std::shared_ptr<const detail::tracking::Cells> cells_;
};

}  // namespace jounce::collision
