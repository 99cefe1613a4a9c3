// What an accident reconstruction reports of a simulated vehicle, beside the delta-V of its impacts.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce::io {

struct DamageProfile {
  std::string side;   ///< "front", "rear", "left", "right", "roof" or "floor".
  double width = 0;   ///< [m]
  double middle = 0;  ///< Of the dent, along the body's y or x from its centre of mass [m].
  /// C1 to C6: from left to right across an end, and from rear to front along a side [m].
  std::array<double, 6> depths{};
};

struct VehicleOutcome {
  std::string body;
  // At the last frame.
  Vec3 position = Vec3::Zero();  ///< Of its centre of mass.
  double heading_degrees = 0;    ///< Of its x axis about the world's z, with whole turns counted.
  double tilt_degrees = 0;       ///< Of its z axis from the world's.
  double speed = 0;
  std::optional<double> rest_time = {};  ///< From which it has stood still.
  // Empty unless the run has ended.
  std::optional<double> plastic_work = {};
  /// The energy-equivalent speed, at which its kinetic energy would be its own plastic work [m/s].
  std::optional<double> ees = {};
  std::vector<DamageProfile> damage = {};
};

}  // namespace jounce::io
