#include "jounce/collision/patches.hpp"
#include "parts.hpp"

namespace jounce::validation {
namespace {

constexpr double marble_radius = 0.03;
constexpr double marble_swing = 0.002;
constexpr std::array<double, 2> bowl_radii{0.15, 0.25};

/// One patch whose bottom has these radii along x and y.
Shape elliptic_bowl() {
  constexpr double half = 0.08;
  constexpr std::array<double, 3> parabola{1, -1, 1};
  collision::Patch patch;
  for (std::size_t i = 0; i < 3; ++i) {
    patch.points.emplace_back();
    for (std::size_t j = 0; j < 3; ++j) {
      patch.points.back().emplace_back(
          half * (static_cast<double>(i) - 1), half * (static_cast<double>(j) - 1),
          half * half / 2 * (parabola.at(i) / bowl_radii[0] + parabola.at(j) / bowl_radii[1]));
    }
  }
  return Shape::patches({patch});
}

/// A ball that is let go a little to one side of the bottom.
Simulation marble_in_bowl(int axis) {
  const double slope = marble_swing / (bowl_radii.at(axis) - marble_radius);
  const Vec3 place =
      marble_swing * Vec3::Unit(axis) + (marble_radius + marble_swing * slope / 2) * Vec3::UnitZ();
  return simulate(
      {.bodies = {{.name = "bowl", .shape = elliptic_bowl(), .fixed = true},
                  {.name = "ball", .shape = Shape::sphere(marble_radius), .mass = 1, .position = place}}});
}

double marble_period(int axis) { return 2 * pi * std::sqrt(1.4 * (bowl_radii.at(axis) - marble_radius) / g); }

/// A NURBS surface with the half axes `across`, `across` and `along`.
Shape spheroid(double across, double along) { return Shape::ellipsoid(2 * Vec3(across, across, along)); }

struct Swing {
  double period;
  double kept;  ///< Of the amplitude, after one period.
};

/// Of a run that starts at rest, at the far end of a swing of `read()` which takes about `guess`.
template <class Read>
Swing swing_of(Simulation& run, double guess, const Read& read) {
  const double start = read();
  const auto at = [&](double turns) {
    run.advance_to(turns * guess);
    return read();
  };
  const auto crossing = [&](double turns) {
    const double before = at(turns - 0.01);
    return guess * (turns - 0.01 + 0.02 * before / (before - at(turns + 0.01)));
  };
  const double first = crossing(0.25);
  const double kept = at(1) / start;
  return {crossing(1.25) - first, kept};
}

constexpr double egg_across = 0.03;
constexpr double egg_along = 0.05;
constexpr double egg_tilt = 0.01;

Simulation rocking_egg() {
  const double height = std::hypot(egg_across * std::cos(egg_tilt), egg_along * std::sin(egg_tilt));
  const Quat lying =
      Eigen::AngleAxisd(pi / 2 - egg_tilt, Vec3::UnitY()) * Eigen::AngleAxisd(0.3, Vec3::UnitZ());
  return simulate({.integrator = {.accuracy = Accuracy::precise},
                   .bodies = {ground(),
                              {.name = "egg",
                               .shape = spheroid(egg_across, egg_along),
                               .mass = 1,
                               .position = {0, 0, height},
                               .orientation = lying}}});
}

double egg_period() {
  const double inertia = (egg_along * egg_along + 6 * egg_across * egg_across) / 5;
  return 2 * pi * std::sqrt(inertia / (g * (egg_along * egg_along / egg_across - egg_across)));
}

double tilt_of(const Simulation& run) { return std::asin((run.body({1}).orientation * Vec3::UnitZ()).z()); }

}  // namespace

Figures bezier_bowl() {
  Figures figures;
  for (const int axis : {0, 1}) {
    Simulation run = marble_in_bowl(axis);
    const Swing swing = swing_of(run, marble_period(axis), [&] { return run.body({1}).position[axis]; });
    const std::string way = axis == 0 ? "along x: " : "along y: ";
    figures.push_back(relative(way + "period (s)", swing.period, marble_period(axis), 1e-3));
    figures.push_back(relative(way + "amplitude kept", swing.kept, 1, 2e-3));
  }
  return figures;
}

Plot bezier_bowl_plot() {
  Simulation run = marble_in_bowl(0);
  return traced(
      "A ball rolls in a Bezier bowl", "x (m)", run, 1.5, [&] { return run.body({1}).position.x(); },
      [](double time) { return marble_swing * std::cos(2 * pi * time / marble_period(0)); });
}

Figures nurbs_solid() {
  constexpr double radius = 0.04;
  constexpr double slope = 0.3;
  const Body ball{.name = "ball",
                  .shape = spheroid(radius, radius),
                  .mass = 2,
                  .position = {0, 0, radius},
                  .orientation = Quat(Eigen::AngleAxisd(0.7, Vec3(1, 2, 2) / 3))};
  Simulation rolled =
      simulate({.gravity = g * Vec3(std::sin(slope), 0, -std::cos(slope)), .bodies = {ground(), ball}});
  rolled.advance_to(0.2);
  const double early = rolled.body({1}).velocity.x();
  rolled.advance_to(0.5);

  constexpr double modulus = 1e9;
  Scenario drop{.gravity = Vec3::Zero(),
                .materials = {{"nylon", {.youngs_modulus = modulus, .poisson_ratio = 0}}},
                .contact = {.law = Law::hertz, .restitution = 1},
                .bodies = {ground(), ball}};
  for (Body& body : drop.bodies) body.material = "nylon";
  drop.bodies[1].velocity = -Vec3::UnitZ();
  Simulation struck = simulate(drop);
  struck.advance_to(0.01);
  const double stiffness = 2.0 / 3 * modulus * std::sqrt(radius);

  Simulation egg = rocking_egg();
  return {relative("sphere rolls (m/s^2)", (rolled.body({1}).velocity.x() - early) / 0.3,
                   5.0 / 7 * g * std::sin(slope), 2e-3),
          relative("sphere's Hertz peak (N)", struck.summary().peak_force.value,
                   stiffness * std::pow(1.25 * 2 / stiffness, 0.6), 2e-3),
          relative("spheroid rocks (s)", swing_of(egg, egg_period(), [&] { return tilt_of(egg); }).period,
                   egg_period(), 2e-3)};
}

Plot nurbs_solid_plot() {
  Simulation run = rocking_egg();
  return traced(
      "A NURBS spheroid rocks on the ground", "tilt (rad)", run, 0.7, [&] { return tilt_of(run); },
      [](double time) { return egg_tilt * std::cos(2 * pi * time / egg_period()); });
}

}  // namespace jounce::validation
