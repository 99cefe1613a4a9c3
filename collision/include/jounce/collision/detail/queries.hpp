// The queries in the forms that a caller with a memory wants. Poses must have passed checked_pose().
#pragma once

#include <array>
#include <optional>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail {

/// Where the last query of a pair ended. It changes only how soon the answer comes, so a stale one, even
/// that of other shapes, does no harm.
struct WarmStart {
  Vec3 direction = Vec3::Zero();  ///< From A to B, in the world's frame; zero if not known.
  std::array<Index, 2> parts{0, 0};
  std::array<Index, 2> triangles{no_index, no_index};
  /// Of two polytopes: pairs of vertices, one of A and one of B, that span the closest features.
  std::array<std::array<Index, 2>, 3> corners{};
  Index corner_count = 0;
};

struct Reach {
  double within = infinity;  ///< A pair that is farther apart, and not colliding, gets no answer [m].
  double touching = 0;       ///< A pair that is no farther apart counts as colliding [m].
};

/// The pose with its quaternion normalised. Throws InputError under `key` if it is unusable.
Pose checked_pose(const char* key, const Pose& pose);

/// The ray with its direction normalised. Throws InputError if it is unusable.
Ray checked_ray(const Ray& ray);
/// For a ray that has been checked.
bool ray_enters(const Ray& ray, const Aabb& box);

inline void swap_sides(Proximity& found) {
  std::swap(found.points[0], found.points[1]);
  std::swap(found.features[0], found.features[1]);
  found.normal = -found.normal;
}

bool collides(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB, double touching,
              WarmStart& warm);

std::optional<Proximity> proximity(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
                                   const Reach& reach, WarmStart& warm);

/// A shape whose centre keeps its velocity while the shape spins steadily about it.
struct SteadyMotion {
  Pose start = {};
  Vec3 centre = Vec3::Zero();    ///< In the shape's frame [m].
  Vec3 velocity = Vec3::Zero();  ///< In the world's axes [m/s].
  Vec3 spin = Vec3::Zero();      ///< In the world's axes [rad/s].

  [[nodiscard]] Pose at(double time) const;
};

/// When they first touch, in seconds from the start: 0 if they collide there, and nothing if they stay
/// apart for `duration`. By conservative advancement, to 1e-9 of the time or of the shapes' size. Two
/// parts that skim each other for 20,000 steps are sampled at every 20,000th of the duration from there on.
std::optional<double> time_of_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                     const SteadyMotion& motion_b, double duration);

}  // namespace jounce::collision::detail
