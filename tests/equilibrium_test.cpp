// What can stand starts at rest, with its contacts loaded.
#include "files.hpp"
#include "jounce/collision/csg.hpp"
#include "jounce/io/scenario_file.hpp"
#include "mesh_parts.hpp"

namespace jounce::test::equilibrium {

using collision::Csg;

namespace {

/// The fastest that any body moves in the first half second, over the speed that settling would give it.
double unrest(const Scenario& scenario) {
  Simulation run(Model(scenario), 1);
  const double settling = std::sqrt(g * run.summary().deepest_overlap.value);
  double fastest = 0;
  while (run.time() < 0.5) {
    run.step();
    for (std::size_t i = 0; i < run.model().body_count(); ++i)
      fastest = std::max(fastest, run.body({i}).velocity.norm());
  }
  return fastest / settling;
}

Vec3 first_force(const Scenario& scenario, std::size_t body) {
  return Simulation(Model(scenario), 1).contact_forces().on_body[body];
}

}  // namespace

TEST_CASE("a random stack bears its weight from the start, where it was placed") {
  const unsigned seed = GENERATE(range(0U, 6U));
  Random random(seed);
  const double size = std::pow(10, random.uniform(-2, 1));
  Scenario scenario{.contact = {.law = seed == 5 ? Law::foundation : Law::linear}, .bodies = {ground()}};
  double weight = 0;
  for (int i = 0; i < 5; ++i) {
    const std::array shapes{Shape::box({1.3 * size, size, size}), Shape::cylinder(0.7 * size, size),
                            Shape::mesh(cube_mesh(size, 2))};
    Body body{.name = "part" + std::to_string(i),
              .shape = shapes.at((seed + i) % 3),
              .mass = std::pow(10, random.uniform(-1, 1)),
              .position = size * Vec3(random.uniform(-0.1, 0.1), random.uniform(-0.1, 0.1), i + 0.5),
              .orientation = turn(random.uniform(0, 1), Vec3::UnitZ())};
    weight += g * *body.mass;
    scenario.bodies.push_back(body);
  }
  CAPTURE(seed, size);
  CHECK_THAT(first_force(scenario, 0).z(), WithinRel(-weight, 0.01));
  CHECK((Simulation(Model(scenario), 1).body({5}).position - scenario.bodies[5].position).norm() < 1e-12);
  CHECK(unrest(scenario) < 0.2);
}

TEST_CASE("friction is loaded too, on a slope and under a ladder") {
  const Scenario slope{.gravity = g * Vec3(0.3, 0, -1),
                       .bodies = {ground(), cube("block", 0.2, 3, {0, 0, 0.1})}};
  CHECK((first_force(slope, 1) + 3 * slope.gravity).norm() < 1e-3 * 3 * g);
  CHECK(unrest(slope) < 0.01);
  CHECK(unrest({.gravity = slope.gravity,
                .contact = {.rolling_friction = 0.4},
                .bodies = {ground(), ball("ball", 0.1, 3, {0, 0, 0.1})}}) < 0.01);

  // A smooth wall pushes with half the weight times the tangent of the lean.
  constexpr double lean = 0.4;
  constexpr double radius = 0.02;
  const Scenario ladder{.contact_pairs = {{{"wall", "ladder"}, {.friction = 0}}},
                        .bodies = {ground(),
                                   {.name = "wall",
                                    .shape = Shape::plane(),
                                    .fixed = true,
                                    .orientation = turn(pi / 2, Vec3::UnitY())},
                                   {.name = "ladder",
                                    .shape = Shape::capsule(radius, 2),
                                    .mass = 8,
                                    .position = {radius + std::sin(lean), 0, radius + std::cos(lean)},
                                    .orientation = turn(-lean, Vec3::UnitY())}}};
  CHECK_THAT(-first_force(ladder, 1).x(),
             WithinRel(8 * g * std::sin(lean) / (2 * std::cos(lean) + radius), 2e-3));
}

TEST_CASE("what cannot stand starts with the forces of its motion") {
  const Vec3 gravity = g * Vec3(0.8, 0, -1);
  Body block{.name = "block", .shape = Shape::box({0.4, 0.4, 0.1}), .mass = 2, .position = {0, 0, 0.05}};
  const Scenario scenario{.gravity = gravity, .bodies = {ground(), block, ball("ball", 0.1, 2, {0, 1, 0.1})}};
  CHECK((first_force(scenario, 1) - 2 * g * Vec3(-0.5, 0, 1)).norm() < 0.02 * g);
  CHECK((first_force(scenario, 2) - 2 * g * Vec3(-0.8 * 2 / 7, 0, 1)).norm() < 0.02 * g);
}

TEST_CASE("a block that tips starts on its edge alone") {
  // About the edge at (w, 0), its centre being at (0, h).
  constexpr double w = 0.05;
  constexpr double h = 0.2;
  const Vec3 gravity = g * Vec3(0.4, 0, -1);
  const double turning = (h * gravity.x() + w * gravity.z()) / (4 * (w * w + h * h) / 3);
  const Body block{
      .name = "block", .shape = Shape::box({2 * w, 0.1, 2 * h}), .mass = 1, .position = {0, 0, h}};
  const Vec3 force = first_force({.gravity = gravity, .bodies = {ground(), block}}, 1);
  CHECK((force + gravity - turning * Vec3(h, 0, w)).norm() < 0.01 * g);
}

TEST_CASE("a block that breaks away slides on kinetic friction from the start") {
  const double size = GENERATE(0.1, 2.0);
  const Simulation run = run_to({.gravity = g * Vec3(0.41, 0, -1),
                                 .contact = {.friction = 0.4, .kinetic_friction = 0.2},
                                 .bodies = {ground(), cube("block", size, 5, {0, 0, size / 2})}},
                                0.5);
  CHECK_THAT(run.body({1}).velocity.x(), WithinRel(0.21 * g * 0.5, 0.005));
}

TEST_CASE("a box stays in a slot that fits it exactly") {
  const Shape slotted =
      Shape::csg(Csg::difference_of({Csg::box({0.1, 0.1, 0.1}), Csg::box({0.08, 0.2, 0.08})}));
  const Shape box = Shape::box({0.08, GENERATE(0.1, 0.14), 0.08});
  const Simulation run = run_to({.bodies = {{.name = "slot", .shape = slotted, .fixed = true},
                                            {.name = "box", .shape = box, .mass = 1}}},
                                0.1);
  CHECK(run.body({1}).position.norm() < 1e-6);
  CHECK_THAT(run.contact_forces().on_body[1].z(), WithinRel(g, 0.005));
}

TEST_CASE("bodies that are jointed, driven or round start loaded") {
  Scenario table{.bodies = {ground(), cube("left", 0.1, 1, {0, 0, 0.05}), cube("right", 0.1, 1, {1, 0, 0.05}),
                            part("top", 40, 1, {0.25, 0, 0.5})},
                 .joints = {{JointType::weld, {"top", "left"}, Vec3(0, 0, 0.1)},
                            {JointType::weld, {"top", "right"}, Vec3(1, 0, 0.1)}}};
  CHECK_THAT(first_force(table, 0).z(), WithinRel(-42 * g, 0.005));
  CHECK_THAT(first_force(table, 1).z(), WithinRel(31 * g, 0.02));
  CHECK(unrest(table) < 0.02);

  Scenario lift{.bodies = {cube("lift", 1, 1, {0, 0, -0.5}), cube("load", 0.2, 2, {0, 0, 0.1})}};
  lift.bodies[0].motion = Motion{.acceleration = TimeTable(Vec3(0, 0, 4))};
  CHECK_THAT(first_force(lift, 1).z(), WithinRel(2 * (g + 4), 0.005));

  Scenario balls{.contact = {.rolling_friction = 0},
                 .bodies = {ground(), ball("top", 0.1, 1, {0, 0, 0.1 + 0.2 * std::sqrt(2.0 / 3)})}};
  for (const double angle : {0.0, 2 * pi / 3, 4 * pi / 3})
    balls.bodies.push_back(
        ball("base" + std::to_string(angle), 0.1, 1,
             Vec3(std::cos(angle), std::sin(angle), 0) * 0.2 / std::sqrt(3) + Vec3(0, 0, 0.1)));
  CHECK_THAT(first_force(balls, 0).z(), WithinRel(-4 * g, 0.005));
  CHECK(unrest(balls) < 0.05);
}

TEST_CASE("a stated stiffness starts as placed, unless equilibrium is asked for") {
  Scenario scenario{.contact = {.stiffness = 2e3}, .bodies = {ground(), cube("box", 0.2, 2, {0, 0, 0.1})}};
  CHECK(first_force(scenario, 1).norm() < 1e-9);
  scenario.contact.equilibrium = true;
  CHECK_THAT(first_force(scenario, 1).z(), WithinRel(2 * g, 2e-3));
  CHECK(unrest(scenario) < 0.01);

  scenario.contact = {.law = Law::hertz, .equilibrium = true};
  scenario.materials["steel"] = {.youngs_modulus = 2e9};
  scenario.bodies[1] = ball("ball", 0.1, 2, {0, 0, 0.1});
  scenario.bodies[1].material = "steel";
  CHECK_THAT(first_force(scenario, 1).z(), WithinRel(2 * g, 2e-3));
}

TEST_CASE("a body that is lifted off its preload lands on the plain contact") {
  Scenario scenario{.bodies = {ground(), cube("box", 0.2, 2, {0, 0, 0.1})}};
  Simulation run(Model(scenario), 1);
  run.add_force([](ForceContext& now) {
    if (now.time() > 0.01 && now.time() < 0.11) now.add_force({1}, {0, 0, 4 * g});
  });
  run.advance_to(2);
  CHECK_THAT(0.1 - run.body({1}).position.z(), WithinRel(2 * g / *run.model().choices().stiffness, 1e-3));
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("the scenario that a model gives back starts as the model did") {
  const Model model(
      {.contact_pairs = {{{"ground", "sprung"}, {.stiffness = 1e4}}},
       .bodies = {ground(), cube("plain", 0.2, 2, {0, 0, 0.1}), cube("sprung", 0.2, 2, {1, 0, 0.1})}});
  Simulation run(model, 1);
  Simulation again(io::model_from_json(io::to_json(model.scenario()), "."), 1);
  CHECK_THAT(again.contact_forces().on_body[0].z(), WithinRel(-2 * g, 1e-3));
  run.advance_to(0.1);
  again.advance_to(0.1);
  CHECK(same_bits(run, again));
}

TEST_CASE("the automatic stiffness allows for a wedge and for a thin plate") {
  const double half_angle = GENERATE(0.01, 0.3);
  Scenario wedge{.contact = {.friction = 0, .equilibrium = true},
                 .bodies = {ball("ball", 0.3, 50, {0, 0, 0.3 / std::sin(half_angle)})}};
  for (const double side : {-1.0, 1.0}) {
    wedge.bodies.push_back({.name = side < 0 ? "left" : "right",
                            .shape = Shape::plane(),
                            .fixed = true,
                            .orientation = turn(side * (pi / 2 - half_angle), Vec3::UnitY())});
  }
  CHECK_THAT(first_force(wedge, 1).norm(), WithinRel(25 * g / std::sin(half_angle), 2e-3));
  CHECK(25 * g / std::pow(std::sin(half_angle), 2) / *Model(wedge).choices().stiffness < 2e-3 * 0.6);

  Scenario plate{.bodies = {{.name = "plate", .shape = Shape::box({3, 3, 0.004}), .fixed = true},
                            cube("cube", 0.3, 20, {0, 0, 0.6})}};
  plate.bodies[1].orientation = turn(half_angle, Vec3(1, 2, 0).normalized());
  CHECK(run_to(plate, 0.8).summary().deepest_overlap.value < 0.1 * 0.004);
}

TEST_CASE("a loaded stack is as stiff as its buckling load asks") {
  // Slabs twice as wide as high. Interface i tilts on k J, and slab i is upset by G_i times its own tilt.
  constexpr int count = 10;
  const double height = GENERATE(0.01, 0.3);
  constexpr double mass = 2;
  Scenario scenario{.bodies = {ground()}};
  Eigen::Matrix<double, count, count> tilt_per_tilt;
  for (int i = 0; i < count; ++i) {
    scenario.bodies.push_back({.name = "slab" + std::to_string(i),
                               .shape = Shape::box(height * Vec3(2, 2, 1)),
                               .mass = mass,
                               .position = {0, 0, (i + 0.5) * height}});
    for (int j = 0; j < count; ++j)
      tilt_per_tilt(i, j) = (std::min(i, j) + 1) / (height * height) * (count - j - 0.5) * mass * g * height;
  }
  Eigen::Matrix<double, count, 1> mode = Eigen::Matrix<double, count, 1>::Ones();
  for (int round = 0; round < 20; ++round) mode = tilt_per_tilt * mode.normalized();
  // `standard` allows the weight to amplify a sway by 1%.
  CHECK_THAT(*Model(scenario).choices().stiffness, WithinRel(100 * mode.norm(), 0.02));
  CHECK(unrest(scenario) < 0.2);

  // One that starts unloaded must also keep the sum of its overlaps within 0.1% of a slab.
  scenario.contact.equilibrium = false;
  CHECK_THAT(*Model(scenario).choices().stiffness, WithinRel(55 * mass * g / (1e-3 * height), 1e-6));
}

TEST_CASE("a tall stack that is rocked with less than the energy to tip it stands", "[long]") {
  constexpr int count = 20;
  constexpr double edge = 0.1;
  const double rise = std::hypot(count * edge / 2, edge / 2) - count * edge / 2;
  const double spin = std::sqrt(2 * 0.85 * g * rise / ((count * count + 1) * edge * edge / 3));
  Scenario scenario{.bodies = {ground()}};
  for (int i = 0; i < count; ++i) {
    Body& box = scenario.bodies.emplace_back(
        cube("box" + std::to_string(i), edge, 1, {-edge / 2, 0, (i + 0.5) * edge}));
    box.angular_velocity = {0, spin, 0};
    box.velocity = box.angular_velocity.cross(box.position);
  }
  CHECK(run_to(scenario, 3).body({count}).position.z() > (count - 0.6) * edge);
}

}  // namespace jounce::test::equilibrium
