// The gap between two pieces of medial meshes: the least |c1 - c2| - r1 - r2 over a sphere of each.
#pragma once

#include <array>
#include <optional>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/collision/medial.hpp"

namespace jounce::collision::detail::medial {

/// A sphere, a cone or a slab: the convex hull of one, two or three spheres.
struct Piece {
  std::array<MedialSphere, 3> spheres;
  Index size = 1;

  /// The greatest `direction . point` over it, for a unit direction.
  [[nodiscard]] double extent(const Vec3& direction) const;
  [[nodiscard]] MedialSphere blend(const Vec3& weights) const;
};

struct Gap {
  double distance = infinity;   ///< Negative where they overlap.
  Vec3 normal = Vec3::UnitZ();  ///< From the first to the second; unit length.
  /// Of each piece's spheres, in the blend that is nearest to the other.
  std::array<Vec3, 2> weights{Vec3::UnitX(), Vec3::UnitX()};
};

/// From a piece to a sphere. If that is above `limit`, the answer is any gap that is above it too.
Gap gap_to_sphere(const Piece& piece, const MedialSphere& sphere, double limit = infinity);

/// Returns nothing if the gap is above `limit`. `noise` is the rounding error of a length.
std::optional<Gap> gap_between(const Piece& a, const Piece& b, double limit, double noise);

}  // namespace jounce::collision::detail::medial
