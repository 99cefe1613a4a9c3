// The time of impact, prediction and the octree.
#include "jounce/collision/impact.hpp"

#include <algorithm>

#include "jounce/collision/detail/queries.hpp"
#include "jounce/collision/octree.hpp"
#include "jounce/collision/patches.hpp"
#include "jounce/collision/prediction.hpp"
#include "support.hpp"

namespace jounce::test::impacts {
namespace {

using collision::Impact;
using collision::MovingShape;
using collision::Octree;
using collision::Prediction;
using collision::Side;
using collision::SteadyMotion;
using collision::TriangleMesh;

/// A closed outline of (radius, z), turned about z.
TriangleMesh lathe(const std::vector<Eigen::Vector2d>& outline, std::uint32_t sides) {
  TriangleMesh mesh;
  const auto count = static_cast<std::uint32_t>(outline.size());
  const auto at = [&](std::uint32_t i, std::uint32_t j) { return i % sides * count + j % count; };
  for (std::uint32_t i = 0; i < sides; ++i) {
    const double angle = 2 * pi * i / sides;
    for (std::uint32_t j = 0; j < count; ++j) {
      mesh.vertices.emplace_back(outline[j].x() * std::cos(angle), outline[j].x() * std::sin(angle),
                                 outline[j].y());
      mesh.triangles.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1)});
      mesh.triangles.push_back({at(i, j), at(i + 1, j + 1), at(i, j + 1)});
    }
  }
  return mesh;
}

TriangleMesh tube(double inner, double outer, double half, std::uint32_t sides) {
  return lathe({{inner, -half}, {outer, -half}, {outer, half}, {inner, half}}, sides);
}

SteadyMotion any_motion(Random& random, double spread) {
  const Pose start{random.vector(spread), random.turn()};
  const Vec3 center = random.vector(0.03);
  return {start, random.vector(0.4), random.vector(6), center};
}

TEST_CASE("Two balls meet at the first root, with no digits lost") {
  const Shape ball = Shape::sphere(0.5);
  const Vec3 far(1e6, -2e6, 3e6);
  const Impact hit = first_impact(ball, {{far}, {5, 0, 0}}, ball, {{far + Vec3(4, 0.5, 0)}}, 1).value();
  CHECK_THAT(hit.time, WithinRel((4 - std::sqrt(0.75)) / 5, 1e-14));
  CHECK((hit.normal - Vec3(std::sqrt(0.75), 0.5, 0)).norm() < 1e-12);
  CHECK((hit.point - far - Vec3(4, 0.5, 0) + 0.5 * hit.normal).norm() < 1e-8);
  // The textbook discriminant is the difference of two numbers near 1e18.
  const auto shot = [&](double aside) {
    return time_of_impact(ball, {{{-1e9, aside, 0}}, {1, 0, 0}}, ball, {}, 2e9);
  };
  CHECK_THAT(shot(0.6).value(), WithinAbs(1e9 - 0.8, 1e-6));
  CHECK(!shot(1 + 1e-9));
  const double gap = std::ldexp(1, -40);
  CHECK_THAT(time_of_impact(ball, {}, ball, {{{1 + gap, 0, 0}}, {-1, 0, 0}}, 1).value(),
             WithinRel(gap, 1e-12));
}

TEST_CASE("A wobbling disc's rim is not missed") {
  const SteadyMotion wobble{.start = {{0, 0, 0.11}}, .angular_velocity = {0, 1, 10}};
  const auto height_of_rim = [&](double time) {
    const double upright = (wobble.at(time).orientation * Vec3::UnitZ()).z();
    return 0.11 - std::sqrt(1 - upright * upright) - 0.01 * upright;
  };
  const double time = time_of_impact(Shape::plane(), {}, Shape::cylinder(1, 0.02), wobble, 1).value();
  CHECK_THAT(height_of_rim(time), WithinAbs(0, 1e-8));
  // The tilt grows for half a turn, so this is the first touch.
  CHECK(time < pi / wobble.angular_velocity.norm());
}

TEST_CASE("An impact has the point and normal of the features that meet") {
  const Shape block = Shape::box({2, 2, 2});
  const SteadyMotion swing{{{0, 0, 1.6}}, Vec3::Zero(), {0, 5, 0}};
  const Shape dart = Shape::convex({{0.9, 0, 0}, {0, 0.1, 0}, {0, -0.1, 0}, {0, 0, 0.1}});
  const Impact hit = first_impact(dart, swing, block, {}, 1).value();
  CHECK_THAT(hit.time, WithinRel(std::asin(0.6 / 0.9) / 5, 1e-9));
  CHECK((hit.point - Vec3(std::sqrt(0.45), 0, 1)).norm() < 1e-7);
  CHECK((hit.normal + Vec3::UnitZ()).norm() < 1e-6);

  // It skims the floor of a compound, and it is the wall that it hits.
  const Shape corner = Shape::compound({{Shape::box({20, 2, 2}), {{0, 0, -2.00001}}}, {block, {{6, 0, 0}}}});
  const Impact wall = first_impact(block, {.velocity = {8, 0, 0}}, corner, {}, 1).value();
  CHECK_THAT(wall.time, WithinRel(0.5, 1e-9));
  CHECK(wall.parts[1] == 1);
  CHECK((wall.normal - Vec3::UnitX()).norm() < 1e-6);
}

TEST_CASE("No touch comes before the time of impact, and there is one at it") {
  std::vector<Shape> shapes = every_shape();
  shapes.push_back(Shape::mesh(tube(0.06, 0.09, 0.03, 5)));
  shapes.push_back(Shape::plane());
  Random random(3);
  int hits = 0;
  for (std::size_t trial = 0; trial < 448; ++trial) {
    const Shape& a = shapes[trial % 8];
    const Shape& b = shapes[trial / 8 % 7];
    const SteadyMotion one = any_motion(random, 0.15);
    SteadyMotion other = any_motion(random, 0.25);
    if (trial % 3 == 0) other.angular_velocity = one.angular_velocity;
    const auto impact = first_impact(a, one, b, other, 1);
    const double end = impact ? impact->time : 1;
    if (end == 0) continue;
    CAPTURE(trial);
    int early = 0;
    for (int i = 0; i < 60; ++i)
      early += collides(a, one.at(end * i / 60), b, other.at(end * i / 60)) ? 1 : 0;
    CHECK(early == 0);
    const collision::detail::Leeway leeway{0.002, 0.1};
    const double apart = time_apart(a.geometry(), one, b.geometry(), other, 1, leeway);
    CHECK((apart == 0 || proximity(a, one.at(apart), b, other.at(apart)).distance > leeway.at(apart) - 1e-9));
    if (!impact) continue;
    ++hits;
    CHECK(impact->certain);
    CHECK(std::abs(nearest_point(a, one.at(end), impact->point).distance) < 1e-7);
    CHECK(std::abs(nearest_point(b, other.at(end), impact->point).distance) < 1e-7);
    CHECK(proximity(a, one.at(end - 1e-6), b, other.at(end - 1e-6)).normal.dot(impact->normal) > 0.9999);
  }
  CHECK(hits > 50);
}

TEST_CASE("Parts that skim each other are followed to the end, or the answer says that they were not") {
  const Shape block = Shape::box({2, 2, 2});
  const Shape wall = Shape::box({2, 50, 50});
  // A corner passes the wall 4,000 times, and at last dips in by a few nanometres.
  const double gap = 1e-5;
  const SteadyMotion rotor{{{-1 - std::sqrt(2.0) - gap, 0, 0}}, {gap, 0, 0}, {0, 0, 2000 * pi}};
  const Impact graze = first_impact(block, rotor, wall, {}, 2).value();
  CHECK(graze.certain);
  CHECK_THAT(graze.time, WithinAbs(1.000125, 1e-6));

  const Impact cut_short = first_impact(block, rotor, wall, {}, 2, {.max_steps = 3}).value();
  CHECK(!cut_short.certain);
  CHECK(cut_short.time < 1);

  // Two parts of one assembly, a micrometre apart.
  const SteadyMotion left{{{-1, 0, 0}}, {3, 2, 1}, {10, 200, 30}, {1, 0, 0}};
  const SteadyMotion right{{{1 + 1e-6, 0, 0}}, left.velocity, left.angular_velocity, {-1 - 1e-6, 0, 0}};
  CHECK(!first_impact(block, left, block, right, 1e6, {.max_steps = 20}));

  // A shaft in a bearing, and one whose corners reach past the bearing's flats.
  const Shape bearing = Shape::mesh(tube(1, 2, 1, 6));
  const double flats = std::cos(pi / 6);
  const SteadyMotion running{.angular_velocity = {0, 0, 100}};
  CHECK(!first_impact(Shape::mesh(tube(0.5, flats - 1e-6, 0.5, 3)), running, bearing, {}, 1e3,
                      {.max_steps = 500}));
  CHECK_THAT(time_of_impact(Shape::mesh(tube(0.5, flats + 1e-6, 0.5, 3)), running, bearing, {}, 1e3).value(),
             WithinRel((pi / 6 - std::acos(flats / (flats + 1e-6))) / 100, 1e-8));
}

TEST_CASE("A part meets a wide meshed floor on time, from gaps above and below the blur of its tree") {
  const Shape floor = Shape::mesh(tube(1, 50, 1, 64));
  const Shape washer = Shape::mesh(tube(0.2, 0.5, 0.25, 16));
  for (const double gap : {1.0, 1e-2, 1e-4, 1e-6}) {
    CAPTURE(gap);
    const Pose start{{20, 0, 1.25 + gap}};
    const Impact landing =
        first_impact(floor, {}, washer, {start, {3, 1, -gap}}, 2, {.max_steps = 20}).value();
    CHECK(landing.certain);
    CHECK_THAT(landing.time, WithinAbs(1, 1e-11 / gap));
    CHECK(!first_impact(floor, {}, washer, {start, {3, 1, 0}}, 2, {.max_steps = 20}));
  }
}

TEST_CASE("A curved shape meets others when its true surface does, not its mesh") {
  const double w = std::sqrt(0.5);
  const std::vector<Vec3> circle{{1, 0, 1},   {1, 1, w},  {0, 1, 1},  {-1, 1, w}, {-1, 0, 1},
                                 {-1, -1, w}, {0, -1, 1}, {1, -1, w}, {1, 0, 1}};
  collision::Patch patch{.knots = {{{0, 0, 0, 1, 1, 2, 2, 2}, {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}}}};
  for (std::size_t row = 0; row < 5; ++row) {
    patch.points.emplace_back();
    patch.weights.emplace_back();
    for (const Vec3& round : circle) {
      patch.points.back().emplace_back(circle[row][1] * round[0], circle[row][1] * round[1], circle[row][0]);
      patch.weights.back().push_back(circle[row][2] * round[2]);
    }
  }
  const Shape curved = Shape::patches({patch}, {.tolerance = 0.02});
  Random random(4);
  for (const Shape& other : {Shape::plane(), Shape::box({1, 1, 1}), Shape::mesh(tube(0.2, 0.5, 0.5, 6))}) {
    const double top = other.geometry().is_plane() ? 0 : 0.5;
    // The second dips in by a tenth of the tolerance, and the third passes by as little.
    for (const auto& [height, fall] : {std::pair(2.0, 1.0), std::pair(1.002, 0.002), std::pair(1.002, 0.0)}) {
      const SteadyMotion motion{{{-2, 0.3, top + height}, random.turn()}, {1, 0, -fall}, random.vector(1)};
      const auto exact = first_impact(Shape::sphere(1), motion, other, {}, 4);
      const auto found = first_impact(curved, motion, other, {}, 4);
      REQUIRE(found.has_value() == exact.has_value());
      if (!exact) continue;
      CHECK(found->certain);
      CHECK_THAT(found->time, WithinRel(exact->time, 1e-8));
      CHECK((found->normal - exact->normal).norm() < 1e-5);
    }
  }
}

TEST_CASE("A prediction is what trying every pair gives, on any number of threads") {
  const double look_ahead = GENERATE(0.5, 12.0);
  const std::vector<Shape> kinds = every_shape();
  Random random(5);
  std::vector<MovingShape> shapes;
  for (std::size_t i = 0; i < 90; ++i) {
    shapes.push_back({i == 40 ? Shape::plane() : kinds[i % kinds.size()], any_motion(random, 0.7)});
    shapes.back().motion.velocity.x() += 50;
    if (i % 4 == 0) shapes.back().motion.angular_velocity *= 0.01;
  }
  std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> expected;
  for (std::uint32_t a = 0; a < shapes.size(); ++a) {
    for (std::uint32_t b = a + 1; b < shapes.size(); ++b) {
      const auto time =
          time_of_impact(shapes[a].shape, shapes[a].motion, shapes[b].shape, shapes[b].motion, look_ahead);
      if (time) expected.emplace_back(*time, a, b);
    }
  }
  std::ranges::sort(expected);
  REQUIRE(expected.size() > 50);
  const Prediction one(shapes, look_ahead, {.threads = 1});
  const Prediction three(shapes, look_ahead, {.threads = 3});
  shapes.clear();
  for (const Prediction* prediction : {&one, &three}) {
    decltype(expected) found;
    for (const auto& [pair, impact] : prediction->get()) found.emplace_back(impact.time, pair[0], pair[1]);
    CHECK(found == expected);
    CHECK(prediction->is_ready());
  }
}

TEST_CASE("A prediction can be cancelled or dropped, and its errors reach the caller") {
  // Interleaved rotors that never touch: this search would take minutes.
  const Shape bar = Shape::box({2, 0.1, 0.1});
  const std::vector<MovingShape> endless{
      {bar, {.velocity = {1e-30, 0, 0}, .angular_velocity = {0, 0, 1}}},
      {bar, {.start = {{1.8, 0, 0}, turn(pi / 2, Vec3::UnitZ())}, .angular_velocity = {0, 0, -1}}}};
  const collision::PredictionOptions patient{.search = {.max_steps = 2000000000}};
  Prediction prediction(endless, 1e12, patient);
  CHECK(!prediction.is_ready(0.01));
  prediction = Prediction(endless, 1e12, patient);
  prediction.cancel();
  CHECK(prediction.is_ready());
  CHECK_THROWS_AS(prediction.get(), RunError);
  CHECK(!Prediction(endless, 1e12, patient).is_ready());
  CHECK(!Prediction(endless, 1e12, {.search = {.max_steps = 100}}).get().at(0).impact.certain);

  CHECK(Prediction({}, 1).get().empty());
  CHECK_THROWS_WITH(Prediction({{bar}, {bar, {.angular_velocity = {0, std::nan(""), 0}}}}, 1).get(),
                    says("shapes.1"));
  CHECK_THROWS_AS(Prediction(endless, -1), InputError);
  CHECK_THROWS_AS(Prediction(endless, 1, {.threads = -2}), InputError);
}

struct BruteForce {
  double share = 2;  ///< Of the leg, to its first triangle.
  std::uint32_t triangle = collision::Feature::none;
  double solid_angle = 0;  ///< Of the surface, from the leg's start.

  BruteForce(const TriangleMesh& mesh, const Vec3& from, const Vec3& to) {
    for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
      const Vec3 a = mesh.vertices[mesh.triangles[i][0]] - from;
      const Vec3 b = mesh.vertices[mesh.triangles[i][1]] - from;
      const Vec3 c = mesh.vertices[mesh.triangles[i][2]] - from;
      const double volume = a.dot(b.cross(c));
      solid_angle += 2 * std::atan2(volume, a.norm() * b.norm() * c.norm() + a.dot(b) * c.norm() +
                                                b.dot(c) * a.norm() + c.dot(a) * b.norm());
      const Vec3 weights =
          Vec3(b.cross(c).dot(to - from), c.cross(a).dot(to - from), a.cross(b).dot(to - from)) / volume;
      if (weights.minCoeff() < 0 || weights.sum() < 1 || 1 / weights.sum() > share) continue;
      share = 1 / weights.sum();
      triangle = i;
    }
  }
};

TriangleMesh star_ring(double scale, const Vec3& place) {
  TriangleMesh mesh =
      lathe({{0.3, -0.4}, {0.6, -0.1}, {1, -0.4}, {1, 0.4}, {0.7, 0.4}, {0.6, 0}, {0.3, 0.4}}, 16);
  for (Vec3& vertex : mesh.vertices) vertex = place + scale * vertex;
  return mesh;
}

TEST_CASE("An octree agrees with brute force, at any scale and place") {
  const double scale = GENERATE(1e-4, 1e3);
  const Vec3 place = scale > 1 ? Vec3(3e7, -1e7, 2e7) : Vec3(0, 0, 0);
  TriangleMesh mesh = star_ring(scale, place);
  const bool is_open = GENERATE(false, true);
  if (is_open) mesh.triangles.resize(200);
  const Octree octree(Shape::mesh(mesh));
  Random random(7);
  int hits = 0;
  int wrong = 0;
  for (int leg = 0; leg < 300; ++leg) {
    const Vec3 to = place + scale * random.vector(1).cwiseProduct(Vec3(1, 1, 0.5));
    Vec3 step = random.vector(leg % 50 == 0 ? 1e3 : leg % 2 == 0 ? 0.2 : 2);
    if (leg % 7 == 0) step = step.x() * Vec3::Unit(leg % 3);
    const Vec3 from = to + scale * step;
    const BruteForce truth(mesh, from, to);
    const auto hit = octree.first_crossing(from, to);
    hits += hit ? 1 : 0;
    wrong += (hit ? hit->feature.triangle : collision::Feature::none) != truth.triangle ? 1 : 0;
    wrong += hit && std::abs(hit->distance / (to - from).norm() - truth.share) > 1e-7 ? 1 : 0;
    wrong += (octree.side_of(from) == Side::inside) != (!is_open && std::abs(truth.solid_angle) > 6) ? 1 : 0;
  }
  CHECK(wrong == 0);
  CHECK(hits > 75);
}

TEST_CASE("A path through an octree keeps its side when it grazes edges and stops on the surface") {
  const TriangleMesh mesh = star_ring(1, Vec3::Zero());
  const Octree octree(Shape::mesh(mesh));
  Random random(9);
  for (std::size_t i = 0; i < 3 * mesh.triangles.size(); ++i) {
    const collision::Triangle& triangle = mesh.triangles[i / 3];
    const Vec3& corner = mesh.vertices[triangle[i % 3]];
    const Vec3 along = mesh.vertices[triangle[(i + 1) % 3]] - corner;
    const Vec3 spot = corner + (i % 2 == 0 ? 0 : random.uniform(0, 1)) * along;
    // Along an axis, the inside test's own line runs through that vertex or edge.
    const Vec3 step = i % 4 < 2 ? Vec3(0.02 * Vec3::Unit(static_cast<int>(i / 4 % 3))) : random.vector(0.02);
    CAPTURE(i);
    REQUIRE(octree.side_of(spot) == Side::surface);
    const Side before = octree.side_of(spot - step);
    const Side after = octree.side_of(spot + step);
    if (before == Side::surface || after == Side::surface) continue;
    CHECK((before == Side::inside) == (std::abs(BruteForce(mesh, spot - step, spot).solid_angle) > 6));
    CHECK((before == after || octree.first_crossing(spot - step, spot + step)));
    CHECK(octree.first_crossing(spot - step, spot));
    const auto onward = octree.first_crossing(spot, spot + step);
    CHECK((after == Side::outside || onward));
    if (onward && onward->distance == 0) CHECK(octree.side_of(spot + 1e-6 * step) == Side::inside);
  }
  const auto from_afar = octree.first_crossing({1e12, 0.01, 0.02}, {0, 0.01, 0.02});
  CHECK_THAT(from_afar.value().point.x(), WithinAbs(1 - 0.01 * std::tan(pi / 16), 1e-9));
  CHECK(!octree.first_crossing({1, 0, 0}, {1, 0, 0}));
  CHECK_THROWS_WITH(octree.first_crossing({0, 0, 0}, {std::nan(""), 0, 0}), says("finite point"));
  CHECK_THROWS_AS(Octree(Shape::sphere(1)), InputError);
}

}  // namespace
}  // namespace jounce::test::impacts
