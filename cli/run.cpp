#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <filesystem>

#include "commands.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"
#include "progress_bar.hpp"
#include "report.hpp"

namespace jounce::cli {
namespace {

/// While it lasts, SIGINT and SIGTERM only ask for a stop. They may come twice, as from `timeout`.
class StopSignals {
 public:
  StopSignals() = default;
  ~StopSignals() {
    (void)std::signal(SIGINT, on_interrupt_);
    (void)std::signal(SIGTERM, on_terminate_);
  }
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;

  static bool have_come() { return has_come; }

 private:
  using Handler = void (*)(int);
  static void note(int /*signal*/) { has_come = true; }

  static inline std::atomic<bool> has_come = false;
  Handler on_interrupt_ = std::signal(SIGINT, note);
  Handler on_terminate_ = std::signal(SIGTERM, note);
};

std::filesystem::path output_path(const RunOptions& options) {
  const std::filesystem::path scenario = options.scenario.file;
  std::filesystem::path output = options.output.empty() ? scenario.filename().replace_extension(".h5")
                                                        : std::filesystem::path(options.output);
  std::error_code ignored;
  if (std::filesystem::equivalent(scenario, output, ignored)) {
    throw InputError(fmt::format("{}: the trajectory would replace the scenario. Give another name with -o.",
                                 output.string()));
  }
  return output;
}

void print_peak(const Model& model, const char* label, const Peak& peak, const char* unit) {
  if (peak.value <= 0) {
    fmt::print("  {:<17}none\n", label);
    return;
  }
  fmt::print("  {:<17}{:.4g} {}, between {} and {} at {:.4g} s\n", label, peak.value, unit,
             detail::in_quotes(model.name(peak.a)), detail::in_quotes(model.name(peak.b)), peak.time);
}

void print_sensor(const Sensor& sensor, const SensorRecord& record) {
  constexpr double standard_gravity = 9.80665;
  const std::string in_g = sensor.type == SensorType::accelerometer
                               ? fmt::format(" ({:.4g} g)", record.resultant_peak / standard_gravity)
                               : "";
  fmt::print("  {:<17}{} peaks at {:.4g} {}{} at {:.4g} s, unfiltered\n", "sensor",
             detail::in_quotes(sensor.name), record.resultant_peak, record.components.front().unit, in_g,
             record.resultant_peak_time);
}

void print_summary(const Simulation& simulation, const std::filesystem::path& output,
                   const io::Recorded& recorded, double seconds) {
  const Model& model = simulation.model();
  const Summary summary = simulation.summary();
  const double simulated = model.scenario().duration - recorded.resumed_from.value_or(0);
  const bool was_complete = recorded.resumed_from && simulated == 0;
  fmt::print("{} {}: {:g} s of {} {}\n", was_complete ? "Complete already," : "Wrote", output.string(),
             model.scenario().duration, model.body_count(), model.body_count() == 1 ? "body" : "bodies");
  if (recorded.resumed_from && !was_complete)
    fmt::print("  {:<17}from {:.6g} s\n", "resumed", *recorded.resumed_from);
  fmt::print("  {:<17}{}, from {:.2g} to {:.2g} s\n", "steps", summary.steps, summary.shortest_step,
             summary.longest_step);
  if (!was_complete)
    fmt::print("  {:<17}{:.3g} times real time ({:.3g} s)\n", "speed", simulated / seconds, seconds);
  if (const std::optional<double> chosen = model.choices().stiffness)
    fmt::print("  {:<17}{}{:.3g} N/m, automatic\n", "stiffness",
               model.choices().least_stiffness_share < 1 ? "up to " : "", *chosen);
  if (summary.stiffening.value > 0) print_peak(model, "stiffened", summary.stiffening, "times for an impact");
  print_peak(model, "deepest overlap", summary.deepest_overlap, "m");
  print_peak(model, "peak force", summary.peak_force, "N");
  if (detail::has_automatic_peak_force(simulation))
    fmt::print("  {:<17}an impact on the automatic stiffness, so only its impulse is physical\n", "");
  fmt::print("  {:<17}{:.2g}% of the energy in play\n", "ledger error", 100 * summary.ledger_error);
  for (const Sensor& sensor : model.scenario().sensors) print_sensor(sensor, simulation.sensor(sensor.name));
}

std::optional<ReportOptions> report_options(const RunOptions& options, const std::filesystem::path& output) {
  if (!options.report) return {};
  ReportOptions report;
  report.analysis.file = output.string();
  report.output = options.report->empty() ? std::filesystem::path(output).replace_extension(".html").string()
                                          : *options.report;
  check_page_path(report.output, options.scenario.file);
  check_page_path(report.output, output);
  return report;
}

/// The page shows what led up to the stop. The run's own error matters more than one in writing it.
void report_stopped_run(const ReportOptions& report) {
  try {
    write_page(report);
  } catch (const std::runtime_error& error) {
    warn({fmt::format("there is no report: {}", error.what())});
  }
}

}  // namespace

int run(const RunOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  const Model written = io::load_model(options.scenario.file, options.scenario.overrides);
  const std::filesystem::path output = output_path(options);
  const std::optional<Model> stored = options.resume ? io::model_to_resume(written, output) : std::nullopt;
  const Model model = stored.value_or(written);
  const std::optional<ReportOptions> report = report_options(options, output);
  warn(model.warnings());
  Simulation simulation(model, options.threads);
  io::Recorded recorded;
  try {
    const StopSignals signals;
    ProgressBar bar(model.scenario().duration);
    recorded = io::record(simulation, output,
                          {.resume = options.resume,
                           .checkpoint_every = options.checkpoint_every,
                           .progress = [&](double time) { bar.show(time); },
                           .should_stop = StopSignals::have_come,
                           .warn = [](const std::string& warning) { warn({warning}); }});
  } catch (const RunError& error) {
    if (StopSignals::have_come())
      throw RunError(fmt::format("{} To go on, give the same command with --resume.", error.what()));
    if (report) report_stopped_run(*report);
    throw;
  }
  if (options.resume && !recorded.resumed_from)
    fmt::print(stderr, "note: there was no checkpoint to resume, so the run started from time 0.\n");
  if (stored)
    fmt::print(stderr, "note: version 1.0 began this run, so it keeps the springs that 1.0 chose.\n");
  warn(recorded.warnings);
  warn(simulation.warnings());
  print_summary(simulation, output, recorded,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  return report ? write_page(*report) : done;
}

}  // namespace jounce::cli
