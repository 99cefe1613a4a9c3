// The queries with warm starts, for callers that repeat them. Poses must have passed checked_pose().
#pragma once

#include <array>
#include <optional>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/impact.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail {

/// The cache from a pair's last query. It affects only the speed, so a stale one is harmless, even that of
/// other shapes.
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

/// Each throws InputError if what it is given is unusable.
SteadyMotion checked_motion(const char* key, SteadyMotion motion);
void check_search(const char* key, double duration, const ImpactOptions& options);

/// A bound on the speed that the spin gives to any point of the surface. Not for a plane.
double most_swing(const Geometry& geometry, const SteadyMotion& motion);

/// An allowance for departures from steady motion: by time t the gap may have shrunk by a further `margin +
/// acceleration * t^2 / 2`.
struct Leeway {
  double margin = 0;
  double acceleration = 0;

  [[nodiscard]] double at(double time) const { return margin + acceleration * time * time / 2; }
};

/// A lower bound on the time of impact, at most `duration`, from a few steps of conservative advancement. It
/// may be well short of the impact. Allocates nothing.
double time_apart(const Geometry& a, const SteadyMotion& motion_a, const Geometry& b,
                  const SteadyMotion& motion_b, double duration, const Leeway& leeway);

}  // namespace jounce::collision::detail
