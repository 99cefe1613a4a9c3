// What must hold for any scene: it does not matter how large it is, where, or which way up.
#include "momenta.hpp"

namespace jounce::test {

TEST_CASE("a stack stands and weighs the same at any size, place and orientation") {
  const double edge = GENERATE(1e-4, 0.1, 100.0);
  const Pose frame = GENERATE(Pose(), Pose{{4e4, -7e4, 2e4}, turn(2.1, {1, 2, 3})});
  const double tick = std::sqrt(edge / g);
  Scenario scenario{
      .duration = 30 * tick, .gravity = frame.orientation * Vec3(0, 0, -g), .bodies = {ground()}};
  for (int i = 0; i < 8; ++i)
    scenario.bodies.push_back(
        cube(std::to_string(i), edge, 2000 * std::pow(edge, 3), edge * Vec3(0.02 * (i % 2), 0, i + 0.5)));
  for (Body& body : scenario.bodies) {
    body.position = frame * body.position;
    body.orientation = frame.orientation;
  }
  CAPTURE(edge, frame.position.x());
  const Simulation run = run_to(scenario, scenario.duration);
  CHECK((run.body({8}).position - scenario.bodies[8].position).norm() < 2e-3 * edge);
  CHECK(run.contact_forces().on_body[0].isApprox(16000 * std::pow(edge, 3) * scenario.gravity, 1e-3));
  CHECK(run.summary().steps < 20000);
  CHECK(run.warnings().empty());
}

TEST_CASE("nothing passes through a thin plate, from any speed") {
  const double speed = GENERATE(0.5, 40.0, 3000.0);
  Random random(5);
  for (const Shape& shape : every_shape(0.05)) {
    const Scenario scenario{.gravity = Vec3::Zero(),
                            .bodies = {{.name = "plate", .shape = Shape::box({2e-4, 1, 1}), .fixed = true},
                                       {.name = "shot",
                                        .shape = shape,
                                        .density = 8000,
                                        .position = {-0.77, 0, 0},
                                        .orientation = random.turn(),
                                        .velocity = {speed, 0, 0}}}};
    const Simulation run = run_to(scenario, 1 / speed);
    CHECK(run.body({1}).position.x() < 0);
    CHECK(run.summary().deepest_overlap_share.value < 0.1);
  }
}

TEST_CASE("a speed that the scenario does not foretell is stopped too") {
  Simulation run(Model({.gravity = Vec3::Zero(),
                        .contact = {.restitution = 0.5},
                        .bodies = {{.name = "plate", .shape = Shape::box({1e-3, 1, 1}), .fixed = true},
                                   ball("shot", 0.005, 0.004, {-3, 0, 0})}}),
                 1);
  run.add_force(
      [](ForceContext& now) { now.add_force({1}, Vec3(80 * std::max(1 - now.time() / 0.01, 0.0), 0, 0)); });
  run.advance_to(0.05);
  CHECK_THAT(run.body({1}).velocity.x(), WithinRel(-50.0, 2e-3));
  CHECK(run.summary().stiffening.value > 1000);
}

TEST_CASE("colliding bodies keep their momentum, and account for their energy", "[long]") {
  const unsigned seed = GENERATE(1U, 2U, 3U);
  Scenario cloud = heap(seed, 3, 3);
  cloud.gravity.setZero();
  cloud.bodies.erase(cloud.bodies.begin());
  for (Body& body : cloud.bodies) body.velocity += 4 * (Vec3(0.225, 0.225, 0.35) - body.position);
  const Simulation before = run_to(cloud, 0);
  const Simulation after = run_to(cloud, 0.4);
  CHECK((momenta_of(after).linear - momenta_of(before).linear).norm() < 1e-11);
  CHECK((momenta_of(after).angular - momenta_of(before).angular).norm() < 1e-5);
  CHECK(after.energy().dissipated > 0.5 * before.energy().kinetic);
  CHECK_THAT(after.energy().total(), WithinRel(before.energy().total(), 5e-3));
}

TEST_CASE("crossed logs, which are free to roll, do not drive themselves") {
  const Shape log = GENERATE(Shape::cylinder(0.05, 0.6), Shape::capsule(0.05, 0.6));
  const Body under{.name = "under",
                   .shape = log,
                   .mass = 2,
                   .position = {-0.2, 0, 0.05},
                   .orientation = lying,
                   .repeat = Repeat{{2, 1, 1}, {0.4, 0, 0}}};
  Body over{.name = "over",
            .shape = log,
            .mass = 2,
            .position = {0, -0.2, 0.15},
            .orientation = turn(pi / 2, Vec3::UnitY()),
            .velocity = {0.004, 0, 0},
            .repeat = Repeat{{1, 2, 1}, {0, 0.4, 0}}};
  Simulation run = run_to({.bodies = {ground(), under, over}}, 1);
  const Energy rolling = run.energy();
  run.advance_to(10);
  // They gain a little by rolling toward the side that sags more.
  CHECK(run.energy().kinetic < 2 * rolling.kinetic);
  CHECK_THAT(run.energy().total(), WithinAbs(rolling.total(), 0.02 * rolling.kinetic));
}

TEST_CASE("a can that wobbles on its rim gains no energy") {
  const Quat tilt = turn(0.25, Vec3::UnitX());
  const Body can{.name = "can",
                 .shape = Shape::cylinder(0.033, 0.12),
                 .mass = 0.4,
                 .position = {0, 0, 0.06 * std::cos(0.25) + 0.033 * std::sin(0.25)},
                 .orientation = tilt,
                 .velocity = {0.1, 0, 0}};
  Simulation run = run_to({.bodies = {ground(), can}}, 0);
  const double start = run.energy().kinetic + run.energy().potential;
  for (int frame = 1; frame <= 1000; ++frame) {
    run.advance_to(0.01 * frame);
    REQUIRE(run.energy().kinetic + run.energy().potential <= start);
  }
  CHECK(run.summary().ledger_error < 0.1);
}

TEST_CASE("a slender box stands just inside its tipping angle, and falls just outside") {
  const double share = GENERATE(0.96, 1.01);
  const Simulation run = run_to(
      {.duration = 3,
       .gravity = g * Vec3(0.25 * share, 0, -1).normalized(),
       .contact = {.friction = 0.8},
       .bodies = {ground(),
                  {.name = "box", .shape = Shape::box({0.1, 0.1, 0.4}), .mass = 1, .position = {0, 0, 0.2}}}},
      3);
  CHECK((run.body({1}).position.z() > 0.19) == (share < 1));
}

TEST_CASE("every shape comes to rest on every other kind of support") {
  Random random(9);
  const std::vector<Body> supports{
      ground(),
      {.name = "box", .shape = Shape::box({3, 3, 1}), .fixed = true, .position = {0, 0, -0.5}},
      {.name = "drum", .shape = Shape::cylinder(2, 1), .fixed = true, .position = {0, 0, -0.5}},
      {.name = "hull",
       .shape = Shape::convex({{3, 0, 0}, {-2, 2, 0}, {-2, -2, 0}, {0, 0, -1}}),
       .fixed = true}};
  for (const Body& support : supports) {
    int count = 0;
    for (const Shape& shape : every_shape()) {
      CAPTURE(support.name, count++);
      const Simulation run = run_to({.duration = 4,
                                     .contact = {.rolling_friction = 0.1},
                                     .bodies = {support,
                                                {.name = "part",
                                                 .shape = shape,
                                                 .mass = 1,
                                                 .position = {0, 0, 0.2},
                                                 .orientation = random.turn()}}},
                                    4);
      CHECK(run.contact_forces().on_body[1].isApprox(Vec3(0, 0, g), 1e-3));
      CHECK(run.energy().kinetic < 1e-8);
      CHECK(run.summary().ledger_error < 0.01);
    }
  }
}

}  // namespace jounce::test
