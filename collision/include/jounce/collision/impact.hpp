// When two rigid shapes in steady motion first touch. Any number of threads may ask at once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jounce/collision/shape.hpp"

namespace jounce::collision {

/// A shape whose `center` keeps its velocity while the shape spins steadily about it.
struct SteadyMotion {
  Pose start = {};
  Vec3 velocity = Vec3::Zero();          ///< In the world's axes [m/s].
  Vec3 angular_velocity = Vec3::Zero();  ///< In the world's axes [rad/s].
  Vec3 center = Vec3::Zero();            ///< In the shape's frame [m].

  [[nodiscard]] Pose at(double time) const;
};

/// A first touch. For shapes that collide at the start, the point and normal are those of proximity().
struct Impact {
  double time = 0;              ///< From the start [s].
  Vec3 point = Vec3::Zero();    ///< In the world's frame, at that time; any one, if they meet over an area.
  Vec3 normal = Vec3::UnitZ();  ///< Unit length, from A to B.
  std::array<std::uint32_t, 2> parts{0, 0};  ///< Of compounds.
  /// False if the search ran out of steps while they skimmed each other. They are then apart until `time`,
  /// where `point` lies in their narrowest gap, and may or may not touch later.
  bool certain = true;
};

struct ImpactOptions {
  /// For each two parts. A step measures their distance once, and most searches take fewer than 20.
  int max_steps = 100000;
};

/// Nothing means that they are sure to stay apart for `duration`. The time is good to 1e-9 of itself or of
/// the shapes' size; for a curved shape, as far as its distances are right. Throws InputError for a bad pose,
/// or a motion or duration that is not finite.
std::optional<Impact> first_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                   const SteadyMotion& motion_b, double duration,
                                   const ImpactOptions& options = {});

/// The time alone of first_impact(), certain or not: they do not touch before it.
std::optional<double> time_of_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                     const SteadyMotion& motion_b, double duration);

}  // namespace jounce::collision
