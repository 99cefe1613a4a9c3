#include <algorithm>

#include "parts.hpp"

namespace jounce::validation {
namespace {

constexpr double car_mass = 1500;

struct Crashed {
  double crush = 0;  ///< The furthest that the first body went, over the second.
  double speed = 0;  ///< At which they part.
  Energy energy;
};

/// The first body starts in touch with the second, and moves toward it along x.
Crashed crashed(Scenario scenario, double duration) {
  scenario.gravity = Vec3::Zero();
  Simulation run = simulate(scenario);
  const auto apart = [&] { return run.body({1}).position.x() - run.body({0}).position.x(); };
  const double start = apart();
  Crashed out;
  while (run.time() < duration) {
    run.step(std::min(run.time() + duration / 2000, duration));
    out.crush = std::max(out.crush, start - apart());
  }
  out.speed = run.body({1}).velocity.x() - run.body({0}).velocity.x();
  out.energy = run.energy();
  return out;
}

Body car_at(const char* name, double x, double speed) {
  return {.name = name,
          .shape = Shape::box({4, 1.8, 1.2}),
          .mass = car_mass,
          .position = {x, 0, 0},
          .velocity = {speed, 0, 0}};
}

Body rigid_barrier() {
  return {.name = "barrier", .shape = Shape::box({1, 4, 3}), .fixed = true, .position = {0.5, 0, 0}};
}

ContactProperties crushing(Crushing curve, std::optional<double> unloading) {
  return {.law = Law::crush, .curve = std::move(curve), .unloading_stiffness = unloading};
}

void add_plateau(Figures& figures) {
  constexpr double speed = 16;
  constexpr double force = 3e5;
  constexpr double unloading = 8e6;
  const Crashed car = crashed({.contact = crushing(Curve({{0, 0}, {0.3, force}, {2, force}}), unloading),
                               .bodies = {car_at("car", -2, speed), rigid_barrier()}},
                              0.2);
  const double energy = car_mass * speed * speed / 2;
  figures.push_back(relative("crush on a level curve", car.crush, 0.15 + energy / force, 1e-4));
  figures.push_back(relative("rebound", car.speed, force / std::sqrt(unloading * car_mass), 1e-3));
  figures.push_back(
      relative("plastic work", car.energy.plastic, energy - force * force / (2 * unloading), 1e-3));
}

/// Two straight curves in series are one of their joint stiffness, and each unloads by its own.
void add_series(Figures& figures) {
  constexpr double speed = 20;
  constexpr double soft = 6e5;
  constexpr double hard = 1.5e6;
  Scenario scenario{.materials = {{"soft", {.contact = crushing(Curve({{0, 0}, {1, soft}}), 1e7)}},
                                  {"hard", {.contact = crushing(Curve({{0, 0}, {1, hard}}), 3e7)}}},
                    .bodies = {car_at("one", -2, speed), car_at("other", 2, 0)}};
  scenario.bodies[0].material = "soft";
  scenario.bodies[1].material = "hard";
  const Crashed cars = crashed(scenario, 0.2);
  const double compliance = 1 / soft + 1 / hard;
  figures.push_back(
      relative("crush of two in series", cars.crush, speed * std::sqrt(car_mass / 2 * compliance), 1e-4));
  figures.push_back(
      relative("their rebound", cars.speed, speed * std::sqrt((1 / 1e7 + 1 / 3e7) / compliance), 1e-3));
}

/// Campbell's line: the speed is b0 + b1 C for a dent C.
void add_crash3(Figures& figures) {
  constexpr double speed = 14;
  const Crash3 front{.a = 6e4, .b = 5e5, .width = 1.6};
  const Crashed car =
      crashed({.contact = crushing(front, {}), .bodies = {car_at("car", -2, speed), rigid_barrier()}}, 0.25);
  const double b1 = std::sqrt(front.b * front.width / car_mass);
  const double b0 = front.a / front.b * b1;
  figures.push_back(relative("CRASH3 dent", car.crush - front.a / front.b, (speed - b0) / b1, 1e-4));
  figures.push_back(relative("CRASH3 rebound", car.speed, b0, 0.02));
}

/// At a level stress, the work is that stress times the volume that is crushed.
void add_foam(Figures& figures) {
  constexpr double stress = 2e5;
  constexpr double radius = 0.08;
  constexpr double depth = 0.05;
  constexpr double mass = 4.5;
  const double work = stress * pi * depth * depth * (radius - depth / 3);
  const Crashed head =
      crashed({.contact = crushing(Foam{Curve({{0, 0}, {1e-3, stress}, {1, stress}}), 0.1}, {}),
               .bodies = {{.name = "head",
                           .shape = Shape::sphere(radius),
                           .mass = mass,
                           .position = {-radius, 0, 0},
                           .velocity = {std::sqrt(2 * work / mass), 0, 0}},
                          rigid_barrier()}},
              0.02);
  figures.push_back(relative("a ball's depth in foam", head.crush, depth, 3e-3));
}

}  // namespace

Figures crush() {
  Figures figures;
  add_plateau(figures);
  add_series(figures);
  add_crash3(figures);
  add_foam(figures);
  return figures;
}

Plot crush_plot() {
  constexpr double speed = 16;
  constexpr double loading = 25;
  constexpr double unloading = 100;
  Simulation run = simulate({.gravity = Vec3::Zero(),
                             .contact = crushing(Curve({{0, 0}, {1, car_mass * loading * loading}}),
                                                 car_mass * unloading * unloading),
                             .bodies = {car_at("car", -2, speed), rigid_barrier()}});
  return traced(
      "A car that unloads 16 times as stiffly as it loads", "force on the barrier (kN)", run, 0.1,
      [&] { return run.contact_forces().on_body[1].x() / 1e3; },
      [](double t) {
        const double back = unloading * (t - pi / 2 / loading);
        return car_mass * speed * loading / 1e3 *
               (back < 0 ? std::sin(loading * t) : std::cos(std::min(back, pi / 2)));
      });
}

}  // namespace jounce::validation
