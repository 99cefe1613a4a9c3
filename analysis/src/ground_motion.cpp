#include "ground_motion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "catalog.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::analysis {
namespace {

void store(const Vec3& vector, std::vector<Samples>& axes, std::size_t i) {
  for (std::size_t axis = 0; axis < 3; ++axis) axes[axis][i] = vector[static_cast<Eigen::Index>(axis)];
}

/// Over the interval that ends at a sample, from the true velocity. Unlike the samples, it does not ring.
Vec3 mean_acceleration(const Channel& channel, std::size_t sample) {
  const std::size_t end = std::max<std::size_t>(sample, 1);
  return (channel.velocity[end] - channel.velocity[end - 1]) / channel.step;
}

void follow_orientation(const Recording& recording, GroundMotion& motion) {
  const Channel& channel = recording.channel();
  for (std::size_t i = 0; i < channel.size(); ++i) {
    store(channel.velocity.empty()
              ? Vec3(channel.orientation[i] * vector_at(motion.acceleration, i) + channel.gravity)
              : mean_acceleration(channel, i),
          motion.acceleration, i);
  }
  double yaw = 0;
  for (const Quat& orientation : channel.orientation) {
    const Vec3 ahead = orientation * Vec3::UnitX();
    yaw += std::remainder(std::atan2(ahead.y(), ahead.x()) - yaw, 2 * std::numbers::pi);
    motion.yaw.push_back(yaw);
  }
}

void follow_yaw_rate(const Recording& recording, const Channel& gyro, GroundMotion& motion) {
  const Channel& channel = recording.channel();
  const std::string name = detail::in_quotes(gyro.name);
  if (gyro.quantity != Quantity::angular_velocity || (has_axes(gyro) && !find_component(gyro, "z")))
    throw InputError(
        fmt::format("channel {} is not an angular velocity about z. Choose another as the yaw rate.", name));
  const Recording rates(gyro, recording.options());
  const Window needed = recording.window();
  if (rates.window().from > needed.from + gyro.step || rates.window().to < needed.to - gyro.step) {
    motion.yaw_remark =
        fmt::format("the yaw rate {} covers only {:g} to {:g} s. Give --contact and --until within that.",
                    name, rates.window().from, rates.window().to);
    return;
  }
  const Samples rate = std::move(rates.axes()[has_axes(gyro) ? 2 : 0]);
  const Samples turned = integral(rates.whole(rate));
  motion.yaw = resampled(rates.whole(turned), channel.start, channel.step, channel.size(), false);
  motion.yaw_remark = fmt::format("the yaw rate is that of {}.", name);
  const double at_contact = motion.yaw[recording.first()];
  for (std::size_t i = 0; i < channel.size(); ++i) {
    motion.yaw[i] -= at_contact;
    store(Eigen::AngleAxisd(motion.yaw[i], Vec3::UnitZ()) * vector_at(motion.acceleration, i),
          motion.acceleration, i);
  }
}

std::vector<Vec3> velocities_of(const Channel& channel, const std::vector<Samples>& acceleration) {
  if (!channel.velocity.empty()) return channel.velocity;
  std::vector<Samples> gained(3);
  for (std::size_t axis = 0; axis < 3; ++axis) gained[axis] = integral({acceleration[axis], channel.step});
  std::vector<Vec3> velocities(channel.size(), channel.initial_velocity.value_or(Vec3::Zero()));
  for (std::size_t i = 0; i < velocities.size(); ++i) velocities[i] += vector_at(gained, i);
  return velocities;
}

/// The last sample before an impact starts to rise, which is no sooner than `earliest`.
std::size_t foot_of(const ImpactSpan& impact, std::size_t earliest, const Channel& channel,
                    const std::vector<Samples>& axes, const GroundMotion& motion) {
  // Only the pulse's own direction counts: a car that settles on its wheels has not met the wall.
  const Vec3 mean = motion.change(impact) / (static_cast<double>(impact.end - impact.start) * channel.step);
  const auto descend = [&](const auto& reading) {
    const auto share = [&](std::size_t i) { return reading(i).dot(mean) / mean.squaredNorm(); };
    const auto is_on_the_pulse = [&](std::size_t i) {
      // A driven body's table may be a test's record, whose noise starts at contact.
      if (channel.is_driven) return std::abs(share(i) - share(i - 1)) > 1e-9 || share(i) > 0.5;
      return share(i) > 1e-6 && share(i - 1) < share(i) - 1e-9;
    };
    std::size_t foot = impact.start + 1;
    while (foot > earliest && is_on_the_pulse(foot)) --foot;
    return foot;
  };
  const std::size_t foot = descend([&](std::size_t i) -> Vec3 {
    // A true velocity has no interval that ends at the first sample.
    if (i == 0 && !channel.velocity.empty()) return Vec3::Zero();
    return vector_at(motion.acceleration, i) - channel.gravity;
  });
  if (channel.velocity.empty() || channel.is_driven) return std::min(foot, impact.end - 1);
  // Both come early: the samples by their filter's reach, and the velocity by a part of the run's step.
  const std::size_t felt =
      descend([&](std::size_t i) -> Vec3 { return channel.orientation[i] * vector_at(axes, i); });
  return std::min(std::max(foot, felt), impact.end - 1);
}

void add_impacts(const Recording& recording, GroundMotion& motion) {
  const Channel& channel = recording.channel();
  const std::size_t first = recording.first();
  const bool is_contact_known = recording.options().contact || channel.orientation.empty();
  const std::vector<Samples> axes = channel.velocity.empty() ? std::vector<Samples>() : recording.axes();
  const auto counted = std::span(motion.velocities).subspan(first, recording.last() - first + 1);
  for (const ImpactSpan& found : find_impacts(counted, channel.step, channel.gravity)) {
    ImpactSpan impact{first + found.start, first + found.end};
    const bool is_at_contact = is_contact_known && motion.impacts.empty() &&
                               static_cast<double>(found.start) * channel.step <= event_window;
    const std::size_t earliest = motion.impacts.empty() ? first : motion.impacts.back().end;
    impact.start = is_at_contact ? first : foot_of(impact, earliest, channel, axes, motion);
    motion.impacts.push_back(impact);
  }
  motion.main = {first, recording.last()};
  motion.contact = motion.first_contact = first;
  if (motion.impacts.empty()) return;
  motion.main =
      std::ranges::max(motion.impacts, {}, [&](const ImpactSpan& one) { return motion.change(one).norm(); });
  if (is_contact_known) return;
  motion.contact = motion.main.start;
  motion.first_contact = motion.impacts.front().start;
}

}  // namespace

bool can_integrate(const Channel& channel) {
  return has_axes(channel) || (channel.components.size() == 1 && channel.components[0].name != "resultant");
}

GroundMotion ground_motion(const Recording& recording, const Channel* yaw_rate) {
  const Channel& channel = recording.channel();
  GroundMotion motion;
  motion.acceleration = recording.axes();
  if (!channel.orientation.empty()) {
    follow_orientation(recording, motion);
  } else if (yaw_rate != nullptr) {
    follow_yaw_rate(recording, *yaw_rate, motion);
  } else if (recording.options().no_yaw) {
    motion.yaw.resize(channel.size());
    motion.yaw_remark = "the vehicle is taken not to turn.";
  } else {
    motion.yaw_remark = "no yaw rate is known. Give --yaw-rate CHANNEL, or --yaw-rate none.";
  }
  motion.velocities = velocities_of(channel, motion.acceleration);
  add_impacts(recording, motion);
  if (!channel.orientation.empty() && (!channel.velocity.empty() || channel.initial_velocity))
    motion.velocity = motion.velocities[motion.contact];
  return motion;
}

std::vector<Samples> own_acceleration(const Recording& recording) {
  const Channel& channel = recording.channel();
  std::vector<Samples> axes = recording.axes();
  for (std::size_t i = 0; i < channel.orientation.size(); ++i)
    store(vector_at(axes, i) + channel.orientation[i].conjugate() * channel.gravity, axes, i);
  return axes;
}

bool is_upright(const Recording& recording, std::size_t sample) {
  const std::vector<Quat>& orientation = recording.channel().orientation;
  return orientation.empty() ||
         std::abs((orientation[sample] * Vec3::UnitZ()).z()) > std::cos(std::numbers::pi / 6);
}

}  // namespace jounce::analysis
