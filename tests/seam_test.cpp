#include "support.hpp"

namespace jounce::test {
namespace {

Body tiles() {
  return {.name = "tile",
          .shape = Shape::box({0.5, 0.5, 0.1}),
          .fixed = true,
          .position = {0.25, 0.25, -0.05},
          .repeat = Repeat{{12, 6, 1}, {0.5, 0.5, 0}}};
}

Body tiles_as_compound() {
  std::vector<collision::Part> parts;
  parts.reserve(72);
  for (int i = 0; i < 72; ++i)
    parts.push_back(
        {tiles().shape, {tiles().position + 0.5 * Eigen::Vector3i(i % 12, i / 12, 0).cast<double>()}});
  return {.name = "floor", .shape = Shape::compound(parts), .fixed = true};
}

}  // namespace

TEST_CASE("nothing trips on a floor of flush boxes", "[long]") {
  const Body floor = GENERATE(tiles(), tiles_as_compound());
  const Vec3 velocity = GENERATE(Vec3(5, 0, 0), Vec3(4, 1.3, 0));

  int count = 0;
  for (const auto& [shape, orientation] : {std::pair(Shape::box({0.3, 0.3, 0.2}), turn(0.4, Vec3::UnitZ())),
                                           {Shape::box({0.2, 0.2, 0.2}), Quat::Identity()},
                                           {Shape::sphere(0.1), lying},
                                           {Shape::capsule(0.1, 0.3), lying},
                                           {Shape::cylinder(0.1, 0.3), lying},
                                           {Shape::cylinder(0.15, 0.2), Quat::Identity()}}) {
    CAPTURE(floor.name, velocity.y(), count++);
    const Body slider{.name = "slider",
                      .shape = shape,
                      .mass = 3,
                      .position = {0.3, 0.5, 0.1},
                      .orientation = orientation,
                      .velocity = velocity};
    Simulation run = run_to({.contact = {.friction = 0}, .bodies = {slider, floor}}, 0.1);
    double jolt = 0;
    double spin = 0;
    while (run.time() < 1) {
      run.step();
      jolt = std::max(jolt, (run.body({0}).velocity - velocity).norm());
      spin = std::max(spin, run.body({0}).angular_velocity.norm());
    }
    CHECK(jolt < 1e-3);
    CHECK(spin < 0.01);
  }
}

TEST_CASE("a box across a seam sinks as on one floor, and each tile bears its share") {
  const Simulation run =
      run_to({.contact = {.stiffness = 1e5}, .bodies = {cube("box", 0.2, 2, {0.45, 0.25, 0.1}), tiles()}}, 1);
  CHECK_THAT(0.1 - run.body({0}).position.z(), WithinRel(2 * g / 1e5, 1e-4));
  const ContactForces forces = run.contact_forces();
  CHECK_THAT(forces.on_body[run.model().body("tile[0]").index].z(), WithinRel(-1.5 * g, 1e-4));
  CHECK_THAT(forces.on_body[run.model().body("tile[1]").index].z(), WithinRel(-0.5 * g, 1e-4));
}

TEST_CASE("the outer side of a tiled floor is still there") {
  const Scenario scenario{.gravity = Vec3::Zero(),
                          .contact = {.restitution = 0.5, .friction = 0},
                          .bodies = {ball("ball", 0.03, 1, {-0.2, 0.5, -0.02}, {2, 0, 0}), tiles()}};
  CHECK((run_to(scenario, 0.3).body({0}).velocity - Vec3(-1, 0, 0)).norm() < 2e-3);
}

TEST_CASE("a flush patch of another material keeps its own friction") {
  Body ice{.name = "ice", .shape = Shape::box({2, 1, 0.1}), .fixed = true, .position = {-1, 0, -0.05}};
  Body road{.name = "road", .shape = Shape::box({2, 1, 0.1}), .fixed = true, .position = {1, 0, -0.05}};
  Body puck{.name = "puck",
            .shape = Shape::box({0.1, 0.1, 0.01}),
            .mass = 1,
            .position = {-1, 0, 0.005},
            .velocity = {3, 0, 0}};
  const Simulation run =
      run_to({.contact_pairs = {{{"ice", "puck"}, {.friction = 0}}}, .bodies = {puck, ice, road}}, 1.5);
  CHECK_THAT(run.body({0}).position.x(), WithinRel(9 / g, 0.01));
}

}  // namespace jounce::test
