// Airbags, and belts that wrap.
#include "support.hpp"

namespace jounce::test {
namespace {

constexpr double air = 101325;
constexpr double nitrogen = 296.8;
constexpr double bag_volume = pi / 6 * 0.6 * 0.6 * 0.3;

/// 50 g of gas at 600 K, in 20 ms.
Scenario with_airbag(double vent = 0) {
  Scenario scenario{.gravity = Vec3::Zero(), .bodies = {ball("far", 0.1, 1, {9, 0, 0})}};
  scenario.airbags = {{"world", Vec3::Zero(), Vec3::UnitX(), 0.3, 0.6,
                       ScalarTable({{0, 0}, {0.01, 5}, {0.02, 0}}), 0.005, 600, vent, "bag"}};
  return scenario;
}

/// The gas fills the room at the atmosphere's pressure, and the rest of its enthalpy raises the pressure.
double tank_pressure(double room) { return 1.4 * (0.05 * nitrogen * 600 - air * room) / room; }

/// Over a fixed drum along y, with a weight on each end.
Scenario over_a_drum(double radius, double friction, double heavy) {
  Scenario scenario{
      .bodies = {
          {.name = "drum", .shape = Shape::cylinder(radius, 4 * radius), .fixed = true, .orientation = lying},
          part("light", 1, 1, {-radius, 0, -2}),
          part("heavy", heavy, 1, {radius, 0, -2})}};
  scenario.belts = {{.bodies = {"light", "drum", "heavy"},
                     .points = {{-radius, 0, -2}, {0, 0, radius}, {radius, 0, -2}},
                     .stiffness = 2e4,
                     .damping = 100,
                     .name = "rope",
                     .wraps = {"drum"},
                     .wrap_friction = friction}};
  return scenario;
}

}  // namespace

TEST_CASE("an airbag has no pressure until it is full, and then that of its gas") {
  Simulation run = run_to(with_airbag(), 0.013);
  CHECK(run.airbag(0).pressure == 0);
  CHECK_THAT(run.airbag(0).volume, WithinRel(0.016 * nitrogen * 600 / air, 1e-3));
  run.advance_to(0.03);
  CHECK_THAT(run.airbag(0).pressure, WithinRel(tank_pressure(bag_volume), 2e-3));
}

TEST_CASE("an airbag's vent blows down as a choked orifice") {
  Scenario scenario = with_airbag(2e-4);
  scenario.airbags[0].inflator = ScalarTable({{0, 200}, {0.001, 200}});
  Simulation run = run_to(scenario, 0.006);
  const double start = run.airbag(0).pressure + air;
  const double sound = std::sqrt(1.4 * start * bag_volume / 0.2);
  const double rate = 2e-4 / bag_volume * sound * std::pow(2 / 2.4, 3);
  run.advance_to(0.506);
  REQUIRE(run.airbag(0).pressure > air);
  CHECK_THAT(run.airbag(0).pressure + air, WithinRel(start * std::pow(1 + 0.2 * rate * 0.5, -7), 2e-3));
}

TEST_CASE("an airbag pushes a plate by its pressure on the section, and a ball by that on its shadow") {
  const bool is_plate = GENERATE(true, false);
  Scenario scenario = with_airbag();
  scenario.bodies = {is_plate ? cube("held", 1, 10, {0.7, 0, 0}) : ball("held", 0.08, 10, {0.15, 0.05, 0})};
  scenario.joints = {{JointType::weld, {"world", "held"}, scenario.bodies[0].position}};
  const Simulation run = run_to(scenario, 0.03);
  const double area = is_plate ? pi * 0.09 * (1 - 1.0 / 9) : pi * 0.08 * 0.08;
  CHECK_THAT(-run.joint({0}).force.x(),
             WithinRel(run.airbag(0).pressure * area, is_plate ? 0.01 : 3.0 / 71));  // It covers 71 columns.
  CHECK(run.joint({0}).force.tail<2>().norm() < 0.05 * std::abs(run.joint({0}).force.x()));
  const double cap = 4 * pi * 0.01 * (0.15 - 0.1 / 3);
  if (is_plate) CHECK_THAT(run.airbag(0).pressure, WithinRel(tank_pressure(bag_volume - cap), 3e-3));
}

TEST_CASE("a sealed airbag on a free body gives a plate its speed back, and keeps the momentum") {
  Scenario scenario = with_airbag();
  scenario.bodies = {part("carrier", 60, 50, Vec3::Zero()), cube("plate", 1, 30, {1, 0, 0})};
  scenario.bodies[1].velocity = {-5, 0, 0};
  scenario.airbags[0].body = "carrier";
  const Simulation run = run_to(scenario, 0.15);
  CHECK_THAT(run.body({1}).velocity.x() - run.body({0}).velocity.x(), WithinRel(5, 2e-3));
  CHECK_THAT(60 * run.body({0}).velocity.x() + 30 * run.body({1}).velocity.x(), WithinRel(-150, 1e-9));
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("a sealed airbag gives a small ball its speed back") {
  Scenario scenario = with_airbag();
  scenario.bodies = {ball("pellet", 0.008, 0.02, {0.45, 0, 0})};
  scenario.bodies[0].velocity = {-4, 0, 0};
  CHECK_THAT(run_to(scenario, 0.12).body({0}).velocity.norm(), WithinRel(4, 0.03));
}

TEST_CASE("an airbag in the wrong units is warned of, or refused") {
  Scenario scenario = with_airbag();
  scenario.duration = 1;
  CHECK(Model(scenario).warnings().empty());
  scenario.airbags[0].time = 15;
  scenario.airbags[0].depth = 300;
  CHECK(Model(scenario).warnings().size() == 2);
  scenario.airbags[0].vent = 15;
  CHECK_THROWS_WITH(Model(scenario), says("airbags.0.vent"));
}

TEST_CASE("a belt that wraps a drum holds and slips by the capstan equation") {
  const double radius = GENERATE(0.02, 0.3);
  const double ratio = std::exp(0.3 * pi);
  CHECK(std::abs(run_to(over_a_drum(radius, 0.3, 0.9 * ratio), 1).body({2}).velocity.z()) < 0.01);
  Simulation run = run_to(over_a_drum(radius, 0.3, 4), 0.3);
  const double before = run.body({2}).velocity.z();
  run.advance_to(0.6);
  CHECK_THAT((before - run.body({2}).velocity.z()) / 0.3, WithinRel(g * (4 - ratio) / (4 + ratio), 0.01));
  CHECK(run.summary().ledger_error < 0.01);
  for (const Vec3& corner : run.belt_route(0)) CHECK(corner.norm() > 0.999 * radius);
}

TEST_CASE("a belt that does not slip turns a pulley") {
  Scenario scenario = over_a_drum(0.1, 1, 2);
  scenario.bodies[0].fixed = false;
  scenario.bodies[0].mass = 6;
  scenario.joints = {hinge("world", "drum", Vec3::Zero(), Vec3::UnitY())};
  const Simulation run = run_to(scenario, 1.2);
  CHECK_THAT(run.body({2}).velocity.z(), WithinRel(-1.2 * g / (1 + 2 + 3), 0.02));
  CHECK_THAT(run.joint({0}).velocity * 0.1, WithinRel(-run.body({2}).velocity.z(), 0.02));
  CHECK(run.summary().ledger_error < 0.01);
}

TEST_CASE("a belt catches what falls on it, and slides off a ball that friction cannot hold it on") {
  const auto height_after = [](double friction) {
    Scenario scenario{.bodies = {ball("ball", 0.1, 2, {0, 0.04, 0.15})}};
    scenario.joints = {{JointType::slider, {"world", "ball"}, {0, 0.04, 0.15}, Vec3::UnitZ()}};
    scenario.belts = {{.bodies = {"world", "world"},
                       .points = {{-0.5, 0, 0}, {0.5, 0, 0}},
                       .stiffness = 2e4,
                       .damping = 100,
                       .wraps = {"ball"},
                       .wrap_friction = friction}};
    const Simulation run = run_to(scenario, 0.6);
    CHECK(run.summary().ledger_error < 0.02);
    return run.body({0}).position.z();
  };
  // It meets the ball where the surface slopes by 0.44.
  CHECK(height_after(0.6) > 0);
  CHECK(height_after(0.2) < -0.3);
}

TEST_CASE("a belt stays on the side of a body where its point is, though it is stated straight through it") {
  Scenario scenario{
      .gravity = {0, 0, 9.81},
      .bodies = {{.name = "hips", .shape = Shape::capsule(0.1, 0.15), .mass = 20, .orientation = lying}}};
  scenario.belts = {{.bodies = {"world", "hips", "world"},
                     .points = {{0, 0.25, -0.25}, {0.01, 0, 0.11}, {0, -0.25, -0.25}},
                     .stiffness = 2e5,
                     .damping = 1000,
                     .wraps = {"hips"}}};
  scenario.joints = {{JointType::slider, {"world", "hips"}, Vec3::Zero(), Vec3::UnitZ()}};
  CHECK(run_to(scenario, 0.3).body({0}).position.norm() < 0.01);
}

TEST_CASE("a faulty airbag or wrap is refused with its key") {
  Scenario scenario = with_airbag();
  scenario.airbags[0].inflator = ScalarTable(2);
  CHECK_THROWS_WITH(Model(scenario), says("airbags.0.inflator"));
  scenario = over_a_drum(0.1, 0.3, 1);
  scenario.belts[0].wraps = {"light"};
  CHECK_THROWS_WITH(Model(scenario), says("belts.0.wraps.0"));
  scenario.belts[0].wraps = {"drum"};
  scenario.belts[0].points[1] = {0, 0, -0.1};
  CHECK_THROWS_WITH(Model(scenario), says("slides off"));
}

}  // namespace jounce::test
