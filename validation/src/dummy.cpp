// The dummy's certification tests, as they are shipped. The corridors are those of 49 CFR 572.32 to 572.35,
// and each figure is given against the middle of its own.
#include <algorithm>

#include "jounce/analysis/signal.hpp"
#include "jounce/io/detail/examples.hpp"
#include "parts.hpp"

namespace jounce::validation {
namespace {

using Samples = std::vector<double>;

struct Corridor {
  double low;
  double high;

  [[nodiscard]] double middle() const { return (low + high) / 2; }
  [[nodiscard]] Figure around(std::string name, double measured) const {
    return absolute(std::move(name), measured, middle(), (high - low) / 2);
  }
};

constexpr double sample_step = 5e-5;
constexpr Corridor head_peak{225, 275};
constexpr Corridor knee_peak{4715, 5782};
constexpr Corridor chest_peak{63.5, 72.6};

Simulation certified(const std::string& example) {
  Simulation run(io::example_model(example), 1);
  run.advance_to(run.model().scenario().duration);
  return run;
}

/// Of the first `axes` components, filtered to a class.
Samples resultant_of(const Simulation& run, const char* sensor, std::size_t axes, double cfc, double factor) {
  const SensorRecord record = run.sensor(sensor);
  Samples lengths(record.size());
  for (std::size_t axis = 0; axis < axes; ++axis) {
    const Samples values = analysis::cfc_filter({record.components[axis].values, sample_step}, cfc);
    for (std::size_t i = 0; i < values.size(); ++i) lengths[i] = std::hypot(lengths[i], factor * values[i]);
  }
  return lengths;
}

Plot against_peak(std::string title, std::string y_label, const Samples& values, const Corridor& peak) {
  Plot plot{std::move(title) + ", and the middle of the corridor for its peak", "time (ms)",
            std::move(y_label)};
  plot.is_corridor = true;
  for (std::size_t i = 0; i < values.size(); i += 2) {
    plot.x.push_back(1e3 * sample_step * static_cast<double>(i));
    plot.measured.push_back(values[i]);
    plot.exact.push_back(peak.middle());
  }
  return plot;
}

Samples head_acceleration() {
  return resultant_of(certified("dummy_head_drop"), "head", 3, 1000, 1 / analysis::standard_gravity);
}
Samples knee_force() { return resultant_of(certified("dummy_knee"), "probe", 3, 600, 1); }

struct NeckTest {
  const char* example;
  double sign;
  /// The peak, its time, and the time at which it is back at zero [ms].
  std::array<Corridor, 3> rotation;
  std::array<Corridor, 3> moment;
};

constexpr NeckTest flexion{
    "dummy_neck_flexion", 1, {{{64, 78}, {57, 64}, {113, 128}}}, {{{88.1, 108.5}, {47, 58}, {97, 107}}}};
constexpr NeckTest extension{
    "dummy_neck_extension", -1, {{{81, 106}, {72, 82}, {147, 174}}}, {{{52.9, 80}, {65, 79}, {120, 148}}}};

/// The head's rotation on the pendulum in degrees, and the moment about its condyle.
std::pair<Samples, Samples> neck_curves(const NeckTest& test) {
  const Simulation run = certified(test.example);
  const SensorRecord cell = run.sensor("neck");
  const Samples pendulum = run.sensor("pendulum").components[0].values;
  Samples rotation = analysis::integral({run.sensor("head_spin").components[1].values, sample_step});
  Samples moment(rotation.size());
  for (std::size_t i = 0; i < rotation.size(); ++i) {
    rotation[i] = (test.sign * rotation[i] - pendulum[i]) * 180 / pi;
    moment[i] = test.sign * (cell.components[4].values[i] - 0.01778 * cell.components[0].values[i]);
  }
  return {rotation, analysis::cfc_filter({moment, sample_step}, 600)};
}

Figures neck_figures(const NeckTest& test) {
  const auto [rotation, moment] = neck_curves(test);
  Figures figures;
  const auto add = [&](const std::string& name, const char* unit, const Samples& values,
                       const std::array<Corridor, 3>& corridors) {
    const auto peak = std::ranges::max_element(values);
    const auto zero = std::find_if(peak, values.end(), [](double value) { return value < 0; });
    const auto time_of = [&](auto sample) {
      return 1e3 * sample_step * static_cast<double>(sample - values.begin());
    };
    figures.insert(figures.end(), {corridors[0].around("peak " + name + unit, *peak),
                                   corridors[1].around("its time (ms)", time_of(peak)),
                                   corridors[2].around("its return to zero (ms)", time_of(zero))});
  };
  add("rotation", " (degrees)", rotation, test.rotation);
  add("moment", " (N m)", moment, test.moment);
  return figures;
}

}  // namespace

Figures dummy_head_drop() {
  return {head_peak.around("peak acceleration (g)", std::ranges::max(head_acceleration()))};
}
Plot dummy_head_drop_plot() {
  return against_peak("The head on the plate", "acceleration (g)", head_acceleration(), head_peak);
}

Figures dummy_neck_flexion() { return neck_figures(flexion); }
Plot dummy_neck_flexion_plot() {
  return against_peak("Flexion", "moment (N m)", neck_curves(flexion).second, flexion.moment[0]);
}

Figures dummy_neck_extension() { return neck_figures(extension); }
Plot dummy_neck_extension_plot() {
  return against_peak("Extension", "moment (N m)", neck_curves(extension).second, extension.moment[0]);
}

Figures dummy_thorax() {
  const Simulation run = certified("dummy_thorax");
  const Samples force = resultant_of(run, "probe", 1, 180, 23.36);
  const Samples deflection = resultant_of(run, "chest_deflection", 1, 180, 1e3);
  double work = 0;
  double most_work = 0;
  for (std::size_t i = 1; i < force.size(); ++i) {
    work += (force[i] + force[i - 1]) / 2 * (deflection[i] - deflection[i - 1]);
    most_work = std::max(most_work, work);
  }
  return {Corridor{5160, 5894}.around("peak force (N)", std::ranges::max(force)),
          chest_peak.around("peak deflection (mm)", std::ranges::max(deflection)),
          Corridor{0.69, 0.85}.around("hysteresis", work / most_work)};
}

Plot dummy_thorax_plot() {
  return against_peak("The chest under the pendulum", "deflection (mm)",
                      resultant_of(certified("dummy_thorax"), "chest_deflection", 1, 180, 1e3), chest_peak);
}

Figures dummy_knee() { return {knee_peak.around("peak force (N)", std::ranges::max(knee_force()))}; }
Plot dummy_knee_plot() {
  return against_peak("The pendulum on the knee", "force (N)", knee_force(), knee_peak);
}

}  // namespace jounce::validation
