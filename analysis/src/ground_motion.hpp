// From what an accelerometer reads to how its point moves.
#pragma once

#include "impacts.hpp"
#include "recording.hpp"

namespace jounce::analysis {

/// Each is as long as the record.
struct GroundMotion {
  /// Along x, y and z. A measured channel's ground axes are its own at contact.
  std::vector<Samples> acceleration;
  /// Of the sensor's x about z [rad]. Empty if it is not known, for the reason given.
  Samples yaw;
  std::string yaw_remark;
  /// From the true velocity where that is known; else only its changes are [m/s].
  std::vector<Vec3> velocities;

  std::vector<ImpactSpan> impacts;
  /// That with the greatest change of velocity; or all of the record that counts, if it has none.
  ImpactSpan main;
  /// The samples from which the stop counts, and from which a free occupant flies.
  std::size_t contact = 0;
  std::size_t first_contact = 0;
  std::optional<Vec3> velocity;  ///< At contact [m/s].

  [[nodiscard]] Vec3 change(const ImpactSpan& span) const {
    return velocities[span.end] - velocities[span.start];
  }
};

/// Whether the channel has an axis to integrate along.
bool can_integrate(const Channel& channel);

/// `yaw_rate` may be null.
GroundMotion ground_motion(const Recording& recording, const Channel* yaw_rate);

/// In the sensor's own axes, with gravity taken out where it is known.
std::vector<Samples> own_acceleration(const Recording& recording);

/// Whether the sensor's z is near enough to the vertical for its x and y to be a vehicle's.
bool is_upright(const Recording& recording, std::size_t sample);

inline Vec3 vector_at(const std::vector<Samples>& axes, std::size_t i) {
  return {axes[0][i], axes[1][i], axes[2][i]};
}

}  // namespace jounce::analysis
