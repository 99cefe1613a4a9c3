// A crush goes by the width or the area that is hit, however the bodies are cut up.
#include "jounce/io/scenario_file.hpp"
#include "mesh_parts.hpp"

namespace jounce::test::crush_area {
namespace {

constexpr double mass = 1200;
constexpr double speed = 9;
const Crash3 front{.a = 0, .b = 9e5, .width = 1.6};

Body block(const Vec3& size, const Vec3& position, const std::optional<Repeat>& repeat = {}) {
  return {.name = "wall", .shape = Shape::box(size), .fixed = true, .position = position, .repeat = repeat};
}

/// The car's front is at x = 0. It runs on a rail, so that an offset hit does not turn it.
Scenario crash(const Crushing& curve, const Body& wall, double velocity = speed) {
  return {.gravity = Vec3::Zero(),
          .materials = {{"car", {.contact = {.law = Law::crush, .friction = 0, .curve = curve}}}},
          .bodies = {{.name = "car",
                      .shape = Shape::box({4, 1.6, 1.2}),
                      .material = "car",
                      .mass = mass,
                      .position = {-2, 0, 0},
                      .velocity = {velocity, 0, 0}},
                     wall},
          .joints = {{JointType::slider, {"world", "car"}, Vec3::Zero(), Vec3::UnitX()}}};
}

/// How far the first body goes along its velocity before it turns back.
double stopping_distance(const Scenario& scenario) {
  Simulation run(Model(scenario), 1);
  const Vec3 heading = scenario.bodies[0].velocity.normalized();
  while (run.body({0}).velocity.dot(heading) > 0) run.step();
  CHECK(run.summary().ledger_error < 0.01);
  return (run.body({0}).position - scenario.bodies[0].position).dot(heading);
}

double crush_at_width(double width) { return speed * std::sqrt(mass / (front.b * width)); }

}  // namespace

TEST_CASE("a curve with a width is felt by the width that is hit", "[long]") {
  const Crushing curve =
      GENERATE(Crushing(front), Crushing(WidthCurve{Curve({{0, 0}, {2, 2 * front.b * 1.6}}), 1.6}));
  const std::vector<std::pair<Body, double>> walls{
      {block({1, 0.64, 3}, {0.5, 0.48, 0}), 0.64},
      {block({1, 3, 0.1}, {0.5, 0, 0.2}), 1.6},
      {block({1, 0.1, 3}, {0.5, -0.5, 0}, Repeat{{1, 3, 1}, {0, 0.5, 0}}), 0.3},
      {block({1, 0.18, 0.2}, {0.5, -0.7, -0.3}, Repeat{{1, 8, 3}, {0, 0.2, 0.25}}), 8 * 0.18},
      {{.name = "wall", .shape = Shape::mesh(cube_mesh(0.8, 3)), .fixed = true, .position = {0.4, 0, 0}},
       0.8}};
  for (const auto& [wall, width] : walls) {
    CAPTURE(width);
    CHECK_THAT(stopping_distance(crash(curve, wall)), WithinRel(crush_at_width(width), 0.005));
  }
}

TEST_CASE("a pole and a slanting wall crush by their profiles") {
  const double energy = mass * speed * speed / 2;
  // Past the radius, the crush at y is d - r + sqrt(r^2 - y^2).
  constexpr double r = 0.127;
  const double flank =
      stopping_distance(crash(
          front, {.name = "pole", .shape = Shape::cylinder(r, 3), .fixed = true, .position = {r, 0, 0}})) -
      r;
  CHECK_THAT(front.b / 2 * (2 * r * flank * flank + pi * r * r * flank + 4 * r * r * r / 3),
             WithinRel(energy, 0.01));

  constexpr double angle = 0.15;
  const Body slanting{.name = "wall",
                      .shape = Shape::plane(),
                      .fixed = true,
                      .position = {0, 0.8, 0},
                      .orientation = turn(angle, Vec3::UnitZ()) * turn(-pi / 2, Vec3::UnitY())};
  const double deep = stopping_distance(crash(front, slanting)) * std::cos(angle);
  const double shallow = deep - 1.6 * std::sin(angle);
  // The car's side is pressed too, and the whole bears no more than the curve.
  const double on_front = front.b / 6 * (std::pow(deep, 3) - std::pow(shallow, 3)) / std::tan(angle);
  const double on_side = front.b / 6 * std::pow(deep, 3) * std::tan(angle);
  CHECK_THAT(on_front + on_side, WithinRel(energy, 0.01));
}

TEST_CASE("a car that is pitched crushes by the mean of its top and bottom edges") {
  const double pitch = GENERATE(0.01, 0.021, 0.04, 0.1);
  Scenario scenario = crash(front, block({1, 3, 3}, {0.5, 0, 0}));
  scenario.bodies[0].orientation = turn(pitch, Vec3::UnitY());
  scenario.bodies[0].position.x() = -2 * std::cos(pitch) - 0.6 * std::sin(pitch);
  const double top = stopping_distance(scenario);
  const double bottom = top - 1.2 * std::sin(pitch);
  CHECK_THAT(std::hypot(top, bottom) / std::sqrt(2), WithinRel(crush_at_width(1.6), 0.005));
}

TEST_CASE("two curves of different widths bear the same force on each metre that is hit") {
  Scenario scenario = crash(front, block({1, 4.4, 2}, {0.5, 0, 0}));
  scenario.materials["side"].contact = {.law = Law::crush,
                                        .curve = Crash3{.a = 0, .b = front.b / 3, .width = 4.4}};
  scenario.bodies[1].material = "side";
  scenario.sensors = {{.name = "car", .type = SensorType::crush, .body = "car", .permanent = true},
                      {.name = "wall", .type = SensorType::crush, .body = "wall", .permanent = true}};
  const Simulation run = run_to(scenario, 0.15);
  const double both = crush_at_width(1.6 / 4);
  CHECK_THAT(run.sensor("car").components[0].now, WithinRel(both / 4, 0.005));
  CHECK_THAT(run.sensor("wall").components[0].now, WithinRel(3 * both / 4, 0.005));
}

TEST_CASE("a curve without a width is borne once, by however many things") {
  const Curve curve({{0, 0}, {2, 2 * front.b * 1.6}});
  for (const std::int64_t count : {1, 2, 6}) {
    CAPTURE(count);
    const Body posts = block({1, 0.1, 3}, {0.5, -0.6, 0}, Repeat{{1, count, 1}, {0, 0.24, 0}});
    CHECK_THAT(stopping_distance(crash(curve, posts)), WithinRel(crush_at_width(1.6), 0.005));
  }
}

TEST_CASE("a corner that has yielded bears the whole of a curve without a width") {
  constexpr double force = 1e5;
  const Body corner{.name = "wall",
                    .shape = Shape::box({0.8, 0.8, 0.8}),
                    .fixed = true,
                    .position = {0.4 * std::sqrt(3.0), 0, 0},
                    .orientation = Quat::FromTwoVectors(Vec3::Ones(), -Vec3::UnitX())};
  CHECK_THAT(stopping_distance(crash(Curve({{0, 0}, {0.002, force}, {2, force}}), corner)),
             WithinRel(mass * speed * speed / 2 / force, 0.015));
}

TEST_CASE("a CRASH3 car rebounds by its restitution at low speed, and by its no-damage speed at high") {
  const Crash3 car{.a = 8e4, .b = 9e5, .width = 1.6, .restitution = 0.3};
  const double no_damage = car.a * std::sqrt(car.width / (mass * car.b));
  for (const double velocity : {1.0, 5.0, 15.0}) {
    Scenario scenario = crash(car, block({1, 3, 3}, {0.5, 0, 0}), velocity);
    scenario.sensors = {{.name = "dent", .type = SensorType::crush, .body = "car", .permanent = true}};
    const Simulation run = run_to(scenario, 0.4);
    CHECK_THAT(-run.body({0}).velocity.x(), WithinRel(std::min(0.3 * velocity, no_damage), 0.015));
    CHECK_THAT(
        run.sensor("dent").components[0].now,
        WithinAbs(std::max(velocity * std::sqrt(mass / (car.b * car.width)) - car.a / car.b, 0.0), 1e-4));
  }
}

TEST_CASE("each place of a foam is pressed once, by the part that is deepest there") {
  constexpr double stress = 5e4;
  const ContactProperties foam{
      .law = Law::crush, .friction = 0, .curve = Foam{Curve({{0, 0}, {1e-3, stress}, {1, stress}}), 0.1}};
  // A foot under a wider body, and two bars that cross.
  const Shape stepped = Shape::compound(
      {{Shape::box({0.1, 0.1, 0.01}), {{0, 0, 0.005}}}, {Shape::box({0.2, 0.2, 0.1}), {{0, 0, 0.06}}}});
  const Shape crossed = Shape::compound(
      {{Shape::box({0.3, 0.1, 0.1}), {{0, 0, 0.05}}}, {Shape::box({0.1, 0.3, 0.1}), {{0, 0, 0.05}}}});
  const auto depth_of = [&](const Shape& shape) {
    return stopping_distance(
        {.gravity = Vec3::Zero(),
         .contact = foam,
         .bodies = {{.name = "product", .shape = shape, .mass = 10, .velocity = {0, 0, -4}}, ground()}});
  };
  const double volume = 10.0 * 4 * 4 / 2 / stress;
  CHECK_THAT(depth_of(stepped), WithinRel((volume + 0.03 * 0.01) / 0.04, 0.005));
  CHECK_THAT(depth_of(crossed), WithinRel(volume / 0.05, 0.005));
}

TEST_CASE("a cylinder or a capsule at any tilt crushes the foam that it displaces") {
  constexpr double stress = 2e4;
  constexpr double r = 0.1;
  constexpr double half = 0.15;
  const double rounding = GENERATE(0, 1) * r;
  const double tilt = GENERATE(0.0, 0.1, 0.6, 1.0, 1.5);
  const Vec3 axis(std::cos(tilt), 0, std::sin(tilt));
  const double height = half * axis.z() + (rounding > 0 ? r : r * axis.x());
  const Scenario scenario{
      .gravity = Vec3::Zero(),
      .contact = {.law = Law::crush,
                  .friction = 0,
                  .curve = Foam{Curve({{0, 0}, {1e-3, stress}, {1, stress}}), 0.1}},
      .bodies = {{.name = "drum",
                  .shape = rounding > 0 ? Shape::capsule(r, 2 * half) : Shape::cylinder(r, 2 * half),
                  .mass = 2,
                  .position = {0, 0, height},
                  .orientation = turn(pi / 2 - tilt, Vec3::UnitY()),
                  .velocity = {0, 0, -3}},
                 ground()},
      .joints = {{JointType::slider, {"world", "drum"}, Vec3::Zero(), Vec3::UnitZ()}}};
  const double depth = stopping_distance(scenario);
  // The slices of the solid across its axis are discs, each with a segment below the surface.
  double volume = 0;
  constexpr double ds = 1e-4;
  for (int i = 0; (i + 0.5) * ds < 2 * (half + rounding); ++i) {
    const double s = (i + 0.5) * ds - half - rounding;
    const double radius = std::sqrt(r * r - std::pow(std::max(std::abs(s) - half, 0.0), 2));
    const double c = std::clamp((height - depth + s * axis.z()) / (axis.x() * radius), -1.0, 1.0);
    volume += radius * radius * (std::acos(c) - c * std::sqrt(1 - c * c)) * ds;
  }
  CAPTURE(rounding, tilt);
  CHECK_THAT(stress * volume, WithinRel(9.0, 0.015));
}

TEST_CASE("balls that overlap crush the foam that their union displaces") {
  constexpr double stress = 2e4;
  constexpr double r = 0.05;
  const double apart = GENERATE(0.01, 0.02, 0.035);
  const Shape ball = Shape::sphere(r);
  const double depth = stopping_distance(
      {.gravity = Vec3::Zero(),
       .contact = {.law = Law::crush,
                   .friction = 0,
                   .curve = Foam{Curve({{0, 0}, {1e-3, stress}, {1, stress}}), 0.1}},
       .bodies = {{.name = "pair",
                   .shape = Shape::compound({{ball, {{apart, 0, 0}}}, {ball, {{-apart, 0, 0}}}}),
                   .mass = 2,
                   .position = {0, 0, r},
                   .velocity = {0, 0, -1.5}},
                  ground()}});
  // Each level slice is two discs, less a segment of each.
  double volume = 0;
  constexpr double dz = 1e-5;
  for (int i = 0; (i + 0.5) * dz < depth; ++i) {
    const double radius2 = (i + 0.5) * dz * (2 * r - (i + 0.5) * dz);
    const double c = std::min(apart / std::sqrt(radius2), 1.0);
    volume += 2 * radius2 * (pi - std::acos(c) + c * std::sqrt(1 - c * c)) * dz;
  }
  CHECK_THAT(stress * volume, WithinRel(1.5 * 1.5, 0.03));
}

TEST_CASE("each side of a body has its own curve, wherever the body points") {
  Scenario scenario = crash(front, block({1, 9, 9}, {0.5, 0, 0}));
  scenario.materials["car"].sides = {{"-x", {.curve = Crash3{.a = 0, .b = 4 * front.b, .width = 1.6}}},
                                     {"y", {.curve = Curve({{0, 0}, {2, 2 * 9 * front.b * 1.6}})}}};
  for (const auto& [angle, length, stiffer] :
       {std::tuple(0.0, 4.0, 1), {pi, 4.0, 4}, {pi / 2, 1.6, 9}, {-pi / 2, 1.6, 9}}) {
    scenario.bodies[0].orientation = turn(angle, Vec3::UnitZ());
    scenario.bodies[0].position.x() = -length / 2;
    const Scenario read_back = io::model_from_json(io::to_json(scenario)).scenario();
    CHECK_THAT(stopping_distance(read_back), WithinRel(crush_at_width(1.6 * stiffer), 0.002));
  }
  scenario.materials["car"].sides = {{"left", {}}};
  CHECK_THROWS_WITH(Model(scenario), says("materials.car.sides.left") && says("no side has this name"));
}

TEST_CASE("a block that ploughs through foam is resisted by the stress on its front, and leaves a groove",
          "[long]") {
  constexpr double stress = 4e4;
  constexpr double depth = 0.03;
  constexpr double width = 0.2;
  // A motor presses it in, and later draws it back along its groove.
  Scenario scenario{
      .gravity = Vec3::Zero(),
      .materials = {{"foam",
                     {.contact = {.law = Law::crush,
                                  .damping = 2e4,
                                  .friction = 0,
                                  .curve = Foam{Curve({{0, 0}, {0.01, stress}, {1, stress}}), 0.1}}}}},
      .bodies = {cube("block", width, 10, {0, 0, width / 2}), block({3, 1, 0.1}, {0, 0, -0.05}),
                 part("carriage", 1, 1, {0, 0, 1})}};
  scenario.bodies[1].material = "foam";
  scenario.joints = {{JointType::slider,
                      {"world", "carriage"},
                      Vec3::Zero(),
                      turn(GENERATE(0.0, 0.5), Vec3::UnitZ()) * Vec3::UnitX()},
                     {JointType::slider, {"carriage", "block"}, Vec3::Zero(), Vec3::UnitZ()}};
  scenario.joints[0].motor =
      Motor{.velocity = ScalarTable({{0, 0}, {0.1, 0}, {0.11, 2}, {0.4, 2}, {0.42, -2}})};
  scenario.joints[1].motor = Motor{.velocity = ScalarTable({{0, 0}, {0.05, -depth / 0.05}, {0.1, 0}})};
  const Vec3 way = *scenario.joints[0].axis;
  scenario.bodies[0].orientation = Quat::FromTwoVectors(Vec3::UnitX(), way);
  Simulation run = run_to(scenario, 0.3);
  CHECK_THAT(-run.contact_forces().on_body[0].dot(way), WithinRel(stress * width * (depth - 1e-3), 0.01));
  run.advance_to(0.55);
  CHECK(std::abs(run.contact_forces().on_body[0].dot(way)) < 0.02 * stress * width * depth);
  CHECK(run.summary().ledger_error < 0.01);
}

}  // namespace jounce::test::crush_area
