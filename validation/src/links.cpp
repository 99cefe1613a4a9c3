// Joints, springs, belts and prescribed motion.
#include <algorithm>

#include "parts.hpp"

namespace jounce::validation {
namespace {

constexpr double bar_mass = 2;
constexpr double bar_width = 0.04;
/// Of a bar 1 m long, about its end.
constexpr double bar_inertia = bar_mass * ((1 + bar_width * bar_width) / 12 + 0.25);

Body level_bar() {
  return {.name = "bar",
          .shape = Shape::box({1, bar_width, bar_width}),
          .mass = bar_mass,
          .position = {0.5, 0, 0}};
}

Body small_weight(const char* name, double mass, const Vec3& position, const Vec3& velocity = Vec3::Zero()) {
  return {
      .name = name, .shape = Shape::sphere(0.05), .mass = mass, .position = position, .velocity = velocity};
}

double height_of(const Simulation& run, std::size_t body) { return run.body({body}).position.z(); }

/// A bar that spins up to a stop, and one that friction brings to rest after many turns.
Figures hinge_stop_and_friction() {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .bodies = {level_bar()},
                    .joints = {{JointType::hinge, {"world", "bar"}, Vec3::Zero(), Vec3::UnitZ()}}};
  const double spin = 20;
  scenario.bodies[0].angular_velocity = {0, 0, spin};
  scenario.bodies[0].velocity = {0, spin / 2, 0};
  scenario.joints[0].limits = {-1, 8};
  scenario.joints[0].restitution = 0.5;
  Simulation stopped = simulate(scenario);
  stopped.advance_to(8 / spin - 0.01);
  const double before = stopped.body({0}).angular_velocity.z();
  stopped.advance_to(8 / spin + 0.05);

  scenario.joints[0].limits.reset();
  scenario.joints[0].restitution.reset();
  const double angle = 2.5 * pi;
  scenario.joints[0].friction = bar_inertia * spin * spin / (2 * angle);
  Simulation braked = simulate(scenario);
  braked.advance_to(2 * angle / spin + 0.1);
  return {relative("spin just short of a limit at 8 rad", before, spin, 1e-4),
          relative("rebound from it", -stopped.body({0}).angular_velocity.z() / spin, 0.5, 2e-3),
          absolute("x after friction has stopped 1.25 turns (m)", braked.body({0}).position.x(), 0, 5e-4),
          relative("energy that friction took (J)", braked.energy().dissipated, bar_inertia * spin * spin / 2,
                   1e-4)};
}

Figures belt_over_guide() {
  // Half a turn over one guide: the heavier side runs away if it outweighs the other by exp(mu pi).
  const auto fall = [](double friction) {
    Simulation run = simulate({
        .excluded_pairs = {{"heavy", "light"}},
        .bodies = {small_weight("heavy", 3, {0, 0, -2}), small_weight("light", 1, {0, 0, -3})},
        .belts = {{.bodies = {"heavy", "world", "light"},
                   .points = {Vec3(0, 0, -2), Vec3::Zero(), Vec3(0, 0, -3)},
                   .stiffness = 1e5,
                   .damping = 300,
                   .friction = friction}},
    });
    run.advance_to(0.3);
    const double speed = run.body({0}).velocity.z();
    run.advance_to(0.5);
    return (speed - run.body({0}).velocity.z()) / 0.2;
  };
  const double ratio = std::exp(0.2 * pi);
  return {relative("Atwood's machine (m/s^2)", fall(0), g / 2, 1e-6),
          relative("with capstan friction (m/s^2)", fall(0.2), g * (3 - ratio) / (3 + ratio), 1e-4)};
}

}  // namespace

Figures hinge_joint() {
  Simulation run = simulate({.bodies = {level_bar()},
                             .joints = {{JointType::hinge, {"world", "bar"}, Vec3::Zero(), Vec3::UnitY()}}});
  const double weight_moment = bar_mass * g / 2;
  const double quarter = std::comp_ellint_1(std::sqrt(0.5)) * std::sqrt(bar_inertia / weight_moment);
  run.advance_to(3 * quarter);
  const BodyState bar = run.body({0});
  Figures figures{absolute("x of a pendulum after 3/4 of its period (m)", bar.position.x(), 0, 1e-4),
                  relative("its spin (rad/s)", -bar.angular_velocity.y(),
                           std::sqrt(2 * weight_moment / bar_inertia), 1e-4),
                  absolute("its distance from the pin (m)", bar.position.norm(), 0.5, 3e-5)};
  std::ranges::move(hinge_stop_and_friction(), std::back_inserter(figures));
  return figures;
}

Figures ball_joint() {
  // A top with its axis level precesses steadily at its weight's moment over its angular momentum.
  const double mass = 1;
  const double arm = 0.1;
  const double axial = 0.004;
  const double spin = 60;
  const double rate = mass * g * arm / (axial * spin);
  Simulation run = simulate({
      .bodies = {{.name = "top",
                  .shape = Shape::sphere(0.08),
                  .mass = mass,
                  .position = {arm, 0, 0},
                  .velocity = {0, rate * arm, 0},
                  .angular_velocity = {spin, 0, rate},
                  .inertia = Mat3(Vec3(axial, 0.003, 0.003).asDiagonal())}},
      .joints = {{JointType::ball, {"world", "top"}, Vec3::Zero()}},
  });
  run.advance_to(2 / rate);
  const Vec3 centre = run.body({0}).position;
  return {relative("precession (rad/s)", std::atan2(centre.y(), centre.x()) / run.time(), rate, 1e-3),
          absolute("its height (m)", centre.z(), 0, 1e-4)};
}

Figures slider_joint() {
  const Vec3 down(std::cos(pi / 6), 0, -std::sin(pi / 6));
  const auto travel = [&](double friction) {
    Simulation run = simulate(
        {.bodies = {small_weight("bead", 2, Vec3::Zero())},
         .joints = {
             {.type = JointType::slider, .bodies = {"world", "bead"}, .axis = down, .friction = friction}}});
    run.advance_to(0.5);
    return run.body({0}).position.dot(down);
  };
  // A bead on a rod that is turned at a steady rate flies out as cosh.
  Body rod = level_bar();
  rod.position = Vec3::Zero();
  rod.angular_velocity = {0, 0, 3};
  rod.motion = Motion{.velocity = TimeTable()};
  Body bead = small_weight("bead", 1, {0.1, 0, 0}, {0, 0.3, 0});
  bead.angular_velocity = rod.angular_velocity;
  Simulation whirl =
      simulate({.bodies = {rod, bead},
                .joints = {{JointType::slider, {"bar", "bead"}, bead.position, Vec3::UnitX()}}});
  whirl.advance_to(0.5);
  return {
      relative("travel down a slope of 30 degrees (m)", travel(0), g / 16, 1e-5),
      relative("against friction (m)", travel(4), (g - 4) / 16, 1e-3),
      absolute("held by friction (m)", travel(2.5 * g), 0, 1e-5),
      relative("radius on a turning rod (m)", whirl.body({1}).position.norm(), 0.1 * std::cosh(1.5), 1e-4)};
}

Figures weld_joint() {
  // Two cubes that are welded turn as one bar under a couple.
  const auto cube = [](const char* name, double x) {
    return Body{.name = name, .shape = Shape::box({0.1, 0.1, 0.1}), .mass = 1, .position = {x, 0, 0}};
  };
  Simulation turned = simulate({.gravity = Vec3::Zero(),
                                .bodies = {cube("left", -0.05), cube("right", 0.05)},
                                .loads = {{.body = "left", .torque = TimeTable(Vec3(0, 0, 0.1))}},
                                .joints = {{JointType::weld, {"left", "right"}}}});
  turned.advance_to(0.3);
  const double inertia = 2 * (0.2 * 0.2 + 0.1 * 0.1) / 12;

  // A pull that rises at 1000 N/s adds to the weight until the weld breaks.
  Simulation pulled =
      simulate({.bodies = {cube("cube", 0)},
                .loads = {{"cube", TimeTable({{0, Vec3::Zero()}, {1, Vec3(0, 0, -1000)}})}},
                .joints = {{.type = JointType::weld, .bodies = {"world", "cube"}, .break_force = 100}}});
  pulled.advance_to(0.2);
  const std::vector<JointBreak> breaks = pulled.summary().breaks;
  return {relative("spin under a couple (rad/s)", turned.body({1}).angular_velocity.z(), 0.1 * 0.3 / inertia,
                   1e-4),
          relative("time of a break (s)", breaks.empty() ? 0 : breaks.front().time, (100 - g) / 1000, 3e-3)};
}

Figures spring_link() {
  const auto hang = [](Spring spring, double speed, double time) {
    spring.bodies = {"world", "weight"};
    spring.points = {Vec3(0, 0, 1), Vec3::Zero()};
    Simulation run = simulate({.gravity = Vec3::Zero(),
                               .bodies = {small_weight("weight", 2, Vec3::Zero(), {0, 0, -speed})},
                               .springs = {spring}});
    run.advance_to(time);
    return run.body({0});
  };
  const double ringing = std::sqrt(100 - 1.0);
  // Soft up to 0.1 m, which takes 1 J, and then a steady 20 N.
  const Curve plateau({{0, 0}, {0.1, 20}, {1, 20}});
  const double stop_time = std::asin(0.5) / 10 + std::sqrt(3.0) / 10;
  return {relative("damped swing after 1 s (m)", -hang({.stiffness = 200, .damping = 4}, 1, 1).position.z(),
                   std::exp(-1.0) * std::sin(ringing) / ringing, 1e-4),
          relative("stretch of a tabulated spring (m)", -hang({.curve = plateau}, 2, stop_time).position.z(),
                   0.25, 1e-4),
          relative("height after a slack cord's rebound (m)",
                   hang({.stiffness = 200, .rest_length = 1.2, .tension_only = true}, 1, 1).position.z(),
                   1 - 0.4 - pi / 10, 2e-4)};
}

Figures belt_link() {
  const auto restrain = [](Belt belt, double speed, double time) {
    belt.bodies = {"world", "chest"};
    belt.points = {Vec3(0, 0, -1), Vec3::Zero()};
    belt.stiffness = 1e5;
    Simulation run = simulate({.gravity = Vec3::Zero(),
                               .bodies = {small_weight("chest", 40, Vec3::Zero(), {0, 0, speed})},
                               .belts = {belt}});
    run.advance_to(time);
    return run;
  };
  // The limiter takes all but what the webbing holds at its force, which is then given back.
  const Simulation limited = restrain({.slack = 0.03, .load_limiter = LoadLimiter{4000}}, 6, 0.15);
  // A pull at 5 m/s that lasts half a period leaves the mass at twice that speed, and the belt just slack.
  const double half_period = pi / 50;
  const Simulation pulled =
      restrain({.pretensioner = Pretensioner{0.01, half_period, 5 * half_period}}, 0, 0.08);
  Figures figures = belt_over_guide();
  figures.push_back(relative("rebound from a load limiter (m/s)", -limited.body({0}).velocity.z(), 2, 1e-3));
  figures.push_back(relative("energy that it took (J)", limited.energy().dissipated, 720 - 80, 1e-3));
  figures.push_back(relative("speed from a pretensioner (m/s)", -pulled.body({0}).velocity.z(), 10, 1e-4));
  figures.push_back(relative("its work (J)", pulled.energy().work, 2000, 1e-3));
  return figures;
}

Figures prescribed_motion() {
  // A bat that reaches 4 m/s and then strikes a ball at rest.
  const TimeTable swing({{0, Vec3::Zero()}, {0.01, Vec3(0, 0, 400)}, {0.02, Vec3::Zero()}});
  Simulation run = simulate({
      .gravity = Vec3::Zero(),
      .contact = {.restitution = 0.6},
      .bodies = {{.name = "bat", .shape = Shape::box({0.3, 0.3, 0.05}), .motion = Motion{swing}},
                 small_weight("ball", 0.2, {0, 0, 0.3})},
  });
  run.advance_to(0.2);
  const double speed = (1 + 0.6) * 4;
  return {relative("height of a driven bat (m)", height_of(run, 0), 4 * (0.2 - 0.01), 1e-12),
          relative("speed of the ball that it strikes (m/s)", run.body({1}).velocity.z(), speed, 2e-3),
          relative("the bat's work (J)", run.energy().work, 0.2 * speed * 4, 2e-3)};
}

}  // namespace jounce::validation
