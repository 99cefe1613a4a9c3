// A curved shape must answer as the plain shape that it equals, whatever it meets.
#include "jounce/collision/csg.hpp"
#include "jounce/collision/impact.hpp"
#include "jounce/collision/medial.hpp"
#include "jounce/collision/world.hpp"
#include "support.hpp"

namespace jounce::test::curved {
namespace {

using collision::Csg;
using collision::Proximity;

struct Twins {
  Shape curved;
  Shape plain;
};

Twins twins(int which) {
  constexpr collision::CurvedOptions coarse{.tolerance = 5e-4};
  if (which == 0) return {Shape::csg(Csg::cylinder(0.04, 0.1), coarse), Shape::cylinder(0.04, 0.1)};
  return {
      Shape::medial({.spheres = {{{0, 0, -0.05}, 0.03}, {{0, 0, 0.05}, 0.03}}, .cones = {{0, 1}}}, coarse),
      Shape::capsule(0.03, 0.1)};
}

Shape tetrahedron() {
  return Shape::mesh({{{0.05, 0.05, 0.05}, {0.05, -0.05, -0.05}, {-0.05, 0.05, -0.05}, {-0.05, -0.05, 0.05}},
                      {{0, 1, 2}, {0, 3, 1}, {0, 2, 3}, {1, 3, 2}}});
}

}  // namespace

TEST_CASE("a curved shape is as far from any other as its plain twin, down to a hair") {
  const Twins one = twins(GENERATE(0, 1));
  std::vector<Twins> others{one, {tetrahedron(), tetrahedron()}, {Shape::plane(), Shape::plane()}};
  for (const Shape& shape : every_shape()) others.push_back({shape, shape});
  Random random(5);
  for (std::size_t i = 0; i < 4 * others.size(); ++i) {
    CAPTURE(i);
    const Twins& other = others[i / 4];
    const Pose near{{0, 0, 0.4}, random.turn()};
    Pose far{random.vector(0.1), i / 4 == 2 ? turn(0.3, random.vector(1)) : random.turn()};
    const Proximity wide = proximity(one.plain, near, other.plain, far);
    CHECK_THAT(proximity(one.curved, near, other.curved, far).distance, WithinAbs(wide.distance, 1e-8));

    // Far within what the mesh cuts off.
    far.position -= (wide.distance - 1e-6) * wide.normal;
    const Proximity hair = proximity(other.curved, far, one.curved, near);
    CHECK_THAT(hair.distance, WithinAbs(1e-6, 1e-8));
    CHECK_FALSE(collides(one.curved, near, other.curved, far));
    far.position -= 2e-6 * wide.normal;
    CHECK(collides(one.curved, near, other.curved, far));
  }
}

TEST_CASE("a tip beside a rim is as near as it is, though the mesh's normal there is far off") {
  const Twins drum = twins(0);
  const Shape tip = tetrahedron();
  Random random(5);
  for (int i = 0; i < 60; ++i) {
    CAPTURE(i);
    const Pose near{{0, 0, 0.4}, random.turn()};
    Pose far{random.vector(0.1), random.turn()};
    const Proximity wide = proximity(drum.plain, near, tip, far);
    far.position -= (wide.distance - 1e-6) * wide.normal;
    CHECK_THAT(proximity(tip, far, drum.curved, near).distance, WithinAbs(1e-6, 1e-8));
  }
}

TEST_CASE("a peg is clear of a hole whose mesh it crosses, and strikes its wall on time") {
  const Shape plate = Shape::csg(Csg::difference_of({Csg::box({0.1, 0.1, 0.02}), Csg::cylinder(0.02, 0.03)}),
                                 {.tolerance = 2e-4});
  const Shape peg = Shape::cylinder(0.02 - 1e-5, 0.05);
  const Proximity gap = proximity(plate, {}, peg, {{3e-6, 4e-6, 0}});
  CHECK_FALSE(gap.colliding);
  CHECK_THAT(gap.distance, WithinAbs(5e-6, 1e-8));
  CHECK(collides(plate, {}, peg, {{9e-6, 12e-6, 0}}));
  const auto time = time_of_impact(plate, {}, peg, {.velocity = {0.6, 0.8, 0}}, 1);
  CHECK_THAT(time.value_or(0), WithinRel(1e-5, 1e-3));
}

TEST_CASE("a solid within a curved one collides, at the distance between their surfaces") {
  const Proximity gap = proximity(twins(0).curved, {}, Shape::box({0.02, 0.02, 0.02}), {{0.01, 0, 0}});
  CHECK(gap.contained);
  CHECK_THAT(gap.distance, WithinAbs(0.04 - std::hypot(0.02, 0.01), 1e-9));
}

TEST_CASE("the nearest point of any shape agrees with the distance to a small ball, and tells inside") {
  std::vector<Shape> shapes = every_shape();
  shapes.insert(shapes.end(), {tetrahedron(), Shape::plane(), twins(0).curved});
  Random random(8);
  const Shape ball = Shape::sphere(1e-9);
  for (std::size_t i = 0; i < 60 * shapes.size(); ++i) {
    CAPTURE(i);
    const Shape& shape = shapes[i / 60];
    const Pose pose{random.vector(1), random.turn()};
    const Vec3 point = pose * random.vector(0.08);
    const collision::SurfacePoint found = nearest_point(shape, pose, point);
    const Proximity gap = proximity(shape, pose, ball, {point});
    CHECK((found.distance < 0) == gap.colliding);
    CHECK_THAT(std::abs(found.distance), WithinAbs(std::abs(gap.distance), 1e-7));
    CHECK((found.point + found.distance * found.normal - point).norm() < 1e-12);
  }
  CHECK_THROWS_WITH(nearest_point(ball, {}, {0, std::nan(""), 0}), says("finite"));
}

TEST_CASE("a world scales a curved shape evenly, and neither stretches nor deforms one") {
  collision::World world({.tracking_distance = 1});
  const auto drum = world.add(twins(0).curved, {}, {.scale = {2, 2, 2}});
  const auto ball = world.add(Shape::sphere(0.01), {{0.3, 0.4, 0}});
  world.activate_all();
  world.update();
  CHECK_THAT(world.proximity(drum, ball).value_or(Proximity()).distance, WithinAbs(0.41, 1e-12));
  CHECK_THROWS_WITH(world.set_scale(drum, {1, 1, 2}), says("one factor"));
  CHECK_THROWS_WITH(world.set_vertices(drum, std::vector<Vec3>(3, Vec3::Zero())), says("not a mesh"));
}

TEST_CASE("a curved shape or a compound wholly within a box is contained, and shares all its volume") {
  const Shape box = Shape::box({1, 1, 1});
  const Shape drum = twins(0).curved;
  CHECK_THAT(overlap(box, {}, drum, {}).volume, WithinRel(pi * 0.04 * 0.04 * 0.1, 0.02));
  const Shape pair = Shape::compound({{tetrahedron(), {{-0.2, 0, 0}}}, {tetrahedron(), {{0.2, 0, 0}}}});
  CHECK_THAT(overlap(box, {}, pair, {}).volume, WithinRel(2e-3 / 3, 1e-9));
}

}  // namespace jounce::test::curved
