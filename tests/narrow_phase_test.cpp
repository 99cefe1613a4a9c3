#include "jounce/collision/detail/manifolds.hpp"
#include "mesh_parts.hpp"
#include "support.hpp"

namespace jounce::test {

using collision::detail::ManifoldPoint;
using collision::detail::Manifolds;
using collision::detail::Placed;

namespace {

Manifolds manifolds_of(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB) {
  Manifolds found;
  collide(a.geometry(), X_WA, b.geometry(), X_WB, {.margin = 0.01}, found);
  return found;
}

double overlap_along(const Placed& a, const Placed& b, const Vec3& direction) {
  return a.extent(direction) + b.extent(-direction);
}

}  // namespace

TEST_CASE("every pair of convex shapes finds its least overlap, and samples it") {
  const std::vector<Shape> shapes = every_shape();
  Random random(7);
  for (int trial = 0; trial < 1500; ++trial) {
    const Shape& a = shapes[static_cast<std::size_t>(trial % 5)];
    const Shape& b = shapes[static_cast<std::size_t>(trial / 5 % 5)];
    const Pose X_WA{random.vector(1), random.turn()};
    Pose X_WB{X_WA.position + 0.25 * random.vector(1).normalized(), random.turn()};
    // Every third pair is all but parallel, where the methods are least at ease.
    if (trial % 3 == 0)
      X_WB.orientation = X_WA.orientation * turn(std::pow(10.0, random.uniform(-9, -2)), random.vector(1));
    const Vec3 inward = (X_WA.position - X_WB.position).normalized();
    for (int i = 0; i < 200; ++i) {
      const double gap = manifolds_of(a, X_WA, b, X_WB).gap;
      if (gap < -2e-4) break;
      X_WB.position += (std::max(gap, 0.0) + 3e-4) * inward;
    }

    CAPTURE(trial);
    const Manifolds found = manifolds_of(a, X_WA, b, X_WB);
    REQUIRE(found.manifolds.size() == 1);
    const Placed one = a.geometry().place(0, X_WA);
    const Placed other = b.geometry().place(0, X_WB);
    const Vec3 normal = found.manifolds[0].normal;
    REQUIRE_THAT(overlap_along(one, other, normal), WithinAbs(-found.gap, 1e-9));
    double least = detail::infinity;
    for (int i = 0; i < 100; ++i) {
      const Vec3 direction = (normal + random.vector(std::pow(10.0, random.uniform(-4, 1)))).normalized();
      least = std::min(least, overlap_along(one, other, direction));
    }
    REQUIRE(least > -found.gap - 1e-8);
    const ManifoldPoint deepest = std::ranges::max(found.points, {}, &ManifoldPoint::depth);
    REQUIRE_THAT(deepest.depth, WithinRel(-found.gap, 0.05));
    REQUIRE_THAT(-deepest.position.dot(normal), WithinAbs(other.extent(-normal), 2e-5));
  }
}

TEST_CASE("an evenly pressed region has weights that add up to one, and its true size") {
  const Shape slab = Shape::box({1, 1, 0.2});
  const Pose below{{0, 0, -0.1 + 1e-4}};
  const auto check = [&](const Shape& shape, const Pose& pose, double measure) {
    const Manifolds found = manifolds_of(slab, below, shape, pose);
    REQUIRE(found.manifolds.size() == 1);
    double total = 0;
    for (const ManifoldPoint& point : found.points) {
      CHECK_THAT(point.depth, WithinAbs(1e-4, 1e-10));
      total += point.weight;
    }
    CHECK_THAT(total, WithinAbs(1, 1e-9));
    CHECK_THAT(found.manifolds[0].measure, WithinAbs(measure, 1e-7));
  };
  const Quat along_x = turn(pi / 2, Vec3::UnitY());
  check(slab, {{0, 0, 0.1}, turn(pi / 4, Vec3::UnitZ())}, 2 * (std::numbers::sqrt2 - 1));
  check(slab, {{0.7, 0.5, 0.1}}, 0.15);
  check(Shape::cylinder(0.2, 0.2), {{0, 0, 0.1}}, pi * 0.04);
  check(Shape::cylinder(0.1, 0.6), {{0.4, 0, 0.1}, along_x}, 0.4);
  check(Shape::capsule(0.1, 0.6), {{0, 0, 0.1}, along_x}, 0.6);
  check(Shape::capsule(0.1, 0.6), {{0, 0, 0.4}}, 0);
  check(Shape::sphere(0.1), {{0, 0, 0.1}}, 0);
}

TEST_CASE("a table on four feet has four regions, and boxes that share only an edge have none") {
  std::vector<collision::Part> parts{{Shape::box({1, 1, 0.1}), {{0, 0, 0.55}}}};
  for (const double x : {-0.45, 0.45}) {
    for (const double y : {-0.45, 0.45}) parts.push_back({Shape::box({0.1, 0.1, 0.5}), {{x, y, 0.25}}});
  }
  CHECK(manifolds_of(Shape::plane(), {}, Shape::compound(parts), {}).manifolds.size() == 4);
  const Shape unit = Shape::box({1, 1, 1});
  CHECK(manifolds_of(unit, {}, unit, {{1, 0, 1}}).manifolds.empty());
}

TEST_CASE("a list of near nodes finds the contacts that a whole descent does") {
  const unsigned seed = GENERATE(1U, 2U, 3U);
  Random random(seed);
  const Shape sleeve = Shape::mesh(ring_mesh(0.0502, 0.07, 0.04, 40));
  const Shape shaft = Shape::mesh(ring_mesh(0.03, 0.05, 0.03, 56));
  collision::detail::NearNodes near;
  collision::detail::CollideOptions options{.margin = 2e-5, .known_overlap = 1e-3, .shift = 2e-5};
  const auto deepest = [](const Manifolds& found) {
    return found.points.empty() ? -1 : deepest_of(found.points).depth;
  };
  const Vec3 heading = random.vector(1).normalized();
  const Vec3 axis = Vec3::UnitZ() + random.vector(0.05);
  int touches = 0;
  int reuses = 0;
  for (int step = 0; step < 400; ++step) {
    // It wanders to the sleeve and back, and turns by several facets.
    const Pose X_WB{4e-4 * std::sin(0.03 * step) * heading, turn(5e-4 * step, axis)};
    const Vec3 listed_at = near.shift;
    Manifolds whole;
    Manifolds listed;
    options.near = nullptr;
    collide(sleeve.geometry(), {}, shaft.geometry(), X_WB, options, whole);
    options.near = &near;
    collide(sleeve.geometry(), {}, shaft.geometry(), X_WB, options, listed);
    CAPTURE(seed, step);
    REQUIRE(listed.manifolds.size() == whole.manifolds.size());
    REQUIRE(deepest(listed) == deepest(whole));
    REQUIRE(listed.clearance <= whole.clearance + 1e-7);
    touches += deepest(whole) > 0 ? 1 : 0;
    reuses += !near.entries.empty() && near.shift == listed_at ? 1 : 0;
  }
  CHECK(touches > 50);
  CHECK(reuses > 300);
  CHECK(reuses < 395);
}

}  // namespace jounce::test
