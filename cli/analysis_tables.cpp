#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analyze.hpp"
#include "jounce/core/detail/text.hpp"

namespace jounce::cli {
namespace {

std::string in_milliseconds(const analysis::Window& window) {
  // Adding zero turns -0 into 0.
  const auto shown = [](double seconds) { return std::round(seconds * 1e6) / 1e3 + 0.0; };
  if (window.from == window.to) return fmt::format("at {:.8g}", shown(window.from));
  return fmt::format("{:.8g} to {:.8g}", shown(window.from), shown(window.to));
}

/// Figures that share a remark are named together.
void print_remarks(const std::vector<analysis::Figure>& figures, std::string analysis::Figure::* remark,
                   std::string_view lead) {
  for (auto first = figures.begin(); first != figures.end(); ++first) {
    const std::string& text = (*first).*remark;
    if (text.empty() || std::ranges::find(figures, text, remark) != first) continue;
    std::string keys;
    for (const analysis::Figure& figure : figures) {
      if (figure.*remark == text) keys += (keys.empty() ? "" : ", ") + figure.key;
    }
    fmt::print("  {}{}: {}\n", lead, keys, text);
  }
}

void print_spectrum(const analysis::ShockSpectrum& spectrum) {
  constexpr std::size_t per_octave = 6;
  fmt::print("  {:<22}", "shock response at (Hz)");
  for (std::size_t i = 0; i < spectrum.hertz.size(); i += per_octave)
    fmt::print("{:>8.0f}", spectrum.hertz[i]);
  for (const analysis::Component& axis : spectrum.response) {
    fmt::print("\n    {:<20}", axis.name + " (g)");
    for (std::size_t i = 0; i < axis.values.size(); i += per_octave) fmt::print("{:>8.1f}", axis.values[i]);
  }
  fmt::print("\n");
}

/// 0 for what is only rounding noise beside the channel's other figures.
double without_noise(const analysis::Figure& figure, const std::vector<analysis::Figure>& others) {
  const double value = figure.value.value_or(0);
  const auto dwarfs_it = [&](const analysis::Figure& other) {
    return other.unit == figure.unit && std::abs(value) < 1e-9 * std::abs(other.value.value_or(0));
  };
  return std::ranges::any_of(others, dwarfs_it) ? 0 : value;
}

void print_channel(analysis::ChannelFigures channel, bool all) {
  if (!all && !channel.leading.empty()) {
    channel.figures = std::move(channel.leading);
    channel.spectrum.reset();
    if (channel.mount.part != analysis::Part::vehicle) channel.impacts.clear();
  }
  fmt::print("{}: {} at {:g} Hz, {} ms\n", detail::in_quotes(channel.name),
             analysis::name_of(channel.quantity), channel.rate, in_milliseconds(channel.window));
  std::size_t width = 6;
  for (const analysis::Figure& figure : channel.figures)
    width = std::max(width, figure.value ? figure.filter.size() : 0);
  const auto row = [&](std::string_view key, std::string_view value, std::string_view unit,
                       std::string_view filter, std::string_view window, std::string_view limit) {
    const std::string line = fmt::format("  {:<22}{:>11} {:<6} {:<{}}  {:<18}  {}", key, value, unit, filter,
                                         width, window, limit);
    fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
  };
  row("", "value", "", "filter", "window (ms)", "customary limit");
  for (const analysis::Figure& figure : channel.figures) {
    if (!figure.value) continue;
    row(figure.key, fmt::format("{:.5g}", without_noise(figure, channel.figures)), figure.unit, figure.filter,
        in_milliseconds(figure.window.value_or(channel.window)), figure.customary_limit);
  }
  for (std::size_t i = 0; i < channel.impacts.size(); ++i) {
    const analysis::Impact& impact = channel.impacts[i];
    if (channel.impacts.size() > 1)
      row(fmt::format("delta-V of impact {}", i + 1), fmt::format("{:.5g}", impact.delta_v.norm()), "m/s", "",
          in_milliseconds(impact.window), "");
    if (impact.pdof_degrees)
      row(fmt::format("PDOF of impact {}", i + 1),
          fmt::format("{:.0f}", std::round(*impact.pdof_degrees) + 0.0), "deg", "",
          in_milliseconds(impact.window), "");
  }
  if (channel.spectrum) print_spectrum(*channel.spectrum);
  print_remarks(channel.figures, &analysis::Figure::note, "");
  print_remarks(channel.figures, &analysis::Figure::doubt, "in doubt, ");
  print_remarks(channel.figures, &analysis::Figure::reason, "no ");
}

void print_vehicle(const io::VehicleOutcome& vehicle) {
  const auto shown = [](double value, double unit) { return std::round(value / unit) * unit + 0.0; };
  fmt::print("\nvehicle {}: {} at x {:.2f} m, y {:.2f} m, heading {:.1f} deg{}\n",
             detail::in_quotes(vehicle.body),
             vehicle.rest_time ? fmt::format("at rest from {:.3g} s", *vehicle.rest_time)
                               : fmt::format("still moving at {:.3g} m/s", vehicle.speed),
             shown(vehicle.position.x(), 0.01), shown(vehicle.position.y(), 0.01),
             shown(vehicle.heading_degrees, 0.1),
             vehicle.tilt_degrees > 30 ? fmt::format(", tipped by {:.0f} deg", vehicle.tilt_degrees) : "");
  if (vehicle.ees)
    fmt::print("  EES {:.2f} m/s ({:.1f} km/h), from {:.4g} kJ of plastic work\n", *vehicle.ees,
               3.6 * *vehicle.ees, vehicle.plastic_work.value_or(0) / 1e3);
  for (const io::DamageProfile& dent : vehicle.damage) {
    fmt::print("  {:<6} {:4.0f} mm wide, C1 to C6:", dent.side, 1e3 * dent.width);
    for (const double depth : dent.depths) fmt::print(" {:4.0f}", 1e3 * depth);
    fmt::print(" mm\n");
  }
}

void print_comparison(const analysis::Comparison& comparison) {
  std::string flipped;
  for (const std::string& name : comparison.alignment.flip) flipped += ", " + name + " flipped";
  fmt::print("\n{} against {} by ISO/TS 18571: filter {}, {} ms at {:g} Hz, shifted by {:g} s{}\n",
             detail::in_quotes(comparison.simulated), detail::in_quotes(comparison.measured),
             comparison.filter, in_milliseconds(comparison.window), comparison.rate,
             comparison.alignment.shift, flipped);
  fmt::print("  {:<12}{:>7}{:<11}{:>9}{:>7}{:>11}{:>7}{:>10}\n", "", "rating", "", "corridor", "phase",
             "magnitude", "slope", "lag (ms)");
  for (const analysis::ComparedComponent& component : comparison.components) {
    if (!component.rating) {
      fmt::print("  {:<12} none: {}\n", component.name, component.reason);
      continue;
    }
    const analysis::Rating& rating = *component.rating;
    fmt::print("  {:<12}{:>7.3f} {:<10}{:>9.3f}{:>7.3f}{:>11.3f}{:>7.3f}{:>10.1f}\n", component.name,
               rating.overall, rating.grade(), rating.corridor, rating.phase, rating.magnitude, rating.slope,
               1e3 * rating.lag);
  }
}

void print_verdict(const analysis::Verdict& verdict) {
  const analysis::Requirement& limit = verdict.requirement;
  const analysis::Figure& figure = verdict.figure;
  std::string line = fmt::format("  {:<8}{} {}", analysis::name_of(verdict.outcome),
                                 detail::in_quotes(limit.channel), figure.key);
  if (figure.value)
    line += fmt::format(" is {:.6g}{}{} (filter {})", *figure.value, figure.unit.empty() ? "" : " ",
                        figure.unit, figure.filter);
  if (limit.min) line += fmt::format(", at least {:g}", *limit.min);
  if (limit.max) line += fmt::format(", at most {:g}", *limit.max);
  const std::string& remark = figure.reason.empty() ? figure.note : figure.reason;
  fmt::print("{}{}{}\n", line, remark.empty() ? "" : ": ", remark);
}

}  // namespace

void print_analysis(const io::FileAnalysis& result, bool all) {
  for (const analysis::ChannelFigures& channel : result.channels) {
    if (&channel != &result.channels.front()) fmt::print("\n");
    print_channel(channel, all);
  }
  std::ranges::for_each(result.vehicles, print_vehicle);
  std::ranges::for_each(result.comparisons, print_comparison);
  if (!result.outcome()) return;
  std::size_t own_limits = result.verdicts.size();
  for (const analysis::OccupantVerdict& occupant : result.occupants) own_limits -= occupant.criteria.size();
  if (own_limits > 0) fmt::print("\nlimits\n");
  std::ranges::for_each(std::span(result.verdicts).first(own_limits), print_verdict);
  for (const analysis::OccupantVerdict& occupant : result.occupants) {
    fmt::print("\nFMVSS 208, {}{}: {}\n", detail::in_quotes(occupant.occupant),
               occupant.dummy == analysis::Dummy::small_female ? ", a small female" : "",
               analysis::name_of(occupant.outcome()));
    for (const auto& [key, verdict] : occupant.criteria) print_verdict(verdict);
  }
  fmt::print("verdict: {}\n", analysis::name_of(*result.outcome()));
}

}  // namespace jounce::cli
