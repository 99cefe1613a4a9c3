#include "support.hpp"

namespace jounce::test {

TEST_CASE("a block slides the same distance in every direction, and then stays") {
  const double heading = GENERATE(0.0, 0.3, pi / 4, 2.0);
  const Vec3 direction(std::cos(heading), std::sin(heading), 0);
  Body block{.name = "block",
             .shape = Shape::box({0.3, 0.2, 0.05}),
             .mass = 2,
             .position = {0, 0, 0.025},
             .velocity = 2 * direction};
  Simulation run =
      run_to({.contact = {.friction = 0.6, .kinetic_friction = 0.4}, .bodies = {ground(), block}}, 0.2);
  CHECK(run.contact_forces(true).samples.at(0).slipping);
  run.advance_to(2);
  const Vec3 rest = run.body({1}).position;
  CHECK((rest - block.position - 4 / (0.8 * g) * direction).norm() < 1e-3);
  CHECK_FALSE(run.contact_forces(true).samples.at(0).slipping);
  CHECK_THAT(run.energy().dissipated, WithinRel(4.0, 1e-3));
  run.advance_to(20);
  CHECK((run.body({1}).position - rest).norm() < 1e-12);
}

TEST_CASE("a rising push breaks a block away at the static limit") {
  Simulation run = run_to(
      {.contact = {.friction = 0.5, .kinetic_friction = 0.3},
       .bodies =
           {ground(),
            {.name = "block", .shape = Shape::box({0.4, 0.4, 0.05}), .mass = 1, .position = {0, 0, 0.025}}},
       .loads = {{.body = "block", .force = TimeTable({{0, Vec3::Zero()}, {10, {g, 0, 0}}})}}},
      4.95);
  CHECK(run.body({1}).position.x() < 1e-4);
  CHECK_THAT(run.contact_forces().on_body[1].x(), WithinRel(-0.495 * g, 1e-3));
  run.advance_to(5.3);
  CHECK_THAT(run.contact_forces().on_body[1].x(), WithinRel(-0.3 * g, 1e-3));
}

TEST_CASE("a ball leaves a smooth dome or drum at two thirds of its height") {
  const Shape support = GENERATE(Shape::sphere(1), Shape::cylinder(1, 2), Shape::capsule(1, 2));
  Simulation run = run_to({.contact = {.friction = 0},
                           .bodies = {{.name = "dome", .shape = support, .fixed = true, .orientation = lying},
                                      ball("ball", 0.1, 1, 1.1 * Vec3(std::sin(0.05), 0, std::cos(0.05)))}},
                          0.1);
  while (!run.contact_forces().on_body[1].isZero(0)) run.advance_to(run.time() + 2e-4);
  CHECK_THAT(run.body({1}).position.z(), WithinRel(2.0 / 3 * 1.1 * std::cos(0.05), 0.01));
}

TEST_CASE("a plank on rollers goes twice as fast as they do") {
  Scenario scenario{
      .bodies = {ground(),
                 {.name = "plank", .shape = Shape::box({3, 0.3, 0.05}), .mass = 6, .position = {0, 0, 0.225}},
                 {.name = "roller",
                  .shape = Shape::cylinder(0.1, 0.4),
                  .mass = 2,
                  .position = {-0.5, 0, 0.1},
                  .orientation = lying,
                  .repeat = Repeat{{2, 1, 1}, {1, 0, 0}}}},
      .loads = {{.body = "plank", .force = TimeTable(Vec3(7.5, 0, 0))}}};
  const Simulation run = run_to(scenario, 1);
  // Each roller adds 3/8 of its mass.
  CHECK_THAT(run.body({1}).velocity.x(), WithinRel(1.0, 3e-3));
  CHECK_THAT(run.body({2}).velocity.x(), WithinRel(0.5, 3e-3));
}

TEST_CASE("the samples' forces add up to the pair's force and torque") {
  Body tile{.name = "tile",
            .shape = Shape::box({0.3, 0.2, 0.05}),
            .mass = 2,
            .position = {0, 0, 0.025},
            .velocity = {1, 0.5, 0},
            .angular_velocity = {0, 0, 20}};
  const ContactForces forces = run_to({.bodies = {tile, ground()}}, 0.1).contact_forces(true);
  const PairForce& pair = forces.pairs.at(0);
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
  for (const ContactSample& sample : forces.samples) {
    const Vec3 own = sample.normal_force * sample.normal + sample.friction_force;
    force += own;
    torque += (sample.position - pair.point).cross(own);
  }
  CHECK(force.isApprox(pair.force, 1e-9));
  CHECK(torque.isApprox(pair.torque, 1e-3));
  CHECK_THAT(pair.force.z(), WithinRel(-2 * g, 1e-3));
  CHECK(pair.torque.z() > 0.1);
}

}  // namespace jounce::test
