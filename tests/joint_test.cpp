#include "files.hpp"
#include "jounce/dynamics/detail/block_ldlt.hpp"
#include "jounce/io/scenario_file.hpp"
#include "momenta.hpp"

namespace jounce::test::joints {
namespace {

/// Bodies that hang from earlier ones by every type of joint, posed and moving. `loops` rods tie them
/// further.
Scenario random_tree(unsigned seed, int count, int loops) {
  Random random(seed);
  Scenario scenario{.gravity = Vec3::Zero()};
  const auto name = [](int i) { return "part" + std::to_string(i); };
  const auto earlier = [&](int i) { return name(static_cast<int>(random.uniform(0, i))); };
  for (int i = 0; i < count; ++i) {
    const double mass = std::pow(10, random.uniform(-2, 2));
    Body body = part(name(i), mass, 1, random.vector(1));
    body.inertia = Mat3((0.05 * mass * (Vec3::Ones() + random.vector(0.3))).asDiagonal());
    body.orientation = random.turn();
    scenario.bodies.push_back(body);
    if (i == 0) continue;
    const auto type = static_cast<JointType>((i + seed) % 8);
    Joint joint{type, {earlier(i), name(i)}, random.vector(1), random.vector(1)};
    joint.second_axis = joint.axis->unitOrthogonal();
    if (type == JointType::screw) joint.lead = random.uniform(-2, 2);
    for (int free = loops > 0 ? 0 : detail::joint_kinds.at((i + seed) % 8).free; free > 0; --free) {
      joint.start.position.push_back(random.uniform(-1, 1));
      joint.start.velocity.push_back(random.uniform(-2, 2));
    }
    if (loops > 0 && type == JointType::ball) joint.start.velocity = {2};
    scenario.joints.push_back(joint);
  }
  for (int i = count - loops; i < count; ++i)
    scenario.joints.push_back({.type = JointType::distance,
                               .bodies = {earlier(i), name(i)},
                               .point = random.vector(1),
                               .second_point = random.vector(1)});
  return scenario;
}

/// A crank of 0.1 m, a rod of 0.3 m and a piston.
Scenario slider_crank() {
  return {.gravity = Vec3::Zero(),
          .bodies = {part("crank", 1, 1e-3, {0.05, 0, 0}), part("rod", 1, 1e-2, {0.25, 0, 0}),
                     part("piston", 2, 1e-3, {0.4, 0, 0})},
          .joints = {hinge("world", "crank", Vec3::Zero()),
                     hinge("crank", "rod", {0.1, 0, 0}),
                     hinge("rod", "piston", {0.4, 0, 0}),
                     {JointType::slider, {"world", "piston"}, {0.4, 0, 0}, Vec3::UnitX(), "stroke"}}};
}

}  // namespace

TEST_CASE("any mechanism starts as stated, and keeps its energy and momenta") {
  const int loops = GENERATE(0, 2);
  const Scenario scenario = random_tree(GENERATE(range(0U, 8U)), 18, loops);
  Simulation run(Model(scenario), 1);
  CHECK((run.body({0}).position - scenario.bodies[0].position).norm() < 1e-12);
  CHECK(run.body({0}).angular_velocity.norm() < 1e-12);
  for (std::size_t i = 0; i < scenario.joints.size(); ++i) {
    const JointReading joint = run.joint({i});
    const auto& [positions, velocities] =
        std::tie(scenario.joints[i].start.position, scenario.joints[i].start.velocity);
    for (std::size_t k = 0; k < positions.size(); ++k)
      CHECK_THAT(k == 0 ? joint.position : joint.other_positions.at(k - 1), WithinAbs(positions[k], 1e-10));
    for (std::size_t k = 0; k < velocities.size(); ++k)
      CHECK_THAT(k == 0 ? joint.velocity : joint.other_velocities.at(k - 1), WithinAbs(velocities[k], 1e-9));
  }
  const Momenta start = momenta_of(run);
  const double energy = run.energy().kinetic;
  run.advance_to(0.5);
  CHECK((momenta_of(run).linear - start.linear).norm() < 1e-9 * (1 + start.linear.norm()));
  CHECK((momenta_of(run).angular - start.angular).norm() < 1e-5 * start.angular.norm());
  CHECK_THAT(run.energy().kinetic, WithinRel(energy, 1e-5));
  CHECK(run.energy().dissipated == 0);
}

TEST_CASE("a tree fills no block, however its joints are listed, and a ladder only a few for each rung") {
  constexpr detail::Index count = 3000;
  Random random(5);
  std::vector<std::vector<detail::Index>> star{{detail::world_body, 0}};
  std::vector<std::vector<detail::Index>> tree = star;
  std::vector<std::vector<detail::Index>> ladder{{detail::world_body, 0}, {detail::world_body, 1}, {0, 1}};
  for (detail::Index body = 1; body < count; ++body) {
    star.push_back({0, body});
    tree.insert(tree.begin(), {body, static_cast<detail::Index>(random.uniform(0, body))});
    if (body > 1) ladder.push_back({body - 2, body});
    if (body > 1 && body % 2 == 1) ladder.push_back({body - 1, body});
  }
  CHECK(detail::Elimination(count, star).neighbours.size() == 2 * count - 1);
  CHECK(detail::Elimination(count, tree).neighbours.size() == 2 * count - 1);
  CHECK(detail::Elimination(count, ladder).neighbours.size() < 8 * count);
}

TEST_CASE("many assemblies give the same bits on any threads, and from their stored scenario") {
  Scenario scenario{.gravity = {0, -g, 0}};
  for (int i = 0; i < 70; ++i) {
    Scenario one = slider_crank();
    one.joints[0].motor = Motor{.velocity = ScalarTable(i), .max_effort = 0.5};
    one.joints[3].name.clear();
    for (Body& body : one.bodies) {
      body.name += std::to_string(i);
      scenario.bodies.push_back(body);
    }
    for (Joint& joint : one.joints) {
      for (std::string& body : joint.bodies) body += body == "world" ? "" : std::to_string(i);
      scenario.joints.push_back(joint);
    }
  }
  const Folder folder;
  const Scenario stored = io::load_scenario(folder.write("s.json", io::to_json(scenario)));
  CHECK(same_bits(run_to(scenario, 0.02), run_to(stored, 0.02, 3)));
}

TEST_CASE("a rotor takes all the work of its torque, whatever its shape") {
  const auto spin = [](const Shape& shape) {
    Body rotor = part("rotor", 1, 0.003, {0.05, 0, 0});
    rotor.shape = shape;
    const Simulation run = run_to({.bodies = {rotor},
                                   .loads = {{.body = "rotor", .torque = TimeTable(Vec3(0, 0, 1))}},
                                   .joints = {hinge("world", "rotor", Vec3::Zero())}},
                                  1);
    return run.joint({0}).velocity;
  };
  CHECK_THAT(spin(no_shape()), WithinRel(1 / 0.0055, 1e-7));
  CHECK(spin(Shape::box({1e-5, 1e-4, 1e-3})) == spin(no_shape()));
}

TEST_CASE("a body that can touch nothing sets neither the stiffness nor the step") {
  Scenario scenario{.bodies = {ground(), cube("box", 0.2, 5, {0, 0, 0.15})}};
  const Simulation alone = run_to(scenario, 0.3);
  scenario.bodies.push_back(ball("bullet", 1e-4, 100, {0, 0, 1}, {0, 0, 1}));
  scenario.excluded_pairs = {{"bullet", "ground"}, {"bullet", "box"}};
  const Simulation beside = run_to(scenario, 0.3);
  CHECK(beside.model().choices().stiffness == alone.model().choices().stiffness);
  CHECK(beside.summary().steps <= alone.summary().steps);
}

TEST_CASE("a small swing is followed as closely as a large one") {
  Scenario scenario{
      .output = {.rate = 0.1},
      .bodies = {part("bob", 1, 1e-9, {1e-3, 0, -1})},
      .joints = {
          {.type = JointType::distance, .bodies = {"world", "bob"}, .second_point = Vec3(1e-3, 0, -1)}}};
  CHECK_THAT(run_to(scenario, 20).body({0}).position.x(),
             WithinAbs(1e-3 * std::cos(20 * std::sqrt(g)), 1e-6));
}

TEST_CASE("a universal joint turns its shaft as Cardan's formula says") {
  const Vec3 shaft(std::cos(0.5), std::sin(0.5), 0);
  Scenario scenario{.bodies = {part("in", 1, 0.1, {-0.5, 0, 0}), part("out", 1, 0.1, shaft / 2)},
                    .joints = {hinge("world", "in", {-0.5, 0, 0}, Vec3::UnitX()),
                               hinge("world", "out", shaft / 2, shaft),
                               {.type = JointType::universal,
                                .bodies = {"in", "out"},
                                .axis = Vec3::UnitZ(),
                                .second_axis = Vec3::UnitZ().cross(shaft)}}};
  scenario.joints[0].motor = Motor{.velocity = ScalarTable(10)};
  CHECK_THAT(run_to(scenario, 0.73).joint({1}).velocity,
             WithinRel(10 * std::cos(0.5) / (1 - std::pow(std::sin(0.5) * std::sin(7.3), 2)), 1e-12));
}

TEST_CASE("a puck on a tilted plane slides down it, and a collar falls as it spins") {
  const Vec3 normal(std::sin(0.3), 0, std::cos(0.3));
  const Simulation run =
      run_to({.bodies = {part("puck", 2, 0.1, Vec3::Zero()), part("collar", 2, 0.1, {1, 0, 0})},
              .joints = {{.type = JointType::planar,
                          .bodies = {"world", "puck"},
                          .axis = normal,
                          .start = {.velocity = {0, 1, 20}}},
                         {.type = JointType::cylindrical,
                          .bodies = {"world", "collar"},
                          .axis = Vec3::UnitZ(),
                          .start = {.velocity = {3}}}}},
             1);
  CHECK_THAT(run.joint({0}).position, WithinRel(g * std::sin(0.3) / 2, 1e-9));
  CHECK_THAT(run.joint({0}).other_positions[0], WithinRel(1, 1e-9));
  CHECK_THAT(run.joint({0}).other_positions[1], WithinRel(20, 1e-7));
  CHECK((run.joint({0}).force - 2 * g * std::cos(0.3) * normal).norm() < 1e-9);
  CHECK_THAT(run.joint({1}).position, WithinRel(3, 1e-7));
  CHECK_THAT(run.joint({1}).other_positions[0], WithinRel(-g / 2, 1e-9));
}

TEST_CASE("a weight on a rack drives a gear train, and a nut runs down its screw") {
  Scenario scenario{
      .bodies = {part("weight", 3, 1, Vec3::Zero()), part("pinion", 1, 0.01, {1, 0, 0}),
                 part("flywheel", 1, 0.002, {2, 0, 0}), part("nut", 1, 1e-4, {3, 0, 0})},
      .joints = {{JointType::slider, {"world", "weight"}, Vec3::Zero(), Vec3::UnitZ(), "rack"},
                 {JointType::hinge, {"world", "pinion"}, {1, 0, 0}, Vec3::UnitY(), "pinion"},
                 {JointType::hinge, {"world", "flywheel"}, {2, 0, 0}, Vec3::UnitY(), "flywheel"},
                 {.type = JointType::screw,
                  .bodies = {"world", "nut"},
                  .point = {3, 0, 0},
                  .axis = Vec3::UnitZ(),
                  .lead = 0.02}},
      .couplings = {{{"rack", "pinion"}, 20}, {{"pinion", "flywheel"}, -5}}};
  scenario.joints[2].start.position = {10};
  const Simulation run = run_to(scenario, 1);
  const double fall = 3 * g / (3 + 400 * 0.01 + 1e4 * 0.002);
  CHECK_THAT(run.joint({0}).position, WithinRel(-0.1 - fall / 2, 1e-7));
  CHECK_THAT(run.joint({0}).force.z(), WithinRel(3 * (g - fall), 1e-9));
  CHECK_THAT(run.joint({3}).velocity * 0.02 / (2 * pi), WithinRel(-g / (1 + std::pow(pi, 2)), 1e-9));
}

TEST_CASE("two hinges share a door's weight, and the last bears all once the other breaks") {
  Scenario scenario{.bodies = {part("door", 30, 5, {0.5, 0, 1})},
                    .joints = {hinge("world", "door", {0, 0, 0.2}), hinge("world", "door", {0, 0, 1.8})}};
  const Simulation both = run_to(scenario, 0.1);
  CHECK_THAT(both.joint({0}).force.z(), WithinRel(15 * g, 1e-5));
  CHECK_THAT(both.joint({1}).force.x(), WithinRel(-15 * g / 1.6, 0.02));
  scenario.joints[1].break_force = 100;
  const Simulation one = run_to(scenario, 0.1);
  CHECK(one.joint({1}).force.isZero(0));
  CHECK_THAT(one.joint({0}).force.z(), WithinRel(30 * g, 1e-12));
  CHECK_THAT(one.joint({0}).torque.y(), WithinRel(-15 * g, 1e-12));
}

TEST_CASE("a parallelogram falls from its flat position, and a taut chain stays up and says so") {
  Scenario scenario{.gravity = {0, -g, 0},
                    .bodies = {part("near", 1, 0.1, {0.5, 0, 0}), part("far", 2, 0.1, {2.5, 0, 0}),
                               part("coupler", 3, 0.1, {2, 0, 0})},
                    .joints = {hinge("world", "near", Vec3::Zero()), hinge("world", "far", {2, 0, 0}),
                               hinge("near", "coupler", {1, 0, 0}), hinge("far", "coupler", {3, 0, 0})}};
  const double quarter = std::comp_ellint_1(std::sqrt(0.5)) * std::sqrt(3.95 / (4.5 * g));
  CHECK_THAT(run_to(scenario, quarter).joint({1}).position, WithinAbs(-pi / 2, 3e-3));

  scenario.bodies = {part("near", 1, 0.1, {0.5, 0, 0}), part("far", 1, 0.1, {1.5, 0, 0})};
  scenario.joints = {hinge("world", "near", Vec3::Zero()), hinge("near", "far", {1, 0, 0}),
                     hinge("far", "world", {2, 0, 0})};
  const Simulation taut = run_to(scenario, 1);
  CHECK(std::abs(taut.body({0}).position.y()) < 1e-3);
  CHECK(taut.summary().ledger_error < 1e-3);
  CHECK_THAT(taut.warnings().at(0), says("singular position"));
}

TEST_CASE("a redundant linkage that is written to a few digits swings through its flat position") {
  const double unit = GENERATE(1e-5, 1e-6);
  const auto written = [&](double along, double radius) {
    const Vec3 exact =
        turn(0.3, Vec3::UnitZ()) * Vec3(along + radius * std::cos(1.0), radius * std::sin(1.0), 0);
    return Vec3((exact / unit).array().round() * unit);
  };
  Scenario scenario{.gravity = turn(0.3, Vec3::UnitZ()) * Vec3(0, -g, 0),
                    .bodies = {part("coupler", 1, 0.1, written(0.7, 0.3))}};
  for (int i = 0; i < 3; ++i) {
    const std::string crank = "crank" + std::to_string(i);
    scenario.bodies.push_back(part(crank, 1, 0.01, written(0.7 * i, 0.15)));
    scenario.joints.push_back(hinge("world", crank, written(0.7 * i, 0)));
    scenario.joints.push_back(hinge(crank, "coupler", written(0.7 * i, 0.3)));
  }
  Simulation run(Model(scenario), 1);
  while (run.joint({0}).position > -1 - pi / 2 && run.time() < 1) run.step();
  CHECK_THAT(run.joint({0}).velocity,
             WithinRel(-std::sqrt(2 * 0.75 * g * (1 + std::sin(1.0)) / 0.1875), 0.01));
}

TEST_CASE("a gimbal's ring may be as light as one likes") {
  const auto swing = [](double inertia) {
    Scenario scenario{
        .bodies = {part("ring", 1e-6, inertia, Vec3::Zero()), part("load", 5, 0.1, {0, 0.3, 0})},
        .joints = {hinge("world", "ring", Vec3::Zero(), Vec3::UnitX()),
                   hinge("ring", "load", Vec3::Zero(), Vec3::UnitY())}};
    scenario.gravity.setZero();
    scenario.joints[0].damping = scenario.joints[1].damping = 1;
    scenario.joints[0].start.velocity = scenario.joints[1].start.velocity = {1e-3};
    return run_to(scenario, 0.5).joint({0}).velocity;
  };
  CHECK_THAT(swing(GENERATE(1e-9, 1e-12)), WithinRel(1e-3 * std::exp(-0.5 / 0.55), 1e-4));
}

TEST_CASE("light links whip straight under a million times their mass, and keep the energy") {
  const Simulation run =
      run_to({.bodies = {part("upper", 1, 0.08, {0.5, 0, 0}), part("lower", 1, 0.08, {1.5, 0, 0}),
                         part("load", 1e6, 1e4, {2, 0, 0})},
              .joints = {{JointType::ball, {"world", "upper"}},
                         {JointType::ball, {"upper", "lower"}, {1, 0, 0}},
                         {JointType::ball, {"lower", "load"}, {2, 0, 0}}}},
             2);
  CHECK(run.summary().ledger_error < 1e-5);
}

TEST_CASE("a slack rope lets a ball fly through its anchor") {
  Scenario scenario{.bodies = {part("ball", 1, 0.01, {0, 0, -1})},
                    .joints = {{.type = JointType::distance,
                                .bodies = {"world", "ball"},
                                .limits = std::array{-2.0, 0.0},
                                .second_point = Vec3(0, 0, -1)}}};
  scenario.bodies[0].velocity = {0, 0, 6};
  CHECK_THAT(run_to(scenario, 0.5).body({0}).position.z(), WithinAbs(2 - g / 8, 1e-9));
}

TEST_CASE("a light foot under a heavy load rebounds as asked, and rests with the steps of one body",
          "[long]") {
  const double load = GENERATE(1e3, 1e6);
  Scenario scenario{.contact = {.restitution = 0.5},
                    .bodies = {ground(), cube("foot", 0.1, 1, {0, 0, 0.051}),
                               part("load", load, 0.002 * load, {0, 0, 0.06})},
                    .joints = {{JointType::weld, {"foot", "load"}}}};
  Simulation resting = run_to(scenario, 0.5);
  const std::uint64_t steps = resting.summary().steps;
  resting.advance_to(1);
  if (load < 1e4) CHECK(resting.summary().steps - steps < 2000);
  scenario.gravity.setZero();
  scenario.bodies[1].velocity = scenario.bodies[2].velocity = {0, 0, -1};
  CHECK_THAT(run_to(scenario, 0.05).body({2}).velocity.z(), WithinAbs(0.5, 0.005));
}

TEST_CASE("a limit rebounds as asked with any mass welded behind it, and its joint accounts for the loss") {
  const double restitution = GENERATE(0.05, 0.5, 1.0);
  const double speed = GENERATE(0.01, 100.0);
  Scenario scenario{
      .gravity = Vec3::Zero(),
      .bodies = {part("lever", 0.01, 1e-6, {0.05, 0, 0}), part("load", 50, 5, {1, 0, 0})},
      .joints = {hinge("world", "lever", Vec3::Zero()), {JointType::weld, {"lever", "load"}, {0.1, 0, 0}}}};
  scenario.joints[0].limits = {-1e3, 0.1};
  scenario.joints[0].restitution = restitution;
  scenario.joints[0].start.velocity = {speed};
  const Simulation run = run_to(scenario, 0.5 / speed);
  CHECK_THAT(run.joint({0}).velocity, WithinAbs(-restitution * speed, 1e-3 * speed));
  CHECK_THAT(run.joint({0}).dissipated / (55 * speed * speed / 2),
             WithinAbs(1 - restitution * restitution, 1e-3));
  CHECK(run.warnings().empty());
}

TEST_CASE("a start poses a closed loop, and one that it cannot have is refused by name") {
  Scenario scenario = slider_crank();
  scenario.joints[0].start = {{2 * pi + 2}, {3}};
  const Simulation run(Model(scenario), 1);
  const double rod = std::sqrt(0.09 - 0.01 * std::pow(std::sin(2), 2));
  CHECK_THAT(run.joint({3}).position, WithinAbs(0.1 * std::cos(2) + rod - 0.4, 1e-12));
  CHECK_THAT(run.joint({3}).velocity, WithinAbs(-0.3 * std::sin(2) * (1 + 0.1 * std::cos(2) / rod), 1e-12));
  scenario.joints[3].start.velocity = {1};
  CHECK_THROWS_WITH(Model(scenario),
                    says("cannot have the velocity") && says("joints.0 and the joint 'stroke'"));
  scenario.joints[3].start.position = {-0.3};
  CHECK_THROWS_WITH(Model(scenario),
                    says("cannot have the position") && says("joints.0 and the joint 'stroke'"));
  scenario.joints[3].start = {};
  scenario.joints[3].limits = {-0.1, 0};
  CHECK_THROWS_WITH(Model(scenario), says("joints.3.limits") && says("starts at -0.15"));
}

TEST_CASE("a faulty joint or coupling is refused with its key and a remedy") {
  const auto refusal = [](const auto& change) -> std::string {
    Scenario scenario = slider_crank();
    change(scenario);
    try {
      return Model(scenario).scenario().name;
    } catch (const InputError& error) {
      return error.what();
    }
  };
  CHECK_THAT(refusal([](Scenario& s) { s.bodies[0].inertia.reset(); }), says("has no shape"));
  CHECK_THAT(refusal([](Scenario& s) { s.joints[0].type = JointType::screw; }), says("joints.0.lead"));
  CHECK_THAT(refusal([](Scenario& s) { s.joints[0].type = JointType::universal; }),
             says("joints.0.second_axis"));
  CHECK_THAT(refusal([](Scenario& s) { s.joints[0].type = JointType::distance; }),
             says("joints.0.second_point"));
  CHECK_THAT(refusal([](Scenario& s) { s.joints[0].second_axis = Vec3::Ones(); }), says("right angle"));
  CHECK_THAT(refusal([](Scenario& s) { s.joints[0].start.position = {1, 2}; }), says("A hinge has 1"));
  CHECK_THAT(refusal([](Scenario& s) { s.joints[0].motor = Motor{ScalarTable(), ScalarTable()}; }),
             says("only one of"));
  CHECK_THAT(refusal([](Scenario& s) { s.couplings = {{{"stroke", "strike"}}}; }),
             says("couplings.0.joints.1") && says("'stroke'"));
}

}  // namespace jounce::test::joints
