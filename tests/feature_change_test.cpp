// A contact whose features change keeps its energy, and is never stiffer than stated.
#include "support.hpp"

namespace jounce::test::feature_change {

TEST_CASE("hulls that meet corner to corner without loss keep their energy") {
  constexpr double stiffness = 3e5;
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Scenario scenario{.gravity = Vec3::Zero(),
                      .contact = {.stiffness = stiffness, .restitution = 1, .friction = 0}};
    for (const double side : {-1.0, 1.0}) {
      std::vector<Vec3> points(10);
      for (Vec3& point : points) point = 0.2 * random.vector(1).normalized();
      const Vec3 tip = std::ranges::max(points, {}, [&](const Vec3& point) { return side * point.x(); });
      const Vec3 aside = random.vector(1e-3);
      scenario.bodies.push_back({.name = side < 0 ? "a" : "b",
                                 .shape = Shape::convex(points),
                                 .mass = random.uniform(0.5, 5),
                                 .position = Vec3(-1e-4 * side, aside.y(), aside.z()) - tip,
                                 .velocity = {0.3 * side, 0, 0},
                                 .angular_velocity = random.vector(0.5)});
    }
    Simulation run(Model(scenario), 1);
    const double start = run.energy().kinetic;
    double stiffest = 0;
    for (; run.time() < 0.015; run.step()) {
      double force = 0;
      double depth = 0;
      for (const ContactSample& sample : run.contact_forces(true).samples) {
        force += sample.normal_force;
        depth = std::max(depth, sample.depth);
      }
      if (depth > 0) stiffest = std::max(stiffest, force / depth);
    }
    CHECK_THAT(run.energy().kinetic + run.energy().elastic, WithinRel(start, 0.01));
    CHECK(stiffest < 1.001 * stiffness);
  }
}

TEST_CASE("a can that wobbles to rest keeps its ledger") {
  const double radius = GENERATE(0.02, 0.3);
  const double tilt = GENERATE(0.05, 0.2);
  const Body can{.name = "can",
                 .shape = Shape::cylinder(radius, 3 * radius),
                 .density = 1000,
                 .position = {0, 0, radius * (1.5 * std::cos(tilt) + std::sin(tilt))},
                 .orientation = turn(tilt, Vec3::UnitX()),
                 .angular_velocity = {0, 0, 1 / std::sqrt(radius)}};
  CAPTURE(radius, tilt);
  CHECK(run_to({.bodies = {ground(), can}}, 15 * std::sqrt(radius)).summary().ledger_error < 0.01);
}

TEST_CASE("a lever that rides on a moving ridge stays on its true edge") {
  // Two square bars cross edge to edge. The point of contact slides along the upper while that turns, so
  // features that are kept too long show in its angle.
  const double size = GENERATE(0.2, 3.0);
  const double side = 0.1 * size;
  const double corner = side / std::sqrt(2.0);
  const double drop = 0.15 * size;
  const Quat slope = turn(std::atan2(drop, 0.6 * size), Vec3::UnitY());
  const Body lever{.name = "lever",
                   .shape = Shape::box({size, side, side}),
                   .mass = 1,
                   .position = slope * Vec3(size / 2, 0, corner),
                   .orientation = slope * turn(pi / 4, Vec3::UnitX())};
  const Body ridge{
      .name = "ridge",
      .shape = Shape::box({side, size, side}),
      .position = {0.6 * size, 0, -drop - corner},
      .orientation = turn(pi / 4, Vec3::UnitY()),
      .motion = Motion{.velocity = TimeTable({{0, Vec3::Zero()}, {0.2, Vec3(-0.1 * size, 0, 0)}})}};
  const Scenario scenario{.contact = {.stiffness = 2e7 / size, .restitution = 0.1, .friction = 0},
                          .bodies = {lever, ridge},
                          .joints = {hinge("world", "lever", Vec3::Zero(), Vec3::UnitY())}};
  Simulation run = run_to(scenario, 0.5);
  double worst = 0;
  for (; run.time() < 1; run.step()) {
    const Vec3 edge = run.body({1}).position + Vec3(0, 0, corner);
    const Vec3 along = run.body({0}).orientation * Vec3::UnitX();
    const double overlap = along.x() * edge.z() - along.z() * edge.x();
    const std::vector<ContactSample> samples = run.contact_forces(true).samples;
    REQUIRE(samples.size() == 1);
    worst = std::max(worst, std::abs(samples.front().depth / overlap - 1));
  }
  CHECK(worst < 0.01);
}

TEST_CASE("cubes that strike nearly face to face sink no deeper than on one corner") {
  // As they turn and slide, other points of the outline take over from the one that was struck.
  constexpr double stiffness = 3e6;
  constexpr double speed = 4;
  Random random(GENERATE(1U, 2U, 3U));
  Scenario scenario{.gravity = Vec3::Zero(),
                    .integrator = {.accuracy = Accuracy::fast},
                    .contact = {.stiffness = stiffness, .restitution = 0.2, .friction = 0.5}};
  const auto level = [&](double most) { return Vec3(random.vector(most).cwiseProduct(Vec3(1, 1, 0))); };
  for (int i = 0; i < 200; ++i) {
    const Quat tilted = turn(random.uniform(0, 0.14), level(1)) * turn(random.uniform(0, pi), Vec3::UnitZ());
    const double height = 0.101 + 0.1 * (tilted.conjugate() * Vec3::UnitZ()).lpNorm<1>();
    scenario.bodies.push_back(cube("lower" + std::to_string(i), 0.2, 5, {2.0 * i, 0, 0}));
    Body& upper = scenario.bodies.emplace_back(
        cube("upper" + std::to_string(i), 0.2, 5, Vec3(2.0 * i, 0, height) + level(0.08)));
    upper.orientation = tilted;
    upper.velocity = level(3) - speed * Vec3::UnitZ();
    upper.angular_velocity = random.vector(10);
  }
  // A corner has a quarter of the stiffness, and at this restitution reaches 0.51 of the lossless depth.
  const double on_a_corner = 0.51 * speed * std::sqrt(2.5 / (stiffness / 4));
  CHECK(run_to(scenario, 0.03).summary().deepest_overlap.value < 1.2 * on_a_corner);
}

}  // namespace jounce::test::feature_change
