#include "jounce/collision/detail/geometry.hpp"
#include "support.hpp"

namespace jounce::test {

using collision::detail::measure;

TEST_CASE("mass properties of the primitives are the textbook's") {
  const auto box = measure(Shape::box({1, 2, 3}).geometry());
  CHECK_THAT(box.volume, WithinRel(6.0, 1e-14));
  CHECK(box.inertia.isApprox(Mat3(Vec3(6.5, 5, 2.5).asDiagonal()), 1e-14));
  const auto sphere = measure(Shape::sphere(2).geometry());
  CHECK_THAT(sphere.inertia(1, 1), WithinRel(8 * pi / 15 * 32, 1e-14));
  const auto cylinder = measure(Shape::cylinder(2, 3).geometry());
  CHECK_THAT(cylinder.inertia(0, 0), WithinRel(12 * pi * (12 + 9) / 12, 1e-14));
  CHECK_THAT(cylinder.inertia(2, 2), WithinRel(12 * pi * 2, 1e-14));
}

TEST_CASE("a capsule's inertia is that of its slices") {
  constexpr double radius = 0.7;
  constexpr double half = 0.9;
  constexpr int slices = 20000;
  constexpr double thick = 2 * (half + radius) / slices;
  double across = 0;
  double along = 0;
  for (int i = 0; i < slices; ++i) {
    const double z = (i + 0.5) * thick - half - radius;
    const double r2 = radius * radius - std::pow(std::max(std::abs(z) - half, 0.0), 2);
    across += pi * r2 * thick * (r2 / 4 + z * z);
    along += pi * r2 * thick * r2 / 2;
  }
  const auto capsule = measure(Shape::capsule(radius, 2 * half).geometry());
  CHECK_THAT(capsule.inertia(0, 0), WithinRel(across, 1e-6));
  CHECK_THAT(capsule.inertia(2, 2), WithinRel(along, 1e-6));
}

TEST_CASE("a box is the same as the hull of its corners and as a compound of its halves") {
  Random random(1);
  const Pose pose{random.vector(100), random.turn()};
  const Shape box = Shape::box({1, 2, 3});
  std::vector<Vec3> points{pose.position};
  for (const Vec3& corner : box.geometry().leaves()[0].polytope->vertices) points.push_back(pose * corner);
  const Shape hull = Shape::convex(points);
  const Shape halves = Shape::compound(
      {{Shape::box({1, 2, 1}), pose * Pose{{0, 0, 1}}}, {Shape::box({1, 2, 2}), pose * Pose{{0, 0, -0.5}}}});
  const Mat3 axes = pose.orientation.toRotationMatrix();
  for (const Shape& shape : {hull, halves}) {
    const auto solid = measure(shape.geometry());
    CHECK_THAT(solid.volume, WithinRel(6.0, 1e-12));
    CHECK(solid.centroid.isApprox(pose.position, 1e-12));
    CHECK(solid.inertia.isApprox(axes * measure(box.geometry()).inertia * axes.transpose(), 1e-12));
  }
  CHECK(hull.geometry().leaves()[0].polytope->faces.size() == 6);
  CHECK_THAT(hull.geometry().thickness(), WithinRel(1.0, 1e-12));
}

TEST_CASE("shapes that are no solids are refused") {
  CHECK_THROWS_WITH(Shape::sphere(-1), says("radius: found -1"));
  CHECK_THROWS_WITH(Shape::box({1, 0, 1}), says("size"));
  CHECK_THROWS_WITH(Shape::convex({{0, 0, 0}, {1, 0, 1}, {0, 1, 0}, {1, 1, 1}}), says("no volume"));
  CHECK_THROWS_WITH(Shape::compound({}), says("at least one part"));
  CHECK_THROWS_WITH(Shape::compound({{Shape::plane(), {}}}), says("parts.0.shape"));
}

}  // namespace jounce::test
