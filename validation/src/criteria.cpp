// The criteria of pulses for which they can be worked out by hand.
#include <algorithm>
#include <functional>

#include "jounce/analysis/compare.hpp"
#include "parts.hpp"

namespace jounce::validation {
namespace {

constexpr double one_g = analysis::standard_gravity;
/// HIC's best window spans 2u / pi of a half-sine, where tan u = 5u / 3.
constexpr double best_half_sine_window = 1.0527943;
using Pulse = std::function<double(double)>;

double no_pulse(double /*time*/) { return 0; }

Pulse half_sine(double height, double start, double length) {
  return [=](double t) {
    return t > start && t < start + length ? height * std::sin(pi * (t - start) / length) : 0;
  };
}

Pulse steady(double level) {
  return [=](double /*time*/) { return level; };
}

std::vector<double> sampled(const Pulse& pulse, double duration, double step) {
  std::vector<double> values(static_cast<std::size_t>(std::lround(duration / step)) + 1);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = pulse(static_cast<double>(i) * step);
  return values;
}

analysis::Channel pulses(double duration, double step, const Pulse& x, const Pulse& y = no_pulse,
                         const Pulse& z = no_pulse) {
  return {.name = "pulse",
          .step = step,
          .components = {{"x", "m/s2", sampled(x, duration, step)},
                         {"y", "m/s2", sampled(y, duration, step)},
                         {"z", "m/s2", sampled(z, duration, step)}}};
}

analysis::Channel as_gyro(analysis::Channel channel) {
  channel.quantity = analysis::Quantity::angular_velocity;
  return channel;
}

double criterion(const analysis::Channel& channel, const std::string& key,
                 analysis::Options options = {.cfc = analysis::no_filter},
                 const analysis::Channel* yaw_rate = nullptr) {
  options.only = {key};
  return analysis::analyze(channel, options, yaw_rate).figures.at(0).value.value_or(NAN);
}

}  // namespace

Figures cfc_filter() {
  constexpr double step = 1e-4;
  Figures figures;
  for (const int cfc : {60, 180, 600, 1000}) {
    const double hertz = cfc / 0.6;
    const std::vector<double> wave =
        sampled([&](double t) { return std::cos(2 * pi * hertz * (t - 0.2)); }, 0.4, step);
    const double ratio = std::tan(pi * hertz * step) / std::tan(pi * 2.0775 * cfc * step);
    // At the crest, so that any lag would show as a loss too.
    figures.push_back(relative("gain of CFC " + std::to_string(cfc) + " at its corner",
                               analysis::cfc_filter({wave, step}, cfc)[2000], 1 / (1 + std::pow(ratio, 4)),
                               1e-9));
  }
  const std::vector<double> ramp = sampled([](double t) { return 1 + t; }, 0.1, step);
  figures.push_back(relative("the end of a ramp", analysis::cfc_filter({ramp, step}, 60).back(), 1.1, 1e-6));
  return figures;
}

Figures injury_criteria() {
  const Pulse first = half_sine(100 * one_g, 0.005, 0.010);
  const Pulse second = half_sine(100 * one_g, 0.060, 0.010);
  const analysis::Channel twice = pulses(0.08, 1e-5, first, second);
  const analysis::Channel flat = pulses(0.05, 1e-4, steady(36 * one_g), steady(48 * one_g));
  constexpr double u = best_half_sine_window;
  const analysis::Channel head = as_gyro(
      pulses(0.5, 1e-4, half_sine(30, 0.05, 0.2), half_sine(-40, 0.15, 0.2), half_sine(20, 0.25, 0.2)));
  return {
      relative("peak of a half-sine (g)", criterion(twice, "peak_g"), 100, 1e-9),
      relative("HIC15 of a half-sine", criterion(twice, "hic15"),
               0.020 * u / pi * std::pow(100 * std::sin(u) / u, 2.5), 1e-5),
      relative("HIC15 of a steady 60 g", criterion(flat, "hic15"), 0.015 * std::pow(60, 2.5), 1e-9),
      relative("HIC36 of a steady 60 g", criterion(flat, "hic36"), 0.036 * std::pow(60, 2.5), 1e-9),
      relative("continuous clip of two half-sines (g)", criterion(twice, "clip_3ms_continuous_g"),
               100 * std::cos(0.15 * pi), 1e-5),
      relative("cumulative clip (g)", criterion(twice, "clip_3ms_g"), 100 * std::cos(0.075 * pi), 1e-5),
      relative("BrIC", criterion(head, "bric", {}), std::hypot(30 / 66.25, 40 / 56.45, 20 / 42.87), 1e-5)};
}

Figures vehicle_criteria() {
  // A mass loads a spring at one frequency and unloads it at a higher one.
  constexpr double speed = 15;
  constexpr double loading = 25;
  constexpr double unloading = 100;
  constexpr double rest = pi / 2 / loading;
  const analysis::Channel car = pulses(0.15, 1e-5, [&](double t) {
    return -speed * loading *
           (t < rest ? std::sin(loading * t) : std::cos(std::min(unloading * (t - rest), pi / 2)));
  });
  const analysis::Options known{.speed = speed};
  constexpr double restitution = loading / unloading;

  // The occupant is caught at sqrt(2 x 65 mm / a), and stops 300 mm beyond where the car does.
  constexpr double braking = 20 * one_g;
  const analysis::Channel sled = pulses(0.2, 1e-4, [&](double t) {
    return -braking * std::clamp((speed / braking - t) / 1e-4 + 0.5, 0.0, 1.0);
  });
  const double restrained = 0.3 + speed * speed / (2 * braking) - speed * std::sqrt(2 * 0.065 / braking);
  return {relative("delta-V (m/s)", criterion(car, "delta_v"), speed * (1 + restitution), 1e-6),
          relative("dynamic crush (m)", criterion(car, "dynamic_crush", known), speed / loading, 1e-6),
          relative("residual crush (m)", criterion(car, "residual_crush", known),
                   speed / loading * (1 - restitution * restitution), 2e-4),
          relative("restitution", criterion(car, "restitution", known), restitution, 1e-6),
          relative("OLC of steady braking (g)", criterion(sled, "olc_g"),
                   speed * speed / (2 * restrained) / one_g, 1e-5)};
}

Figures roadside_criteria() {
  const analysis::Channel sway = pulses(1, 1e-4, [](double t) { return 12 * one_g * std::sin(20 * pi * t); });
  const analysis::Channel skid = pulses(0.3, 1e-4, steady(-80), steady(60), steady(49));
  const analysis::Channel late =
      pulses(0.3, 1e-4, [](double t) { return half_sine(-100, 0.2, 0.04)(t) - 80; });
  // Across, 0.3 m are covered in 0.1 s.
  const analysis::Options straight{.no_yaw = true};

  // A car that spins as it brakes along a line: the head flies 0.6 m, and the cabin has turned by then.
  constexpr double spin = 2;
  constexpr double flight = 0.1;
  const double braking = 2 * 0.6 / std::cos(spin * flight) / (flight * flight);
  const analysis::Channel spinning = pulses(
      0.2, 1e-4, [&](double t) { return -braking * std::cos(spin * t); },
      [&](double t) { return braking * std::sin(spin * t); });
  const analysis::Channel gyro = as_gyro(pulses(0.2, 1e-3, no_pulse, no_pulse, steady(spin)));
  return {relative("ASI of a steady load", criterion(skid, "asi_2010", {}),
                   std::hypot(80 / 12.0, 60 / 9.0, 4.9) / one_g, 1e-9),
          relative("ASI 1998 of 12 g at 10 Hz", criterion(sway, "asi_1998", {}), 2 / pi, 1e-5),
          relative("ASI 2010 of 12 g at 10 Hz", criterion(sway, "asi_2010", {}),
                   1 / (1 + std::pow(10 / 13.0, 4)), 2e-4),
          relative("THIV in a skid (m/s)", criterion(skid, "thiv", straight), 10, 1e-6),
          relative("THIV in a spin (m/s)", criterion(spinning, "thiv", {}, &gyro),
                   braking * flight * std::hypot(1, spin * flight / 2), 1e-6),
          relative("OIV along (m/s)", criterion(skid, "oiv_x", {}), 8, 1e-6),
          relative("OIV across (m/s)", criterion(skid, "oiv_y", {}), 6, 1e-6),
          relative("ridedown (g)", criterion(late, "ridedown_g"),
                   (80 + 100 * std::sin(pi / 8) / (pi / 8)) / one_g, 1e-4)};
}

Figures shock_spectrum() {
  constexpr double step = 1e-5;
  const auto response = [&](const Pulse& pulse, double duration, double hertz, double q) {
    const std::vector<double> base = sampled(pulse, duration, step);
    return analysis::shock_response({base, step}, std::array{hertz}, q).front();
  };
  constexpr double damping = 0.05;
  const double overshoot =
      std::exp(-damping * (pi - 2 * std::asin(damping)) / std::sqrt(1 - damping * damping));
  return {relative("a step, Q = 10", response([](double t) { return t > 0 ? 1 : 0; }, 0.01, 20, 10),
                   1 + overshoot, 1e-6),
          relative("a half-sine at resonance, undamped", response(half_sine(1, 0, 0.01), 0.01, 50, 1e9),
                   pi / 2, 1e-5),
          relative("what rings on after it at 10 Hz", response(half_sine(1, 0, 0.01), 0.01, 10, 1e9),
                   0.4 * std::cos(0.1 * pi) / 0.96, 1e-5),
          relative("a long sine at resonance, Q = 10",
                   response([](double t) { return std::sin(400 * pi * t); }, 0.3, 200, 10), std::sqrt(101),
                   1e-4)};
}

Figures curve_rating() {
  constexpr double step = 1e-4;
  const auto rating = [&](const Pulse& simulated, const Pulse& measured) {
    const std::vector<double> ours = sampled(simulated, 0.0999, step);
    const std::vector<double> theirs = sampled(measured, 0.0999, step);
    return analysis::rate({ours, step}, {theirs, step}).value_or(analysis::Rating());
  };
  const Pulse test = half_sine(1, 0.02, 0.05);
  const Pulse block = [](double t) { return t > 0.03 && t < 0.07 ? 1 : 0; };
  const analysis::Rating late = rating(half_sine(1, 0.025, 0.05), test);
  const analysis::Rating scaled = rating([&](double t) { return 1.2 * block(t); }, block);
  return {relative("a copy", rating(test, test).overall, 1, 1e-12),
          relative("phase, 5% late", late.phase, 1 - 0.05 / 0.2, 1e-9),
          relative("magnitude, 5% late", late.magnitude, 1, 1e-9),
          relative("corridor, offset by 20%", rating([&](double t) { return test(t) + 0.2; }, test).corridor,
                   std::pow(0.3 / 0.45, 2), 1e-9),
          relative("magnitude, 20% too high", scaled.magnitude, 1 - 0.2 / 0.5, 1e-9),
          relative("slope, 20% too high", scaled.slope, 1 - 0.2 / 2, 1e-9)};
}

Plot cfc_filter_plot() {
  constexpr double step = 1e-4;
  return plotted({"CFC 60 at 10 kHz", "frequency (Hz)", "gain"}, 0, 400, 81, [](double hertz) {
    const std::vector<double> wave =
        sampled([&](double t) { return std::cos(2 * pi * hertz * (t - 0.2)); }, 0.4, step);
    const double ratio = std::tan(pi * hertz * step) / std::tan(pi * 2.0775 * 60 * step);
    return PlotPoint{hertz, analysis::cfc_filter({wave, step}, 60)[2000], 1 / (1 + std::pow(ratio, 4))};
  });
}

Plot injury_criteria_plot() {
  return plotted({"A half-sine of 100 g", "its length (s)", "HIC15"}, 0.002, 0.06, 30, [](double length) {
    const double u = std::min(best_half_sine_window, pi / 2 * 0.015 / length);
    return PlotPoint{length, criterion(pulses(0.08, 2e-5, half_sine(100 * one_g, 0.005, length)), "hic15"),
                     2 * length * u / pi * std::pow(100 * std::sin(u) / u, 2.5)};
  });
}

Plot vehicle_criteria_plot() {
  return plotted({"A car that a half-sine throws back from 15 m/s", "its length (s)", "dynamic crush (m)"},
                 0.04, 0.12, 17, [](double length) {
                   const analysis::Channel car = pulses(0.15, 2e-5, half_sine(-15 * pi / length, 0, length));
                   return PlotPoint{length, criterion(car, "dynamic_crush", {.speed = 15}), 15 * length / pi};
                 });
}

Plot roadside_criteria_plot() {
  return plotted({"Steady braking", "deceleration (m/s^2)", "THIV (m/s)"}, 20, 300, 29, [](double braking) {
    return PlotPoint{braking, criterion(pulses(0.3, 1e-4, steady(-braking)), "thiv", {.no_yaw = true}),
                     std::sqrt(2 * 0.6 * braking)};
  });
}

Plot shock_spectrum_plot() {
  const std::vector<double> base = sampled(half_sine(1, 0, 0.01), 0.01, 1e-5);
  return plotted(
      {"What rings on after a half-sine of 10 ms, undamped", "frequency (Hz)", "response over its peak"}, 1,
      49, 25, [&](double hertz) {
        const double cycles = 0.01 * hertz;
        return PlotPoint{hertz, analysis::shock_response({base, 1e-5}, std::array{hertz}, 1e9).front(),
                         4 * cycles * std::cos(pi * cycles) / (1 - 4 * cycles * cycles)};
      });
}

Plot curve_rating_plot() {
  const std::vector<double> test = sampled(half_sine(1, 0.02, 0.05), 0.0999, 1e-4);
  return plotted(
      {"A copy that is offset", "offset over the peak", "corridor score"}, 0, 0.6, 25, [&](double offset) {
        std::vector<double> copy = test;
        for (double& value : copy) value += offset;
        return PlotPoint{offset,
                         analysis::rate({copy, 1e-4}, {test, 1e-4}).value_or(analysis::Rating()).corridor,
                         std::pow(std::clamp((0.5 - offset) / 0.45, 0.0, 1.0), 2)};
      });
}

}  // namespace jounce::validation
