#include "jounce/analysis/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "jounce/core/detail/numbers.hpp"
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

/// A measured vehicle has the axes of SAE J211, with y to the right.
void add_directions(const Channel& channel, std::vector<Impact>& impacts) {
  for (Impact& impact : impacts) {
    Vec3 push = impact.delta_v;
    if (!channel.orientation.empty()) {
      const double middle = ((impact.window.from + impact.window.to) / 2 - channel.start) / channel.step;
      const Quat& turn = channel.orientation[std::min(static_cast<std::size_t>(middle), channel.size() - 1)];
      push = turn.conjugate() * push;
      if ((channel.orientation.front() * Vec3::UnitZ()).z() > 0) push.y() = -push.y();
    }
    impact.pdof_degrees = std::atan2(-push.y(), -push.x()) * 180 / detail::pi + 0.0;
  }
}

struct Lead {
  std::vector<std::string> keys;
  double cfc = 1000;
};

Lead lead_for(const Channel& channel) {
  const Part part = channel.mount.part;
  if (channel.quantity == Quantity::angular_velocity)
    return {part == Part::head ? std::vector<std::string>{"peak", "bric"}
                               : std::vector<std::string>{"peak", "peak_z"},
            60};
  if (channel.quantity != Quantity::acceleration)
    return {{"nij", "neck_tension", "neck_compression", "chest_deflection", "vc", "femur_force"}};
  if (part == Part::head) return {{"peak_g", "hic15", "hic36", "clip_3ms_g"}};
  if (part == Part::vehicle) return {{"peak_g", "delta_v", "dynamic_crush", "olc_g", "asi_2010"}, 60};
  return {{"peak_g", "clip_3ms_g"}, part == Part::chest ? 180.0 : 1000};
}

}  // namespace

std::vector<Figure> leading_figures(const Channel& channel, const Options& options, const Channel* yaw_rate) {
  if (channel.mount.part == Part::unknown) return {};
  const Lead lead = lead_for(channel);
  Options own = options;
  own.only = lead.keys;
  own.cfc = std::min(options.cfc, lead.cfc);
  if (channel.cfc) own.refilter = *channel.cfc > own.cfc;
  return analyze(channel, own, yaw_rate).figures;
}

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
    if (channel.mount.part == Part::vehicle) add_directions(channel, sheet.result.impacts);
  }
  add_occupant_figures(recording, sheet);
  add_doubts(recording, sheet);
  return std::move(sheet.result);
}

}  // namespace jounce::analysis
