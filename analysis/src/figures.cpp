#include "jounce/analysis/figures.hpp"

#include <fmt/format.h>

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

/// The samples before contact show whether the clock and the zero are what the figures take them to be.
void check_lead_in(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  const auto count = static_cast<std::ptrdiff_t>(recording.first());
  if (count == 0 || recording.options().contact) return;
  const std::vector<Samples> components = recording.zeroed();
  const Samples resultant = resultant_of(components);
  const auto greatest = std::ranges::max_element(resultant);
  if (greatest - resultant.begin() < count && *greatest > 1.5 * peak(recording.cut(resultant)).value) {
    return sheet.warn(
        fmt::format("its greatest value comes at {:g} s, and only what follows 0 s counts. Give --contact.",
                    channel.time(static_cast<std::size_t>(greatest - resultant.begin()))));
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
