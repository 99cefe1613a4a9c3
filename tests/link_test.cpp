#include "files.hpp"
#include "jounce/io/scenario_file.hpp"
#include "momenta.hpp"

namespace jounce::test {
namespace {

Joint world_hinge(const std::string& body) {
  return {JointType::hinge, {"world", body}, Vec3::Zero(), Vec3::UnitY()};
}

Scenario hinged_bar(double scale = 1) {
  return {.bodies = {{.name = "bar",
                      .shape = Shape::box(scale * Vec3(1, 0.04, 0.04)),
                      .density = 1000,
                      .position = {scale / 2, 0, 0}}},
          .joints = {world_hinge("bar")}};
}

/// A row of bodies that fly apart, tied by every kind of link with every feature.
Scenario random_linkage(unsigned seed, int count) {
  Random random(seed);
  Scenario scenario{.gravity = Vec3::Zero(), .contact = {.stiffness = 1e4}};
  const auto name = [](int i) { return "part" + std::to_string(i); };
  for (int i = 0; i < count; ++i) {
    scenario.bodies.push_back({.name = name(i),
                               .shape = Shape::box(Vec3::Constant(0.12) + random.vector(0.04)),
                               .mass = random.uniform(0.5, 3),
                               .position = Vec3(0.4 * i, 0, 0) + random.vector(0.05),
                               .orientation = random.turn(),
                               .velocity = random.vector(1),
                               .angular_velocity = random.vector(8)});
    if (i == 0) continue;
    Joint joint{static_cast<JointType>(i % 4),
                {name(i - 1), name(i)},
                Vec3(0.4 * i - 0.2, 0, 0) + random.vector(0.05),
                random.vector(1)};
    if (joint.type != JointType::weld) {
      joint.limits = {-0.05, 0.03};
      joint.stiffness = random.uniform(0, 5);
      joint.damping = random.uniform(0, 0.05);
      joint.friction = random.uniform(0, 0.2);
    }
    if (joint.type == JointType::ball) joint.cone = 0.1;
    if (i == 3) joint.break_force = 500;
    scenario.joints.push_back(joint);
  }
  const auto on = [&](std::size_t i) { return Vec3(scenario.bodies[i].position + random.vector(0.1)); };
  scenario.springs = {{{name(0), name(2)}, {on(0), on(2)}, 300, 5, 0.7}};
  scenario.belts = {{{name(0), name(1), name(3), name(4)},
                     {on(0), on(1), on(3), on(4)},
                     2e4,
                     10,
                     0.002,
                     0.3,
                     Pretensioner{0.005, 0.01, 0.02},
                     LoadLimiter{150, 0.01}}};
  return scenario;
}

Simulation run_linked_text(const std::string& text) {
  const Folder folder;
  Simulation run(io::load_model(folder.write("s.json", text)), 1);
  run.advance_to(run.model().scenario().duration);
  return run;
}

Vec3 last_of(const SensorRecord& record, std::size_t first) {
  const auto last = [&](std::size_t i) { return record.components.at(first + i).values.back(); };
  return {last(0), last(1), last(2)};
}

void check_refused(const Scenario& scenario, const std::string& key, const std::string& words) {
  CHECK_THROWS_WITH(Model(scenario), says(key) && says(words));
}

}  // namespace

TEST_CASE("links keep momentum and angular momentum, and close the ledger") {
  const Model model(random_linkage(GENERATE(1U, 2U, 3U), 6));
  Simulation run(model, 1);
  const Momenta start = momenta_of(run);
  run.advance_to(0.05);
  CHECK((momenta_of(run).linear - start.linear).norm() < 1e-11);
  CHECK((momenta_of(run).angular - start.angular).norm() < 1e-5);
  CHECK(run.energy().dissipated > 0.1);
  CHECK(run.energy().work > 0);
  CHECK(run.summary().ledger_error < 2e-3);
}

TEST_CASE("links give the same bits on any threads, from a copied state and from the stored scenario") {
  const Model model(random_linkage(4, 260));
  Simulation run(model, 1);
  run.advance_to(2e-5);
  Simulation resumed(model, 3);
  resumed.set_state(run.state());
  const Folder folder;
  Simulation stored(io::load_model(folder.write("s.json", io::to_json(model.scenario()))), 2);
  stored.advance_to(2e-5);
  for (Simulation* one : {&run, &resumed, &stored}) one->advance_to(4e-5);
  CHECK(same_bits(run, resumed));
  CHECK(same_bits(run, stored));
}

TEST_CASE("a pendulum is right at any scale, with either method") {
  const double scale = GENERATE(1e-4, 1e3);
  Scenario scenario = hinged_bar(scale);
  scenario.integrator.method = scale < 1 ? Method::rk4 : Method::dopri5;
  const double quarter =
      std::comp_ellint_1(std::sqrt(0.5)) * std::sqrt((1.0016 / 12 + 0.25) * scale / (g / 2));
  const Simulation run = run_to(scenario, quarter);
  CHECK((run.body({0}).position / scale - Vec3(0, 0, -0.5)).norm() < 5e-5);
  CHECK(run.warnings().empty());
}

TEST_CASE("a joint bears any load without a gap, and a bushing says when it gapes") {
  Scenario scenario{.bodies = {cube("cube", 0.1, 1, {0, 0, -0.1})},
                    .joints = {{JointType::ball, {"world", "cube"}}}};
  Simulation run(Model(scenario), 1);
  run.add_force([](ForceContext& now) { now.add_force({0}, {0, 0, -1e7}); });
  run.advance_to(0.01);
  CHECK_THAT(run.body({0}).position.z(), WithinAbs(-0.1, 1e-14));
  CHECK_THAT(run.joint({0}).force.z(), WithinRel(1e7 + g, 1e-12));
  CHECK(run.warnings().empty());

  scenario.joints[0].name = "pin";
  scenario.joints[0].holding.stiffness = 1000;
  const Simulation soft = run_to(scenario, 2);
  CHECK_THAT(soft.body({0}).position.z(), WithinAbs(-0.1 - g / 1000, 1e-5));
  CHECK_THAT(soft.warnings().at(0), says("the joint 'pin' opened by"));
}

TEST_CASE("a joint starts with its load, so it does not ring past its breaking point") {
  Scenario scenario = hinged_bar();
  scenario.joints[0].type = JointType::weld;
  const double moment = 1.6 * g / 2;
  scenario.joints[0].break_torque = (1 + 1e-9) * moment;
  CHECK(run_to(scenario, 0.05).summary().breaks.empty());
  scenario.joints[0].break_torque = (1 - 1e-9) * moment;
  const Simulation run = run_to(scenario, 0.05);
  CHECK_THAT(run.body({0}).velocity.z(), WithinRel(-0.05 * g, 1e-9));
  CHECK_THAT(run.warnings().at(0), says("joints.0 broke"));
}

TEST_CASE("friction holds a joint without creep, and a cone holds a ball's swing") {
  Scenario scenario = hinged_bar();
  scenario.joints[0].type = GENERATE(JointType::hinge, JointType::ball);
  scenario.joints[0].friction = 2.2 * 1.6 * g / 2;
  // A ball's damper suits its quickest axis, so a slender bar rings for longer.
  const double calm = scenario.joints[0].type == JointType::hinge ? 0.3 : 1.7;
  Simulation run = run_to(scenario, calm);
  const double settled = run.body({0}).position.z();
  run.advance_to(calm + 0.2);
  CHECK(settled > -1e-4);
  CHECK_THAT(run.body({0}).position.z(), WithinAbs(settled, 1e-8));

  scenario.joints = {{.bodies = {"world", "bar"}, .axis = Vec3::UnitX(), .cone = 0.2, .restitution = 0.05}};
  CHECK_THAT(run_to(scenario, 0.3).body({0}).position.z(), WithinAbs(-0.5 * std::sin(0.2), 3e-4));
}

TEST_CASE(
    "a slider on a bushing costs the same in either order, and keeps the signs of its travel and its load") {
  const auto slide = [](const std::string& joint) {
    return run_linked_text(R"({"duration": 0.3,
        "bodies": [{"name": "b", "shape": {"type": "box", "size": [0.1, 0.1, 0.1]}, "mass": 2, "velocity": [15, 0, 0]}],
        "sensors": [{"name": "s", "type": "joint_load", "joint": "j"}],
        "joints": [{"name": "j", "type": "slider", "point": [0, 0, 0], "axis": [1, 0, 0], "restitution": 0.5,
                    "holding": {"stiffness": 6e6, "knee": 3e-4}, )" +
                           joint + "}]}");
  };
  const Simulation usual = slide(R"("bodies": ["world", "b"], "limits": [-1, 3])");
  const Simulation reversed = slide(R"("bodies": ["b", "world"], "limits": [-3, 1])");
  CHECK(reversed.summary().steps == usual.summary().steps);
  const double x = reversed.body({0}).position.x();
  CHECK_THAT(x, WithinAbs(3 - 0.1 * 7.5, 5e-3));
  CHECK((last_of(usual.sensor("s"), 0) - Vec3(0, 0, 2 * g)).norm() < 1e-3);
  CHECK(last_of(usual.sensor("s"), 3).norm() < 1e-3);
  CHECK((last_of(reversed.sensor("s"), 0) - Vec3(0, 0, -2 * g)).norm() < 1e-3);
  CHECK((last_of(reversed.sensor("s"), 3) - Vec3(0, 2 * g * x, 0)).norm() < 1e-6);
}

TEST_CASE("the rebound from a limit or a cone is the restitution, whatever the bodies") {
  Random random(GENERATE(range(0U, 12U)));
  const auto type = GENERATE(JointType::hinge, JointType::slider, JointType::ball);
  const auto block = [&](const char* name) {
    return Body{.name = name,
                .shape = Shape::box(Vec3::Constant(0.15) + random.vector(0.1)),
                .mass = random.uniform(0.5, 3),
                .position = random.vector(0.2),
                .orientation = random.turn()};
  };
  const double restitution = random.uniform(0.15, 0.95);
  Scenario scenario{.gravity = Vec3::Zero(),
                    .bodies = {block("base"), block("arm")},
                    .joints = {{type, {"base", "arm"}, Vec3::Zero(), Vec3::UnitZ()}}};
  Joint& joint = scenario.joints[0];
  Body& arm = scenario.bodies[1];
  joint.restitution = restitution;
  joint.limit_stiffness = type == JointType::slider ? 1e6 : 1e5;
  scenario.bodies[0].fixed = type == JointType::ball;
  if (type == JointType::ball) {
    joint.cone = 1e-5;
    joint.axis = arm.position;
    arm.shape = Shape::sphere(0.1);
  } else {
    joint.limits = {-1, 1e-5};
  }
  const Vec3 line = type == JointType::ball ? arm.position.unitOrthogonal() : Vec3::UnitZ();
  // So slow that the pose stays as it is.
  const double speed = 0.01;
  arm.angular_velocity = (type == JointType::slider ? 0 : speed) * line;
  arm.velocity = speed * (type == JointType::slider ? line : Vec3(line.cross(arm.position)));
  Simulation run(Model(scenario), 1);
  double rebound = 0;
  for (int i = 1; i <= 60; ++i) {
    run.advance_to(i * 2e-4);
    const BodyState a = run.body({0});
    const BodyState b = run.body({1});
    const Vec3 sliding = b.velocity - a.velocity - a.angular_velocity.cross(b.position - a.position);
    const Vec3 motion = type == JointType::slider ? sliding : Vec3(b.angular_velocity - a.angular_velocity);
    rebound = std::max(rebound, -line.dot(motion) / speed);
  }
  CHECK_THAT(rebound, WithinAbs(restitution, 2e-3));
  CHECK(run.summary().ledger_error < 2e-3);
}

TEST_CASE("angles that look like degrees draw a warning") {
  Scenario scenario = hinged_bar();
  scenario.joints[0].limits = {-60, 75};
  CHECK_THAT(Model(scenario).warnings().at(0), says("joints.0 has -60") && says("'limits_degrees'"));
  scenario.joints[0].limits = {-4 * pi, 1e30};
  CHECK(Model(scenario).warnings().empty());
  scenario.joints[0].rest = 22.5;
  CHECK_THAT(Model(scenario).warnings().at(0), says("'rest_degrees'"));
}

TEST_CASE("sensors read a pendulum's pin, and each side of a belt that slips round a guide") {
  const Simulation run =
      run_linked_text(R"({"duration": 0.4, "excluded_pairs": [["heavy", "light"]], "bodies": [
      {"name": "bar", "shape": {"type": "box", "size": [1, 0.04, 0.04]}, "mass": 2, "position": [0.5, 5, 0]},
      {"name": "heavy", "shape": {"type": "sphere", "radius": 0.05}, "mass": 3, "position": [0, 0, -2]},
      {"name": "light", "shape": {"type": "sphere", "radius": 0.05}, "mass": 1, "position": [0, 0, -3]}],
    "joints": [{"name": "pin", "type": "hinge", "bodies": ["world", "bar"], "point": [0, 5.1, 0], "axis": [0, 1, 0]}],
    "belts": [{"name": "rope", "bodies": ["light", "world", "heavy"], "points": [[0, 0, -3], [0, 0, 0], [0, 0, -2]],
               "stiffness": 1e5, "damping": 300, "friction": 0.2}],
    "sensors": [{"name": "pin", "type": "joint_load", "joint": "pin"},
                {"name": "light", "type": "belt_force", "belt": "rope", "segment": 0},
                {"name": "tightest", "type": "belt_force", "belt": "rope"}]})");
  // In the bar's axes, at an angle below the level. The pin is 0.1 m to one side.
  const Vec3 centre = run.body({0}).position;
  const double angle = std::atan2(-centre.z(), centre.x());
  const double share = 0.25 / (1.0016 / 12 + 0.25);
  const Vec3 force = 2 * g * Vec3(-(1 + 2 * share) * std::sin(angle), 0, (1 - share) * std::cos(angle));
  CHECK((last_of(run.sensor("pin"), 0) - force).norm() < 1e-4);
  CHECK((last_of(run.sensor("pin"), 3) + Vec3(0, 0.1, 0).cross(force)).norm() < 1e-4);

  const double ratio = std::exp(0.2 * pi);
  const double tension = 6 * g / (3 + ratio);
  CHECK_THAT(run.sensor("light").components[0].values.back(), WithinRel(tension, 1e-4));
  CHECK_THAT(run.sensor("tightest").components[0].values.back(), WithinRel(ratio * tension, 1e-4));
}

TEST_CASE("jointed bodies pass through each other unless asked, and touch once their joint has broken") {
  Scenario scenario{.bodies = {ground(), cube("cube", 0.1, 1, {0, 0, 0.05})},
                    .joints = {{JointType::slider, {"ground", "cube"}, {0, 0, 0.05}, Vec3::UnitZ()}}};
  CHECK_THAT(run_to(scenario, 0.2).body({1}).position.z(), WithinAbs(0.05 - g * 0.02, 1e-9));
  scenario.joints[0].collide = true;
  CHECK_THAT(run_to(scenario, 0.2).body({1}).position.z(), WithinAbs(0.05, 2e-4));
  scenario.joints = {{.type = JointType::weld, .bodies = {"ground", "cube"}, .break_force = 5}};
  const Simulation run = run_to(scenario, 0.2);
  CHECK(run.summary().breaks.size() == 1);
  CHECK_THAT(run.contact_forces().on_body[1].z(), WithinRel(g, 1e-3));
}

TEST_CASE("a stated step softens no joint, and is refused by a spring that is too stiff") {
  Scenario scenario = hinged_bar();
  scenario.integrator.dt = 2e-3;
  CHECK_THAT(run_to(scenario, 1).body({0}).position.norm(), WithinAbs(0.5, 1e-14));
  scenario.springs = {{.bodies = {"world", "bar"},
                       .points = {Vec3(1, 0, 1), Vec3(1, 0, 0)},
                       .stiffness = 1e8,
                       .name = "rod"}};
  CHECK_THROWS_WITH(run_to(scenario, 1), says("too long for the spring 'rod'"));
}

TEST_CASE("linked bodies sleep and wake together, and what rides a driven body stays awake") {
  Scenario scenario{
      .integrator = {.sleep = true},
      .bodies = {ground(), cube("left", 0.1, 1, {0, 0, 0.05}), cube("right", 0.1, 1, {0.3, 0, 0.05})},
      .joints = {{JointType::weld, {"left", "right"}, {0.15, 0, 0.05}}}};
  Simulation run = run_to(scenario, 0.8);
  CHECK(run.body({2}).velocity.isZero(0));
  run.add_force([](ForceContext& now) { now.add_force({1}, {2 * (0.5 * g + 1), 0, 0}); });
  run.advance_to(1);
  CHECK_THAT(run.body({2}).velocity.x(), WithinRel(0.2, 0.1));

  scenario.bodies[0].fixed = false;
  scenario.bodies[0].motion = Motion{.velocity = TimeTable({{0.8, Vec3::Zero()}, {0.9, Vec3(0, 0, 0.5)}})};
  CHECK_THAT(run_to(scenario, 1).body({2}).position.z(), WithinAbs(0.05 + 0.075, 2e-4));
}

TEST_CASE("a driven body follows a pulse from a file exactly, whatever the step and whatever pushes it") {
  const Folder folder;
  (void)folder.write("pulse.csv", "Time (ms);Acc X (g)\n-5;0\n0;0\n10,5;-20\n21;0\n");
  const Model model = io::load_model(folder.write("s.json", R"({"duration": 0.1, "integrator": {"dt": 0.004},
      "bodies": [{"name": "sled", "shape": {"type": "sphere", "radius": 0.1}, "velocity": [5, 0, 0],
                  "motion": {"acceleration": "pulse.csv"}}],
      "springs": [{"bodies": ["world", "sled"], "points": [[-1, 0, 0], [0, 0, 0]], "stiffness": 100}]})"));
  Simulation run(model, 1);
  run.advance_to(0.1);
  const double x = 0.5 - 20 * 9.80665 * 0.0105 * (0.1 - 0.0105);
  CHECK((run.body({0}).position - Vec3(x, 0, 0)).norm() < 1e-14);
  CHECK_THAT(run.energy().work, WithinRel(50 * x * x, 1e-3));
}

TEST_CASE("a driven body turns by its table, and a joint on it follows") {
  const TimeTable spin_up({{0, Vec3::Zero()}, {1, Vec3(0, 0, 8)}});
  const Simulation run = run_to({.bodies = {{.name = "table", .motion = Motion{.angular_velocity = spin_up}},
                                            part("bob", 2, 0.1, {1, 0, 0})},
                                 .joints = {{JointType::weld, {"table", "bob"}}}},
                                1.5);
  CHECK((run.body({1}).position - Vec3(std::cos(8), std::sin(8), 0)).norm() < 1e-6);
  CHECK_THAT(run.energy().work, WithinRel(2.1 * 64 / 2, 1e-6));
}

TEST_CASE("a pretensioner stalls at its force, and a limiter ends at its payout") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .bodies = {ball("mass", 0.05, 1e9, Vec3::Zero())},
                    .belts = {{.bodies = {"world", "mass"},
                               .points = {Vec3(-1, 0, 0), Vec3::Zero()},
                               .stiffness = 1e5,
                               .slack = 0.013,
                               .pretensioner = Pretensioner{0.01, 0.01, 0.1, 2000}}}};
  CHECK_THAT(run_to(scenario, 0.03).energy().elastic, WithinRel(2000.0 * 2000 / 2e5, 1e-4));
  scenario.belts[0].pretensioner->force.reset();
  scenario.belts[0].load_limiter = LoadLimiter{3000, 0.04};
  const Energy energy = run_to(scenario, 0.03).energy();
  CHECK_THAT(energy.dissipated, WithinRel(3000 * 0.04, 1e-9));
  CHECK_THAT(energy.elastic, WithinRel(1e5 * 0.047 * 0.047 / 2, 1e-4));
  CHECK_THAT(energy.work, WithinRel(energy.dissipated + energy.elastic, 1e-3));
}

TEST_CASE("the sled's belts keep their occupant within the limits that the other exceeds", "[long]") {
  Simulation run(io::load_model(shipped("sled")), 1);
  run.advance_to(run.model().scenario().duration);
  CHECK(run.model().warnings().empty());
  CHECK(run.warnings().empty());
  CHECK(run.summary().ledger_error < 0.01);
  CHECK(run.sensor("belted_head").resultant_peak < 80 * g);
  CHECK(run.sensor("unbelted_head").resultant_peak > 100 * g);
}

TEST_CASE("a faulty link is refused with its key and a remedy") {
  const auto with = [](const auto& change) {
    Scenario scenario = hinged_bar();
    scenario.springs = {{{"world", "bar"}, {Vec3(0, 0, 1), Vec3::Zero()}, 10}};
    scenario.belts = {{{"world", "bar"}, {Vec3(0, 0, 1), Vec3::Zero()}, 10}};
    change(scenario);
    return scenario;
  };
  check_refused(with([](Scenario& s) { s.joints[0].bodies[1] = "bat"; }), "joints.0.bodies.1", "'bar'");
  check_refused(with([](Scenario& s) { s.joints[0].bodies[0] = "bar"; }), "joints.0.bodies", "two different");
  check_refused(with([](Scenario& s) { s.joints[0].axis.reset(); }), "joints.0.axis", "needs a direction");
  check_refused(with([](Scenario& s) { s.joints[0].limits = {1, 2}; }), "joints.0.limits", "includes 0");
  check_refused(with([](Scenario& s) { s.joints[0].cone = 1; }), "joints.0.cone", "only a ball");
  check_refused(with([](Scenario& s) { s.bodies[0].fixed = true; }), "joints.0.bodies", "free to move");
  check_refused(with([](Scenario& s) { s.springs[0].damping = -1; }), "springs.0.damping", "found -1");
  check_refused(with([](Scenario& s) { s.springs[0].damping_curve = Curve({{0, 1}, {1, 2}}); }),
                "springs.0.damping_curve", "0 at 0");
  check_refused(with([](Scenario& s) { s.belts[0].bodies.pop_back(); }), "belts.0.bodies", "each point");
  check_refused(with([](Scenario& s) { s.bodies[0].motion = Motion(); }), "bodies.0.motion", "either");
}

}  // namespace jounce::test
