// A body is its surface: a result does not depend on how it was cut, meshed or placed.
#include "jounce/collision/csg.hpp"
#include "mesh_parts.hpp"

namespace jounce::test::surface {
namespace {

Shape meshed_box(const Vec3& size, const Vec3& centre = Vec3::Zero()) {
  TriangleMesh mesh = cube_mesh(1, 2);
  for (Vec3& vertex : mesh.vertices) vertex = vertex.cwiseProduct(size) + centre;
  return Shape::mesh(mesh);
}

/// Cut across each axis at a random place.
Shape cut_box(const Vec3& size, bool meshed, Random& random) {
  const Vec3 cut = size.cwiseProduct(random.vector(0.3));
  std::vector<collision::Part> parts;
  for (int i = 0; i < 8; ++i) {
    const Vec3 corner = size.cwiseProduct(Vec3(i % 2 - 0.5, (i & 2) / 2.0 - 0.5, (i & 4) / 4.0 - 0.5));
    const Vec3 own = (corner - cut).cwiseAbs();
    parts.push_back({meshed ? meshed_box(own) : Shape::box(own), {(corner + cut) / 2}});
  }
  return Shape::compound(parts);
}

/// A box that lands on a corner, and bounces once.
Scenario toss(const Vec3& size, Random& random) {
  Scenario scenario{
      .contact = {.stiffness = 2e6, .restitution = 0.6, .friction = 0.3},
      .bodies = {
          {.name = "box",
           .shape = Shape::box(size),
           .mass = 2,
           .orientation = random.turn(),
           .velocity = Vec3(0, 0, -1) + random.vector(0.3)},
          {.name = "floor", .shape = Shape::box({2, 2, 0.5}), .fixed = true, .position = {0, 0, -0.25}}}};
  Body& box = scenario.bodies[0];
  box.position.z() = (box.orientation.conjugate() * Vec3::UnitZ()).cwiseAbs().dot(size / 2) + 1e-3;
  return scenario;
}

double difference(const Scenario& one, const Scenario& other) {
  const BodyState a = run_to(one, 0.01).body({0});
  const BodyState b = run_to(other, 0.01).body({0});
  REQUIRE(a.angular_velocity.norm() > 0.1);
  return (a.velocity - b.velocity).norm() + 0.1 * (a.angular_velocity - b.angular_velocity).norm();
}

MassProperties mass_of(const Shape& shape) {
  return Model({.bodies = {{.name = "part", .shape = shape, .density = 1}}}).mass_properties({0});
}

}  // namespace

TEST_CASE("a bounce is the same if the bodies are cut, meshed, far away or not alone", "[long]") {
  const unsigned seed = GENERATE(range(0U, 8U));
  CAPTURE(seed);
  Random random(seed);
  const Vec3 size = Vec3::Constant(0.2) + random.vector(0.08);
  const Scenario plain = toss(size, random);
  for (const bool meshed : {false, true}) {
    CAPTURE(meshed);
    Scenario cut = plain;
    cut.bodies[0].shape = cut_box(size, meshed, random);
    cut.bodies[1].shape = cut_box({2, 2, 0.5}, meshed, random);
    CHECK(difference(plain, cut) < (meshed ? 3e-3 : 1e-6));
  }

  const Vec3 away = 1e6 * random.vector(1).normalized();
  Scenario far = plain;
  far.bodies[0].position += away;
  far.bodies[1].shape = meshed_box({2, 2, 0.5}, away);
  CHECK(difference(plain, far) < 3e-3);

  Scenario crowded = plain;
  crowded.bodies.push_back(ball("other", 0.01, 100, {0, 10, 10}, {30, 0, 0}));
  crowded.bodies.back().repeat = Repeat{{10, 10, 3}, Vec3::Ones()};
  CHECK(difference(plain, crowded) < 1e-2);
}

TEST_CASE("a compound has the mass and inertia of its union") {
  // Two unit balls whose centres are a radius apart share a lens of 5 pi / 12.
  const MassProperties balls =
      mass_of(Shape::compound({{Shape::sphere(1), {}}, {Shape::sphere(1), {{1, 0, 0}}}}));
  CHECK_THAT(balls.mass, WithinRel(8 * pi / 3 - 5 * pi / 12, 1e-4));
  CHECK((balls.center_of_mass - Vec3(0.5, 0, 0)).norm() < 1e-4);

  // Steinmetz's solid.
  const Shape rod = Shape::cylinder(0.01, 1);
  CHECK_THAT(mass_of(Shape::compound({{rod, {}}, {rod, {.orientation = lying}}})).mass,
             WithinRel(2 * pi * 1e-4 - 16e-6 / 3, 1e-4));

  // Three slabs, of which all overlap in the middle, make one box.
  const Quat askew = Random(1).turn();
  const Shape slab = GENERATE(Shape::box({2, 1, 0.5}), meshed_box({2, 1, 0.5}));
  std::vector<collision::Part> parts;
  for (const double x : {-0.5, 0.0, 0.5}) parts.push_back({slab, {askew * Vec3(x, 0, 0), askew}});
  const MassProperties found = mass_of(Shape::compound(parts));
  const MassProperties whole = mass_of(Shape::compound({{Shape::box({3, 1, 0.5}), {.orientation = askew}}}));
  CHECK_THAT(found.mass, WithinRel(1.5, 2e-4));
  CHECK((found.inertia - whole.inertia).norm() < 5e-4 * whole.inertia.norm());
}

TEST_CASE("a roller that is cut in two sinks as the whole one") {
  const Shape half = Shape::cylinder(0.05, 0.2);
  const Body roller{.name = "roller",
                    .shape = Shape::compound({{half, {{0, 0, -0.1}}}, {half, {{0, 0, 0.1}}}}),
                    .mass = 2,
                    .position = {0, 0, 0.05},
                    .orientation = lying};
  CHECK_THAT(
      0.05 - run_to({.contact = {.stiffness = 1e5}, .bodies = {roller, ground()}}, 1).body({0}).position.z(),
      WithinRel(2 * g / 1e5, 1e-3));
}

TEST_CASE("round parts that blend into others sink as their union") {
  const Shape ball = Shape::sphere(0.05);
  const Shape roller = Shape::cylinder(0.05, 0.2);
  const Shape half = Shape::capsule(0.05, 0.1);
  const Shape slab = Shape::box({0.1, 0.2, 0.2});
  const std::vector<std::vector<collision::Part>> builds{
      {{roller, {}}, {ball, {{0, 0, 0.1}}}, {ball, {{0, 0, -0.1}}}},
      {{half, {{0, 0, 0.05}}}, {half, {{0, 0, -0.05}}}},
      {{ball, {}}, {ball, {}}},
      {{ball, {}}, {slab, {}}},
      {{roller, {{0, 0.1, 0}}}, {slab, {}}, {roller, {{0, -0.1, 0}}}}};
  for (std::size_t i = 0; i < builds.size(); ++i) {
    CAPTURE(i);
    const Body part{.name = "part",
                    .shape = Shape::compound(builds[i]),
                    .mass = 2,
                    .position = {0, 0, 0.05},
                    .orientation = turn(pi / 2, Vec3::UnitY())};
    const Simulation run = run_to({.contact = {.stiffness = 1e5}, .bodies = {part, ground()}}, 0.4);
    CHECK_THAT(0.05 - run.body({0}).position.z(), WithinRel(2 * g / 1e5, 0.01));
  }
}

TEST_CASE("flat parts of any kind that overlap sink as their union") {
  const Vec3 size = Vec3::Constant(0.1);
  const Shape other =
      GENERATE_COPY(meshed_box(size), Shape::csg(collision::Csg::box(size)), Shape::cylinder(0.04, 0.1));
  const Vec3 shift = GENERATE(Vec3(0, 0, 0), Vec3(0.05, 0, 0), Vec3(0.05, 0.05, 0));
  const Body part{.name = "part",
                  .shape = Shape::compound({{meshed_box(size), {}}, {other, {shift}}}),
                  .mass = 2,
                  .position = {0, 0, 0.05}};
  const Simulation run = run_to({.contact = {.stiffness = 1e5}, .bodies = {part, ground()}}, 0.3);
  CHECK_THAT(0.05 - run.body({0}).position.z(), WithinRel(2 * g / 1e5, 0.06));
}

TEST_CASE("a can that is set down across a seam stays there") {
  const Shape tile = Shape::csg(collision::Csg::box({1, 1, 0.1}));
  const double offset = GENERATE(0.01, 0.032, 0.045);
  const Simulation run = run_to(
      {.bodies =
           {{.name = "can", .shape = Shape::cylinder(0.05, 0.1), .mass = 1, .position = {0, -offset, 0.05}},
            {.name = "tile",
             .shape = tile,
             .fixed = true,
             .position = {0, -0.5, -0.05},
             .repeat = Repeat{{1, 2, 1}, Vec3::UnitY()}}}},
      0.02);
  CHECK(run.body({0}).velocity.norm() < 1e-3);
}

TEST_CASE("nothing catches where four tiles of sheets and solids meet") {
  const Shape runner = Shape::box({0.04, 0.2, 0.1});
  const Shape slider = GENERATE_COPY(Shape::box({0.1, 0.1, 0.1}),
                                     Shape::mesh(turned_mesh({{0, -0.05}, {0.05, -0.05}, {0, 0.05}}, 12)),
                                     Shape::compound({{runner, {{-0.05, 0, 0}}}, {runner, {{0.05, 0, 0}}}}));
  const Vec3 velocity(1, 0.4, 0);
  Scenario scenario{.contact = {.friction = 0},
                    .bodies = {{.name = "slider",
                                .shape = slider,
                                .mass = 1,
                                .position = {-0.25, -0.1, 0.05},
                                .velocity = velocity}}};
  for (const double x : {-0.5, 0.5}) {
    scenario.bodies.push_back({.name = "solid" + std::to_string(x),
                               .shape = Shape::box({1, 1, 0.1}),
                               .fixed = true,
                               .position = {x, x, -0.05}});
    scenario.bodies.push_back({.name = "sheet" + std::to_string(x),
                               .shape = Shape::mesh(sheet_mesh(1, 1)),
                               .fixed = true,
                               .position = {x, -x, 0}});
  }
  CHECK((run_to(scenario, 0.5).body({0}).velocity - velocity).norm() < 0.01);
}

TEST_CASE("no seam is felt between tiles of any kind, by a slider of any kind", "[long]") {
  const Vec3 size(0.4, 0.6, 0.1);
  TriangleMesh square;
  add_grid(square, 2, 3, [&](double u, double v) { return Vec3(0.4 * u - 0.2, 0.6 * v - 0.3, 0.05); });
  const std::vector<std::array<Shape, 2>> floors{
      {meshed_box(size), meshed_box(size)},
      {Shape::box(size), meshed_box(size)},
      {Shape::box(size), Shape::box(size)},
      {Shape::mesh(square), Shape::mesh(square)},
      {Shape::box(size), Shape::mesh(square)},
      {Shape::csg(collision::Csg::box(size)), Shape::csg(collision::Csg::box(size))},
      {Shape::box(size), Shape::cylinder(0.3, 0.1)}};
  const std::vector<Shape> sliders{Shape::box({0.1, 0.1, 0.1}), Shape::sphere(0.05),
                                   Shape::cylinder(0.06, 0.1), meshed_box({0.1, 0.1, 0.1}),
                                   Shape::csg(collision::Csg::cone(0.06, 0.03, 0.1), {.tolerance = 1e-3})};
  for (std::size_t i = 0; i < floors.size() * sliders.size(); ++i) {
    CAPTURE(i);
    const std::array<Shape, 2>& tiles = floors[i / sliders.size()];
    Simulation run(
        Model(
            {.contact = {.friction = 0},
             .bodies = {{.name = "slider",
                         .shape = sliders[i % sliders.size()],
                         .mass = 1,
                         .position = {0.1, 0, 0.05},
                         .orientation = turn(0.3, Vec3::UnitZ()),
                         .velocity = {1, 0.2, 0}},
                        {.name = "first", .shape = tiles[0], .fixed = true, .position = {0, 0, -0.05}},
                        {.name = "second", .shape = tiles[1], .fixed = true, .position = {0.4, 0, -0.05}}}}),
        1);
    double worst = 0;
    for (; run.time() < 0.2; run.step())
      worst = std::max(worst, (run.contact_forces().on_body[0] / g - Vec3::UnitZ()).norm());
    CHECK(worst < 0.02);
    CHECK_THAT(run.contact_forces().on_body[2].z(), WithinRel(-g, 0.02));
  }
}

TEST_CASE("a slider crosses loose tiles, and is stopped by a real step") {
  const double speed = GENERATE(0.6, 2.0);
  const Shape shape =
      GENERATE(Shape::box({0.1, 0.1, 0.04}), Shape::cylinder(0.06, 0.04), meshed_box({0.1, 0.1, 0.04}));
  Scenario scenario{.contact = {.friction = 1},
                    .contact_pairs = {{{"slider", "tile"}, {.friction = 0.05}}},
                    .bodies = {{.name = "slider",
                                .shape = shape,
                                .mass = 5,
                                .position = {0, 0, 0.07},
                                .orientation = turn(0.2, Vec3::UnitZ()),
                                .velocity = {speed, 0, 0}},
                               ground(),
                               {.name = "tile",
                                .shape = Shape::box({0.25, 0.4, 0.05}),
                                .mass = 10,
                                .position = {0, 0, 0.025},
                                .repeat = Repeat{{5, 1, 1}, {0.25, 0, 0}}}}};
  CAPTURE(speed);
  CHECK_THAT(run_to(scenario, 0.4).body({0}).velocity.x(), WithinRel(speed - 0.05 * g * 0.4, 0.01));
  scenario.bodies.push_back(
      {.name = "step", .shape = Shape::box({0.1, 0.4, 0.002}), .fixed = true, .position = {0.15, 0, 0.051}});
  CHECK(run_to(scenario, 0.2).body({0}).velocity.x() < 0.7 * speed);
}

}  // namespace jounce::test::surface
