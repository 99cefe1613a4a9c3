// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#include <jounce/contact/properties.hpp>
#include <jounce/core/curve.hpp>
#include <jounce/core/version.hpp>
#include <jounce/dynamics/mass_properties.hpp>
#include <jounce/dynamics/time_table.hpp>
#include <jounce/engine/links.hpp>
#include <jounce/engine/model.hpp>
#include <jounce/engine/readings.hpp>
#include <jounce/engine/scenario.hpp>
#include <jounce/engine/sensors.hpp>
#include <jounce/engine/simulation.hpp>
#include <utility>

#include "check.hpp"

namespace user {
namespace {

using namespace jounce;

constexpr double g = 9.81;
const Vec3 zero = Vec3::Zero();

Curve line(double slope) { return Curve({{.x = 0, .y = 0}, {.x = 1, .y = slope}}); }

Body ground() { return {.name = "ground", .shape = Shape::plane(), .fixed = true}; }

/// Of 1 kg and 0.004 kg m^2.
Body ball(const Vec3& position = zero, const Vec3& velocity = zero, const Vec3& spin = zero) {
  return {.name = "ball",
          .shape = Shape::sphere(0.1),
          .mass = 1,
          .position = position,
          .velocity = velocity,
          .angular_velocity = spin};
}

/// Of 1 kg, with 0.04 m^2 on the ground.
Body box(const Vec3& velocity = zero) {
  return {.name = "box",
          .shape = Shape::box({0.2, 0.2, 0.2}),
          .mass = 1,
          .position = {0, 0, 0.1},
          .velocity = velocity};
}

Simulation after(double time, Scenario scenario) {
  Simulation simulation(Model(std::move(scenario)), 1);
  simulation.advance_to(time);
  return simulation;
}

BodyState last_body(const Simulation& simulation) {
  return simulation.body({.index = simulation.model().body_count() - 1});
}

void basics() {
  const std::string_view number = version();
  check(std::stoi(std::string(number)) >= 1);

  const Pose turned{.position = {1, 0, 0}, .orientation = Quat(Eigen::AngleAxisd(pi / 2, Vec3::UnitZ()))};
  check(near(turned * Vec3(1, 0, 0), {1, 1, 0}) && near((turned * inverse(turned)).position, zero));

  const Curve curve = line(2);
  check(near(curve.at(3), 6) && near(curve.slope(3), 2) && near(curve.integral(3), 9));
  check(curve.points().back() == Curve::Point{.x = 1, .y = 2});

  const TimeTable ramp(
      std::vector<TimeTable::Row>{{.time = 0, .value = zero}, {.time = 2, .value = {4, 0, 0}}});
  check(near(ramp.at(1), {2, 0, 0}) && ramp.rows().size() == 2 && near(TimeTable().at(1), zero));

  const InputError error("bodies.0.mass", "mine");
  check(error.key() == "bodies.0.mass" && error.problem() == "mine" && InputError("mine").key().empty());
  check(throws<std::runtime_error>([] { throw RunError("mine"); }));
  check(throws<std::runtime_error>([] { (void)Model({.duration = -1, .bodies = {ball()}}); }));
}

void flight() {
  const Mat3 inertia = Vec3(0.002, 0.002, 0.003).asDiagonal();
  Body top = ball(zero, {1, 0, 0}, {0, 0, 2});
  top.orientation = Quat::Identity();
  top.center_of_mass = Vec3(0, 0, 0.01);
  top.inertia = inertia;
  for (const Integrator& integrator :
       {Integrator{.method = Method::rk4, .accuracy = Accuracy::fast, .dt = 0.01},
        Integrator{.method = Method::dopri5, .accuracy = Accuracy::precise, .max_dt = 0.01},
        Integrator{.accuracy = Accuracy::standard, .max_dt = 0.01, .sleep = true}}) {
    const Simulation simulation = after(0.5, {.name = "flight",
                                              .duration = 0.5,
                                              .gravity = {0, 0, -8},
                                              .integrator = integrator,
                                              .bodies = {top}});
    const BodyState state = last_body(simulation);
    check(near(state.position, {0.5, 0, -1}, 1e-4) && near(state.velocity, {1, 0, -4}, 1e-4));
    check(near(state.orientation.z(), std::sin(0.5), 1e-4) && near(state.angular_velocity, {0, 0, 2}, 1e-4));
    const Energy energy = simulation.energy();
    check(near(energy.kinetic, 8.506, 1e-3) && near(energy.potential, -7.92, 1e-3) &&
          near(energy.total(), 0.586, 1e-3));
    const Summary summary = simulation.summary();
    check(summary.steps >= 50 && summary.shortest_step <= summary.longest_step &&
          summary.longest_step < 0.0101);
    const MassProperties& mass = simulation.model().mass_properties({});
    check(near(mass.mass, 1) && near(mass.center_of_mass, {0, 0, 0.01}) && mass.inertia.isApprox(inertia));
  }
}

void names_and_choices() {
  const Model model(
      {.materials = {{"wood", Material{.density = 500}}},
       .excluded_pairs = {NamePair{"crates", "ball"}},
       .bodies = {ground(),
                  {.name = "crate",
                   .shape = Shape::box({0.2, 0.2, 0.2}),
                   .material = "wood",
                   .group = "crates",
                   .position = {0, 0, 0.1},
                   .repeat = Repeat{.count = {2, 1, 1}, .step = {1, 0, 0}}},
                  {.name = "ball", .shape = Shape::sphere(0.1), .density = 750, .position = {0, 0, 0.15}}}});
  const BodyId second = model.body("crate[1]");
  check(model.body_count() == 4 && second == BodyId{.index = 2} && second < model.body("ball"));
  check(model.name(second) == "crate[1]" && model.description(second).name == "crate");
  check(near(model.mass_properties(second).mass, 4) &&
        near(model.mass_properties(model.body("ball")).mass, pi));
  check(near(Simulation(model).body(second).position, {1, 0, 0.1}));
  check(throws([&] { (void)model.body("nobody"); }));

  const Choices& choices = model.choices();
  check(choices.stiffness > 0 && model.scenario().contact.stiffness == choices.stiffness);
  check(!choices.stiffness_reason.empty() && choices.resting_step > 0 && choices.impact_step > 0);
  check(Model({.contact = {.law = Law::foundation}, .bodies = {ground(), box()}})
            .choices()
            .foundation_stiffness > 0);
  check(!Model({.bodies = {ground(), ball({0, 0, 0.05})}}).warnings().empty());
}

void rest() {
  Simulation simulation = after(
      0.5, {.output = Output{.sensor_rate = 1000},
            .contact_pairs = {ContactPair{.between = {"ground", "box"},
                                          .contact = {.law = Law::linear, .stiffness = 1e4, .damping = 200}}},
            .bodies = {ground(), box()},
            .sensors = {{.name = "lid",
                         .type = SensorType::accelerometer,
                         .body = "box",
                         .point = Vec3(0, 0, 0.2),
                         .orientation = Quat::Identity()},
                        {.name = "scale", .type = SensorType::load_cell, .body = "ground", .from = "box"},
                        {.name = "height",
                         .type = SensorType::distance,
                         .bodies = {"world", "box"},
                         .points = std::array{zero, Vec3(0, 0, 0.2)}}}});
  const double depth = g / 1e4;
  const ContactForces forces = simulation.contact_forces(true);
  const PairForce& pair = forces.pairs.at(0);
  check(pair.a.index == 0 && pair.b.index == 1 && near(forces.on_body.at(0), {0, 0, -g}, 0.01));
  check(near(pair.force, {0, 0, g}, 0.01) && near(pair.point, zero, 0.002) && near(pair.torque, zero, 0.01));
  double borne = 0;
  for (const ContactSample& sample : forces.samples) {
    check(sample.a == pair.a && sample.b == pair.b && !sample.slipping &&
          near(sample.friction_force, zero, 0.01));
    check(near(sample.depth, depth, 1e-5) && near(sample.position.z(), -depth / 2, 1e-5));
    borne += sample.normal_force * sample.normal.z();
  }
  check(near(borne, g, 0.01) && simulation.contact_forces().samples.empty());
  const Energy energy = simulation.energy();
  check(near(energy.elastic, g * depth / 2, 1e-4) && near(energy.dissipated, g * depth / 2, 5e-4));
  check(near(simulation.sensor("scale").components.at(2).now, -g, 0.01));
  check(near(simulation.sensor("height").components.at(0).now, 0.2 - depth, 1e-5));

  const SensorRecord lid = simulation.sensor("lid");
  const SensorComponent& z = lid.components.at(2);
  check(lid.rate == 1000 && lid.first == 0 && lid.size() == 501 && near(lid.time(400), 0.4) &&
        lid.body == "box");
  check(z.name == "z" && z.unit == "m/s2" && near(z.values.at(400), g, 0.01));
  // Critically damped, the force overshoots by exp(-2) at 2 / omega.
  check(near(z.peak, g * (1 + std::exp(-2)), 0.5) && near(z.peak_time, 0.02, 0.01));
  check(near(lid.resultant_peak, z.peak, 0.1) && near(lid.resultant_peak_time, 0.02, 0.01));
  check(near(lid.position.at(400), {0, 0, 0.2 - depth}, 1e-5) && near(lid.velocity.at(400), zero, 1e-4));
  check(near(lid.orientation.at(400).w(), 1) && near(lid.initial_velocity, zero));
  const std::size_t taken = simulation.take_samples("lid").size();
  check(taken > 0 && simulation.sensor("lid").first == taken);
}

void laws() {
  const auto sinks = [](const Scenario& scenario) {
    return 0.1 - last_body(after(0.5, scenario)).position.z();
  };
  check(near(sinks({.contact = {.law = Law::foundation, .stiffness = 2.5e5, .sampling = 2},
                    .bodies = {ground(), box()}}),
             g / 1e4, 2e-5));

  Body rubber = ball({0, 0, 0.1});
  rubber.material = "rubber";
  const Material soft{.youngs_modulus = 0.91e6, .poisson_ratio = 0.3, .contact = {.law = Law::hertz}};
  check(near(sinks({.materials = {{"rubber", soft}}, .bodies = {ground(), rubber}}),
             std::pow(0.75 * g / (1e6 * std::sqrt(0.1)), 2.0 / 3), 2e-5));

  const ContactProperties rough{.friction = 0.6, .kinetic_friction = 0.2, .rolling_friction = 0};
  check(near(last_body(after(0.2, {.contact = rough, .bodies = {ground(), box({1, 0, 0})}})).velocity.x(),
             1 - 0.2 * g * 0.2, 0.02));
}

void impacts() {
  Scenario scenario{.gravity = zero,
                    .contact = {.stiffness = 1e6, .restitution = 1},
                    .bodies = {ground(), ball({0, 0, 0.11}, {0, 0, -1})}};
  const Summary summary = after(0.05, scenario).summary();
  const Peak& force = summary.peak_force;
  check(near(force.value, 1000, 20) && near(force.time, 0.01 + pi / 2000, 5e-4) && force.a < force.b);
  check(near(summary.deepest_overlap.value, 1e-3, 2e-5) &&
        near(summary.deepest_overlap_share.value, 0.005, 2e-4));
  check(summary.stiffening.value == 0 && summary.ledger_error < 0.02);

  scenario.contact = {.stiffness = 1e4, .restitution = 0.5, .impact_overlap = 0.005};
  const Simulation stiffened = after(0.05, scenario);
  check(near(last_body(stiffened).velocity.z(), 0.5, 0.02) && stiffened.summary().stiffening.value > 1);

  scenario.contact = {.stiffness = 1e9};
  scenario.integrator.dt = 0.004;
  check(throws<std::runtime_error>([&] { after(0.05, scenario); }));
}

void crush() {
  // Each loads at 1e4 N/m, so 1 kg at 1 m/s goes in by 10 mm, and each gives back 2.5 mm.
  const Crushing foam = Foam{.stress = line(2.5e4), .thickness = 0.1};
  for (const ContactProperties& contact :
       {ContactProperties{.law = Law::crush, .curve = line(1e4), .unloading_stiffness = 4e4},
        ContactProperties{.law = Law::crush, .curve = Crash3{.a = 125, .b = 5e4, .width = 0.2}},
        ContactProperties{.law = Law::crush, .curve = foam, .unloading_stiffness = 1e5}}) {
    const Simulation simulation = after(
        0.05, {.gravity = zero,
               .contact = contact,
               .bodies = {ground(), box({0, 0, -1})},
               .sensors = {{.name = "crush", .type = SensorType::crush, .body = "box"},
                           {.name = "dent", .type = SensorType::crush, .body = "box", .permanent = true}}});
    check(near(simulation.sensor("crush").resultant_peak, 0.01, 3e-4));
    check(near(simulation.sensor("dent").components.at(0).now, 0.0075, 3e-4));
    check(near(simulation.energy().plastic + simulation.energy().kinetic, 0.5, 0.02));
  }
  // A straight way back that starts from 7.5 mm returns a quarter of the energy.
  const Curve back({{.x = 0.0075, .y = 0}, {.x = 0.01, .y = 100}});
  check(near(after(0.05, {.gravity = zero,
                          .contact = {.law = Law::crush, .curve = line(1e4), .unloading_curve = back},
                          .bodies = {ground(), box({0, 0, -1})}})
                 .energy()
                 .plastic,
             0.375, 0.02));
}

void joints() {
  const auto joined = [](double time, const Body& body, Joint joint) {
    joint.bodies = {"world", "ball"};
    joint.name = "joint";
    return after(time, {.gravity = zero,
                        .output = {.sensor_rate = 1000},
                        .bodies = {body},
                        .joints = {joint},
                        .sensors = {{.name = "spin", .type = SensorType::gyro, .body = "ball"},
                                    {.name = "load", .type = SensorType::joint_load, .joint = "joint"}}});
  };
  const Vec3 x = Vec3::UnitX();
  const Simulation hinge = joined(
      0.1, ball(), {.type = JointType::hinge, .point = zero, .axis = x, .stiffness = 0.4, .rest = 0.1});
  check(near(hinge.sensor("spin").components.at(0).now, std::sin(1), 0.01));
  check(near(hinge.sensor("load").components.at(3).now, 0.04 * std::cos(1), 0.001));
  check(hinge.model().choices().joint_step > 0);

  const Joint damped{.type = JointType::slider, .axis = x, .damping = 1, .friction = 1, .collide = true};
  check(near(last_body(joined(0.1, ball(zero, x), damped)).velocity.x(), 2 * std::exp(-0.1) - 1, 0.01));
  const Joint stopped{
      .type = JointType::slider, .axis = x, .limits = std::array{-0.05, 0.05}, .restitution = 0.5};
  check(near(last_body(joined(0.1, ball(zero, x), stopped)).velocity.x(), -0.5, 0.02));
  const Joint socket{.type = JointType::ball, .axis = Vec3::UnitZ(), .cone = 0.25, .restitution = 0.5};
  check(near(last_body(joined(0.1, ball(zero, zero, 5 * x), socket)).angular_velocity.x(), -2.5, 0.1));

  // The pull on it rises by 100 N a second.
  const TimeTable ramp({{.time = 0, .value = zero}, {.time = 1, .value = {100, 0, 0}}});
  const Joint weld{
      .type = JointType::weld,
      .bodies = {"world", "ball"},
      .break_force = 5,
      .break_torque = 100,
      .holding = Holding{.stiffness = 1e6, .angular_stiffness = 4e3, .knee = 0.001, .angular_knee = 0.01}};
  const Simulation torn = after(
      0.1,
      {.gravity = zero, .bodies = {ball()}, .loads = {{.body = "ball", .force = ramp}}, .joints = {weld}});
  const JointBreak broken = torn.summary().breaks.at(0);
  check(broken.joint == 0 && near(broken.time, 0.05, 0.005) && !torn.warnings().empty());
}

void springs_and_belts() {
  // 1 kg on 100 N/m and 20 N s/m is critically damped, and starts 0.1 m out.
  const Spring plain{.bodies = {"world", "ball"},
                     .points = {Vec3(-1, 0, 0), zero},
                     .stiffness = 100,
                     .damping = 20,
                     .rest_length = 0.9,
                     .tension_only = false,
                     .name = "plain"};
  const Spring tabled{.bodies = plain.bodies,
                      .points = plain.points,
                      .rest_length = 0.9,
                      .curve = line(100),
                      .damping_curve = line(20)};
  for (const Spring& spring : {plain, tabled}) {
    const BodyState state = last_body(after(0.1, {.gravity = zero, .bodies = {ball()}, .springs = {spring}}));
    check(near(state.position.x(), 0.2 * std::exp(-1) - 0.1, 1e-3));
  }

  // It is drawn in against the limiter, which then holds the tension.
  const Belt belt{.bodies = {"world", "ball"},
                  .points = {Vec3(-1, 0, 0), zero},
                  .stiffness = 1e4,
                  .damping = 0,
                  .slack = 0.001,
                  .friction = 0,
                  .pretensioner = Pretensioner{.time = 0.001, .duration = 0.01, .pull = 0.005, .force = 100},
                  .load_limiter = LoadLimiter{.force = 10, .max_payout = 1},
                  .name = "lap"};
  const Simulation held = after(
      0.05,
      {.gravity = zero,
       .bodies = {ball(zero, {1, 0, 0})},
       .belts = {belt},
       .sensors = {Sensor{.name = "tension", .type = SensorType::belt_force, .belt = "lap", .segment = 0}}});
  check(near(held.sensor("tension").components.at(0).now, 10, 0.2) &&
        near(last_body(held).velocity.x(), 0.515, 0.02));
}

void driving() {
  const TimeTable steady(Vec3(2, 0, 0));
  Body driven = ball();
  driven.motion = Motion{.acceleration = steady};
  check(near(last_body(after(0.5, {.bodies = {driven}})).position, {0.25, 0, 0}));
  driven.motion = Motion{.velocity = steady};
  check(near(last_body(after(0.5, {.bodies = {driven}})).position, {1, 0, 0}));

  for (const Axes axes : {Axes::world, Axes::body}) {
    const Load load{
        .body = "ball", .force = steady, .torque = TimeTable(Vec3(0.004, 0, 0)), .point = zero, .axes = axes};
    const BodyState state = last_body(after(0.5, {.gravity = zero, .bodies = {ball()}, .loads = {load}}));
    check(near(state.velocity, {1, 0, 0}, 1e-4) && near(state.angular_velocity, {0.5, 0, 0}, 1e-4));
  }
}

void own_forces_and_states() {
  const Model model({.gravity = zero, .integrator = {.max_dt = 0.01}, .bodies = {ball()}});
  const BodyId id = model.body("ball");
  const Force force = [id](ForceContext& now) {
    now.add_force(id, {2 * now.time(), 0, 0});
    now.add_force(id, {0, 1, 0}, now.body(id).position);
    now.add_torque(id, {0, 0, 0.004});
  };
  Simulation first(model);
  first.add_force(force);
  Simulation simulation(std::move(first));
  State saved = simulation.state();
  simulation.step(1e-9);
  check(simulation.time() == 1e-9 && saved.time() == 0);
  simulation.step();
  saved = simulation.state();
  simulation.advance_to(1);
  const BodyState end = simulation.body(id);
  check(near(end.velocity, {1, 1, 0}, 1e-4) && near(end.angular_velocity, {0, 0, 1}, 1e-4));
  check(near(simulation.energy().work, 1.002, 1e-3));

  simulation = Simulation(model, 2);
  simulation.add_force(force);
  simulation.set_state(saved);
  simulation.advance_to(1);
  check(simulation.body(id).position == end.position);
}

}  // namespace

void use_engine() {
  basics();
  flight();
  names_and_choices();
  rest();
  laws();
  impacts();
  crush();
  joints();
  springs_and_belts();
  driving();
  own_forces_and_states();
}

}  // namespace user
