#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "catalog.hpp"
#include "sheet.hpp"

namespace jounce::analysis {
namespace {

/// The resultant of the components whose names start with `prefix`; empty if there are none.
Samples resultant_named(const Channel& channel, const Filtered& filtered, std::string_view prefix) {
  std::vector<Samples> parts;
  for (std::size_t c = 0; c < channel.components.size(); ++c) {
    if (channel.components[c].name.starts_with(prefix)) parts.push_back(filtered.components[c]);
  }
  return parts.empty() ? Samples() : resultant_of(parts);
}

std::string missing_axes(const Channel& channel) {
  std::string names;
  for (const std::string_view name : axis_names) {
    if (!find_component(channel, name)) names.append(names.empty() ? "" : " or ").append(name);
  }
  return names.empty() || !has_axes(channel)
             ? ""
             : fmt::format("the channel has no {}, which counts as zero.", names);
}

void add_peak(const Recording& recording, const Samples& values, std::string_view key, Sheet& sheet) {
  if (values.empty()) return sheet.omit({key}, "the channel has no such component.");
  const Reading found = peak(recording.cut(values));
  sheet.set(key, found);
  const double middle = std::abs(values[values.size() / 2]);
  const bool is_at_an_end = found.value == values.front() || found.value == values.back();
  if (is_at_an_end && std::abs(found.value) > std::max(1.01 * middle, 1e-9))
    sheet.note({key}, "the peak lies at an end of the record, where a filter does not smooth it.");
}

void add_component_peaks(const Recording& recording, const Filtered& filtered, Sheet& sheet) {
  const Channel& channel = recording.channel();
  const Samples none;
  for (const std::string_view name : {"x", "y", "z", "fx", "fy", "fz", "mx", "my", "mz"}) {
    const std::string key =
        fmt::format("peak_{}{}", name, channel.quantity == Quantity::acceleration ? "_g" : "");
    const std::optional<std::size_t> found = find_component(channel, name);
    if (sheet.use({key}, filtered))
      add_peak(recording, found ? filtered.components[*found] : none, key, sheet);
  }
  if (sheet.use({"peak_moment"}, filtered))
    add_peak(recording, resultant_named(channel, filtered, "m"), "peak_moment", sheet);
  if (!sheet.use({"min", "max", "last"}, filtered)) return;
  const Signal signal = recording.cut(filtered.components.front());
  const auto set = [&](std::string_view key, auto sample) {
    const double time = signal.time(static_cast<std::size_t>(sample - signal.values.begin()));
    sheet.set(key, Reading{*sample, {time, time}});
  };
  set("min", std::ranges::min_element(signal.values));
  set("max", std::ranges::max_element(signal.values));
  set("last", signal.values.end() - 1);
}

void add_true_peak(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  const std::string_view key = channel.quantity == Quantity::acceleration ? "true_peak_g" : "true_peak";
  sheet.use({key}, {{}, "none, at each step of the run"});
  if (channel.true_peak.empty() || channel.true_peak_time.empty())
    return sheet.omit({key}, "only a finished run knows what lies between its samples.");
  const double time = channel.true_peak_time.back();
  if (time < recording.window().from - channel.step || time > recording.window().to + channel.step)
    return sheet.omit({key}, fmt::format("the run's peak comes at {:g} s, outside the analysis.", time));
  sheet.set(key, Reading{std::abs(channel.true_peak.back()), {time, time}});
}

void add_injury_figures(const Signal& resultant, Sheet& sheet) {
  if (resultant.step > 1e-3 * (1 + step_tolerance)) {
    return sheet.omit(
        {"hic15", "hic36", "clip_3ms_g", "clip_3ms_continuous_g"},
        fmt::format("a rate of {:g} Hz is too low for windows of milliseconds, which need 1000 Hz.",
                    1 / resultant.step));
  }
  constexpr std::string_view too_short = "the record is shorter than 3 ms.";
  if (sheet.wants({"hic15"})) sheet.set("hic15", hic(resultant, 0.015));
  if (sheet.wants({"hic36"})) sheet.set("hic36", hic(resultant, 0.036));
  if (sheet.wants({"clip_3ms_g"})) sheet.set("clip_3ms_g", cumulative_clip(resultant), too_short);
  if (sheet.wants({"clip_3ms_continuous_g"}))
    sheet.set("clip_3ms_continuous_g", continuous_clip(resultant), too_short);
}

void add_spectrum(const Recording& recording, const Filtered& filtered, Sheet& sheet) {
  const Channel& channel = recording.channel();
  ShockSpectrum spectrum{recording.options().srs_q, {}, {}};
  // Sixths of an octave from 10 Hz to 10 kHz. With under ten samples to a period, the peak falls between
  // them.
  for (int sixth = 0; sixth <= 60; ++sixth) {
    const double hertz = 10 * std::exp2(sixth / 6.0);
    if (rate_suits(channel.step, hertz)) spectrum.hertz.push_back(hertz);
  }
  if (spectrum.hertz.empty()) {
    return sheet.omit(
        {"srs_peak_g"},
        fmt::format("a rate of {:g} Hz is too low for a spectrum that starts at 10 Hz.", 1 / channel.step));
  }
  double most = -1;
  std::string where;
  for (std::size_t c = 0; c < channel.components.size(); ++c) {
    Samples response = shock_response(recording.cut(filtered.components[c]), spectrum.hertz, spectrum.q);
    const auto top = std::ranges::max_element(response);
    if (*top > most) {
      most = *top;
      where = fmt::format("in {} at {:.4g} Hz, with Q = {:g}.", channel.components[c].name,
                          spectrum.hertz[static_cast<std::size_t>(top - response.begin())], spectrum.q);
    }
    for (double& value : response) value /= standard_gravity;
    spectrum.response.push_back({channel.components[c].name, "g", std::move(response)});
  }
  sheet.set("srs_peak_g", Reading{most, recording.window()});
  sheet.note({"srs_peak_g"}, where);
  sheet.result.spectrum = std::move(spectrum);
}

}  // namespace

void add_signal_figures(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  add_true_peak(recording, sheet);
  const Filtered filtered = recording.filtered(recording.zeroed(), recording.options().cfc);
  add_component_peaks(recording, filtered, sheet);
  if (sheet.use({"srs_peak_g"}, filtered)) add_spectrum(recording, filtered, sheet);

  const Sheet::Keys of_the_resultant = {"peak",  "peak_g",     "hic15",
                                        "hic36", "clip_3ms_g", "clip_3ms_continuous_g"};
  if (!sheet.use(of_the_resultant, filtered)) return;
  const Samples resultant =
      resultant_named(channel, filtered, channel.quantity == Quantity::wrench ? "f" : "");
  sheet.note(of_the_resultant, missing_axes(channel));
  if (channel.quantity != Quantity::acceleration) return add_peak(recording, resultant, "peak", sheet);
  add_peak(recording, resultant, "peak_g", sheet);
  add_injury_figures(recording.cut(resultant), sheet);
}

void add_bric(const Recording& recording, Sheet& sheet) {
  if (!has_axes(recording.channel())) return sheet.omit({"bric"}, "the channel does not name its axis.");
  const Filtered rate = recording.filtered(recording.axes(), recording.own_class(60));
  if (!sheet.use({"bric"}, rate)) return;
  const std::vector<Samples>& axes = rate.components;
  sheet.set("bric", bric({recording.cut(axes[0]), recording.cut(axes[1]), recording.cut(axes[2])}));
  sheet.note({"bric"}, missing_axes(recording.channel()));
}

}  // namespace jounce::analysis
