#include "true_stop.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::analysis {
namespace {

constexpr double least_intervals_to_stop = 3;

/// A point's way along one direction, with time counted in intervals.
class Track {
 public:
  Track(const Channel& channel, const Vec3& direction) : channel_(channel), direction_(direction) {}

  [[nodiscard]] double place(std::size_t i) const { return direction_.dot(channel_.position[i]); }
  [[nodiscard]] double pace(std::size_t i) const {
    return direction_.dot(channel_.velocity[i]) * channel_.step;
  }

  /// The share of the time from `free`, a sample without the force, to `near` at which the force's edge lies.
  /// `far` is twice as deep in the force. For a force that grows as any power of time, the way lost over the
  /// speed lost is in proportion to the time from its edge.
  [[nodiscard]] double share_to_edge(std::size_t free, std::size_t near, std::size_t far) const {
    const double fall = direction_.dot(channel_.gravity) * channel_.step * channel_.step;
    const auto lag = [&](std::size_t i) {
      const double time = static_cast<double>(i) - static_cast<double>(free);
      return (place(i) - place(free) - (pace(free) + fall * time / 2) * time) /
             (pace(i) - pace(free) - fall * time);
    };
    const double share = 1 - lag(near) / (lag(far) - lag(near));
    return share > 0 ? std::min(share, 1.0) : 0;
  }

 private:
  const Channel& channel_;
  const Vec3& direction_;
};

}  // namespace

std::optional<Stop> true_stop(const Recording& recording, std::size_t contact, const Vec3& direction,
                              Stop stop) {
  const Channel& channel = recording.channel();
  const Track track(channel, direction);
  const auto sample_at = [&](double time) {
    return std::min(static_cast<std::size_t>(std::lround((time - channel.start) / channel.step)),
                    recording.last());
  };
  const std::size_t latest = sample_at(stop.travel.window.to);
  std::size_t moving = contact;
  while (moving < latest && track.pace(moving + 1) > 0) ++moving;
  if (moving < contact + 2) return {};
  const bool turns = moving < recording.last() && track.pace(moving + 1) <= 0;
  const double to_rest = turns ? track.pace(moving) / (track.pace(moving) - track.pace(moving + 1)) : 0;
  const double to_touch =
      recording.options().contact ? 0 : track.share_to_edge(contact, contact + 1, contact + 2);
  if (static_cast<double>(moving - contact) + to_rest - to_touch < least_intervals_to_stop) return {};

  const double touch = track.place(contact) + track.pace(contact) * to_touch;
  const double start = channel.time(contact) + to_touch * channel.step;
  stop.travel = {track.place(moving) + track.pace(moving) * to_rest / 2 - touch,
                 {start, channel.time(moving) + to_rest * channel.step}};
  if (!stop.residual_travel) return stop;
  // The window ends with the first whole interval that is free of the force.
  const std::size_t free = std::max(sample_at(stop.residual_travel->window.to), moving + 1) - 1;
  const double back = track.share_to_edge(free, free - 1, free - 2);
  stop.residual_travel = {track.place(free) - track.pace(free) * back - touch,
                          {start, channel.time(free) - back * channel.step}};
  return stop;
}

double way_to_abrupt_onset(const Recording& recording, std::size_t contact, const Vec3& direction,
                           const Window& stop) {
  const Channel& channel = recording.channel();
  const Track track(channel, direction);
  const auto depth =
      static_cast<std::size_t>(std::ceil((stop.to - channel.time(contact)) / channel.step / 4));
  // A force that is far from its peak so deep in the stop did not come on abruptly.
  const auto braking = [&](std::size_t i) { return track.pace(i - 1) - track.pace(i); };
  for (std::size_t i = contact + 1; channel.time(i) < stop.to; ++i) {
    if (braking(contact + depth) < 0.75 * braking(i)) return 0;
  }
  const double share = track.share_to_edge(contact, contact + depth, contact + 2 * depth);
  return track.pace(contact) *
         (share * static_cast<double>(depth) - (stop.from - channel.time(contact)) / channel.step);
}

}  // namespace jounce::analysis
