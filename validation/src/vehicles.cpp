// The shipped car, on an open road.
#include <fmt/format.h>

#include "jounce/io/detail/examples.hpp"
#include "parts.hpp"

namespace jounce::validation {
namespace {

// As in scenarios/parts/car.json.
constexpr double saloon_mass = 1719;
constexpr double wheelbase = 2.825;
constexpr double to_front_axle = 1.213;
constexpr double road_friction = 0.8;

/// `keys` are those of its `vehicle`.
Simulation driven_car(double speed, const std::vector<std::string>& keys,
                      std::vector<std::string> overrides = {}) {
  overrides.insert(
      overrides.end(),
      {"bodies.barrier.position.1=-1000", "includes.car.sensors=[]", "sensors=[]", "limits=[]",
       fmt::format("includes.car.velocity.0={}", speed), "includes.car.vehicle.tyres.rolling_resistance=0"});
  for (const std::string& key : keys) overrides.push_back("includes.car.vehicle." + key);
  return Simulation(io::example_model("barrier", overrides), 1);
}

BodyState car_state(const Simulation& run) { return run.body(run.model().body("car_body")); }

double stopping_distance(double speed, double brake) {
  Simulation run = driven_car(speed, {fmt::format("brake={}", brake)});
  const double start = car_state(run).position.x();
  while (car_state(run).velocity.x() > 0 && run.time() < 20) run.step();
  return car_state(run).position.x() - start;
}

constexpr double cornering_stiffness = 6e4;

Simulation steady_turn(double speed, double steering, double lateral_grip = 1) {
  Simulation run = driven_car(
      speed, {fmt::format("steering=[[0, 0], [0.5, {}]]", steering),
              fmt::format("tyres.lateral_grip={}", lateral_grip),
              fmt::format("tyres.cornering_stiffness={}", cornering_stiffness), "suspension.stiffness=2e5"});
  run.advance_to(2);
  return run;
}

std::pair<double, double> speed_and_yaw_rate(const Simulation& run) {
  return {car_state(run).velocity.norm(), car_state(run).angular_velocity.z()};
}

double single_track_yaw_rate(double speed, double steering) {
  const double understeer =
      saloon_mass * (wheelbase - 2 * to_front_axle) / (2 * cornering_stiffness * wheelbase);
  return speed * steering / (wheelbase + understeer * speed * speed);
}

/// The outer edge of the tyres over the height of the centre of mass.
constexpr double tipping_threshold = (1.6 + 0.22) / 2 / 0.57;

/// Under a sideways pull of that many times its weight, which comes on slowly enough not to throw it over.
double roll_under(double pull) {
  Simulation run = driven_car(0,
                              {"suspension.stiffness=5e6", "tyres.stiffness=5e6",
                               "tyres.cornering_stiffness=1e6", "tyres.slip_stiffness=1e6", "brake=10"},
                              {"materials.asphalt.friction=3"});
  run.add_force([&](ForceContext& context) {
    const double share = std::sin(pi / 2 * std::min(context.time() / 0.6, 1.0));
    for (std::size_t body = 2; body < run.model().body_count(); ++body)
      context.add_force({body}, share * pull * g * run.model().mass_properties({body}).mass * Vec3::UnitY());
  });
  const auto roll = [&] { return 2 * std::asin(std::abs(car_state(run).orientation.x())); };
  while (run.time() < 1.2 && roll() < 0.1) run.step();
  return roll();
}

}  // namespace

Figures braking() {
  return {relative("from 10 m/s at 4 m/s^2 (m)", stopping_distance(10, 4), 100 / (2 * 4.0), 0.01),
          relative("from 28 m/s at 6 m/s^2 (m)", stopping_distance(28, 6), 784 / (2 * 6.0), 0.01),
          relative("from 20 m/s, wheels locked (m)", stopping_distance(20, 100),
                   400 / (2 * road_friction * g), 0.01)};
}

Plot braking_plot() {
  return plotted({"With the wheels locked", "speed (m/s)", "distance (m)"}, 5, 30, 6, [](double speed) {
    return PlotPoint{speed, stopping_distance(speed, 100), speed * speed / (2 * road_friction * g)};
  });
}

Figures cornering() {
  Figures figures;
  for (const auto& [start, steering] : {std::pair(5.0, 0.1), std::pair(25.0, 0.015)}) {
    const auto [speed, yaw_rate] = speed_and_yaw_rate(steady_turn(start, steering));
    figures.push_back(relative(fmt::format("yaw rate at {} m/s (rad/s)", start), yaw_rate,
                               single_track_yaw_rate(speed, steering), 0.02));
  }
  const Simulation skid = steady_turn(20, 0.15, 0.5);
  const double sideways = skid.contact_forces().on_body[0].head<2>().norm();
  figures.push_back(
      relative("most sideways grip (m/s^2)", sideways / saloon_mass, 0.5 * road_friction * g, 0.05));
  return figures;
}

Plot cornering_plot() {
  return plotted({"Steered by 0.01 rad", "speed (m/s)", "yaw rate (rad/s)"}, 5, 35, 7, [](double start) {
    const auto [speed, yaw_rate] = speed_and_yaw_rate(steady_turn(start, 0.01));
    return PlotPoint{speed, yaw_rate, single_track_yaw_rate(speed, 0.01)};
  });
}

Figures tipping() {
  double low = 0.9 * tipping_threshold;
  double high = 1.1 * tipping_threshold;
  for (int halving = 0; halving < 3; ++halving)
    (roll_under((low + high) / 2) < 0.1 ? low : high) = (low + high) / 2;
  return {relative("sideways pull over weight", (low + high) / 2, tipping_threshold, 0.04)};
}

Plot tipping_plot() {
  return plotted(
      {"Whether it tips", "sideways pull over weight", "1 if it does"}, 1.4, 1.8, 4, [](double pull) {
        return PlotPoint{pull, roll_under(pull) < 0.1 ? 0.0 : 1.0, pull < tipping_threshold ? 0.0 : 1.0};
      });
}

}  // namespace jounce::validation
