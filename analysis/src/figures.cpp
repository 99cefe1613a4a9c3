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

void check_for_bias(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  if (recording.first() == 0 || recording.options().contact || recording.options().zero) return;
  for (const Component& component : channel.components) {
    const auto before = std::span(component.values).first(recording.first());
    const double mean = std::accumulate(before.begin(), before.end(), 0.0) /
                        static_cast<double>(before.size()) / standard_gravity;
    if (std::abs(mean) < 0.3) continue;
    sheet.warn(fmt::format(
        "{} averages {:.2g} g before contact, and is integrated as it is. If that is bias, give --zero.",
        component.name, mean));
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
  add_signal_figures(recording, sheet);
  if (channel.quantity == Quantity::angular_velocity) add_bric(recording, sheet);
  if (channel.quantity == Quantity::acceleration) {
    if (sheet.wants({"delta_v", "delta_vx", "delta_vy", "delta_vz", "dynamic_crush", "restitution"}))
      check_for_gravity(recording, sheet);
    check_for_bias(recording, sheet);
    add_motion_figures(recording, yaw_rate, sheet);
  }
  add_doubts(recording, sheet);
  return std::move(sheet.result);
}

}  // namespace jounce::analysis
