#include "record_end.hpp"

#include <algorithm>
#include <cmath>

#include "ground_motion.hpp"

namespace jounce::analysis {
namespace {

constexpr double noise_window = 0.001;  ///< Means over this are free of an instrument's noise [s].
constexpr double end_window = 0.010;    ///< Long enough to span a dip of a ringing pulse [s].
constexpr double pulse_window = 0.050;  ///< A mean over this shows a pulse without its spikes [s].
/// Of the peak. A whole record of a dummy ends at up to a fifth of it, as the dummy is still on the rebound.
constexpr double loaded_share = 1.0 / 3;
constexpr double settled_share = 0.03;
/// No impact holds a steady load for so long [s].
constexpr double longest_plateau = 0.3;

/// Part of a record, of one number to a sample.
using Levels = std::span<const double>;

/// The last `duration` of it, but at most a tenth.
Levels last_part(Levels levels, double duration, double step) {
  const double count = std::min(duration / step, static_cast<double>(levels.size()) / 10);
  return levels.last(static_cast<std::size_t>(count) + 1);
}

double range_of(Levels levels) {
  const auto [low, high] = std::ranges::minmax(levels);
  return high - low;
}

/// How far the mean over `window` is from the nearest reading that means no impact: zero, that at the start,
/// and for a simulated accelerometer that at rest.
Samples load_of(const Recording& recording, double window) {
  const Channel& channel = recording.channel();
  const std::size_t count =
      std::min(samples_in(recording.whole(channel.components[0].values), window),
               (recording.last() - recording.first()) / (window > noise_window ? 2 : 10) + 1);
  const auto smoothed = [&](std::vector<Samples> components) {
    components.resize(std::min<std::size_t>(3, components.size()));
    for (Samples& values : components)
      values = moving_mean(std::span(values).first(recording.last() + 1), count);
    return components;
  };
  std::vector<Samples> components = smoothed(recording.zeroed());
  Samples load = resultant_of(components);
  const auto allow = [&](const Samples& other) {
    std::ranges::transform(load, other, load.begin(), [](double a, double b) { return std::min(a, b); });
  };
  if (!channel.orientation.empty()) allow(resultant_of(smoothed(own_acceleration(recording))));
  const std::vector<Samples> readings = recording.zeroed();
  for (std::size_t c = 0; c < components.size(); ++c) {
    const std::size_t first_few = std::min(samples_in(recording.whole(readings[c]), noise_window), count);
    const double start = moving_mean(std::span(readings[c]).first(first_few), first_few).front();
    for (double& value : components[c]) value -= start;
  }
  allow(resultant_of(components));
  load.erase(load.begin(), load.begin() + static_cast<std::ptrdiff_t>(recording.first()));
  return load;
}

/// Noise or a vibration, which has come as high and gone again in each of the first three quarters.
bool repeats_itself(Levels load, double level) {
  const std::size_t quarter = load.size() / 4;
  return quarter > 0 && std::ranges::all_of(std::array<std::size_t, 3>{0, 1, 2}, [&](std::size_t i) {
           const auto [low, high] = std::ranges::minmax(load.subspan(i * quarter, quarter));
           return high > 0.7 * level && low < loaded_share * high;
         });
}

}  // namespace

bool is_a_load(const Channel& channel) {
  return channel.quantity == Quantity::acceleration || channel.quantity == Quantity::force ||
         channel.quantity == Quantity::moment || channel.quantity == Quantity::wrench;
}

bool ends_under_load(const Recording& recording) {
  const Channel& channel = recording.channel();
  const bool is_acceleration = channel.quantity == Quantity::acceleration;
  const Samples load = load_of(recording, noise_window);
  const double most = std::ranges::max(load);
  const double level = std::ranges::max(last_part(load, end_window, channel.step));
  const double scale = peak(recording.cut(channel.components[0].values)).value;
  // A car's pulse has spikes of three times its mean, so the mean at the end is held against the pulse's too.
  const double pulse = std::ranges::max(load_of(recording, pulse_window));
  // A simulation needs no such guess: its trial beyond the end shows what a lesser load leads to.
  const bool is_loaded =
      level > loaded_share * most || (is_acceleration && !recording.is_simulated() &&
                                      load_of(recording, end_window).back() > loaded_share * pulse);
  if (!is_loaded || load.back() <= settled_share * pulse + 1e-9 * std::abs(scale) ||
      (is_acceleration && level <= run_out_level))
    return false;
  // A pulse that rings has a mean, and a vibration has none.
  if (repeats_itself(load, level) &&
      (!is_acceleration || std::ranges::max(load_of(recording, INFINITY)) < level / 4))
    return false;
  // A simulation says itself whether a steady force is an impact's.
  const auto steady = recording.is_simulated() && !is_acceleration
                          ? load.size() / 10 + 1
                          : static_cast<std::size_t>(std::min(longest_plateau / channel.step, 1e18)) + 2;
  return steady > load.size() || range_of(std::span(load).last(steady)) > settled_share * most;
}

std::optional<double> still_moving_since(const Recording& recording) {
  const double step = recording.channel().step;
  const std::vector<Samples> components = recording.zeroed();
  const Samples magnitude = components.size() == 1 ? components[0] : resultant_of(components);
  const Levels levels = recording.cut(magnitude).values;
  const double rounding = 1e-9 * std::abs(levels.back());
  const Levels tenth = levels.last(std::min(levels.size() / 10 + 2, levels.size()));
  if (range_of(tenth) <= settled_share * range_of(levels) + rounding) return {};
  return recording.window().to - static_cast<double>(last_part(levels, end_window, step).size()) * step;
}

}  // namespace jounce::analysis
