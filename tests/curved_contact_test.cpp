#include "jounce/collision/csg.hpp"
#include "jounce/collision/medial.hpp"
#include "support.hpp"

namespace jounce::test::curved_contact {
namespace {

using collision::Csg;

/// Coarse meshes, which stray by several times the overlap at rest.
constexpr collision::CurvedOptions coarse{.tolerance = 3e-4};

Shape medial_capsule() {
  return Shape::medial({.spheres = {{{0, 0, -0.05}, 0.03}, {{0, 0, 0.05}, 0.03}}, .cones = {{0, 1}}}, coarse);
}

Shape medial_tile() {
  return Shape::medial({.spheres = {{{-0.05, -0.05, 0}, 0.03},
                                    {{0.05, -0.05, 0}, 0.03},
                                    {{0.05, 0.05, 0}, 0.03},
                                    {{-0.05, 0.05, 0}, 0.03}},
                        .slabs = {{0, 1, 2}, {0, 2, 3}}},
                       coarse);
}

Body part(const Shape& shape, const Vec3& position, const Quat& orientation = Quat::Identity()) {
  return {.name = "part", .shape = shape, .mass = 1, .position = position, .orientation = orientation};
}

}  // namespace

TEST_CASE("a curved body on a point, a line, a ring or a face feels exactly the stiffness", "[long]") {
  const Vec3 resting(0, 0, 0.03);
  const std::vector<Body> bodies{part(Shape::csg(Csg::sphere(0.03), coarse), resting, turn(0.5, {1, 2, 3})),
                                 part(medial_capsule(), resting, lying),
                                 part(Shape::csg(Csg::cylinder(0.03, 0.1), coarse), resting, lying),
                                 part(Shape::csg(Csg::torus(0.08, 0.03), coarse), resting),
                                 part(medial_tile(), resting)};
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    CAPTURE(i);
    const Simulation run = run_to({.contact = {.stiffness = 1e5}, .bodies = {ground(), bodies[i]}}, 0.3);
    CHECK_THAT(0.03 - run.body({1}).position.z(), WithinRel(g / 1e5, 2e-3));
  }
}

TEST_CASE("a curved roller is not its facets") {
  constexpr double slope = 0.3;
  const bool is_capsule = GENERATE(false, true);
  const Shape shape = is_capsule ? medial_capsule() : Shape::csg(Csg::cylinder(0.03, 0.1), coarse);
  // A tube 0.1 long, and a ball that weighs as much as 0.04 of it.
  const double gyration2 = is_capsule ? (0.1 * 0.5 + 0.04 * 0.4) / 0.14 : 0.5;
  Simulation run = run_to({.gravity = g * Vec3(std::sin(slope), 0, -std::cos(slope)),
                           .bodies = {ground(), part(shape, {0, 0, 0.03}, lying)}},
                          0.1);
  const double early = run.body({1}).velocity.x();
  for (int tick = 1; tick <= 10; ++tick) {
    run.advance_to(0.1 + 0.01 * tick);
    CHECK(std::abs(run.body({1}).velocity.z()) < 1e-5);
  }
  CHECK_THAT((run.body({1}).velocity.x() - early) / 0.1,
             WithinRel(g * std::sin(slope) / (1 + gyration2), 2e-3));
}

TEST_CASE("a lossless blow between a curved body and any other keeps momentum and energy", "[long]") {
  const std::vector<Shape> curved{medial_tile(), Shape::csg(Csg::torus(0.06, 0.025), coarse),
                                  Shape::csg(Csg::cone(0.05, 0, 0.1), coarse)};
  std::vector<Shape> others = every_shape();
  others.push_back(medial_capsule());
  Random random(3);
  for (std::size_t i = 0; i < 2 * others.size(); ++i) {
    CAPTURE(i);
    Body thrown = part(others[i / 2], Vec3(0.22, 0, 0) + random.vector(0.005), random.turn());
    thrown.name = "thrown";
    thrown.velocity = {-2, 0, 0};
    const Scenario scenario{.gravity = Vec3::Zero(),
                            .contact = {.restitution = 1, .friction = 0},
                            .bodies = {part(curved[i % 3], Vec3::Zero(), random.turn()), thrown}};
    const Simulation run = run_to(scenario, 0.12);
    CHECK(run.body({0}).velocity.norm() > 0.05);
    CHECK((run.body({0}).velocity + run.body({1}).velocity - thrown.velocity).norm() < 1e-12);
    CHECK_THAT(run.energy().total(), WithinRel(2.0, 0.02));
    if (i == 0) CHECK(same_bits(run, run_to(scenario, 0.12, 2)));
  }
}

TEST_CASE("a peg falls freely through a hole that is tighter than the hole's mesh") {
  const Shape plate =
      Shape::csg(Csg::difference_of({Csg::box({0.1, 0.1, 0.02}), Csg::cylinder(0.02, 0.03)}), coarse);
  const Simulation run = run_to({.bodies = {{.name = "plate", .shape = plate, .fixed = true},
                                            part(Shape::cylinder(0.02 - 1e-5, 0.05), {0, 0, 0.036})}},
                                0.06);
  CHECK_THAT(run.body({1}).velocity.z(), WithinRel(-g * 0.06, 1e-9));
}

TEST_CASE("a ball in a conical seat is one area of contact") {
  // The seat's wall is at 45 degrees, so a sag s overlaps by s / root 2, and half of that push is upward.
  const Csg cone = Csg::cone(0.01, 0.05, 0.04).placed({{0, 0, 0.03}});
  const Shape seat = Shape::csg(Csg::difference_of({Csg::box({0.12, 0.12, 0.1}), cone}), coarse);
  const double height = 0.03 * std::numbers::sqrt2;
  const Simulation run = run_to(
      {.contact = {.stiffness = 1e5, .friction = 0},
       .bodies = {{.name = "seat", .shape = seat, .fixed = true}, ball("ball", 0.03, 1, {0, 0, height})}},
      0.3);
  CHECK_THAT(height - run.body({1}).position.z(), WithinRel(2 * g / 1e5, 0.05));
}

TEST_CASE("a ring bears its crush curve once") {
  Body ring = part(Shape::csg(Csg::torus(0.08, 0.03), coarse), {0, 0, 0.03});
  ring.velocity = {0, 0, -2};
  const Simulation run = run_to(
      {.gravity = Vec3::Zero(),
       .contact = {.law = Law::crush, .curve = Curve({{0, 0}, {0.05, 5000}}), .unloading_stiffness = 1e6},
       .bodies = {ground(), ring}},
      0.01);
  CHECK_THAT(run.summary().peak_force.value, WithinRel(2 * std::sqrt(1e5), 0.03));
  CHECK(run.summary().ledger_error < 0.03);
}

TEST_CASE("a pipe lies still on its side") {
  const Shape pipe =
      Shape::csg(Csg::difference_of({Csg::cylinder(0.04, 0.1), Csg::cylinder(0.035, 0.2)}), coarse);
  const Simulation run =
      run_to({.contact = {.stiffness = 1e5}, .bodies = {ground(), part(pipe, {0, 0, 0.04}, lying)}}, 0.3);
  CHECK_THAT(0.04 - run.body({1}).position.z(), WithinRel(g / 1e5, 2e-3));
  CHECK(run.body({1}).angular_velocity.norm() < 1e-3);
}

}  // namespace jounce::test::curved_contact
