#include "vehicle_outcomes.hpp"

#include <algorithm>
#include <cmath>

#include "../trajectory/stored_damage.hpp"
#include "jounce/core/detail/numbers.hpp"

namespace jounce::io {
namespace {

/// A vehicle that has stopped still rocks on its springs [m/s, rad/s].
constexpr double standing_speed = 0.1;
constexpr double degrees_in_a_radian = 180 / jounce::detail::pi;

void follow_to_rest(const TrajectoryReader& trajectory, const std::string& name, const Vec3& centre,
                    VehicleOutcome& out) {
  const ChannelFile frames =
      frame_channels(trajectory, {{"position", "orientation", "velocity", "angular_velocity"}, {name}});
  const std::vector<double> times = trajectory.times();
  for (std::size_t frame = 0; frame < times.size(); ++frame) {
    const auto at = [&](std::size_t channel, std::size_t part) {
      return frames.channels[channel].components[part].values[frame];
    };
    const auto vector = [&](std::size_t channel) {
      return Vec3(at(channel, 0), at(channel, 1), at(channel, 2));
    };
    const Mat3 axes = Quat(at(1, 0), at(1, 1), at(1, 2), at(1, 3)).toRotationMatrix();
    out.position = vector(0) + axes * centre;
    out.heading_degrees +=
        std::remainder(std::atan2(axes(1, 0), axes(0, 0)) * degrees_in_a_radian - out.heading_degrees, 360);
    out.tilt_degrees = std::acos(std::clamp(axes(2, 2), -1.0, 1.0)) * degrees_in_a_radian;
    out.speed = vector(2).norm();
    const bool stands = std::max(out.speed, std::abs(at(3, 2))) < standing_speed;
    out.rest_time = stands ? std::optional(out.rest_time.value_or(times[frame])) : std::nullopt;
  }
}

DamageProfile profile_of(const DentedSide& dent, const Vec3& centre) {
  constexpr std::array sides{"rear", "front", "right", "left", "floor", "roof"};
  DamageProfile profile{sides.at(2 * static_cast<std::size_t>(dent.axis) + (dent.sign > 0 ? 1 : 0)),
                        dent.along[1] - dent.along[0],
                        (dent.along[0] + dent.along[1]) / 2 - centre[dent.axis == 0 ? 1 : 0]};
  for (std::size_t i = 0; i < profile.depths.size(); ++i)
    profile.depths[i] = dent.depths[i * (DentedSide::stations - 1) / 5];
  if (dent.axis == 0) std::ranges::reverse(profile.depths);
  return profile;
}

}  // namespace

std::vector<VehicleOutcome> vehicle_outcomes(const TrajectoryReader& trajectory,
                                             const std::vector<analysis::Channel>& channels) {
  std::vector<VehicleOutcome> vehicles;
  for (const analysis::Channel& channel : channels) {
    if (channel.mount.part != analysis::Part::vehicle || channel.is_driven || trajectory.frame_count() == 0 ||
        std::ranges::count(vehicles, channel.body, &VehicleOutcome::body) > 0)
      continue;
    const std::vector<std::string> names = trajectory.body_names();
    const auto body = static_cast<std::size_t>(std::ranges::find(names, channel.body) - names.begin());
    if (body == names.size()) continue;
    const Vec3 centre(trajectory.numbers("bodies/center_of_mass", body, 1, 3).data());
    VehicleOutcome& vehicle = vehicles.emplace_back(VehicleOutcome{channel.body});
    follow_to_rest(trajectory, channel.body, centre, vehicle);
    for (const Damage& damage : stored_damage(trajectory)) {
      if (damage.body.index != body) continue;
      vehicle.plastic_work = damage.plastic_work;
      vehicle.ees = std::sqrt(2 * damage.plastic_work / damage.mass);
      for (const DentedSide& dent : damage.sides) vehicle.damage.push_back(profile_of(dent, centre));
    }
  }
  return vehicles;
}

}  // namespace jounce::io
