// Bodies that lie apart have their own stiffness and their own steps, and must still meet rightly.
#include "../engine/src/model/auto_stiffness.hpp"
#include "files.hpp"
#include "jounce/engine/detail/checkpoint.hpp"
#include "jounce/io/scenario_file.hpp"
#include "support.hpp"

namespace jounce::test::islands {
namespace {

constexpr double carton_weight = 5 * g;

/// Columns of two cartons at x = 0, 0.6, ...
Body cartons(std::int64_t side = 5) {
  Body body = cube("carton", 0.2, 5, {0, 0, 0.1});
  body.repeat = Repeat{{side, side, 2}, {0.6, 0.6, 0.2}};
  return body;
}

Body bead(const Vec3& position, const Vec3& velocity = Vec3::Zero()) {
  return ball("bead", 0.002, 3e-4, position, velocity);
}

/// A bead bounces toward the cartons and comes back off them, a pendulum swings, and a table shakes a box.
Scenario busy_yard() {
  Scenario scenario{
      .contact = {.restitution = 0.8},
      .bodies = {ground(), cartons(), bead({-0.5, 0, 0.02}, {1.5, 0, 0}), ball("bob", 0.05, 1, {-3, 0, 1}),
                 cube("table", 1, 1, {-5, 0, 1}), cube("rider", 0.1, 1, {-5, 0, 1.55})},
      .joints = {hinge("world", "bob", {-3, 0.5, 1}, Vec3::UnitX())},
      .sensors = {{.name = "bead", .type = SensorType::accelerometer, .body = "bead"},
                  {.name = "carton", .type = SensorType::load_cell, .body = "carton[24]", .from = "ground"}}};
  scenario.bodies[4].motion = Motion{.acceleration = TimeTable(Vec3(1, 0, 0))};
  return scenario;
}

}  // namespace

TEST_CASE(
    "a bouncing bead keeps its restitution, and sets neither the step nor the stiffness of distant cartons") {
  const double height = GENERATE(0.05, 0.3);
  Scenario scenario{.contact = {.restitution = 0.5}, .bodies = {ground(), cartons()}};
  const Simulation alone = run_to(scenario, 0.1);
  scenario.bodies.push_back(bead({-2, 0, height + 0.002}));
  Simulation both(Model(scenario), 1);
  const double fall = std::sqrt(2 * height / g);
  both.advance_to(1.5 * fall);
  CHECK_THAT(both.body(both.model().body("bead")).position.z() - 0.002, WithinRel(height / 4, 0.01));
  CHECK_THAT(both.contact_forces(true).samples.front().depth,
             WithinRel(alone.contact_forces(true).samples.front().depth, 1e-3));
  CHECK_THAT(both.contact_forces().on_body[0].z(), WithinRel(-50 * carton_weight, 1e-4));

  both.advance_to(4 * fall);
  const std::uint64_t before = both.summary().steps;
  both.step();
  CHECK(both.summary().steps > before + 10);
  CHECK(both.summary().ledger_error < 1e-3);
}

TEST_CASE("a fast bead meets a carton of another island, at any phase of their steps") {
  Random random(3);
  for (int trial = 0; trial < 6; ++trial) {
    const double speed = random.uniform(2, 30);
    const double distance = random.uniform(0.1, 0.2) * speed;
    // It skims along the ground, so it has an island of its own by then.
    Simulation run(
        Model({.contact = {.restitution = 0.6, .friction = 0},
               .bodies = {ground(), cartons(), bead({-0.102 - distance, 0, 0.002}, {speed, 0, 0})}}),
        1);
    run.advance_to(1.5 * distance / speed);
    const BodyState after = run.body(run.model().body("bead"));
    CHECK_THAT(after.velocity.x(), WithinRel(-0.6 * speed, 0.005));
    CHECK_THAT(after.position.x() + 0.102, WithinRel(-0.3 * distance, 0.01));
    CHECK(run.summary().ledger_error < 0.01);
  }
}

TEST_CASE("a light body is stiffened with no jolt before a heavy one from afar bears on it") {
  const Shape shape = GENERATE(Shape::box({0.05, 0.05, 0.01}), Shape::cylinder(0.03, 0.01));
  // The ram is brought down from rest by its table, so nothing at the start says that the two will meet.
  Scenario scenario{
      .bodies = {ground(),
                 {.name = "shim", .shape = shape, .mass = 0.01, .position = {0, 0, 0.005}},
                 cube("ram", 0.2, 50, {-1, 0, 0.111})},
      .loads = {{.body = "ram",
                 .force = TimeTable({{0, {50 * 16, 0, 50 * g}},
                                     {0.25, {50 * 16, 0, 50 * g}},
                                     {0.2501, {-50 * 16, 0, 50 * g}},
                                     {0.5, {-50 * 16, 0, 50 * g}},
                                     {0.5001, {0, 0, 0}}})}},
      .sensors = {{.name = "floor", .type = SensorType::load_cell, .body = "shim", .from = "ground"}}};
  Simulation run(Model(scenario), 1);
  REQUIRE(run.model().choices().least_stiffness_share < 0.01);
  while (run.summary().stiffening.value == 0 && run.time() < 0.6) run.step();
  CHECK(run.summary().stiffening.value > 100);
  const SensorRecord floor = run.sensor("floor");
  CHECK_THAT(std::ranges::max(floor.components[2].values), WithinRel(0.01 * g, 0.01));
  CHECK_THAT(run.contact_forces().on_body[0].z(), WithinRel(-0.01 * g, 1e-3));
  run.advance_to(0.52);
  CHECK_THAT(run.body({2}).position.z(), WithinAbs(0.11, 3e-4));
  CHECK(run.summary().deepest_overlap_share.value < 0.05);
  CHECK(run.warnings().empty());
}

TEST_CASE("islands give the same bits on any number of threads, and from a checkpoint") {
  Scenario scenario = busy_yard();
  scenario.integrator.sleep = GENERATE(false, true);
  const Model model(scenario);
  Simulation one(model, 1);
  Simulation three(model, 3);
  Simulation resumed(model, 2);
  for (int frame = 1; frame <= 12; ++frame) {
    if (frame % 3 == 0) detail::restore_state_cache(detail::state_cache(one), resumed);
    for (Simulation* run : {&one, &three, &resumed}) run->advance_to(0.05 * frame);
    CHECK(same_bits(one, three));
    CHECK(same_bits(one, resumed));
  }
  CHECK(one.sensor("bead").components[2].values == resumed.sensor("bead").components[2].values);
}

TEST_CASE("islands keep the ledger, the sensors and the joints of a scene that steps as one") {
  const Model model(busy_yard());
  Simulation apart(model, 1);
  Simulation united(model, 1);
  united.add_force([](ForceContext&) {});
  const double start = apart.energy().total();
  for (Simulation* run : {&apart, &united}) run->advance_to(0.4);
  CHECK_THAT(apart.energy().total(), WithinAbs(start, 1e-4));
  CHECK_THAT(apart.joint({0}).position, WithinAbs(united.joint({0}).position, 1e-6));
  // The table has done the work that the rider now holds.
  CHECK_THAT(apart.energy().work, WithinRel(0.4 * 0.4 / 2, 1e-3));
  CHECK((apart.body(model.body("bead")).position - united.body(model.body("bead")).position).norm() < 1e-3);
  const SensorRecord cell = apart.sensor("carton");
  for (const double force : cell.components[2].values)
    REQUIRE_THAT(force, WithinRel(2 * carton_weight, 1e-3));
  CHECK(apart.sensor("bead").size() == 8001);

  for (const char* sensor : {"bead", "carton"}) (void)apart.take_samples(sensor);
  Simulation later_build(model, 1);
  detail::restore_physical_state(detail::physical_state(apart), later_build);
  for (Simulation* run : {&apart, &later_build}) run->advance_to(0.45);
  for (std::size_t body = 0; body < model.body_count(); ++body)
    CHECK((apart.body({body}).position - later_build.body({body}).position).norm() < 1e-4);
}

TEST_CASE(
    "a call of step() does a bounded amount of work, also when a quick body comes out of a long flight") {
  Simulation run(Model({.bodies = {ground(), cartons(), bead({-3, 0, 0.002}, {0, 0, 3})}}), 1);
  std::uint64_t most = 0;
  while (run.time() < 1) {
    const std::uint64_t before = run.summary().steps;
    run.step();
    most = std::max(most, run.summary().steps - before);
  }
  // Its steps cost about a fifth of the whole scene's, of which a window may hold 256.
  CHECK(most > 32);
  CHECK(most < 2000);
}

TEST_CASE("sensors that span islands read all of them, and change no bit") {
  const double height = 0.3;
  Scenario scenario{.contact = {.restitution = 0.5},
                    .bodies = {ground(), cartons(), bead({-2, 0, height + 0.002})}};
  const double fall = std::sqrt(2 * height / g);
  const Simulation plain = run_to(scenario, 2.25 * fall);
  scenario.sensors = {{.name = "floor", .type = SensorType::load_cell, .body = "ground"},
                      {.name = "gap", .type = SensorType::distance, .bodies = {"bead", "carton[0]"}}};
  const Simulation run = run_to(scenario, 2.25 * fall);
  CHECK(same_bits(plain, run));

  const SensorRecord floor = run.sensor("floor");
  double impulse = 0;
  for (const double force : floor.components[2].values) impulse -= (force + 50 * carton_weight) / floor.rate;
  // It has struck twice, and is at the top of its second bounce.
  CHECK_THAT(impulse, WithinRel(3e-4 * g * 2.25 * fall, 0.005));
  const SensorRecord gap = run.sensor("gap");
  const auto top = static_cast<std::size_t>(1.5 * fall * gap.rate);
  CHECK_THAT(gap.components[0].values[top], WithinAbs(std::hypot(2, height / 4 + 0.002 - 0.1), 1e-5));
}

TEST_CASE("mechanisms of different pace each keep their period, their motor and their name") {
  // The quick ones come last, so that their numbers differ in an island of their own.
  Scenario scenario{.gravity = Vec3::Zero()};
  for (int i = 0; i < 10; ++i) {
    const std::string name = "wheel" + std::to_string(i);
    scenario.bodies.push_back(part(name, 1, 1, {i * 1.0, 0, 0}));
    Joint& joint = scenario.joints.emplace_back(hinge("world", name, {i * 1.0, 0, 0}));
    joint.name = name;
    joint.stiffness = i == 7 ? 1e6 : (i < 7 ? 1 : 0);
    scenario.bodies.back().angular_velocity = {0, 0, i < 8 ? 1.0 : 0};
  }
  scenario.joints[8].motor = Motor();
  scenario.couplings = {{.joints = {"wheel8", "wheel9"}, .ratio = -2}};
  scenario.joints[7].break_force = 5;
  scenario.loads = {{.body = "wheel7", .force = TimeTable({{0, Vec3::Zero()}, {1, {10, 0, 0}}})}};
  scenario.sensors = {{.name = "angle", .type = SensorType::joint_position, .joint = "wheel9"}};
  Simulation run(Model(scenario), 1);
  run.advance_to(0.2);
  const std::uint64_t before = run.summary().steps;
  run.step(0.3);
  CHECK(run.summary().steps > before + 10);
  run.advance_to(0.3);
  CHECK_THAT(run.joint({7}).position, WithinAbs(1e-3 * std::sin(300), 1e-6));
  run.set_motor({8}, MotorMode::effort, 5);
  run.advance_to(0.7);
  CHECK_THAT(run.joint({2}).position, WithinRel(std::sin(0.7), 1e-5));
  // The gear has 1 + 2^2 times a wheel's inertia.
  CHECK_THAT(run.joint({8}).work, WithinRel(5 * 0.4 * 0.4 / 2, 1e-6));
  CHECK_THAT(run.sensor("angle").components[0].values.back(), WithinRel(-0.4 * 0.4, 1e-3));
  REQUIRE(run.summary().breaks.size() == 1);
  CHECK(run.summary().breaks[0].joint == 7);
  CHECK_THAT(run.warnings().at(0), says("'wheel7' broke"));
}

TEST_CASE("a bushing bears its own load alone, whichever joints share its island") {
  Scenario scenario{.bodies = {ground(), cartons(), part("rotor", 1, 0.01, {-2, 0, 1}),
                               part("arm", 1, 0.01, {-4, 0, 1}), part("box", 1, 0.01, {-6, 0, 1})},
                    .joints = {hinge("world", "rotor", {-2, 0, 1}),
                               hinge("world", "arm", {-5, 0, 1}),
                               {JointType::weld, {"world", "box"}, {-6, 0, 1}}}};
  scenario.bodies[2].angular_velocity = {0, 0, 2000};
  scenario.joints[2].holding = {.stiffness = 1e5, .angular_stiffness = 10};
  Simulation run(Model(scenario), 1);
  for (int frame = 1; frame <= 20; ++frame) {
    run.advance_to(0.01 * frame);
    REQUIRE(run.joint({2}).torque.norm() < 1e-9);
  }
  CHECK_THAT(run.joint({2}).force.z(), WithinRel(g, 1e-3));
  CHECK_THAT(run.joint({1}).torque.norm(), WithinRel(g, 1e-6));
}

TEST_CASE("a fast rotor on its bearing does not stiffen cartons that it cannot reach") {
  Scenario scenario{.bodies = {ground(), cartons()}};
  const auto depth = [&] {
    return Simulation(Model(scenario), 1).contact_forces(true).samples.front().depth;
  };
  const double alone = depth();
  scenario.bodies.push_back({.name = "rotor",
                             .shape = Shape::cylinder(0.1, 0.02),
                             .mass = 1,
                             .position = {-2, 0, 1},
                             .angular_velocity = {0, 0, 2000}});
  scenario.joints = {hinge("world", "rotor", {-2, 0, 1})};
  CHECK_THAT(depth(), WithinRel(alone, 1e-3));
}

TEST_CASE("the stored scenario gives each group of bodies its own stiffness again, and scales them all") {
  const Model model(busy_yard());
  const Folder folder;
  std::ofstream(folder / "stored.json") << io::to_json(model.scenario());
  Scenario stored = io::load_scenario(folder / "stored.json");
  REQUIRE(stored.contact.stiffness == model.choices().stiffness);
  const Simulation first = run_to(busy_yard(), 0.1);
  CHECK(same_bits(first, run_to(stored, 0.1)));
  stored.contact.stiffness = 4 * stored.contact.stiffness.value_or(0);
  const auto depth = [](const Simulation& run) { return run.contact_forces(true).samples.front().depth; };
  CHECK_THAT(depth(run_to(stored, 0.1)), WithinRel(depth(first) / 4, 1e-3));
}

TEST_CASE("boxes that overlap are in one group, and rows of boxes that lie apart are not") {
  Random random(8);
  std::vector<collision::detail::Aabb> boxes;
  boxes.reserve(300);
  for (int i = 0; i < 300; ++i)
    boxes.push_back(collision::detail::Aabb::around(random.vector(1) + Vec3(i % 2 * 5, i % 3 * 5, 0),
                                                    Vec3::Constant(0.5)));
  const std::vector<detail::Index> groups = detail::group_boxes(boxes);
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) REQUIRE((groups[i] == groups[j]) == (i % 6 == j % 6));
  }
}

TEST_CASE("a crush goes on in an island of its own, deeper than the body is, and through a checkpoint") {
  constexpr double stiffness = 40;
  constexpr double speed = 10;
  Scenario scenario{
      .contact_pairs = {{{"bead", "net"},
                         {.law = Law::crush,
                          .friction = 0,
                          .curve = Curve({{0, 0}, {1, stiffness}}),
                          .unloading_stiffness = 100 * stiffness}}},
      .bodies =
          {ground(),
           cartons(),
           bead({-2, 0, 3}, {-speed, 0, 0}),
           {.name = "net", .shape = Shape::box({0.001, 1, 4}), .fixed = true, .position = {-2.2, 0, 3}}},
      .sensors = {{.name = "dent", .type = SensorType::crush, .body = "bead", .permanent = true}}};
  const Model model(scenario);
  const BodyId id = model.body("bead");
  Simulation run(model, 1);
  run.advance_to(0.0235);
  REQUIRE(run.body(id).position.x() < -2.22);
  Simulation resumed(model, 1);
  detail::restore_physical_state(detail::physical_state(run), resumed);
  const std::uint64_t before = run.summary().steps;
  run.step();
  CHECK(run.summary().steps > before + 10);
  for (Simulation* each : {&run, &resumed}) {
    each->advance_to(0.06);
    CHECK_THAT(each->body(id).velocity.x(), WithinRel(speed / 10, 0.01));
    CHECK_THAT(each->sensor("dent").components[0].now,
               WithinRel(0.99 * speed * std::sqrt(3e-4 / stiffness), 0.005));
    CHECK_THAT(each->energy().plastic, WithinRel(0.99 * 3e-4 * speed * speed / 2, 0.005));
  }
}

}  // namespace jounce::test::islands
