#include <fmt/format.h>

#include <algorithm>
#include <complex>

#include "parts.hpp"

namespace jounce::validation {
namespace {

/// x(t) of x'' + 2 z w x' + w^2 x = 0, from x = 1 at rest.
double released(double omega, double zeta, double t) {
  if (zeta == 1) return (1 + omega * t) * std::exp(-omega * t);
  const std::complex<double> ringing = omega * std::sqrt(std::complex<double>(1 - zeta * zeta));
  return std::exp(-zeta * omega * t) *
         (std::cos(ringing * t) + zeta * omega / ringing * std::sin(ringing * t)).real();
}

constexpr double box_omega = 80;
constexpr double box_sag = g / (box_omega * box_omega);
constexpr double box_lift = 0.6 * box_sag;

Simulation lifted_box(double zeta, double step) {
  constexpr double mass = 3;
  return simulate({
      .integrator = {.dt = step},
      .contact = {.stiffness = mass * box_omega * box_omega, .damping = 2 * zeta * box_omega * mass},
      .bodies = {ground(),
                 {.name = "box",
                  .shape = Shape::box({0.5, 0.5, 0.2}),
                  .mass = mass,
                  .position = {0, 0, 0.1 - box_sag + box_lift}}},
  });
}

/// Over its rest, as a share of where it was let go.
double box_height(const Simulation& run) { return (run.body({1}).position.z() - 0.1 + box_sag) / box_lift; }

/// The largest error in height, over the starting displacement.
double oscillator_error(double zeta, double step) {
  Simulation run = lifted_box(zeta, step);
  double worst = 0;
  for (int frame = 1; frame <= 75; ++frame) {
    run.advance_to(0.004 * frame);
    worst = std::max(worst, std::abs(box_height(run) - released(box_omega, zeta, run.time())));
  }
  return worst;
}

/// The frequency of a stack of slabs that is let go in one mode about its rest.
double mode_frequency(int count, int mode, double mass, double stiffness) {
  constexpr double thick = 0.1;
  const double least_sag = mass * g / stiffness;
  Scenario stack{.contact = {.stiffness = stiffness, .damping = 0}, .bodies = {ground()}};
  double rest = -thick / 2;
  for (int i = 1; i <= count; ++i) {
    rest += thick - (count - i + 1) * least_sag;
    const double shape = std::sin(i * (2 * mode - 1) * pi / (2 * count + 1));
    stack.bodies.push_back({.name = fmt::format("slab{}", i),
                            .shape = Shape::box({1, 1, thick}),
                            .mass = mass,
                            .position = {0, 0, rest + 0.3 * least_sag * shape}});
  }
  Simulation run = simulate(stack);
  const auto displacement = [&] { return run.body({static_cast<std::size_t>(count)}).position.z() - rest; };
  std::vector<double> crossings;
  while (crossings.size() < 11 && run.time() < 10) {
    const double before = displacement();
    const double then = run.time();
    run.step();
    if (before * displacement() < 0)
      crossings.push_back(then + (run.time() - then) * before / (before - displacement()));
  }
  return crossings.size() < 11 ? 0 : 10 * pi / (crossings.back() - crossings.front());
}

}  // namespace

Figures oscillator() {
  Figures figures;
  for (const auto& [name, zeta] :
       {std::pair("undamped", 0.0), {"underdamped", 0.15}, {"critically damped", 1.0}, {"overdamped", 2.0}}) {
    const double fine = oscillator_error(zeta, 2.5e-4);
    figures.push_back(absolute(fmt::format("{}: error in height", name), fine, 0, 1e-7));
    figures.push_back(
        absolute(fmt::format("{}: order", name), std::log2(oscillator_error(zeta, 5e-4) / fine), 4, 0.15));
  }
  return figures;
}

Figures chain_modes() {
  constexpr int count = 4;
  constexpr double mass = 2;
  constexpr double stiffness = 1e5;
  Figures figures;
  for (int mode = 1; mode <= count; ++mode) {
    const double exact =
        2 * std::sqrt(stiffness / mass) * std::sin((2 * mode - 1) * pi / (2 * (2 * count + 1)));
    figures.push_back(relative(fmt::format("mode {} (rad/s)", mode),
                               mode_frequency(count, mode, mass, stiffness), exact, 1e-3));
  }
  return figures;
}

Plot oscillator_plot() {
  Simulation run = lifted_box(0.15, 2.5e-4);
  return traced(
      "A box let go above its rest, at a damping ratio of 0.15", "height over that at the start", run, 0.3,
      [&] { return box_height(run); }, [](double t) { return released(box_omega, 0.15, t); });
}

Plot chain_modes_plot() {
  return plotted({"Eight slabs of 2 kg on 100 kN/m", "mode", "frequency (rad/s)"}, 1, 8, 8, [](double mode) {
    return PlotPoint{mode, mode_frequency(8, static_cast<int>(std::lround(mode)), 2, 1e5),
                     2 * std::sqrt(1e5 / 2) * std::sin((2 * mode - 1) * pi / 34)};
  });
}

}  // namespace jounce::validation
