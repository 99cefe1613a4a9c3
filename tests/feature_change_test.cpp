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

}  // namespace jounce::test::feature_change
