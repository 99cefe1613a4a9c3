#include "mesh_parts.hpp"

namespace jounce::test {
namespace {

constexpr double mesh_stiffness = 2e5;
const ContactProperties stated_spring{.stiffness = mesh_stiffness, .damping = 600};

/// How far the last body sinks, over what one region of the stated stiffness would let it.
double sag_in_regions(const Body& floor, const Body& body, const ContactProperties& contact = stated_spring) {
  const Simulation run = run_to({.contact = contact, .bodies = {floor, body}}, 0.15);
  return (body.position.z() - run.body({1}).position.z()) * mesh_stiffness / g;
}

/// Each is flat at z = 0 within 0.2 of the point (0.5, 0).
std::vector<Body> flat_floors() {
  return {ground(),
          {.name = "slab", .shape = Shape::box({3, 3, 0.2}), .fixed = true, .position = {0, 0, -0.1}},
          fixed_mesh(sheet_mesh(3, 1)),
          fixed_mesh(sheet_mesh(3, 60)),
          fixed_mesh(cube_mesh(2, 9), {0, 0, -1}),
          fixed_mesh(ring_mesh(0.1, 1, 0.2, 90), {0, 0, -0.2})};
}

std::vector<Shape> odd_parts() {
  return {Shape::mesh(blocks_mesh({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, 0.04, 2)),
          Shape::mesh(ring_mesh(0.04, 0.07, 0.04, 14)), Shape::mesh(cube_mesh(0.09, 3)),
          Shape::mesh(globe_mesh(0.06, 7))};
}

}  // namespace

TEST_CASE("a meshed cube sinks as a box does, however it and the floor are cut up") {
  for (const Body& floor : flat_floors()) {
    for (const unsigned cells : {1U, 7U}) {
      CAPTURE(floor.name, floor.position.z(), cells);
      const Body cube =
          part(Shape::mesh(cube_mesh(0.2, cells)), {0.5, 0, 0.1}, turn(cells - 1, Vec3::UnitZ()));
      CHECK_THAT(sag_in_regions(floor, cube), WithinRel(1, 1e-3));
      CHECK_THAT(
          sag_in_regions(floor, cube,
                         {.law = Law::foundation, .stiffness = mesh_stiffness / 0.04, .damping = 1.5e4}),
          WithinRel(1, 1e-3));
    }
  }
}

TEST_CASE("every convex shape feels the stated stiffness on a mesh") {
  const std::vector<Body> bodies{part(Shape::box({0.2, 0.1, 0.1}), {0.5, 0, 0.05}),
                                 part(Shape::sphere(0.05), {0.5, 0, 0.05}),
                                 part(Shape::capsule(0.05, 0.2), {0.5, 0, 0.05}, lying),
                                 part(Shape::cylinder(0.05, 0.2), {0.5, 0, 0.05}, lying),
                                 part(Shape::cylinder(0.1, 0.1), {0.5, 0, 0.05})};
  const std::vector<Body> floors = flat_floors();
  for (std::size_t floor = 2; floor < floors.size(); ++floor) {
    for (std::size_t body = 0; body < bodies.size(); ++body) {
      CAPTURE(floor, body);
      CHECK_THAT(sag_in_regions(floors[floor], bodies[body]), WithinRel(1, 2e-3));
    }
  }
}

TEST_CASE("a region on a mesh is one connected area") {
  const Body floor = fixed_mesh(sheet_mesh(3, 11));
  std::vector<Eigen::Vector3i> table{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}, {2, 2, 0}};
  for (int i = 0; i < 9; ++i) table.emplace_back(i % 3, i / 3, 1);
  CHECK_THAT(sag_in_regions(floor, part(Shape::mesh(blocks_mesh(table, 0.1, 2)), {0, 0, 0.05}),
                            {.stiffness = mesh_stiffness, .damping = 300}),
             WithinRel(0.25, 1e-3));
  for (const unsigned sides : {12U, 500U}) {
    CHECK_THAT(sag_in_regions(floor, part(Shape::mesh(ring_mesh(0.05, 0.1, 0.05, sides)), Vec3::Zero())),
               WithinRel(1, 5e-3));
  }
  // Flush on its like, where every corner is also a crossing.
  const TriangleMesh cube = cube_mesh(0.2, 2);
  for (const Vec3& place : {Vec3(0, 0, 0.2), Vec3(0.03, 0, 0.2)}) {
    CHECK_THAT(sag_in_regions(fixed_mesh(cube), part(Shape::mesh(cube), place)), WithinRel(1, 0.04));
  }
}

TEST_CASE("refining a round or a rough mesh does not stiffen it", "[long]") {
  for (const unsigned rings : {30U, 150U}) {
    CAPTURE(rings);
    CHECK_THAT(sag_in_regions(ground(), part(Shape::mesh(globe_mesh(0.05, rings)), {0, 0, 0.05},
                                             turn(pi / 2 + pi / 2 / rings, Vec3::UnitX()))),
               WithinAbs(2, 1.5));
  }
  TriangleMesh rough = cube_mesh(0.1, 30);
  for (Vec3& vertex : rough.vertices)
    vertex.z() += 5e-6 * std::sin(1e4 * vertex.x() * vertex.y() + 3e3 * vertex.y());
  CHECK_THAT(sag_in_regions(ground(), part(Shape::mesh(rough), {0, 0, 0.05})), WithinAbs(1, 0.15));
}

TEST_CASE("a round seat is one area, however many facets it has") {
  const unsigned sides = GENERATE(16U, 100U);
  const Body seat = fixed_mesh(turned_mesh({{0.02, 0.02}, {0.2, 0.2}}, sides));
  const Body plug =
      part(Shape::mesh(turned_mesh({{0, 0.04}, {0.04, 0.04}, {0.08, 0.08}, {0, 0.08}}, sides)), Vec3::Zero());
  const double slope = 1 / std::cos(pi / sides);
  for (Body body : {plug, ball("ball", 0.05, 1, {0, 0, 0.05 * std::hypot(1, slope)})}) {
    CHECK_THAT(sag_in_regions(seat, body, {.stiffness = mesh_stiffness, .damping = 1200, .friction = 0}),
               WithinRel(1 + slope * slope, 0.02));
    body.position.z() += 0.002;
    body.velocity.z() = -1;
    const Simulation run = run_to(
        {.gravity = Vec3::Zero(), .contact = {.restitution = 0.5, .friction = 0}, .bodies = {seat, body}},
        0.02);
    CHECK((run.body({1}).velocity - Vec3(0, 0, 0.5)).norm() < 0.01);
  }
}

TEST_CASE("inner edges, cracks and the joints of flush shells are not felt") {
  TriangleMesh patched;
  for (const unsigned half : {0U, 1U}) {
    add_grid(patched, 5 + 2 * half, 6 + 5 * half,
             [&](double u, double v) { return Vec3(u + half - 1, 4 * v - 2, 0); });
  }
  TriangleMesh shells;
  for (const double side : {-1.0, 1.0}) {
    const TriangleMesh cube = cube_mesh(1.2, 1);
    const auto first = static_cast<unsigned>(shells.vertices.size());
    for (const Vec3& vertex : cube.vertices)
      shells.vertices.emplace_back(vertex + Vec3(0.5 * side, 0.2 + 0.01 * side, -0.6));
    for (const auto& [a, b, c] : cube.triangles)
      shells.triangles.push_back({first + a, first + b, first + c});
  }
  const Body floor = fixed_mesh(GENERATE(false, true) ? shells : patched);
  const Vec3 velocity(3, 1, 0);
  for (const Shape& shape : {Shape::box({0.1, 0.1, 0.1}), Shape::sphere(0.05), Shape::cylinder(0.07, 0.1),
                             Shape::mesh(cube_mesh(0.1, 3))}) {
    Body slider = part(shape, {-0.8, 0, 0.05});
    slider.velocity = velocity;
    const Simulation run = run_to({.contact = {.friction = 0}, .bodies = {floor, slider}}, 0.5);
    CHECK((run.body({1}).velocity - velocity).norm() < 1e-6);
    CHECK(run.body({1}).angular_velocity.norm() < 1e-5);
  }
}

TEST_CASE("friction on a mesh is Coulomb's", "[long]") {
  const Body floor = fixed_mesh(sheet_mesh(4, 80));
  const Body cube = part(Shape::mesh(cube_mesh(0.1, 4)), {0, 0, 0.05});
  const auto on_slope = [&](double slope) {
    return Scenario{.gravity = g * Vec3(0.8 * slope, 0.6 * slope, -1),
                    .contact = {.friction = 0.4},
                    .bodies = {floor, cube}};
  };
  Simulation held = run_to(on_slope(0.35), 0.5);
  const Vec3 settled = held.body({1}).position;
  held.advance_to(2);
  CHECK((held.body({1}).position - settled).norm() < 1e-8);
  Simulation sliding = run_to(on_slope(0.6), 0.3);
  const double speed = sliding.body({1}).velocity.norm();
  sliding.advance_to(1.3);
  CHECK_THAT(sliding.body({1}).velocity.norm() - speed, WithinRel(0.2 * g, 1e-4));

  // A ring rubs at its mean radius, not at that of its outline.
  Body ring = part(Shape::mesh(ring_mesh(0.08, 0.1, 0.02, 120)), Vec3::Zero());
  ring.angular_velocity = {0, 0, 20};
  const double arm = 2.0 / 3 * (1e-3 - 5.12e-4) / (0.01 - 0.0064);
  const double slowing = 20 - run_to({.bodies = {floor, ring}}, 0.2).body({1}).angular_velocity.z();
  CHECK_THAT(slowing, WithinRel(0.2 * 0.5 * g * arm / ((0.01 + 0.0064) / 2), 0.01));
}

TEST_CASE("a sheet stops a fast body from either side, and another sheet too") {
  const double side = GENERATE(1, -1);
  for (const Shape& shape :
       {Shape::box({0.02, 0.02, 0.02}), Shape::sphere(0.01), Shape::capsule(0.01, 0.02),
        Shape::cylinder(0.01, 0.02), Shape::mesh(cube_mesh(0.02, 2)), Shape::mesh(sheet_mesh(0.02, 2))}) {
    Body shot = part(shape, {0.05, 0.03, side * 0.777});
    shot.velocity = {0, 0, -side * 100};
    const Simulation run = run_to({.gravity = Vec3::Zero(),
                                   .contact = {.restitution = 0.5, .friction = 0},
                                   .bodies = {fixed_mesh(sheet_mesh(1, 7)), shot}},
                                  0.02);
    CHECK_THAT(run.body({1}).velocity.z(), WithinRel(side * 50, 0.01));
  }
}

TEST_CASE("a ball rolls in a meshed bowl with the period of a true one") {
  Simulation run(
      Model({.contact = {.friction = 1},
             .bodies = {fixed_mesh(globe_mesh(0.5, 100, 0.4)),
                        ball("ball", 0.05, 1, turn(-0.15, Vec3::UnitY()) * Vec3(0, 0, -0.44999))}}));
  while (run.body({1}).position.x() > 0) run.step(run.time() + 1e-3);
  CHECK_THAT(4 * run.time(), WithinRel(2 * pi * std::sqrt(1.4 * 0.45 / g) * (1 + 0.15 * 0.15 / 16), 0.01));
}

TEST_CASE("cavities stay open: a peg drops through a ring, and a box presses into a corner", "[long]") {
  const Body ring = fixed_mesh(ring_mesh(0.0505, 0.2, 0.1, 64));
  for (const Shape& peg :
       {Shape::cylinder(0.05, 0.3),
        Shape::mesh(turned_mesh({{0, -0.15}, {0.05, -0.15}, {0.05, 0.15}, {0, 0.15}}, 40))}) {
    const Simulation run = run_to(
        {.gravity = {1, 0, -g}, .contact = {.friction = 0}, .bodies = {ring, part(peg, {0, 0, 0.2})}}, 0.25);
    CHECK_THAT(run.body({1}).velocity.z(), WithinRel(-0.25 * g, 0.01));
    CHECK(run.summary().peak_force.value > 0.5);
  }
  const Body corner = fixed_mesh(
      blocks_mesh({{0, 0, -1}, {-1, 0, -1}, {-1, 0, 0}, {0, -1, -1}, {0, -1, 0}, {-1, -1, 0}, {-1, -1, -1}},
                  1, 3),
      {0.5, 0.5, 0.5});
  const Vec3 pull(-3, -5, -7);
  const Simulation run = run_to({.gravity = pull,
                                 .contact = {.stiffness = mesh_stiffness, .damping = 600, .friction = 0},
                                 .bodies = {corner, cube("box", 0.1, 1, {0.06, 0.052, 0.05})}},
                                0.4);
  CHECK((run.body({1}).position - Vec3::Constant(0.05) - pull / mesh_stiffness).norm() < 1e-7);
}

TEST_CASE("a part that slides into a leaning wall is stopped") {
  const Body tray = fixed_mesh(turned_mesh({{0, 0}, {0.16, 0}, {0.19, 0.07}}, 24));
  Random random(5);
  for (int shot = 0; shot < 12; ++shot) {
    Body slider =
        part(shot % 2 == 0 ? Shape::mesh(ring_mesh(0.008, 0.012, 0.012, 6)) : Shape::cylinder(0.012, 0.012),
             {0.1, 0, shot % 2 * 0.006}, turn(random.uniform(0, 1), Vec3::UnitZ()));
    slider.velocity = {random.uniform(0.4, 1), random.uniform(-0.3, 0.3), 0};
    const Simulation run = run_to(
        {.integrator = {.accuracy = Accuracy::fast}, .contact = {.friction = 0.05}, .bodies = {tray, slider}},
        0.3);
    CHECK(run.body({1}).position.head<2>().norm() < 0.16);
  }
}

TEST_CASE("a body that starts deep in a mesh is refused, and one that only meets its edge is not") {
  const Body floor = fixed_mesh(cube_mesh(1, 2));
  const Shape small = Shape::mesh(cube_mesh(0.1, 1));
  for (const Body& body : {ball("part", 0.05, 1, {0.1, 0, 0}), part(small, {0.1, 0, 0.49})})
    CHECK_THROWS_WITH(Model({.bodies = {floor, body}}), says("start so deep") && says("excluded_pairs"));
  CHECK(Model({.bodies = {floor, part(small, {0.55, 0, 0.55})}}).warnings().empty());
  const Simulation shallow =
      run_to({.gravity = Vec3::Zero(), .bodies = {floor, part(small, {0.1, 0, 0.545})}}, 0.1);
  CHECK(shallow.body({1}).position.z() > 0.55);
}

TEST_CASE("meshes that collide without loss keep their energy and momentum", "[long]") {
  Random random(GENERATE(1U, 2U, 3U));
  Scenario scenario{.gravity = Vec3::Zero(), .contact = {.restitution = 1, .friction = 0}};
  std::vector<Shape> shapes = odd_parts();
  for (const Shape& shape : every_shape(0.8)) shapes.push_back(shape);
  Vec3 momentum = Vec3::Zero();
  for (int i = 0; i < 27; ++i) {
    const Vec3 place = 0.22 * Eigen::Vector3i(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).cast<double>();
    Body& body = scenario.bodies.emplace_back(
        part(shapes[static_cast<std::size_t>(i % 2 == 0 ? i / 2 % 4 : 4 + i / 2 % 6)], place, random.turn()));
    body.name += std::to_string(i);
    body.velocity = random.vector(0.3) - 4 * place;
    momentum += body.velocity;
  }
  const Simulation run = run_to(scenario, 0.5);
  for (std::size_t i = 0; i < 27; ++i) momentum -= run.body({i}).velocity;
  CHECK(momentum.norm() < 1e-10);
  CHECK(run.summary().peak_force.value > 100);
  CHECK(run.summary().ledger_error < 0.01);
}

TEST_CASE("a heap of parts stays in a meshed bowl, with the same bits on two threads", "[long]") {
  Scenario scenario = heap(GENERATE(1U, 2U), 3, 2);
  scenario.bodies[0] = fixed_mesh(globe_mesh(0.7, 12, pi / 2), {0.22, 0.22, 0.55});
  for (std::size_t i = 1; i < scenario.bodies.size(); i += 2)
    scenario.bodies[i].shape = odd_parts()[i / 2 % 4];
  const Simulation run = run_to(scenario, 1);
  CHECK(run.summary().ledger_error < 0.01);
  CHECK(run.summary().deepest_overlap_share.value < 0.03);
  for (std::size_t i = 1; i < scenario.bodies.size(); ++i)
    CHECK((run.body({i}).position - Vec3(0.22, 0.22, 0.55)).norm() < 0.7);
  CHECK(same_bits(run_to(scenario, 0.3), run_to(scenario, 0.3, 2)));
}

}  // namespace jounce::test
