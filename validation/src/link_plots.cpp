// The curves of joints, springs, belts and prescribed motion.
#include <algorithm>

#include "parts.hpp"

namespace jounce::validation {
namespace {

Body bob(double mass, const Vec3& position, const Vec3& velocity = Vec3::Zero()) {
  return {
      .name = "bob", .shape = Shape::sphere(0.05), .mass = mass, .position = position, .velocity = velocity};
}

auto coordinate(const Simulation& run, int axis) {
  return [&run, axis] { return run.body({0}).position[axis]; };
}

}  // namespace

Plot hinge_joint_plot() {
  Simulation run = simulate({.bodies = {bob(1, {1, 0, 0})},
                             .joints = {{JointType::hinge, {"world", "bob"}, Vec3::Zero(), Vec3::UnitY()}}});
  const double modulus = std::sqrt(0.5);
  const double rate = std::sqrt(g / (1 + 0.4 * 0.05 * 0.05));
  return plotted(
      {"A pendulum let go from level", "time (s)", "angle (rad)"}, pi / 2, 4.5 * pi, 121,
      [&](double amplitude) {
        run.advance_to(std::max(std::ellint_1(modulus, amplitude) - std::comp_ellint_1(modulus), 0.0) / rate);
        const Vec3 place = run.body({0}).position;
        return PlotPoint{run.time(), std::atan2(place.x(), -place.z()),
                         2 * std::asin(modulus * std::sin(amplitude))};
      });
}

Plot ball_joint_plot() {
  // On a cone of 45 degrees, turning as a whole. A ball's own inertia is the same about every axis.
  const double rate = std::sqrt(g);
  Body weight = bob(1, {1, 0, -1}, {0, rate, 0});
  weight.angular_velocity = {0, 0, rate};
  Simulation run =
      simulate({.bodies = {weight}, .joints = {{JointType::ball, {"world", "bob"}, Vec3::Zero()}}});
  return traced("A conical pendulum", "x (m)", run, 4, coordinate(run, 0),
                [&](double t) { return std::cos(rate * t); });
}

Plot slider_joint_plot() {
  Simulation run = simulate(
      {.bodies = {bob(2, Vec3::Zero(), {3, 0, 0})},
       .joints = {
           {.type = JointType::slider, .bodies = {"world", "bob"}, .axis = Vec3::UnitX(), .friction = 8}}});
  return traced("A bead that friction stops", "travel (m)", run, 1, coordinate(run, 0), [](double t) {
    const double moving = std::min(t, 0.75);
    return 3 * moving - 2 * moving * moving;
  });
}

Plot weld_joint_plot() {
  Simulation run =
      simulate({.gravity = Vec3::Zero(),
                .bodies = {bob(1, Vec3::Zero())},
                .loads = {{"bob", TimeTable({{0, Vec3::Zero()}, {1, Vec3(1000, 0, 0)}})}},
                .joints = {{.type = JointType::weld, .bodies = {"world", "bob"}, .break_force = 100}}});
  return traced(
      "Without gravity: a weld of 100 N, pulled at 1 kN/s", "speed (m/s)", run, 0.2,
      [&] { return run.body({0}).velocity.x(); }, [](double t) { return 500 * std::max(t * t - 0.01, 0.0); });
}

Plot spring_link_plot() {
  Simulation run = simulate({.gravity = Vec3::Zero(),
                             .bodies = {bob(2, Vec3::Zero(), {1, 0, 0})},
                             .springs = {{.bodies = {"world", "bob"},
                                          .points = {Vec3(-1, 0, 0), Vec3::Zero()},
                                          .stiffness = 200,
                                          .damping = 4}}});
  const double ringing = std::sqrt(99.0);
  return traced("A mass on a spring and a damper", "stretch (m)", run, 2, coordinate(run, 0),
                [&](double t) { return std::exp(-t) * std::sin(ringing * t) / ringing; });
}

Plot belt_link_plot() {
  Simulation run = simulate({.gravity = Vec3::Zero(),
                             .bodies = {bob(40, Vec3::Zero(), {6, 0, 0})},
                             .belts = {{.bodies = {"world", "bob"},
                                        .points = {Vec3(-1, 0, 0), Vec3::Zero()},
                                        .stiffness = 1e5,
                                        .load_limiter = LoadLimiter{4000}}}});
  // It rings at 50 rad/s up to the limit, brakes at 100 m/s^2, and gives back what the webbing holds.
  const double limited = std::asin(1.0 / 3) / 50;
  const double stopped = limited + 6 * std::cos(50 * limited) / 100;
  return traced(
      "40 kg in a belt that is limited to 4 kN", "speed (m/s)", run, 0.12,
      [&] { return run.body({0}).velocity.x(); },
      [&](double t) {
        if (t < limited) return 6 * std::cos(50 * t);
        return t < stopped ? 100 * (stopped - t) : -2 * std::sin(std::min(50 * (t - stopped), pi / 2));
      });
}

Plot prescribed_motion_plot() {
  Body sled = bob(1, Vec3::Zero(), {10, 0, 0});
  sled.motion = Motion{TimeTable({{0, Vec3::Zero()}, {0.1, Vec3(-300, 0, 0)}})};
  Simulation run = simulate({.bodies = {sled}});
  return traced("A sled that is braked harder and harder", "travel (m)", run, 0.1, coordinate(run, 0),
                [](double t) { return 10 * t - 500 * t * t * t; });
}

}  // namespace jounce::validation
