#include "jounce/analysis/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "sheet.hpp"

namespace jounce::analysis {
namespace {

/// With no samples before contact, only a steady 1 g at either end shows that gravity is in the record.
void check_for_gravity(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  if (recording.first() > 0 || !channel.orientation.empty() || recording.options().zero) return;
  const std::size_t count = std::max<std::size_t>(channel.size() / 50, 2);
  for (const Component& component : channel.components) {
    for (const auto end :
         {std::span(component.values).first(count), std::span(component.values).last(count)}) {
      const auto [low, high] = std::ranges::minmax(end);
      if (high - low > standard_gravity / 2 ||
          std::abs(std::abs(low + high) / 2 / standard_gravity - 1) > 0.2)
        continue;
      sheet.warn(
          fmt::format("{} reads a steady 1 g, and is integrated as it is. If that is gravity, give --zero.",
                      component.name));
    }
  }
}

/// Where the pulse starts, if much of it comes before the samples that count.
std::optional<std::size_t> early_onset(std::vector<Samples> components, const Recording& recording) {
  for (Samples& values : components) {
    const double level = values.front();
    for (double& value : values) value -= level;
  }
  const Samples swing = resultant_of(components);
  const std::span<const double> before = std::span(swing).first(recording.first() + 1);
  const double most = std::ranges::max(before);
  Samples jitter(recording.first());
  for (std::size_t i = 0; i < jitter.size(); ++i) jitter[i] = std::abs(swing[i + 1] - swing[i]);
  std::ranges::sort(jitter);
  // A channel that holds only noise has as much of it before contact as after.
  const double noise = jitter.size() < 50 ? 0 : 20 * jitter[jitter.size() / 2];
  if (most <= std::max(0.2 * peak(recording.cut(swing)).value, noise)) return {};
  auto onset = static_cast<std::size_t>(first_reaching(before, 0.05 * most).value_or(0));
  while (onset > 0 && swing[onset - 1] < swing[onset]) --onset;
  return onset;
}

void check_lost_axes(const Channel& channel, Sheet& sheet) {
  if (channel.lost_axes.empty()) return;
  const std::string doubt = fmt::format(
      "its {} could not be read, and counts as zero. Mend that in the file, or set limits on single axes.",
      fmt::join(channel.lost_axes, " and "));
  for (Figure& figure : sheet.result.figures) {
    // The figures with a sign are those of one axis.
    if (figure.is_signed) continue;
    figure.doubt = doubt;
    sheet.warn(doubt);
  }
}

/// The samples before contact show whether the clock and the zero are what the figures take them to be.
void check_lead_in(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  const auto count = static_cast<std::ptrdiff_t>(recording.first());
  if (count == 0 || recording.options().contact) return;
  const std::vector<Samples> components = recording.zeroed();
  if (const std::optional<std::size_t> onset = early_onset(components, recording)) {
    const std::string doubt = fmt::format(
        "the pulse starts near {0:g} s, and only what follows 0 s counts. Give --contact={0:g}, or "
        "--contact=0 to leave that part out.",
        channel.time(*onset));
    for (Figure& figure : sheet.result.figures) figure.doubt = doubt;
    return sheet.warn(doubt);
  }
  if (channel.quantity != Quantity::acceleration || recording.options().zero) return;
  for (std::size_t c = 0; c < components.size(); ++c) {
    const double mean = std::accumulate(components[c].begin(), components[c].begin() + count, 0.0) /
                        static_cast<double>(count) / standard_gravity;
    if (std::abs(mean) < 0.3) continue;
    sheet.warn(fmt::format(
        "{} averages {:.2g} g before contact, and is integrated as it is. If that is bias, give --zero.",
        channel.components[c].name, mean));
  }
}

}  // namespace

const Figure* ChannelFigures::find(std::string_view key) const {
  const auto found = std::ranges::find(figures, key, &Figure::key);
  return found == figures.end() ? nullptr : &*found;
}

ChannelFigures analyze(const Channel& channel, const Options& options, const Channel* yaw_rate) {
  const Recording recording(channel, options);
  Sheet sheet(recording);
  if (sheet.result.figures.empty()) return std::move(sheet.result);
  check_lead_in(recording, sheet);
  check_lost_axes(channel, sheet);
  add_signal_figures(recording, sheet);
  if (channel.quantity == Quantity::angular_velocity) add_bric(recording, sheet);
  if (channel.quantity == Quantity::acceleration) {
    if (sheet.wants({"delta_v", "delta_vx", "delta_vy", "delta_vz", "dynamic_crush", "restitution"}))
      check_for_gravity(recording, sheet);
    add_motion_figures(recording, yaw_rate, sheet);
    add_roadside_figures(recording, sheet);
  }
  return std::move(sheet.result);
}

}  // namespace jounce::analysis
