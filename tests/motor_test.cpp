#include "files.hpp"
#include "jounce/engine/detail/checkpoint.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::motors {
namespace {

/// About its hinge it has an inertia of 0.6 kg m^2, and while level a moment of g.
Scenario arm_with(const Motor& motor, double gravity = g) {
  Scenario scenario{.gravity = {0, -gravity, 0},
                    .bodies = {part("arm", 2, 0.1, {0.5, 0, 0})},
                    .joints = {hinge("world", "arm", Vec3::Zero())}};
  scenario.joints[0].name = "shoulder";
  scenario.joints[0].motor = motor;
  return scenario;
}

/// The same with a second motor on a coaxial hinge.
Scenario arm_with_two(const Motor& one, const Motor& other) {
  Scenario scenario = arm_with(one);
  scenario.joints.push_back(hinge("world", "arm", {0, 0, 1}));
  scenario.joints[1].motor = other;
  return scenario;
}

}  // namespace

TEST_CASE("a motor follows a sampled curve, with the effort and work that it takes") {
  std::vector<ScalarTable::Row> rows;
  for (int i = 0; i <= 500; ++i) rows.push_back({i * 0.002, 0.2 + std::sin(3 * i * 0.002)});
  Motor motor{.position = ScalarTable(rows)};
  Scenario scenario = arm_with(motor);
  if (GENERATE(false, true)) {
    scenario.joints[0].motor->max_effort = 100;
    scenario.joints[0].start = {{0.2}, {3}};
  }
  Simulation run(Model(scenario), 1);
  CHECK(run.model().warnings().empty());
  const double energy = run.energy().kinetic + run.energy().potential;
  for (const double time : {0.301, 0.777, 1.0}) {
    run.advance_to(time);
    const double angle = 0.2 + std::sin(3 * time);
    CHECK_THAT(run.joint({0}).position, WithinAbs(angle, 1e-7));
    CHECK_THAT(run.joint({0}).effort, WithinAbs(g * std::cos(angle) - 0.6 * 9 * std::sin(3 * time), 0.05));
    CHECK_THAT(run.joint({0}).work, WithinAbs(run.energy().kinetic + run.energy().potential - energy, 1e-6));
  }
}

TEST_CASE("a corner in a table of position is kept, is warned of, and its impulse is in the ledger") {
  Simulation run(Model(arm_with({.position = ScalarTable({{0, 0}, {0.2, 0}, {0.7, 1}})})), 1);
  CHECK_THAT(run.model().warnings().at(0),
             says("at 0.2 s the motor of the joint 'shoulder' jumps in speed by 2 rad/s"));
  run.advance_to(0.45);
  CHECK_THAT(run.joint({0}).position, WithinAbs(0.5, 1e-12));
  CHECK_THAT(run.energy().work, WithinRel(0.3 * 4 + g * std::sin(0.5), 1e-7));
  run.advance_to(0.7);
  CHECK_THAT(run.joint({0}).velocity, WithinAbs(2, 1e-9));
  run.advance_to(1);
  CHECK_THAT(run.energy().work, WithinRel(g * std::sin(1), 1e-7));
}

TEST_CASE("a limited motor gives all that it has until it has caught up") {
  Simulation run(Model(arm_with({.velocity = ScalarTable(-5), .max_effort = 3}, 0)), 1);
  run.advance_to(0.9);
  CHECK(run.joint({0}).effort == -3);
  CHECK_THAT(run.joint({0}).velocity, WithinRel(-4.5, 1e-9));
  run.advance_to(1.2);
  CHECK_THAT(run.joint({0}).velocity, WithinRel(-5, 1e-9));
  CHECK_THAT(run.joint({0}).position, WithinAbs(-3.5, 1e-4));

  // It sets off with all its effort, brakes in time, and does not overshoot.
  Simulation lifting(Model(arm_with({.position = ScalarTable(1.5), .max_effort = 30})), 1);
  double highest = 0;
  for (int i = 1; i <= 200; ++i) {
    lifting.advance_to(i * 0.005);
    highest = std::max(highest, lifting.joint({0}).position);
  }
  CHECK_THAT(highest, WithinAbs(1.5, 1e-6));
  CHECK_THAT(lifting.joint({0}).effort, WithinRel(g * std::cos(1.5), 1e-6));
}

TEST_CASE("a limited motor stalls against a limit, and one that is not limited stops the run") {
  Scenario scenario = arm_with({.velocity = ScalarTable(2), .max_effort = 1e4});
  scenario.joints[0].limits = {-1, 0.5};
  const Simulation run = run_to(scenario, 0.5);
  CHECK(run.joint({0}).effort == 1e4);
  CHECK_THAT(run.joint({0}).position, WithinAbs(0.5, 0.005));
  CHECK(std::abs(run.joint({0}).velocity) < 1e-9);
  scenario.joints[0].motor->max_effort.reset();
  CHECK_THROWS_WITH(run_to(scenario, 0.5), says("'shoulder' is forced past its limit"));
}

TEST_CASE("a motor that lowers most of what it can hold brakes in time") {
  Simulation run(Model({.bodies = {part("load", 1, 1, Vec3::Zero())},
                        .joints = {{.type = JointType::slider,
                                    .bodies = {"world", "load"},
                                    .axis = Vec3::UnitZ(),
                                    .motor = Motor{.position = ScalarTable(-1), .max_effort = 12}}}}),
                 1);
  double lowest = 0;
  while (run.time() < 2) {
    run.step();
    lowest = std::min(lowest, run.joint({0}).position);
  }
  CHECK_THAT(lowest, WithinAbs(-1, 1e-6));
}

TEST_CASE("a motor on the nut turns a long, fine screw") {
  Scenario scenario{.bodies = {part("screw", 1, 1e-5, {0, 0, 1.5}), part("nut", 20, 0.1, {0, 0, 0.1})},
                    .joints = {hinge("world", "screw", Vec3::Zero()),
                               {.type = JointType::screw,
                                .bodies = {"screw", "nut"},
                                .point = {0, 0, 0.1},
                                .axis = Vec3::UnitZ(),
                                .lead = 1e-3},
                               {.type = JointType::slider,
                                .bodies = {"world", "nut"},
                                .point = {0, 0, 0.1},
                                .axis = Vec3::UnitZ(),
                                .motor = Motor{.velocity = ScalarTable({{0, 0}, {1, 0.01}})}}}};
  const Simulation run = run_to(scenario, 0.5);
  CHECK_THAT(run.joint({0}).velocity, WithinRel(-10 * pi, 1e-9));
  CHECK_THAT(run.joint({2}).effort, WithinRel(20 * g + 0.01 * (20 + 1e-5 * std::pow(2e3 * pi, 2)), 1e-6));
  CHECK(run.warnings().empty());
}

TEST_CASE("a servo is a spring and a damper to its target") {
  const Simulation run =
      run_to(arm_with({.position = ScalarTable(1), .stiffness = 60, .damping = 12}, 0), 0.3);
  CHECK_THAT(run.joint({0}).position, WithinRel(1 - 4 * std::exp(-3), 1e-5));
  CHECK_THAT(run.joint({0}).work, WithinRel(run.energy().kinetic, 1e-4));
}

TEST_CASE("motors that agree share the load, and ones that fight are named") {
  Motor holding{.velocity = ScalarTable(0)};
  if (GENERATE(false, true)) holding.max_effort = 6;
  const Simulation run = run_to(arm_with_two(holding, holding), 0.1);
  CHECK_THAT(run.joint({0}).effort, WithinRel(g / 2, 1e-4));
  CHECK_THAT(run.joint({1}).effort, WithinRel(g / 2, 1e-4));

  const Motor still{.velocity = ScalarTable(0)};
  CHECK_THROWS_WITH(Model(arm_with_two(still, {.velocity = ScalarTable(1)})),
                    says("the joint 'shoulder' and joints.1"));
  CHECK_THROWS_WITH(run_to(arm_with_two(still, {.velocity = ScalarTable({{0.1, 0}, {1, 1}})}), 1),
                    says("the motors of the joint 'shoulder' and joints.1 fight"));
  CHECK_THAT(
      run_to(arm_with_two(still, {.velocity = ScalarTable(1), .max_effort = 4}), 0.1).joint({0}).effort,
      WithinRel(g - 4, 1e-9));
}

TEST_CASE("a motor is set between steps, and a checkpoint keeps what was set") {
  Simulation run(Model(arm_with({}, 0)), 1);
  const JointId shoulder = run.model().joint("shoulder");
  run.advance_to(0.5);
  run.set_motor(shoulder, MotorMode::effort, 1.2);
  run.advance_to(1);
  CHECK_THAT(run.joint(shoulder).velocity, WithinRel(1, 1e-7));
  run.set_motor(shoulder, MotorMode::velocity, -3);
  run.advance_to(1.5);
  Simulation restored(run.model(), 1);
  detail::restore_physical_state(detail::physical_state(run), restored);
  restored.advance_to(2);
  CHECK_THAT(restored.joint(shoulder).position, WithinRel(0.25 - 3, 1e-7));
  CHECK_THAT(restored.joint(shoulder).work, WithinRel(0.3 * 9, 1e-7));
  CHECK_THROWS_WITH(run.set_motor(shoulder, MotorMode::position, 1), says("would have to jump"));
  CHECK_THROWS_WITH(run.model().joint("sholder"), says("'shoulder'"));
}

TEST_CASE("an actuator between two points follows a table from a file, in its units") {
  const Folder folder;
  (void)folder.write("stroke.csv", "time (ms),speed (mm/s)\n0,0\n1000,400\n");
  Simulation run(io::load_model(folder.write("s.json", R"({"duration": 1,
      "bodies": [{"name": "boom", "mass": 2, "inertia": [1, 1, 1], "position": [2, 0, 0]}],
      "joints": [{"name": "pivot", "type": "hinge", "bodies": ["world", "boom"], "point": [0, 0, 0], "axis": [0, -1, 0]},
                 {"type": "distance", "bodies": ["world", "boom"], "point": [0, 0, -1], "second_point": [1, 0, 0],
                  "motor": {"velocity": "stroke.csv"}}],
      "sensors": [{"name": "lift", "type": "joint_position", "joint": "pivot"}]})")),
                 1);
  run.advance_to(1);
  const SensorComponent lift = run.sensor("lift").components.at(0);
  CHECK(lift.unit == "rad");
  CHECK_THAT(lift.now, WithinRel(std::asin(std::pow(std::sqrt(2) + 0.2, 2) / 2 - 1), 1e-12));
}

}  // namespace jounce::test::motors
