#include "support.hpp"

namespace jounce::test {
namespace {

/// The force on a shape that is held `depth` into the ground, whose lowest point is `height` under its
/// centre.
double force_at(const Shape& shape, const Quat& orientation, double height, double depth,
                const ContactProperties& contact) {
  const Scenario pressed{
      .materials = {{"rubber", {.density = 1000, .youngs_modulus = 3e6, .poisson_ratio = 0.5}}},
      .contact = contact,
      .bodies = {ground(),
                 {.name = "body",
                  .shape = shape,
                  .material = "rubber",
                  .position = {0, 0, height - depth},
                  .orientation = orientation}}};
  return run_to(pressed, 0).contact_forces().on_body[1].z();
}

/// The stiffness between a cube and the ground, from its sag.
double stiffness_felt(const Scenario& scenario) {
  return g / (0.1 - run_to(scenario, 2).body({1}).position.z());
}

}  // namespace

TEST_CASE("an evenly pressed region feels the stiffness, whatever its shape and sampling") {
  const ContactProperties linear{.stiffness = 1e5, .sampling = GENERATE(1, 2, 5)};
  const Shape prism = Shape::convex(
      {{0, 0, -0.1}, {0.3, 0, -0.1}, {0.1, 0.2, -0.1}, {0, 0, 0.1}, {0.3, 0, 0.1}, {0.1, 0.2, 0.1}});
  for (const auto& [shape, orientation] : {std::pair(Shape::box({0.5, 0.3, 0.2}), Quat::Identity()),
                                           {Shape::sphere(0.1), lying},
                                           {Shape::cylinder(0.3, 0.2), Quat::Identity()},
                                           {Shape::cylinder(0.1, 0.5), lying},
                                           {Shape::capsule(0.1, 0.5), lying},
                                           {prism, Quat::Identity()}}) {
    CHECK_THAT(force_at(shape, orientation, 0.1, 1e-3, linear), WithinRel(100.0, 1e-9));
  }
}

TEST_CASE("cells give the moment of an even bed, however many there are, and a corner stays as stiff") {
  constexpr double tilt = 1e-3;
  for (const int sampling : {2, 3, 6}) {
    Body slab{.name = "slab",
              .shape = Shape::box({0.6, 0.3, 0.2}),
              .mass = 1,
              .position = {0, 0, 0.099},
              .orientation = turn(tilt, Vec3::UnitY())};
    const ContactForces forces =
        run_to({.contact = {.stiffness = 1e5, .sampling = sampling}, .bodies = {ground(), slab}}, 0)
            .contact_forces(true);
    CHECK(forces.samples.size() == static_cast<std::size_t>(16 * (sampling - 1) * (sampling - 1)));
    const PairForce& pair = forces.pairs.at(0);
    CHECK_THAT(pair.force.z() * (pair.point.x() + 0.1 * tilt), WithinRel(1e5 * 0.36 / 12 * tilt, 1e-4));
    const Quat on_corner = turn(std::atan(std::numbers::sqrt2), {1, -1, 0});
    CHECK_THAT(force_at(Shape::box({0.2, 0.2, 0.2}), on_corner, 0.1 * std::numbers::sqrt3, 1e-3,
                        {.stiffness = 1e5, .sampling = sampling}),
               WithinRel(25.0, 1e-6));
  }
}

TEST_CASE("a foundation pushes with its stiffness times the volume of the overlap") {
  const ContactProperties bed{.law = Law::foundation, .stiffness = 1e8, .sampling = GENERATE(1, 3)};
  constexpr double d = 1e-3;
  const Shape block = Shape::box({0.2, 0.2, 0.2});
  CHECK_THAT(force_at(Shape::cylinder(0.3, 0.2), Quat::Identity(), 0.1, d, bed),
             WithinRel(1e8 * pi * 0.09 * d, 1e-6));
  CHECK_THAT(force_at(block, turn(pi / 4, Vec3::UnitX()), 0.1 * std::numbers::sqrt2, d, bed),
             WithinRel(1e8 * 0.2 * d * d, 1e-6));
  const Quat on_corner = turn(std::atan(std::numbers::sqrt2), {1, -1, 0});
  CHECK_THAT(force_at(block, on_corner, 0.1 * std::numbers::sqrt3, d, bed),
             WithinRel(1e8 * std::numbers::sqrt3 / 2 * d * d * d, 1e-6));
  // A cap's volume, and a segment's area, to first order in depth over radius.
  CHECK_THAT(force_at(Shape::sphere(0.1), lying, 0.1, d, bed),
             WithinRel(1e8 * pi * d * d * (0.1 - d / 3), 5e-3));
  const double segment = 0.01 * std::acos(0.99) - 0.099 * std::sqrt(0.2 * d - d * d);
  CHECK_THAT(force_at(Shape::cylinder(0.1, 0.5), lying, 0.1, d, bed), WithinRel(1e8 * 0.5 * segment, 5e-3));
}

TEST_CASE("the hertz law follows the curvatures") {
  const ContactProperties hertz{.law = Law::hertz};
  constexpr double modulus = 3e6 / 0.75;
  constexpr double d = 1e-4;
  const double on_a_ball = 4.0 / 3 * modulus * std::sqrt(0.1) * std::pow(d, 1.5);
  CHECK_THAT(force_at(Shape::sphere(0.1), lying, 0.1, d, hertz), WithinRel(on_a_ball, 1e-9));
  CHECK_THAT(force_at(Shape::capsule(0.1, 0.4), Quat::Identity(), 0.3, d, hertz), WithinRel(on_a_ball, 1e-9));
  CHECK_THAT(force_at(Shape::cylinder(0.3, 0.2), Quat::Identity(), 0.1, d, hertz),
             WithinRel(2 * modulus * 0.3 * d, 1e-9));

  const auto crossed = [&](double other_radius) {
    const Scenario rods{
        .materials = {{"rubber", {.density = 1000, .youngs_modulus = 3e6, .poisson_ratio = 0.5}}},
        .contact = hertz,
        .bodies = {{.name = "under",
                    .shape = Shape::cylinder(other_radius, 1),
                    .fixed = true,
                    .orientation = turn(pi / 2, Vec3::UnitY())},
                   {.name = "over",
                    .shape = Shape::cylinder(0.1, 1),
                    .material = "rubber",
                    .position = {0, 0, 0.1 + other_radius - d},
                    .orientation = lying}}};
    return run_to(rods, 0).contact_forces().on_body[1].z();
  };
  CHECK_THAT(crossed(0.1), WithinRel(on_a_ball, 1e-4));
  // Hertz's solution for an ellipse with axes 2 : 1, from the complete elliptic integrals.
  const double k = std::comp_ellint_1(std::sqrt(0.75));
  const double e = std::comp_ellint_2(std::sqrt(0.75));
  const double long_radius = 0.1 * (4 * e - k) / (k - e);
  const double semi_axis = std::sqrt(2 * long_radius * d * (k - e) / (0.75 * k));
  CHECK_THAT(crossed(long_radius), WithinRel(2 * pi / 3 * modulus * semi_axis * d / k, 5e-3));
}

TEST_CASE("materials combine in series, and the more specific rule wins") {
  Scenario scenario{
      .materials = {{"soft", {.contact = {.stiffness = 2e4}}}, {"hard", {.contact = {.stiffness = 6e4}}}},
      .contact = {.stiffness = 1e5},
      .bodies = {ground(), cube("box", 0.2, 1, {0, 0, 0.1})}};
  CHECK_THAT(stiffness_felt(scenario), WithinRel(1e5, 1e-4));
  scenario.bodies[1].material = "soft";
  CHECK_THAT(stiffness_felt(scenario), WithinRel(2e4, 1e-4));
  scenario.bodies[0].material = "hard";
  CHECK_THAT(stiffness_felt(scenario), WithinRel(1.5e4, 1e-4));
  scenario.contact_pairs = {{{"hard", "soft"}, {.stiffness = 3e4}}};
  CHECK_THAT(stiffness_felt(scenario), WithinRel(3e4, 1e-4));
  scenario.contact_pairs.insert(scenario.contact_pairs.begin(), {{"box", "ground"}, {.stiffness = 4e4}});
  CHECK_THAT(stiffness_felt(scenario), WithinRel(4e4, 1e-4));
}

TEST_CASE("stiffnesses of different laws are not combined") {
  Scenario scenario{.materials = {{"mat", {.contact = {.law = Law::foundation, .stiffness = 1e9}}},
                                  {"box", {.contact = {.stiffness = 1e5}}}},
                    .bodies = {ground(), cube("crate", 0.2, 1, {0, 0, 0.1})}};
  scenario.bodies[0].material = "mat";
  scenario.bodies[1].material = "box";
  CHECK_THROWS_WITH(Model(scenario), says("different laws"));
  scenario.contact_pairs = {{{"mat", "box"}, {.law = Law::linear, .stiffness = 3e4}}};
  CHECK_THAT(stiffness_felt(scenario), WithinRel(3e4, 1e-4));
}

TEST_CASE("friction combines as the geometric mean, and restitution as the lesser") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .materials = {{"a", {.contact = {.restitution = 0.9, .friction = 0.04}}},
                                  {"b", {.contact = {.restitution = 0.5, .friction = 0.25}}}},
                    .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.2}, {5, 0, -1})}};
  scenario.bodies[0].material = "a";
  scenario.bodies[1].material = "b";
  const Vec3 after = run_to(scenario, 0.3).body({1}).velocity;
  CHECK_THAT(after.z(), WithinAbs(0.5, 1e-3));
  CHECK_THAT(after.x(), WithinAbs(5 - 0.1 * 1.5, 1e-3));
}

TEST_CASE("a restitution of zero gives the least rebound on offer") {
  const Scenario scenario{.gravity = Vec3::Zero(),
                          .contact = {.restitution = 0},
                          .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.2}, {0, 0, -1})}};
  CHECK_THAT(run_to(scenario, 1).body({1}).velocity.z(), WithinAbs(0.01, 1e-3));
}

}  // namespace jounce::test
