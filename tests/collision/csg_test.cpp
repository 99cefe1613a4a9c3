#include "jounce/collision/csg.hpp"

#include "jounce/collision/detail/curved.hpp"
#include "support.hpp"

namespace jounce::test::csg {
namespace {

using collision::Csg;
using collision::detail::ClosestPoint;
using collision::detail::Curved;
using collision::detail::Leaf;
using Point = Eigen::Vector2d;

const Leaf& leaf_of(const Shape& shape) { return shape.geometry().leaves().front(); }

Csg raised(const Csg& solid, double height) { return solid.placed({{0, 0, height}}); }

/// The signed distance to the solid that an outline of radii and heights sweeps round z. An outline that
/// starts on the axis ends there, and any other repeats its first point.
double distance_to_turned(const std::vector<Point>& outline, const Vec3& point) {
  const Point p(point.head<2>().norm(), point.z());
  double least = 1e300;
  bool is_inside = false;
  for (std::size_t i = 1; i < outline.size(); ++i) {
    const Point& a = outline[i - 1];
    const Point side = outline[i] - a;
    least =
        std::min(least, (a + std::clamp((p - a).dot(side) / side.squaredNorm(), 0.0, 1.0) * side - p).norm());
    if ((a.y() > p.y()) != (outline[i].y() > p.y()) && a.x() + (p.y() - a.y()) / side.y() * side.x() > p.x())
      is_inside = !is_inside;
  }
  return is_inside ? -least : least;
}

double distance_to_box(const Vec3& half, const Vec3& point) {
  const Vec3 beyond = point.cwiseAbs() - half;
  return beyond.cwiseMax(0).norm() + std::min(beyond.maxCoeff(), 0.0);
}

/// Checks the nearest point, rays, the mesh and the volume against a solid's exact signed distance. The
/// solid is about `scale` across, and lies at `pose`.
void check_against(const Csg& solid, const std::function<double(const Vec3&)>& exact, double volume,
                   double accuracy = 1e-12, const Pose& pose = {}, double scale = 1) {
  const Shape shape = Shape::csg(solid.placed(pose));
  const Leaf& leaf = leaf_of(shape);
  const auto truth = [&](const Vec3& point) { return exact(inverse(pose) * point / scale); };
  REQUIRE(leaf.mesh->is_solid);
  CHECK_THAT(leaf.curved->measure().volume, WithinRel(volume * std::pow(scale, 3), 1e-4));
  CHECK(leaf.mesh.deviation() < 0.006 * scale);
  Random random(7);
  double distance_error = 0;
  double ray_error = 0;
  double stray = 0;
  for (int i = 0; i < 400; ++i) {
    const auto triangle =
        static_cast<std::uint32_t>(random.uniform(0, 1) * static_cast<double>(leaf.mesh->triangles.size()));
    const Vec3 weights = random.vector(1).cwiseAbs();
    Vec3 on_mesh = Vec3::Zero();
    for (std::uint32_t k = 0; k < 3; ++k)
      on_mesh += weights[k] / weights.sum() * leaf.mesh->corner(triangle, k);
    stray = std::max(stray, std::abs(truth(on_mesh)));
    const Vec3 point = (i % 2 == 0 ? on_mesh : leaf.mesh->corner(triangle, 0)) +
                       random.vector(scale * std::pow(10, random.uniform(-4, 0.5)));
    const ClosestPoint closest = leaf.curved->nearest(point);
    distance_error = std::max({distance_error, std::abs(closest.distance / scale - truth(point)),
                               std::abs(truth(closest.point)),
                               (closest.point + closest.distance * closest.normal - point).norm() / scale});
    // Steps as long as the distance cannot pass the surface.
    const Vec3 direction = random.vector(1).normalized();
    double free = 0;
    for (int step = 0; step < 30 && free < 10; ++step) {
      const double room = std::abs(truth(point + free * scale * direction));
      if (room > 1e-8) free += room;
    }
    const auto hit = leaf.curved->cast_ray({point, direction});
    if (!hit) {
      if (std::abs(truth(point + free * scale * direction)) < 1e-7) ray_error = 1;
      continue;
    }
    ray_error = std::max({ray_error, std::abs(truth(hit->point)), free - hit->distance / scale - 1e-7});
    if (hit->normal.dot(direction) * truth(point) > 0) ray_error = 1;
  }
  CHECK(distance_error < accuracy);
  CHECK(ray_error < accuracy);
  CHECK(stray <= leaf.mesh.deviation() / scale + accuracy);
}

/// A block with a chamfered hole whose ends are flush with it.
Csg bush(double scale) {
  return Csg::difference_of({Csg::cylinder(scale, scale), Csg::cylinder(0.4 * scale, scale),
                             raised(Csg::cone(0.4 * scale, 0.6 * scale, 0.2 * scale), 0.4 * scale)});
}

}  // namespace

TEST_CASE("a torus, a cone and a capsule are exact") {
  check_against(
      Csg::torus(1, 0.4), [](const Vec3& p) { return std::hypot(p.head<2>().norm() - 1, p.z()) - 0.4; },
      2 * pi * pi * 0.16);
  const std::vector<Point> cone{{0, -1}, {0.7, -1}, {0, 1}};
  check_against(
      Csg::cone(0.7, 0, 2), [&](const Vec3& p) { return distance_to_turned(cone, p); }, pi * 0.49 * 2 / 3);
  check_against(
      Csg::capsule(0.5, 1),
      [](const Vec3& p) { return (p - Vec3(0, 0, std::clamp(p.z(), -0.5, 0.5))).norm() - 0.5; },
      pi / 4 + pi / 6);
}

TEST_CASE("a rim that a torus rounds off joins the faces smoothly") {
  check_against(
      Csg::union_of({Csg::cylinder(1, 0.4), Csg::torus(1, 0.2)}),
      [](const Vec3& p) { return std::hypot(std::max(p.head<2>().norm() - 1, 0.0), p.z()) - 0.2; },
      0.4 * pi + 0.04 * pi * (pi + 0.8 / 3), 1e-10);
}

TEST_CASE("a flush, chamfered hole is exact at any scale and place") {
  const std::vector<Point> outline{{0.4, -0.5}, {1, -0.5}, {1, 0.5}, {0.6, 0.5}, {0.4, 0.3}, {0.4, -0.5}};
  const auto exact = [&](const Vec3& p) { return distance_to_turned(outline, p); };
  const double volume = pi * (1 - 0.16 * 0.8 - 0.2 * (0.16 + 0.24 + 0.36) / 3);
  check_against(bush(1), exact, volume);
  check_against(bush(1e-3), exact, volume, 1e-9, {{30, -20, 10}, turn(1, {1, 2, 3})}, 1e-3);
}

TEST_CASE("flush boxes make one box, with no wall between them") {
  const Csg half = Csg::box({1, 2, 0.5});
  const Csg whole = Csg::union_of({raised(half, 0.25), raised(half, -0.25), Csg::box({1, 1, 1})});
  check_against(whole, [](const Vec3& p) { return distance_to_box({0.5, 1, 0.5}, p); }, 2, 1e-12,
                {{1, 2, 3}, turn(2, {3, 1, 2})});
  CHECK(leaf_of(Shape::csg(whole)).mesh->triangles.size() == 12);
}

TEST_CASE("a user's function keeps its creases and corners", "[long]") {
  const Vec3 half(1, 0.7, 0.5);
  const auto bound = [&](const Vec3& p) { return (p.cwiseAbs() - half).maxCoeff(); };
  check_against(Csg::function(bound, -half, half), [&](const Vec3& p) { return distance_to_box(half, p); },
                2.8, 1e-7, {{}, turn(1, {1, 2, 3})});
  const auto drum = [](const Vec3& p) {
    return distance_to_box({1, 1, 0.5}, {p.head<2>().norm(), 0, p.z()});
  };
  check_against(Csg::function(drum, {-1, -1, -0.5}, {1, 1, 0.5}), drum, pi, 2e-5);
}

TEST_CASE("the nearest point of a crease has its tangent and its bend") {
  const Shape lens =
      Shape::csg(Csg::intersection_of({raised(Csg::sphere(5), 4), raised(Csg::sphere(5), -4)}));
  const Curved& surface = *leaf_of(lens).curved;
  const ClosestPoint rim = surface.nearest({4, 0, 0.1});
  CHECK(rim.type == ClosestPoint::Type::edge);
  CHECK((rim.point - Vec3(3, 0, 0)).norm() < 1e-13);
  CHECK_THAT(std::abs(rim.tangent.y()), WithinAbs(1, 1e-13));
  CHECK_THAT(rim.shape_operator(1, 1), WithinAbs(rim.normal.x() / 3, 1e-12));
  CHECK_THAT(surface.nearest({0, 0, 2}).shape_operator(0, 0), WithinAbs(0.2, 1e-13));

  const Shape block = Shape::csg(bush(1));
  const ClosestPoint wall = leaf_of(block).curved->nearest({0.3, 0, 0});
  CHECK(wall.type == ClosestPoint::Type::face);
  CHECK_THAT(wall.shape_operator(1, 1), WithinAbs(-1 / 0.4, 1e-12));
  // Every point of a rim is as near to a point on the axis.
  CHECK_THAT(collision::nearest_point(block, {}, {0, 0, -0.8}).distance, WithinAbs(0.5, 1e-13));
  CHECK_FALSE(collision::cast_ray(block, {}, {{0.1, 0, 2}, {0, 0, -1}}));
}

TEST_CASE("no ray finds a point nearer than the nearest, on random solids") {
  Random random(GENERATE(1, 2, 3));
  const auto anywhere = [&](const Csg& part) { return part.placed({random.vector(0.3), random.turn()}); };
  const Shape shape = Shape::csg(
      Csg::difference_of({Csg::union_of({anywhere(Csg::box({1, 1.2, 0.8})), anywhere(Csg::sphere(0.6))}),
                          anywhere(Csg::cylinder(0.25, 3)), anywhere(Csg::cone(0.5, 0, 1.5))}),
      {0.01});
  const Curved& surface = *leaf_of(shape).curved;
  CHECK(leaf_of(shape).mesh.deviation() <= 0.01);
  double excess = 0;
  for (int i = 0; i < 150; ++i) {
    const Vec3 point = random.vector(1);
    const ClosestPoint closest = surface.nearest(point);
    for (int k = 0; k < 12; ++k) {
      const Vec3 aim = closest.point + random.vector(std::abs(closest.distance) * std::pow(0.6, k));
      if (const auto hit = surface.cast_ray({point, (aim - point).normalized()}))
        excess = std::max({excess, std::abs(closest.distance) - hit->distance,
                           std::abs(surface.nearest(hit->point).distance)});
    }
  }
  CHECK(excess < 1e-10);
}

TEST_CASE("a hollow half ball has its centroid and inertia") {
  const Shape cup = Shape::csg(Csg::difference_of({Csg::sphere(1), Csg::sphere(0.8), Csg::half_space()}));
  const auto mass = leaf_of(cup).curved->measure();
  const auto shell = [](int power) { return 1 - std::pow(0.8, power); };
  const double height = 3.0 / 8 * shell(4) / shell(3);
  CHECK_THAT(mass.volume, WithinRel(2 * pi / 3 * shell(3), 1e-4));
  CHECK((mass.centroid - Vec3(0, 0, height)).norm() < 1e-4);
  CHECK_THAT(mass.inertia(2, 2), WithinRel(4 * pi / 15 * shell(5), 1e-4));
  CHECK_THAT(mass.inertia(0, 0), WithinRel(4 * pi / 15 * shell(5) - mass.volume * height * height, 1e-4));
}

TEST_CASE("a thin wall and a small hole are kept, and half-spaces can bound a solid") {
  const Shape foil = Shape::csg(Csg::difference_of({Csg::box({1, 1, 1e-4}), Csg::cylinder(1e-3, 1e-4)}));
  CHECK_THAT(leaf_of(foil).curved->measure().volume, WithinRel(1e-4 * (1 - pi * 1e-6), 1e-8));
  CHECK(2 * leaf_of(foil).mesh->vertices.size() == leaf_of(foil).mesh->triangles.size());

  const Shape lens = Shape::csg(
      Csg::intersection_of({raised(Csg::sphere(10), 9.99), raised(Csg::sphere(10), -9.99)}), {1e-3});
  CHECK_THAT(leaf_of(lens).curved->measure().volume, WithinRel(2e-4 * pi * (30 - 0.01) / 3, 1e-3));

  const auto below = [](const Vec3& normal, const Vec3& point) {
    return Csg::half_space().placed({point, Quat::FromTwoVectors(Vec3::UnitZ(), normal)});
  };
  const Shape tetrahedron =
      Shape::csg(Csg::intersection_of({below({-1, 0, 0}, {0, 0, 0}), below({0, -1, 0}, {0, 0, 0}),
                                       below({0, 0, -1}, {0, 0, 0}), below({1, 1, 1}, {1, 0, 0})}));
  CHECK_THAT(leaf_of(tetrahedron).curved->measure().volume, WithinRel(1.0 / 6, 1e-12));
}

TEST_CASE("what makes no solid is refused") {
  const Csg ball = Csg::sphere(1);
  const Vec3 corner = Vec3::Ones();
  CHECK_THROWS_WITH(Shape::csg(Csg::intersection_of({ball, raised(ball, 3)})), says("empty"));
  CHECK_THROWS_WITH(Shape::csg(Csg::difference_of({ball, ball})), says("empty"));
  CHECK_THROWS_WITH(Shape::csg(Csg::union_of({Csg::half_space(), Csg::box(corner)})), says("no bounds"));
  CHECK_THROWS_WITH(Shape::csg(ball, {1e-9}), says("too many triangles"));
  CHECK_THROWS_WITH(Csg::cone(0, 0, 1), says("radius"));
  CHECK_THROWS_WITH(ball.placed({{std::nan(""), 0, 0}}), says("position"));
  CHECK_THROWS_WITH(Csg::function([](const Vec3& p) { return p.squaredNorm() - 1; }, -corner, corner),
                    says("as fast"));
  CHECK_THROWS_WITH(Csg::function([](const Vec3& p) { return p.norm() - 2; }, -corner, corner),
                    says("beyond its bounds"));
  CHECK_THROWS_WITH(Csg::function([](const Vec3& p) { return std::sqrt(p.x()); }, -corner, corner),
                    says("finite"));
  const auto doubled = [&] {
    for (Csg solid = ball;;) solid = Csg::union_of({solid, raised(solid, 1)});
  };
  CHECK_THROWS_WITH(doubled(), says("primitives"));
}

}  // namespace jounce::test::csg
