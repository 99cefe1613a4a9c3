#include "later_peaks.hpp"

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"
#include "jounce/engine/detail/diagnostics.hpp"

namespace jounce::io {
namespace {

constexpr double longest_trial = 2;  ///< [s]
constexpr double most_trial_samples = 2e5;

/// A fifth of the run's, or in a small scene as many as take some milliseconds.
std::uint64_t trial_steps(const Simulation& simulation) {
  return std::max(simulation.summary().steps / 5,
                  std::min<std::uint64_t>(2000, 20'000 / simulation.model().body_count()));
}

analysis::LaterPeak greatest_mean(const SensorRecord& record) {
  const auto width = static_cast<std::size_t>(analysis::LaterPeak::window * record.rate) + 1;
  std::vector<double> sums{0};
  analysis::LaterPeak peak;
  for (std::size_t i = 0; i < record.size(); ++i) {
    double squares = 0;
    for (std::size_t c = 0; c < std::min<std::size_t>(record.components.size(), 3); ++c)
      squares += record.components[c].values[i] * record.components[c].values[i];
    sums.push_back(sums.back() + std::sqrt(squares));
    const double mean = (sums.back() - sums[i + 1 - std::min(i + 1, width)]) / static_cast<double>(width);
    if (mean > peak.value) peak = {mean, record.time(i)};
  }
  return peak;
}

}  // namespace

std::vector<std::optional<analysis::LaterPeak>> later_peaks(const Simulation& simulation) {
  const Scenario& scenario = simulation.model().scenario();
  std::vector<std::optional<analysis::LaterPeak>> peaks(scenario.sensors.size());
  if (peaks.empty() || detail::has_user_forces(simulation)) return peaks;
  try {
    Simulation trial(simulation.model(), 1);
    trial.set_state(simulation.state());
    // How many samples the run still held depends on when it last wrote them.
    for (const Sensor& sensor : scenario.sensors) (void)trial.take_samples(sensor.name);
    const double end =
        trial.time() + std::min(longest_trial, most_trial_samples / scenario.output.sensor_rate);
    const std::uint64_t last_step = simulation.summary().steps + trial_steps(simulation);
    while (trial.summary().steps < last_step && trial.time() < end) trial.step(end);
    for (std::size_t i = 0; i < peaks.size(); ++i) {
      const Sensor& sensor = scenario.sensors[i];
      if (sensor.type != SensorType::distance) peaks[i] = greatest_mean(trial.sensor(sensor.name));
    }
  } catch (const RunError&) {
    // A run that cannot go on has no later readings to be believed.
    peaks.assign(peaks.size(), {});
  }
  return peaks;
}

}  // namespace jounce::io
