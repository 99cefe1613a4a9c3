// Impacts that are not central: a measured one, and a classical one.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "parts.hpp"

namespace jounce::validation {
namespace {

/// Kharaz, Gorham and Salman (2001), Powder Technology 120: a 5 mm alumina ball on glass at 3.85 m/s. Each
/// row is the angle from the normal in degrees, and the share of its speed along the glass that the ball
/// keeps. They were read from Di Renzo and Di Maio's (2004) figure 6 by the authors of MFiX.
constexpr std::array<std::array<double, 2>, 8> kharaz_measured{{{2.0, 0.794},
                                                                {3.9, 0.745},
                                                                {9.6, 0.673},
                                                                {20.1, 0.596},
                                                                {30.2, 0.688},
                                                                {39.3, 0.772},
                                                                {49.5, 0.847},
                                                                {59.8, 0.902}}};

constexpr double kharaz_speed = 3.85;

double speed_kept(double degrees) {
  constexpr double radius = 2.5e-3;
  const Vec3 velocity = kharaz_speed * Vec3(std::sin(degrees * pi / 180), 0, -std::cos(degrees * pi / 180));
  Scenario scenario{
      .gravity = Vec3::Zero(),
      .materials = {{"alumina", {.density = 4000, .youngs_modulus = 3.8e11, .poisson_ratio = 0.23}},
                    {"glass", {.youngs_modulus = 7e10, .poisson_ratio = 0.25}}},
      .contact = {.law = Law::hertz, .restitution = 0.98, .friction = 0.092},
      .bodies = {ground(),
                 {.name = "ball",
                  .shape = Shape::sphere(radius),
                  .material = "alumina",
                  .position = {0, 0, radius},
                  .velocity = velocity}}};
  scenario.bodies[0].material = "glass";
  Simulation run = simulate(scenario);
  run.advance_to(1e-4);
  return run.body({1}).velocity.x() / velocity.x();
}

constexpr double half_width = 0.04;
constexpr double half_height = 0.2;
const double slenderness = std::atan2(half_width, half_height);
const double first_tilt = 0.6 * slenderness;

/// His base is rigid, and his block does not bounce.
Simulation rocking_slab() {
  const Quat tilted(Eigen::AngleAxisd(first_tilt, Vec3::UnitY()));
  return simulate({.contact = {.stiffness = 1e9, .restitution = 0.05, .friction = 1},
                   .bodies = {ground(),
                              {.name = "block",
                               .shape = Shape::box({2 * half_width, 0.3, 2 * half_height}),
                               .mass = 10,
                               .position = tilted * Vec3(-half_width, 0, half_height),
                               .orientation = tilted}}});
}

/// Runs on to the next turning point, and returns the tilt there.
double next_amplitude(Simulation& run) {
  const auto tilt = [&] { return 2 * std::asin(run.body({1}).orientation.y()); };
  const double side = -std::copysign(1.0, tilt());
  while (side * tilt() < 0.05 * slenderness || side * run.body({1}).angular_velocity.y() > 0) run.step();
  return std::abs(tilt());
}

/// Housner (1963): each impact keeps the angular momentum about the edge that lands.
double housner_amplitude(double impacts) {
  const double energy_kept = std::pow(1 - 1.5 * std::pow(std::sin(slenderness), 2), 2 * impacts);
  const double lift = energy_kept * (std::cos(slenderness - first_tilt) - std::cos(slenderness));
  return slenderness - std::acos(std::cos(slenderness) + lift);
}

}  // namespace

Figures measured_oblique_impact() {
  Figures figures;
  for (const auto& [degrees, kept] : kharaz_measured) {
    // Within 1% of the ball's speed. The anchor has no partial slip, which shows at small angles.
    const double along = kharaz_speed * std::sin(degrees * pi / 180);
    figures.push_back(absolute(fmt::format("at {:g} degrees: speed along the glass (m/s)", degrees),
                               along * speed_kept(degrees), along * kept, 0.01 * kharaz_speed));
  }
  return figures;
}

Plot measured_oblique_impact_plot() {
  Plot plot{"An alumina ball on glass, beside the measurements", "angle from the normal (degrees)",
            "speed along the glass afterwards (m/s)"};
  for (const auto& [degrees, kept] : kharaz_measured) {
    const double along = kharaz_speed * std::sin(degrees * pi / 180);
    plot.x.push_back(degrees);
    plot.measured.push_back(along * speed_kept(degrees));
    plot.exact.push_back(along * kept);
  }
  return plot;
}

Figures rocking_block() {
  Simulation run = rocking_slab();
  Figures figures;
  for (int impacts = 1; impacts <= 3; ++impacts)
    figures.push_back(relative(fmt::format("tilt after impact {} (rad)", impacts), next_amplitude(run),
                               housner_amplitude(impacts), 0.005));
  return figures;
}

Plot rocking_block_plot() {
  Simulation run = rocking_slab();
  return plotted(
      {"A block five times as high as wide", "impacts", "greatest tilt (rad)"}, 1, 8, 8,
      [&](double impacts) { return PlotPoint{impacts, next_amplitude(run), housner_amplitude(impacts)}; });
}

}  // namespace jounce::validation
