// Force against crush, from the best instruments that the run has.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sections.hpp"

namespace jounce::io::report {
namespace {

Plot crush_plot(const std::string& body, std::string caption, const char* x_label) {
  return {.kind = "crush",
          .title = "Force against crush: " + body,
          .caption = std::move(caption),
          .unit = "N",
          .x_label = x_label,
          .x_unit = "m",
          .series = {{"force", {}}}};
}

bool reads_the_dent(const Data& scenario, const std::string& name) {
  const Data listed = scenario.value("sensors", Data::array());
  return std::any_of(listed.begin(), listed.end(), [&](const Data& sensor) {
    return sensor.value("name", "") == name && sensor.value("permanent", false);
  });
}

const analysis::Channel* load_cell_on(const ChannelFile& sensors, const std::string& body) {
  const auto found = std::ranges::find_if(sensors.channels, [&](const analysis::Channel& channel) {
    return channel.type == "load_cell" && channel.body == body;
  });
  return found == sensors.channels.end() ? nullptr : &*found;
}

Plot crush_by_load_cell(const analysis::Channel& crush, const analysis::Channel& cell) {
  Plot plot =
      crush_plot(crush.body, fmt::format("{} against {}, unfiltered", cell.name, crush.name), "crush");
  plot.x = crush.components.front().values;
  plot.time = sample_times(crush);
  plot.series.front().values = resultant(cell.components);
  for (std::vector<double>* column : {&plot.x, &plot.time, &plot.series.front().values})
    column->resize(std::min(crush.size(), cell.size()));
  return plot;
}

Plot crush_by_frames(const Run& run, std::size_t body, const analysis::Channel& crush) {
  Plot plot = crush_plot(crush.body, "its contact force at the frames, against " + crush.name, "crush");
  RowStream forces(*run.trajectory, "bodies/contact_force", 3 * run.names.size());
  const std::vector<double>& depths = crush.components.front().values;
  for (std::size_t frame = 0; frame < run.time.size(); ++frame) {
    const double place = std::max((run.time[frame] - crush.start) / crush.step, 0.0);
    if (place > static_cast<double>(depths.size()) - 0.5) break;
    const std::size_t before = std::min(static_cast<std::size_t>(place), depths.size() - 2);
    plot.x.push_back(std::lerp(depths[before], depths[before + 1], place - static_cast<double>(before)));
    plot.time.push_back(run.time[frame]);
    plot.series.front().values.push_back(Vec3(&forces.rows(frame)[3 * body]).norm());
  }
  return plot;
}

/// As a test laboratory has it: mass times deceleration, against the twice integrated record.
Plot crush_by_accelerometer(const analysis::Channel& channel, double mass, double contact) {
  Plot plot = crush_plot(
      channel.body,
      fmt::format("mass × deceleration of {} from {:.4g} s on, unfiltered", channel.name, contact), "travel");
  const auto felt = [&](std::size_t i) -> Vec3 {
    const std::vector<analysis::Component>& axes = channel.components;
    return channel.orientation[i] * Vec3(axes[0].values[i], axes[1].values[i], axes[2].values[i]);
  };
  Vec3 velocity = *channel.initial_velocity;
  Vec3 along = Vec3::Zero();
  double travel = 0;
  for (std::size_t i = 0; i + 1 < channel.size(); ++i) {
    const Vec3 change = channel.step * (0.5 * (felt(i) + felt(i + 1)) + channel.gravity);
    if (channel.time(i) > contact - 0.5 * channel.step) {
      if (plot.x.empty()) along = velocity.normalized();
      if (travel < 0) break;
      plot.x.push_back(travel);
      plot.time.push_back(channel.time(i));
      plot.series.front().values.push_back(-mass * felt(i).dot(along));
      travel += channel.step * (velocity + 0.5 * change).dot(along);
    }
    velocity += change;
  }
  return plot;
}

bool has_dents(const Run& run) {
  if (run.time.empty() || !run.trajectory->has("energy/plastic")) return false;
  return run.trajectory->numbers("energy/plastic", run.time.size() - 1, 1)[0] > 0;
}

void add_plots_by_accelerometer(const Run& run, const ChannelFile& sensors, const FileAnalysis& result,
                                std::vector<Plot>& plots) {
  for (const analysis::ChannelFigures& figures : result.channels) {
    const auto& channel = *std::ranges::find(sensors.channels, figures.name, &analysis::Channel::name);
    const analysis::Figure* crush = figures.find("dynamic_crush");
    const std::size_t body = run.body_named(channel.body);
    if (crush == nullptr || !crush->value || !crush->window || body == run.names.size()) continue;
    if (channel.components.size() != 3 || channel.orientation.empty() || !channel.initial_velocity) continue;
    // Travel is crush only against something fixed.
    if (run.fixed[run.partner[body]] == 1)
      plots.push_back(crush_by_accelerometer(channel, run.mass[body], crush->window->from));
  }
}

}  // namespace

void add_crush_plots(const Run& run, const Data& scenario, const ChannelFile& sensors,
                     const FileAnalysis& result, std::vector<Plot>& plots) {
  const std::size_t before = plots.size();
  for (const analysis::Channel& crush : sensors.channels) {
    const std::size_t body = run.body_named(crush.body);
    if (crush.type != "crush" || body == run.names.size() || reads_the_dent(scenario, crush.name)) continue;
    const analysis::Channel* cell = load_cell_on(sensors, crush.body);
    const std::size_t partner = run.partner[body];
    // A load cell on a wall that other bodies press too would count their forces in.
    if (cell == nullptr && std::ranges::count(run.partner, partner) == 1)
      cell = load_cell_on(sensors, run.names[partner]);
    plots.push_back(cell != nullptr ? crush_by_load_cell(crush, *cell) : crush_by_frames(run, body, crush));
  }
  if (plots.size() == before && has_dents(run)) add_plots_by_accelerometer(run, sensors, result, plots);
}

}  // namespace jounce::io::report
