#include "jounce/core/detail/parallel.hpp"
#include "support.hpp"

namespace jounce::test {

TEST_CASE("no bit depends on the number of threads", "[long]") {
  // Large enough that every loop is shared out.
  Scenario scenario = heap(1, 24, 2);
  scenario.integrator.accuracy = Accuracy::fast;
  for (Body& body : scenario.bodies) body.velocity.z() -= body.fixed ? 0 : 4;
  const Simulation one = run_to(scenario, 0.06, 1);
  REQUIRE(one.contact_forces().pairs.size() > 200);
  CHECK(same_bits(one, run_to(scenario, 0.06, 2)));
  CHECK(same_bits(one, run_to(scenario, 0.06, 5)));
}

TEST_CASE("a copy of the state goes on to the same bits") {
  Scenario scenario = heap(2, 2, 3);
  scenario.integrator = {
      .method = GENERATE(Method::rk4, Method::dopri5), .accuracy = Accuracy::fast, .sleep = true};
  Simulation first = run_to(scenario, 0.25);
  const State saved = first.state();
  first.advance_to(0.5);
  Simulation second(first.model(), 2);
  second.set_state(saved);
  CHECK(second.time() == 0.25);
  (void)second.contact_forces(true);
  second.advance_to(0.5);
  CHECK(same_bits(first, second));
  CHECK_THROWS_WITH(run_to(scenario, 0).set_state(saved), says("another model"));
}

TEST_CASE("a spring of one's own is followed with no step given, and its work is counted") {
  const double omega = GENERATE(3.0, 3000.0);
  Simulation run(Model({.gravity = Vec3::Zero(), .bodies = {cube("mass", 0.1, 2, {0.5, 0, 0})}}), 1);
  const BodyId mass = run.model().body("mass");
  run.add_force(
      [&](ForceContext& now) { now.add_force(mass, -2 * omega * omega * now.body(mass).position); });
  run.advance_to(20 / omega);
  CHECK_THAT(run.body(mass).position.x(), WithinAbs(0.5 * std::cos(20.0), 1e-5));
  CHECK_THAT(run.energy().work, WithinRel(run.energy().kinetic, 1e-5));
}

TEST_CASE("loads follow their tables, points and axes") {
  Scenario scenario{.gravity = Vec3::Zero(), .bodies = {cube("box", 0.6, 5, {1, 2, 3})}};
  SECTION("a short pulse gives its impulse") {
    scenario.loads = {
        {.body = "box",
         .force = TimeTable({{0.3, Vec3::Zero()}, {0.3001, {1e4, 0, 0}}, {0.3003, Vec3::Zero()}})}};
    const Simulation run = run_to(scenario, 1);
    CHECK_THAT(run.body({0}).velocity.x(), WithinRel(1.5 / 5, 1e-9));
    CHECK_THAT(run.energy().work, WithinRel(1.5 * 1.5 / 10, 1e-6));
  }
  SECTION("a thruster on the rim keeps its lever as the body turns") {
    scenario.loads = {
        {.body = "box", .force = TimeTable(Vec3(0, 2, 0)), .point = Vec3(1.3, 2, 3), .axes = Axes::body}};
    CHECK_THAT(run_to(scenario, 3).body({0}).angular_velocity.z(), WithinRel(0.6 / 0.3 * 3, 1e-6));
  }
  SECTION("a torque turns it") {
    scenario.loads = {{.body = "box", .torque = TimeTable(Vec3(0.15, 0, 0))}};
    CHECK_THAT(run_to(scenario, 2).body({0}).orientation.angularDistance(turn(1, Vec3::UnitX())),
               WithinAbs(0, 1e-7));
  }
}

TEST_CASE("excluded pairs and groups pass through each other, and nothing else does") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .bodies = {ball("a", 0.1, 1, {-1, 0, 0}, {1, 0, 0}), ball("b", 0.1, 1, Vec3::Zero()),
                               ball("c", 0.1, 1, {1, 0, 0})}};
  scenario.bodies[0].group = scenario.bodies[1].group = "ghosts";
  scenario.excluded_pairs = {GENERATE(NamePair{"b", "a"}, NamePair{"ghosts", "ghosts"})};
  const Simulation run = run_to(scenario, 2.5);
  CHECK(run.body({1}).velocity.isZero(0));
  CHECK_THAT(run.body({2}).velocity.x(), WithinAbs(0.65, 1e-3));
}

TEST_CASE("a sleeping stack keeps its forces, costs few steps and wakes when it is hit") {
  Body boxes = cube("box", 0.1, 1, {0, 0, 0.05});
  boxes.repeat = Repeat{{1, 1, 4}, {0, 0, 0.1}};
  Scenario scenario{.duration = 5,
                    .bodies = {ground(), boxes, ball("ball", 0.05, 1, {-8, 0, 0.35}, {2, 0, 3.95 * g / 2})}};
  scenario.excluded_pairs = {{"ball", "ground"}};

  const Simulation awake = run_to(scenario, 3.9);
  scenario.integrator.sleep = true;
  Simulation run = run_to(scenario, 3.9);
  CHECK(run.body({4}).velocity.isZero(0));
  CHECK_THAT(run.contact_forces().on_body[0].z(), WithinRel(-4 * g, 1e-3));
  CHECK(run.summary().steps < awake.summary().steps / 3);
  run.advance_to(4.3);
  CHECK((run.body({4}).position - Vec3(0, 0, 0.35)).norm() > 0.01);
  CHECK(run.summary().ledger_error < 0.01);
}

TEST_CASE("a body that gains speed, however slowly, does not fall asleep") {
  const Scenario scenario{.gravity = {1e-4 * g, 0, -g},
                          .integrator = {.sleep = true},
                          .bodies = {ground(), ball("ball", 0.05, 1, {0, 0, 0.05})}};
  CHECK_THAT(run_to(scenario, 5).body({1}).velocity.x(), WithinRel(5.0 / 7 * 1e-4 * g * 5, 2e-3));
}

TEST_CASE("a force that is switched on between steps wakes a sleeper, and drives nothing through a wall") {
  const bool sleep = GENERATE(false, true);
  const Body wall{.name = "wall", .shape = Shape::box({0.01, 9, 9}), .fixed = true, .position = {0.5, 0, 0}};
  Simulation run(Model({.gravity = {0, 0, sleep ? -g : 0},
                        .integrator = {.sleep = sleep},
                        .contact = {.friction = 0},
                        .bodies = {ground(), cube("box", 0.1, 1, {0, 0, sleep ? 0.05 : 1}), wall}}),
                 1);
  double push = 0;
  run.add_force([&](ForceContext& now) { now.add_force({1}, Vec3(push, 0, 0)); });
  run.advance_to(5);
  REQUIRE(run.body({1}).velocity.isZero(0));
  push = 8;
  run.advance_to(8);
  CHECK_THAT(run.body({1}).position.x(), WithinAbs(0.445, 1e-3));
  CHECK_THAT(run.contact_forces().on_body[2].x(), WithinRel(8.0, 1e-3));
}

TEST_CASE("dopri5 bounces a ball as the restitution says") {
  const Scenario scenario{.integrator = {.method = Method::dopri5},
                          .contact = {.stiffness = 1e9, .restitution = 0.8},
                          .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 1.1})}};
  const double fall = std::sqrt(2 / g);
  const Simulation run = run_to(scenario, fall * (1 + 2 * 0.8 + 0.64));
  CHECK_THAT(run.body({1}).position.z() - 0.1, WithinRel(std::pow(0.8, 4), 1e-3));
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("ids, names and times are checked") {
  Body row = cube("box", 0.1, 1, Vec3::Zero());
  row.repeat = Repeat{{2, 3, 1}, {1, 1, 0}};
  Simulation run = run_to({.bodies = {ground(), row}, .loads = {}}, 0);
  CHECK(run.body(run.model().body("box[3]")).position == Vec3(1, 1, 0));
  CHECK(run.model().name({4}) == "box[3]");
  CHECK_THROWS_WITH(run.model().body("box"), says("not the name of one body"));
  CHECK_THROWS_WITH(run.model().body("grund"), says("Did you mean 'ground'?"));
  CHECK_THROWS_AS(run.body({7}), InputError);
  CHECK_THROWS_AS(run.advance_to(-1), InputError);
}

TEST_CASE("shared loops run every chunk once, and pass on an exception") {
  const detail::Workers workers(GENERATE(2, 5));
  std::vector<int> visits(1000);
  for (int loop = 0; loop < 500; ++loop) {
    workers.parallel_for(visits.size(), 7, [&](const detail::Chunk& chunk) {
      for (std::size_t i = chunk.begin; i < chunk.end; ++i) ++visits[i];
    });
  }
  CHECK(std::ranges::count(visits, 500) == 1000);
  const auto fail_late = [](const detail::Chunk& chunk) {
    if (chunk.index == 99) throw RunError("late");
  };
  CHECK_THROWS_AS(workers.parallel_for(100, 1, fail_late), RunError);
  CHECK_NOTHROW(workers.parallel_for(99, 1, fail_late));
}

}  // namespace jounce::test
