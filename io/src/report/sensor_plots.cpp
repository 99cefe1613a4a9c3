#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "jounce/core/error.hpp"
#include "sections.hpp"

namespace jounce::io::report {
namespace {

using analysis::Channel;
using analysis::Component;

bool is_in_g(const Channel& channel) { return channel.quantity == analysis::Quantity::acceleration; }

std::vector<double> as_shown(std::vector<double> values, const Channel& channel) {
  if (is_in_g(channel)) {
    for (double& value : values) value /= analysis::standard_gravity;
  }
  return values;
}

/// Returns the filter's description.
std::string filter_components(std::vector<Component>& components, const Channel& channel, double cfc) {
  if (cfc == analysis::no_filter) return "unfiltered";
  try {
    for (Component& component : components)
      component.values = analysis::cfc_filter({component.values, channel.step, channel.start}, cfc);
  } catch (const InputError&) {
    return fmt::format("unfiltered: {:g} Hz is too slow for CFC {:g}", 1 / channel.step, cfc);
  }
  return fmt::format("CFC {:g}", cfc);
}

void add_window(const analysis::Figure* figure, Plot& plot) {
  if (figure == nullptr || !figure->value || !figure->window) return;
  const std::string label = fmt::format("HIC{} = {:.4g}", figure->key.substr(3), *figure->value);
  plot.bands.push_back({{"label", label}, {"from", figure->window->from}, {"to", figure->window->to}});
}

/// Whether a figure is a height of its plot's curves.
bool is_level(const analysis::Figure& figure, const Plot& plot) {
  return figure.unit == plot.unit && !figure.key.starts_with("olc") && !figure.key.starts_with("srs");
}

/// A limit holds a magnitude, so it is drawn on the side of the curve that gave the figure.
double side_of(const analysis::Figure& figure, const Plot& plot) {
  if (!figure.value || !figure.window || figure.key == "min" || figure.key == "max" || figure.key == "last")
    return 1;
  const auto sample = std::min(
      static_cast<std::size_t>(std::ranges::lower_bound(plot.x, figure.window->from) - plot.x.begin()),
      plot.x.size() - 1);
  const auto misfit = [&](const Series& series) {
    return std::abs(std::abs(series.values[sample]) - std::abs(*figure.value));
  };
  const bool is_of_resultant = figure.key == "peak_g" || figure.key.starts_with("clip") ||
                               figure.key.starts_with("true_peak") || figure.key == "peak" ||
                               figure.key == "peak_moment";
  if (is_of_resultant && plot.series.size() > 1) return 1;
  return *figure.value < 0 || std::ranges::min_element(plot.series, {}, misfit)->values[sample] < 0 ? -1 : 1;
}

void mark_limit(const analysis::Verdict& verdict, std::vector<Plot>& plots) {
  const analysis::Requirement& limit = verdict.requirement;
  Plot& plot = is_level(verdict.figure, plots.back()) ? plots.back() : plots.front();
  plot.judged.push_back({{"channel", limit.channel}, {"criterion", limit.criterion}});
  if (limit.criterion.starts_with("hic")) add_window(&verdict.figure, plot);
  for (const std::optional<double>& bound : {limit.min, limit.max}) {
    if (bound && is_level(verdict.figure, plot))
      plot.levels.push_back(
          {{"label", limit.criterion + " limit"}, {"value", side_of(verdict.figure, plot) * *bound}});
  }
}

/// Two for a wrench: its force, and then its moment.
std::vector<Plot> channel_plots(const Channel& channel, double cfc) {
  std::vector<Component> components = channel.components;
  const std::string filter = filter_components(components, channel, cfc);
  std::string type = channel.type;
  std::ranges::replace(type, '_', ' ');
  std::vector<Plot> plots;
  for (std::size_t first = 0; first < components.size(); first += 3) {
    const auto part =
        std::span(components).subspan(first, std::min<std::size_t>(3, components.size() - first));
    Plot plot{
        .kind = first == 0 ? "sensor" : "moment",
        .title = first == 0 ? channel.name : channel.name + ", moment",
        .caption = fmt::format("{}{}{}, {}", type, channel.body.empty() ? "" : " on ", channel.body, filter),
        .unit = is_in_g(channel) ? "g" : part.front().unit,
        .x = sample_times(channel)};
    for (const Component& component : part)
      plot.series.push_back({component.name, as_shown(component.values, channel)});
    if (part.size() > 1) plot.series.push_back({"resultant", as_shown(resultant(part), channel), "main"});
    plots.push_back(std::move(plot));
  }
  return plots;
}

}  // namespace

std::vector<double> sample_times(const analysis::Channel& channel) {
  std::vector<double> times(channel.size());
  for (std::size_t i = 0; i < times.size(); ++i) times[i] = channel.time(i);
  return times;
}

std::vector<double> resultant(std::span<const analysis::Component> components) {
  std::vector<double> lengths(components.front().values.size());
  for (const Component& component : components.first(std::min<std::size_t>(3, components.size()))) {
    for (std::size_t i = 0; i < lengths.size(); ++i) lengths[i] += component.values[i] * component.values[i];
  }
  for (double& length : lengths) length = std::sqrt(length);
  return lengths;
}

void add_sensor_plots(const ChannelFile& sensors, const FileAnalysis& result, double cfc,
                      std::vector<Plot>& plots) {
  std::vector<analysis::Verdict> all = result.verdicts;
  for (const analysis::OccupantVerdict& occupant : result.occupants) {
    for (const auto& criterion : occupant.criteria) all.push_back(criterion.second);
  }
  // Once a limit says which sensor is in a head, the others need no HIC window.
  const bool has_head = std::ranges::any_of(
      all, [](const analysis::Verdict& verdict) { return verdict.requirement.criterion.starts_with("hic"); });
  std::vector<Plot> unjudged;
  for (const analysis::ChannelFigures& figures : result.channels) {
    const Channel& channel = *std::ranges::find(sensors.channels, figures.name, &Channel::name);
    // A limit is shown on the curve that it was judged on.
    std::map<double, std::vector<const analysis::Verdict*>> by_class{{cfc, {}}};
    for (const analysis::Verdict& verdict : all) {
      if (verdict.requirement.channel == channel.name)
        by_class[verdict.requirement.cfc.value_or(cfc)].push_back(&verdict);
    }
    for (const auto& [filter_class, verdicts] : by_class) {
      std::vector<Plot> made = channel_plots(channel, filter_class);
      for (const analysis::Verdict* verdict : verdicts) mark_limit(*verdict, made);
      if (filter_class == cfc && !has_head && channel.mount.part <= analysis::Part::head)
        add_window(figures.find("hic15"), made.front());
      std::ranges::move(made, std::back_inserter(verdicts.empty() ? unjudged : plots));
    }
  }
  std::ranges::move(unjudged, std::back_inserter(plots));
}

void add_comparison_plots(const ChannelFile& sensors, const FileAnalysis& result, std::vector<Plot>& plots) {
  for (const analysis::Comparison& comparison : result.comparisons) {
    const Channel& channel = *std::ranges::find(sensors.channels, comparison.simulated, &Channel::name);
    for (const analysis::ComparedComponent& component : comparison.components) {
      auto namesake = std::ranges::find(channel.components, component.name, &Component::name);
      if (namesake == channel.components.end()) namesake = channel.components.begin();
      Plot plot{
          .kind = "comparison",
          .title = fmt::format("{}, {}, against the test", comparison.simulated, component.name),
          .caption = comparison.filter,
          .unit = is_in_g(channel) ? "g" : namesake->unit,
          .x = std::vector<double>(component.simulated.size()),
          .series = {{"simulated", as_shown(component.simulated, channel)},
                     {"measured: " + comparison.measured, as_shown(component.measured, channel), "main"}}};
      if (const double shift = comparison.alignment.shift; shift != 0)
        plot.caption += fmt::format(", the test moved by {:g} s", -shift);
      if (std::ranges::count(comparison.alignment.flip, component.name) > 0)
        plot.caption += ", the simulation's sign changed";
      if (const auto& rating = component.rating)
        plot.caption += fmt::format(", rated {:.2f} ({})", rating->overall, rating->grade());
      for (std::size_t i = 0; i < plot.x.size(); ++i)
        plot.x[i] =
            comparison.window.from - comparison.alignment.shift + static_cast<double>(i) / comparison.rate;
      plots.push_back(std::move(plot));
    }
  }
}

}  // namespace jounce::io::report
