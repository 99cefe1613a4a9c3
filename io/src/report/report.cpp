#include "jounce/io/report.hpp"

#include <algorithm>

#include "jounce/core/error.hpp"
#include "sections.hpp"

namespace jounce::io::report {
namespace {

/// A table may have millions of rows, and the page only describes it.
void slim_motor(Data& motor) {
  for (const char* key : {"position", "velocity", "effort"}) {
    if (!motor.contains(key)) continue;
    std::vector<double> values;
    for (const Data& row : motor[key]) values.push_back(row.at(1).get<double>());
    if (values.empty()) continue;
    const auto [least, greatest] = std::ranges::minmax(values);
    motor[key] = {{"rows", values.size()}, {"least", least}, {"greatest", greatest}};
  }
}

/// The page has the shapes and poses as arrays, so of a body it needs only what gives it its colour. Where
/// joints may have posed it, it needs its pose as written too, since points are given on that.
Data slim_scenario(const std::string& text) {
  Data scenario = Data::parse(text);
  const bool has_joints = scenario.contains("joints");
  for (Data& body : scenario.at("bodies").get_ref<Data::array_t&>()) {
    Data slim = Data::object();
    for (const char* key : {"name", "group", "material"}) {
      if (body.contains(key)) slim[key] = body[key];
    }
    for (const char* key : {"position", "orientation", "repeat"}) {
      if (has_joints && body.contains(key)) slim[key] = body[key];
    }
    if (body.contains("motion")) slim["driven"] = true;
    body = std::move(slim);
  }
  scenario.erase("loads");
  if (!has_joints) return scenario;
  for (Data& joint : scenario["joints"]) {
    joint.erase("brake");
    if (joint.contains("motor")) slim_motor(joint["motor"]);
  }
  return scenario;
}

Data summary_data(const TrajectoryReader& trajectory) {
  if (!trajectory.has("summary")) return {};
  Data out = Data::object();
  for (const std::string key :
       {"steps", "shortest_step", "longest_step", "deepest_overlap", "peak_force", "ledger_error"}) {
    const std::vector<double> value = trajectory.all_rows("summary/" + key).values;
    out[key] = value.empty() ? Data() : Data(value.front());
  }
  out["automatic_peak_force"] = has_automatic_peak_force(trajectory);
  out["warnings"] = trajectory.texts("summary/warnings");
  for (const std::string key : {"failure", "stiffness_reason"}) {
    const std::vector<std::string> text = trajectory.texts("summary/" + key);
    out[key] = text.empty() ? "" : text.front();
  }
  if (trajectory.has("summary/break_time"))
    out["break_time"] = trajectory.all_rows("summary/break_time").values;
  return out;
}

FileAnalysis analysis_of(const ChannelFile& sensors, const ReportRequest& request) {
  const bool needs_sensors = request.measured != nullptr || !request.analysis.protocol.empty() ||
                             !request.analysis.limits.empty() || !request.analysis.channels.empty();
  if (needs_sensors || !sensors.channels.empty() || !sensors.complete)
    return analyze(sensors, request.analysis, request.measured);
  FileAnalysis nothing;
  nothing.notes = sensors.notes;
  return nothing;
}

/// By a run that is unfinished. Its sensors may be past its last frame.
double time_reached(const Run& run, const ChannelFile& sensors) {
  double reached = run.time.empty() ? 0 : run.time.back();
  for (const analysis::Channel& channel : sensors.channels)
    reached = std::max(reached, channel.time(channel.size() - 1));
  return reached;
}

void add_analysis_and_plots(const Run& run, const ReportRequest& request, Data& data, Blocks& blocks) {
  const ChannelFile sensors = sensor_channels(*run.trajectory);
  data["reached"] =
      sensors.complete ? data["scenario"].at("duration").get<double>() : time_reached(run, sensors);
  const FileAnalysis result = analysis_of(sensors, request);
  data["analysis"] = Data::parse(to_json(result));
  for (Data& channel : data["analysis"]["channels"]) channel.erase("srs");
  std::vector<Plot> plots;
  add_comparison_plots(sensors, result, plots);
  add_crush_plots(run, data["scenario"], sensors, result, plots);
  add_sensor_plots(sensors, result, request.analysis.options.cfc, plots);
  add_force_plots(run, plots);
  add_ledger_plots(run, plots);
  data["plots"] = plots_data(plots, request.max_bytes / 5, blocks);
}

std::string run_page(const std::filesystem::path& file, const ReportRequest& request) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored))
    throw InputError("there is no such file. Give a trajectory that 'jounce run' wrote.");
  const TrajectoryReader trajectory(file);
  const Run run(trajectory);
  Blocks blocks;
  Data data = Data::object();
  data["page"] = "run";
  data["file"] = file.filename().string();
  data["version"] = trajectory.text_attribute(".", "jounce_version");
  data["complete"] = trajectory.complete();
  data["frames"] = run.time.size();
  data["summary"] = summary_data(trajectory);
  data["scenario"] = slim_scenario(trajectory.scenario());
  data["bodies"] = {{"name", run.names}, {"mass", blocks.add(run.mass)}, {"fixed", blocks.add(run.fixed)}};
  if (const auto& peak = run.peak) {
    data["hardest"] = {
        {"time", peak->time}, {"force", peak->force}, {"bodies", {peak->a, peak->b}}, {"isPeak", true}};
  } else if (run.most_touches > 0) {
    data["hardest"] = {{"time", run.time[run.hardest_frame]},
                       {"force", run.hardest.force.norm()},
                       {"bodies", {run.hardest.a, run.hardest.b}}};
  }
  add_analysis_and_plots(run, request, data, blocks);
  data["joints"] = joints_data(run, request.max_bytes / 6, blocks);
  data["shapes"] = shapes_data(run, blocks);
  data["dents"] = dents_data(run);
  if (!run.time.empty()) {
    // Large meshes must not starve the replay.
    const std::size_t room = std::max(room_left(request.max_bytes, data, blocks), request.max_bytes / 16);
    data["replay"] = replay_data(run, room, blocks);
  }
  return page_text(data, blocks);
}

}  // namespace
}  // namespace jounce::io::report

namespace jounce::io {

std::string report_page(const std::filesystem::path& trajectory, const ReportRequest& request) {
  try {
    return report::run_page(trajectory, request);
  } catch (const InputError& error) {
    throw InputError(trajectory.string(), error.what());
  } catch (const nlohmann::json::exception&) {
    throw InputError(trajectory.string(),
                     "'scenario' is damaged. Give a trajectory that 'jounce run' wrote.");
  }
}

void write_report(const std::filesystem::path& trajectory, const std::filesystem::path& page,
                  const ReportRequest& request) {
  std::vector<std::filesystem::path> sources;
  if (request.measured != nullptr) sources = request.measured->sources;
  sources.push_back(trajectory);
  report::save_page(page, report_page(trajectory, request), std::move(sources));
}

}  // namespace jounce::io
