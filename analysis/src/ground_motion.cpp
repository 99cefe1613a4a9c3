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
  if (!channel.velocity.empty()) {
    motion.velocity = channel.velocity[motion.contact];
  } else if (channel.initial_velocity) {
    motion.velocity = channel.initial_velocity;
    for (std::size_t i = 0; i < motion.contact; ++i)
      *motion.velocity +=
          channel.step / 2 * (vector_at(motion.acceleration, i) + vector_at(motion.acceleration, i + 1));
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
  const double at_contact = motion.yaw[motion.contact];
  for (std::size_t i = 0; i < channel.size(); ++i) {
    motion.yaw[i] -= at_contact;
    store(Eigen::AngleAxisd(motion.yaw[i], Vec3::UnitZ()) * vector_at(motion.acceleration, i),
          motion.acceleration, i);
  }
}

template <class Read>
std::size_t foot_of_pulse(const Recording& recording, const Read& reading) {
  std::size_t strongest = recording.first();
  Vec3 pulse = reading(strongest);
  for (std::size_t i = strongest; i <= recording.last(); ++i) {
    if (reading(i).squaredNorm() > pulse.squaredNorm()) pulse = reading(strongest = i);
  }
  // Only the pulse's own direction counts: a car that settles on its wheels has not met the wall.
  const auto share = [&](std::size_t i) { return reading(i).dot(pulse) / pulse.squaredNorm(); };
  std::size_t onset = recording.first();
  while (onset < strongest && share(onset) < 0.05) ++onset;
  while (onset > recording.first() && share(onset) > 1e-6 && share(onset - 1) < share(onset) - 1e-9) --onset;
  return std::min(onset, recording.last() - 1);
}

}  // namespace

std::size_t onset_sample(const Recording& recording) {
  const Channel& channel = recording.channel();
  const std::vector<Samples> axes = recording.axes();
  const std::size_t felt = foot_of_pulse(recording, [&](std::size_t i) -> Vec3 {
    return channel.orientation.empty() ? vector_at(axes, i) : channel.orientation[i] * vector_at(axes, i);
  });
  // In free flight the differences of the velocity are all rounding.
  if (channel.velocity.empty() || peak(recording.cut(resultant_of(axes))).value < 1e-6) return felt;
  // Both come early: the samples by their filter's reach, and the velocity by a part of the run's step.
  return std::max(felt, foot_of_pulse(recording, [&](std::size_t i) -> Vec3 {
                    return i == 0 ? Vec3::Zero() : Vec3(mean_acceleration(channel, i) - channel.gravity);
                  }));
}

std::size_t contact_sample(const Recording& recording) {
  const bool is_known = recording.options().contact || recording.channel().orientation.empty();
  return is_known ? recording.first() : onset_sample(recording);
}

GroundMotion ground_motion(const Recording& recording, const Channel* yaw_rate) {
  const Channel& channel = recording.channel();
  GroundMotion motion;
  motion.acceleration = recording.axes();
  motion.contact = contact_sample(recording);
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
