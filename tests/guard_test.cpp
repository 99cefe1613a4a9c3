#include "support.hpp"

namespace jounce::test {

TEST_CASE("a stated step that is too long stops the run, with the names and a step that works") {
  Scenario scenario{.integrator = {.dt = 1e-3},
                    .contact = {.stiffness = 1e8},
                    .bodies = {ground(), cube("crate", 0.2, 1, {0, 0, 0.2})}};
  Simulation run(Model(scenario), 1);
  std::string message;
  try {
    run.advance_to(1);
  } catch (const RunError& error) {
    message = error.what();
  }
  REQUIRE_THAT(message, says("'ground' and 'crate'") && says("too long"));
  CHECK_THROWS_WITH(run.step(), message);
  scenario.integrator.dt = std::stod(message.substr(message.find("or to ") + 6));
  CHECK(run_to(scenario, 0.3).warnings().empty());
}

TEST_CASE("a stated step that would skip a wall stops the run") {
  const Scenario scenario{
      .gravity = Vec3::Zero(),
      .integrator = {.dt = 1e-3},
      .contact = {.stiffness = 100},
      .bodies = {cube("wall", 0.01, 1, Vec3::Zero()), ball("shot", 0.005, 1, {-1.05, 0, 0}, {100, 0, 0})}};
  CHECK_THROWS_WITH(run_to(scenario, 0.1), says("'wall' and 'shot'") && says("pass through"));
}

TEST_CASE("a coarse impact is a warning") {
  const Scenario scenario{.gravity = Vec3::Zero(),
                          .integrator = {.dt = 1e-3},
                          .contact = {.stiffness = 8e5, .damping = 0},
                          .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.2}, {0, 0, -1})}};
  CHECK_THAT(run_to(scenario, 0.3).warnings().back(), says("took only"));
}

TEST_CASE("a stiffness too soft to hold stops the run") {
  Body plate{.name = "plate", .shape = Shape::box({1, 1, 0.01}), .fixed = true};
  CHECK_THROWS_WITH(
      run_to({.contact = {.stiffness = 10}, .bodies = {plate, ball("ball", 0.02, 1, {0, 0, 0.1})}}, 1),
      says("'plate' and 'ball'") && says("Raise the stiffness"));
}

TEST_CASE("the remedy for a deep overlap names a key that the law has, and works") {
  Scenario scenario{.contact = {.law = Law::hertz}, .bodies = {ground(), ball("ball", 0.1, 3, {0, 0, 0.2})}};
  scenario.materials["jelly"] = {.youngs_modulus = 4e4, .poisson_ratio = 0.3};
  for (Body& body : scenario.bodies) body.material = "jelly";
  CHECK_THAT(run_to(scenario, 0.3).warnings().at(0), says("'youngs_modulus'") && !says("stiffness"));
  scenario.materials["jelly"].youngs_modulus = 4e7;
  CHECK(run_to(scenario, 0.3).warnings().empty());
}

TEST_CASE("a ledger error that no step cures is not blamed on the step") {
  std::vector<Vec3> corners;
  corners.reserve(24);
  for (int i = 0; i < 24; ++i)
    corners.push_back(turn(pi * i / 6, Vec3::UnitZ()) * Vec3(0.033, 0, i < 12 ? -0.0575 : 0.0575));
  const Body prism{.name = "prism",
                   .shape = Shape::convex(corners),
                   .mass = 0.35,
                   .position = {0, 0, 0.0575 * std::cos(pi / 18) + 0.033 * std::sin(pi / 18)},
                   .orientation = turn(pi / 18, Vec3::UnitX()),
                   .angular_velocity = {0, 0, 5}};
  Scenario scenario{.integrator = {.accuracy = Accuracy::precise},
                    .contact = {.stiffness = 5e4},
                    .bodies = {ground(), prism}};
  CHECK_THAT(run_to(scenario, 3).warnings().at(0), says("no shorter step") && says("Raise the stiffness"));
  scenario.contact.stiffness = 5e6;
  CHECK(run_to(scenario, 3).warnings().empty());
}

TEST_CASE("a ledger that runs away stops the run") {
  // At 1.3 radians a step RK4 is stable, but bleeds an undamped ringing of its energy.
  const Scenario scenario{.integrator = {.dt = 1.3e-2},
                          .contact = {.stiffness = 1e4, .damping = 0},
                          .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.1})}};
  CHECK_THROWS_WITH(run_to(scenario, 5), says("energy ledger") && says("'ball'") && says("integrator.dt"));
}

TEST_CASE("a force that is not a number stops the run") {
  const Method method = GENERATE(Method::rk4, Method::dopri5);
  Simulation run(
      Model({.integrator = {.method = method}, .bodies = {ground(), cube("crate", 0.2, 1, {0, 0, 0.1})}}), 1);
  run.add_force([](ForceContext& now) { now.add_force({1}, Vec3(std::sqrt(0.1 - now.time()), 0, 0)); });
  CHECK_THROWS_WITH(run.advance_to(1), says("'crate' is no longer a number"));
}

TEST_CASE("a starting overlap is a warning with the pair and its depth, and the run goes on") {
  const double depth = GENERATE(0.002, 0.06);
  const Scenario scenario{
      .bodies = {ground(), cube("under", 0.2, 1, {0, 0, 0.1}), cube("over", 0.2, 1, {0.02, 0, 0.3 - depth})}};
  const Simulation run = run_to(scenario, 1);
  REQUIRE(run.model().warnings().size() == 1);
  CHECK_THAT(run.model().warnings()[0],
             says("'under' and 'over'") && says(depth < 0.01 ? "0.002 m" : "0.06 m"));
}

TEST_CASE("two balls in the very same place part") {
  const Simulation run = run_to(
      {.gravity = Vec3::Zero(), .bodies = {ball("a", 0.1, 1, Vec3::Zero()), ball("b", 0.1, 1, Vec3::Zero())}},
      1);
  CHECK((run.body({0}).position - run.body({1}).position).norm() > 0.2);
}

TEST_CASE("a scene that will take very many steps says why, and its remedy works") {
  Scenario scenario{
      .duration = 10,
      .bodies = {ground(), cube("block", 1, 2500, {0, 0, 0.5}), cube("grain", 1e-3, 2.5e-6, {0.6, 0, 5e-4})}};
  CHECK_THAT(Model(scenario).warnings().at(0), says("'grain' is so light"));
  scenario.contact_pairs = {{{"grain", "ground"}, {.stiffness = 100}},
                            {{"grain", "block"}, {.stiffness = 100}}};
  CHECK(Model(scenario).warnings().empty());
}

TEST_CASE("an automatic stiffness gives way to a stated step, and says so") {
  const Simulation run =
      run_to({.integrator = {.dt = 2e-3}, .bodies = {ground(), cube("crate", 0.2, 1, {0, 0, 0.3})}}, 1);
  CHECK_THAT(run.model().warnings().at(0), says("sink in further"));
  CHECK_THAT(run.summary().longest_step, WithinRel(2e-3, 1e-9));
  CHECK_THAT(run.contact_forces().on_body[1].z(), WithinRel(g, 1e-3));
}

}  // namespace jounce::test
