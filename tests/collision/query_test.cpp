#include "jounce/collision/query.hpp"

#include <algorithm>

#include "jounce/collision/detail/queries.hpp"
#include "support.hpp"

namespace jounce::test {
namespace {

using collision::Feature;
using collision::Proximity;
using collision::Ray;
using collision::SteadyMotion;
using collision::time_of_impact;
using collision::TreeBoxes;
using collision::TriangleMesh;
using collision::detail::infinity;
using Corners = std::array<Vec3, 3>;

TriangleMesh block_mesh(const Vec3& size, const Vec3& centre = Vec3::Zero(), TriangleMesh mesh = {}) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int i = 0; i < 8; ++i) {
    const Vec3 corner(i % 2 == 0 ? -0.5 : 0.5, i % 4 < 2 ? -0.5 : 0.5, i < 4 ? -0.5 : 0.5);
    mesh.vertices.emplace_back(centre + corner.cwiseProduct(size));
  }
  for (const auto& [a, b, c, d] : std::vector<std::array<std::uint32_t, 4>>{
           {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
    mesh.triangles.push_back({first + a, first + b, first + c});
    mesh.triangles.push_back({first + a, first + c, first + d});
  }
  return mesh;
}

TriangleMesh ring_mesh(std::uint32_t around, std::uint32_t across) {
  TriangleMesh mesh;
  const auto at = [&](std::uint32_t i, std::uint32_t j) { return i % around * across + j % across; };
  for (std::uint32_t i = 0; i < around; ++i) {
    for (std::uint32_t j = 0; j < across; ++j) {
      const double u = 2 * pi * i / around;
      const double v = 2 * pi * j / across;
      const double out = 1 + 0.3 * std::cos(v);
      mesh.vertices.emplace_back(out * std::cos(u), out * std::sin(u), 0.3 * std::sin(v));
      mesh.triangles.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1)});
      mesh.triangles.push_back({at(i, j), at(i + 1, j + 1), at(i, j + 1)});
    }
  }
  return mesh;
}

/// The same block three ways.
std::array<Shape, 3> blocks_of(const Vec3& size) {
  return {Shape::box(size), Shape::convex(block_mesh(size).vertices), Shape::mesh(block_mesh(size))};
}

double to_segment(const Vec3& point, const Vec3& from, const Vec3& to) {
  const double whole = (to - from).squaredNorm();
  const double t = whole > 0 ? std::clamp((point - from).dot(to - from) / whole, 0.0, 1.0) : 0;
  return (from + t * (to - from) - point).norm();
}

/// From the edges and corners of one triangle to another. Every candidate is a true distance between them.
double edges_to_triangle(const Corners& one, const Corners& other) {
  const Vec3 normal = (other[1] - other[0]).cross(other[2] - other[0]);
  const auto is_over = [&](const Vec3& point) {
    bool over = normal.norm() > 1e-14;
    for (std::size_t k = 0; k < 3; ++k)
      over &= (other[(k + 1) % 3] - other[k]).cross(point - other[k]).dot(normal) >= 0;
    return over;
  };
  double least = infinity;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& p = one[i];
    const Vec3 along = one[(i + 1) % 3] - p;
    const double height = normal.dot(p - other[0]);
    const double next = height + normal.dot(along);
    if (is_over(p)) least = std::min(least, std::abs(height) / normal.norm());
    if (height * next < 0 && is_over(p + height / (height - next) * along)) return 0;
    for (std::size_t k = 0; k < 3; ++k) {
      const Vec3& to = other[(k + 1) % 3];
      const Vec3 across = along.cross(to - other[k]);
      const double t = (other[k] - p).cross(to - other[k]).dot(across) / across.squaredNorm();
      least = std::min(least, to_segment(p, other[k], to));
      if (t > 0 && t < 1) least = std::min(least, to_segment(p + t * along, other[k], to));
    }
  }
  return least;
}

struct BruteForce {
  double distance = infinity;
  std::size_t crossings = 0;
};

BruteForce brute_force(const TriangleMesh& a, const Pose& X_WA, const TriangleMesh& b, const Pose& X_WB) {
  const auto placed = [](const TriangleMesh& mesh, const Pose& pose) {
    std::vector<Corners> all;
    all.reserve(mesh.triangles.size());
    for (const auto& [i, j, k] : mesh.triangles) {
      all.push_back({pose * mesh.vertices[i], pose * mesh.vertices[j], pose * mesh.vertices[k]});
    }
    return all;
  };
  BruteForce found;
  const std::vector<Corners> others = placed(b, X_WB);
  for (const Corners& one : placed(a, X_WA)) {
    for (const Corners& other : others) {
      const double distance = std::min(edges_to_triangle(one, other), edges_to_triangle(other, one));
      found.distance = std::min(found.distance, distance);
      found.crossings += distance < 1e-14 ? 1 : 0;
    }
  }
  return found;
}

/// How far a point is from a shape's surface.
double off_surface(const Shape& shape, const Pose& pose, const Vec3& point) {
  const Proximity found = proximity(shape, pose, Shape::sphere(1e-12), {point});
  return std::abs(found.distance);
}

TEST_CASE("Meshes agree with brute force under either tree, cold or warm") {
  Random random(1);
  const TriangleMesh ring = ring_mesh(8, 4);
  const TriangleMesh slab = block_mesh({1.5, 0.8, 0.7});
  collision::detail::WarmStart warm;
  int crossed = 0;
  for (const TreeBoxes tree : {TreeBoxes::axis_aligned, TreeBoxes::oriented}) {
    const Shape a = Shape::mesh(ring, {tree});
    for (int i = 0; i < 40; ++i) {
      const TriangleMesh& other = i % 4 == 0 ? ring : slab;
      const Shape b = i % 4 == 0 ? a : blocks_of({1.5, 0.8, 0.7})[i % 4 - 1];
      const Pose X_WA{random.vector(1.3), random.turn()};
      const Pose X_WB{random.vector(1.3), random.turn()};
      const BruteForce truth = brute_force(ring, X_WA, other, X_WB);
      const Proximity found = proximity(a, X_WA, b, X_WB);
      CHECK_THAT(found.distance, WithinAbs(truth.distance, 1e-12));
      CHECK(found.colliding == (truth.crossings > 0));
      CHECK(collides(b, X_WB, a, X_WA) == found.colliding);
      CHECK(off_surface(a, X_WA, found.points[0]) + off_surface(b, X_WB, found.points[1]) < 1e-10);
      if (b.geometry().has_mesh()) CHECK(crossings(a, X_WA, b, X_WB).size() == truth.crossings);
      const auto near = proximity(a.geometry(), X_WA, b.geometry(), X_WB, {.within = 0.3}, warm);
      CHECK(near.has_value() == (truth.distance <= 0.3));
      if (near) CHECK_THAT(near->distance, WithinAbs(truth.distance, 1e-12));
      crossed += found.colliding ? 1 : 0;
    }
  }
  CHECK((crossed > 15 && crossed < 65));
}

TEST_CASE("Coplanar, touching, collinear and sliver triangles agree with brute force") {
  Random random(2);
  for (int i = 0; i < 600; ++i) {
    const auto sheet = [&](double side) {
      TriangleMesh mesh{{{side, 0, 0}, {side, 9, 0}, {side, 0, 9}}, {{0, 1, 2}, {3, 4, 5}}};
      while (mesh.vertices.size() < 6) {
        const Vec3 point = random.vector(2).array().round() * Eigen::Array3d(1, 1, i % 2);
        if (std::ranges::find(mesh.vertices, point) == mesh.vertices.end()) mesh.vertices.push_back(point);
      }
      if (i % 3 == 0) {
        mesh.vertices[5] = (mesh.vertices[3] + mesh.vertices[4]) / 2 + random.vector(i % 4 == 0 ? 0 : 1e-11);
      }
      return mesh;
    };
    const TriangleMesh a = sheet(-50);
    const TriangleMesh b = sheet(50);
    const Pose both = i % 5 == 0 ? Pose{} : Pose{random.vector(1), random.turn()};
    const Proximity found = proximity(Shape::mesh(a), both, Shape::mesh(b), both);
    const double truth = brute_force(a, {}, b, {}).distance;
    CHECK_THAT(found.distance, WithinAbs(truth, 1e-10));
    CHECK_THAT(found.normal.norm(), WithinAbs(1, 1e-9));
    if (truth == 0) CHECK(collides(Shape::mesh(a), both, Shape::mesh(b), both));
  }
}

TEST_CASE("A convex answer proves itself") {
  Random random(3);
  std::vector<Shape> shapes = every_shape(10);
  std::vector<Vec3> cloud(200);
  for (Vec3& point : cloud) point = random.vector(1).normalized().cwiseProduct(Vec3(0.9, 0.6, 0.4));
  shapes.back() = Shape::convex(cloud);
  for (std::size_t i = 0; i < 1440; ++i) {
    const Shape& a = shapes[i % 6];
    const Shape& b = shapes[i / 6 % 6];
    const bool is_square = i >= 1080;
    const Pose X_WA{random.vector(1), is_square ? Quat::Identity() : random.turn()};
    const Pose X_WB{random.vector(1),
                    is_square ? turn(pi / 2, Vec3::Unit(i / 36 % 3 == 0 ? 0 : 2)) : random.turn()};
    const Proximity found = proximity(a, X_WA, b, X_WB);
    const auto gap_along = [&](const Vec3& n) {
      return -a.geometry().place(0, X_WA).extent(n) - b.geometry().place(0, X_WB).extent(-n);
    };
    const bool is_exact = i % 6 != 3 && i / 6 % 6 != 3;
    CAPTURE(i, found.distance);
    CHECK_THAT(gap_along(found.normal), WithinAbs(found.distance, is_exact ? 1e-9 : 1e-6));
    CHECK(off_surface(a, X_WA, found.points[0]) + off_surface(b, X_WB, found.points[1]) <
          (is_exact ? 1e-9 : 1e-6));
    CHECK(collides(a, X_WA, b, X_WB) == (found.distance <= 0));
    double widest = -infinity;
    for (int k = 0; k < 20; ++k)
      widest = std::max(widest, gap_along((found.normal + random.vector(0.1 * k)).normalized()));
    CHECK(widest < found.distance + 1e-8);
  }
}

TEST_CASE("Blocks that just touch collide, and those a hair apart do not") {
  Random random(4);
  for (const Shape& a : blocks_of(Vec3::Ones())) {
    for (const Shape& b : blocks_of(Vec3::Ones())) {
      for (const Vec3& offset : {Vec3(1, 0, 0), Vec3(1, 0.3, -0.5), Vec3(1, 1, 0), Vec3(1, 1, 1)}) {
        for (const Pose& X_WA : {Pose{}, Pose{random.vector(3), random.turn()}}) {
          const Proximity found = proximity(a, X_WA, b, X_WA * Pose{offset});
          CHECK((found.colliding && found.distance == 0 && collides(a, X_WA, b, X_WA * Pose{offset})));
          CHECK_THAT(found.normal.norm(), WithinAbs(1, 1e-9));
          const Pose apart = X_WA * Pose{offset + Vec3(1e-10, 0, 0)};
          CHECK(!collides(a, X_WA, b, apart));
          CHECK_THAT(proximity(a, X_WA, b, apart).distance, WithinAbs(1e-10, 1e-13));
        }
      }
    }
  }
}

TEST_CASE("Closest features are numbered as in the input") {
  const Shape spike = Shape::convex({{0, 0, 1}, {1, 0, 2}, {-1, 1, 2}, {0, 0, 0}, {-1, -1, 2}});
  for (const Shape& block : blocks_of(Vec3::Ones())) {
    const Proximity face = proximity(block, {}, spike, {{0.1, 0.2, 1}});
    CHECK((face.features[0].type == Feature::Type::face && std::ranges::min(face.features[0].vertices) >= 4));
    CHECK((face.features[1].type == Feature::Type::vertex && face.features[1].vertices[0] == 3));
    const Feature edge = proximity(spike, {{0.6, 0.2, 1}}, block, {}).features[1];
    CHECK((edge.type == Feature::Type::edge && edge.vertices[0] == 5 && edge.vertices[1] == 7));
  }
}

TEST_CASE("A solid holds any piece of a mesh, but a cavity or a sheet holds nothing") {
  const Shape pair = Shape::mesh(block_mesh(Vec3::Ones(), {0.5, 0, 0}, block_mesh(Vec3::Ones(), {9, 0, 0})));
  for (const Shape& big : blocks_of(Vec3::Constant(4))) {
    const Proximity found = proximity(big, {}, pair, {});
    CHECK((found.colliding && found.contained && collides(pair, {}, big, {}) &&
           crossings(big, {}, pair, {}).empty()));
    CHECK_THAT(found.distance, WithinAbs(1, 1e-12));
    CHECK_THAT(overlap(pair, {}, big, {}).volume, WithinAbs(1, 1e-12));
  }
  TriangleMesh hollow = block_mesh(Vec3::Constant(2));
  for (collision::Triangle& triangle : hollow.triangles) std::swap(triangle[0], triangle[1]);
  hollow = block_mesh(Vec3::Constant(6), Vec3::Zero(), hollow);
  const Shape ball = Shape::sphere(0.25);
  // From these the inside test's ray runs through edges and corners.
  for (const Vec3& way : {Vec3(1, 0, 0), Vec3(1, 1, 0), Vec3(-1, -1, -1), Vec3(0, 0, -1)}) {
    CHECK(proximity(Shape::mesh(hollow), {}, ball, {2 * way - Vec3(0, 0, 0.25)}).contained);
    CHECK(!collides(Shape::mesh(hollow), {}, ball, {0.25 * way - Vec3(0, 0, 0.25)}));
  }
  hollow.triangles.pop_back();
  CHECK(!collides(Shape::mesh(hollow), {}, ball, {{2, 0, 0}}));
}

TEST_CASE("A compound answers as its nearest or deepest part") {
  Random random(5);
  std::vector<collision::Part> parts;
  for (const Shape& shape : every_shape(4)) parts.push_back({shape, {random.vector(1), random.turn()}});
  parts.back().shape = Shape::mesh(block_mesh({1, 0.3, 0.2}));
  const Shape whole = Shape::compound(parts);
  for (int i = 0; i < 30; ++i) {
    const Pose X_WA{random.vector(1), random.turn()};
    const Pose X_WB{random.vector(1), random.turn()};
    const Proximity found = proximity(whole, X_WA, whole, X_WB);
    const auto between = [&](const collision::Part& a, const collision::Part& b) {
      return proximity(a.shape, X_WA * a.pose, b.shape, X_WB * b.pose).distance;
    };
    double least = infinity;
    for (const collision::Part& a : parts) {
      for (const collision::Part& b : parts) least = std::min(least, between(a, b));
    }
    CHECK_THAT(found.distance, WithinAbs(least, 1e-8));
    CHECK_THAT(between(parts[found.features[0].part], parts[found.features[1].part]), WithinAbs(least, 1e-8));
    CHECK(collides(whole, X_WA, whole, X_WB) == found.colliding);
  }
}

TEST_CASE("A plane is a half-space") {
  const Shape plane = Shape::plane();
  const Shape ring = Shape::mesh(ring_mesh(8, 4));
  CHECK_THAT(proximity(ring, {{0, 0, -2}}, plane, {}).distance, WithinAbs(-2.3, 1e-12));
  CHECK(crossings(ring, {{0, 0, -2}}, plane, {}).empty());
  CHECK(crossings(ring, {{0, 0, 0.1}}, plane, {}).size() == 32);
  const Quat over = turn(pi, Vec3::UnitX());
  CHECK_THAT(proximity(plane, {}, plane, {{0, 0, 2}, over}).distance, WithinAbs(2, 1e-12));
  CHECK(!collides(plane, {}, plane, {{0, 0, 2}, over}));
  CHECK(proximity(plane, {}, plane, {{0, 0, 2}}).contained);
  const Proximity tilted = proximity(plane, {}, plane, {{0, 0, 2}, turn(pi / 4, Vec3::UnitX())});
  CHECK((tilted.colliding && (tilted.points[1] - Vec3(0, -2, 0)).norm() < 1e-12));
}

TEST_CASE("Blocks share exactly the block between them") {
  Random random(6);
  for (const Shape& a : blocks_of(Vec3::Ones())) {
    for (const Shape& b : blocks_of(Vec3::Ones())) {
      for (const Vec3& offset : {Vec3(0.9, 0.5, 0.25), Vec3(0.9, 0, 0), Vec3(0, 0, 0), Vec3(0.5, 0.25, -1)}) {
        for (const Pose& X_WA : {Pose{}, Pose{random.vector(3), random.turn()}}) {
          CAPTURE(offset.x(), offset.y(), a.geometry().has_mesh(), b.geometry().has_mesh());
          const collision::Overlap found = overlap(a, X_WA, b, X_WA * Pose{offset});
          const Vec3 size = 1 - offset.array().abs();
          CHECK_THAT(found.volume, WithinAbs(size.prod(), 1e-12));
          CHECK((found.point - X_WA * Vec3(offset / 2)).norm() < 1e-9);
          if (offset.isZero()) continue;
          CHECK_THAT(found.area,
                     WithinRel((size.sum() - size.minCoeff() - size.maxCoeff()) * size.maxCoeff(), 0.03));
        }
      }
    }
  }
}

TEST_CASE("What two halves of a block share with a ring adds up") {
  Random random(7);
  const Shape ring = Shape::mesh(ring_mesh(12, 6));
  const Shape half = Shape::mesh(block_mesh({8, 8, 4}, {0, 0, 2}));
  for (int i = 0; i < 10; ++i) {
    const Pose X_WR{random.vector(0.2), random.turn()};
    const collision::Overlap above = overlap(ring, X_WR, half, {});
    const collision::Overlap below = overlap(Shape::plane(), {}, ring, X_WR);
    const double whole = measure(ring.geometry()).volume;
    CHECK_THAT(above.volume + below.volume, WithinRel(whole, 1e-12));
    CHECK((above.volume * above.point + below.volume * below.point - whole * X_WR.position).norm() < 1e-12);
  }
  const Shape sheet = Shape::mesh({{{-9, -9, 0}, {9, -9, 0}, {0, 9, 0}}, {{0, 1, 2}}});
  const collision::Overlap cut = overlap(Shape::box({1, 2, 3}), {{1, 0, 1}}, sheet, {});
  CHECK((cut.volume == 0 && std::abs(cut.area - 2) < 1e-9 && (cut.point - Vec3::UnitX()).norm() < 1e-9));
}

TEST_CASE("Round overlaps match their closed forms") {
  const Shape ball = Shape::sphere(1);
  const collision::Overlap lens = overlap(ball, {}, ball, {{1, 0, 0}});
  CHECK_THAT(lens.volume, WithinRel(5 * pi / 12, 1e-12));
  CHECK_THAT(lens.area, WithinRel(0.75 * pi, 1e-12));
  CHECK_THAT(overlap(ball, {}, Shape::sphere(3), {}).volume, WithinRel(4 * pi / 3, 1e-12));
  CHECK_THAT(overlap(ball, {}, Shape::plane(), {}).point.z(), WithinRel(-0.375, 1e-12));
  const Shape floor = Shape::box({9, 9, 9});
  const Pose below{{0, 0, -4.5}};
  CHECK_THAT(overlap(ball, {}, floor, below).volume, WithinRel(2 * pi / 3, 1e-3));
  CHECK_THAT(overlap(Shape::capsule(1, 2), {}, floor, below).volume, WithinRel(5 * pi / 3, 1e-3));
  CHECK_THAT(overlap(Shape::cylinder(1, 2), {Vec3::Zero(), turn(1, {1, 2, 0})}, floor, below).volume,
             WithinRel(pi, 1e-4));
}

TEST_CASE("A ray stops on the first surface") {
  Random random(8);
  std::vector<Shape> shapes = every_shape(10);
  shapes.push_back(Shape::mesh(ring_mesh(8, 4)));
  shapes.push_back(Shape::plane());
  int hits = 0;
  for (std::size_t i = 0; i < 400; ++i) {
    const Shape& shape = shapes[i % shapes.size()];
    const Pose pose{random.vector(0.3), random.turn()};
    const Ray ray = Ray::segment(3 * random.vector(1).normalized(), random.vector(0.7));
    const auto hit = cast_ray(shape, pose, ray);
    const auto path = [&](double length) {
      const Vec3 way = ray.direction.normalized();
      const Pose middle{ray.origin + length / 2 * way,
                        Quat(Eigen::AngleAxisd(std::acos(way.z()), Vec3::UnitZ().cross(way).normalized()))};
      return collides(shape, pose, Shape::capsule(1e-12, length), middle);
    };
    if (path(1e-6)) continue;
    REQUIRE(hit.has_value() == path(ray.length));
    if (!hit) continue;
    ++hits;
    CHECK((!path(hit->distance - 1e-7) && path(hit->distance + 1e-7)));
    const Proximity above = proximity(shape, pose, Shape::sphere(1e-9), {hit->point + 1e-6 * hit->normal});
    CHECK_THAT(above.distance, WithinAbs(1e-6, 1e-8));
  }
  CHECK(hits > 100);
  const Shape sheet = Shape::mesh({{{1, 0, 0}, {0, 2, 0}, {0, 0, 1}}, {{0, 1, 2}}});
  CHECK((cast_ray(sheet, {}, Ray::segment(Vec3::Zero(), Vec3::Ones())).value().point - Vec3::Constant(0.4))
            .norm() < 1e-15);
  CHECK_THAT(cast_ray(Shape::capsule(1, 2), {}, {}).value().distance, WithinAbs(2, 1e-15));
}

TEST_CASE("No ray slips between triangles") {
  Random random(9);
  const TriangleMesh ring = ring_mesh(16, 8);
  const Shape shape = Shape::mesh(ring);
  int escaped = 0;
  for (const auto& [a, b, c] : ring.triangles) {
    for (const double t : {0.0, 0.5, random.uniform(0, 1)}) {
      const Vec3 aim = ring.vertices[a] + t * (ring.vertices[b] - ring.vertices[a]);
      const Vec3 inside = Vec3(aim.x(), aim.y(), 0).normalized() + random.vector(0.05);
      const auto hit = cast_ray(shape, {}, {inside, aim - inside});
      escaped += hit && (hit->point - aim).norm() < 1e-12 ? 0 : 1;
    }
  }
  CHECK(escaped == 0);
}

TEST_CASE("The time of impact matches closed forms") {
  const Shape ball = Shape::sphere(1);
  const SteadyMotion shot{{{-10, 1, 0}}, {100, 0, 0}, {1, 2, 3}};
  CHECK_THAT(time_of_impact(ball, shot, ball, {}, 1).value(), WithinRel((10 - std::sqrt(3.0)) / 100, 1e-9));
  CHECK_THAT(time_of_impact(ball, shot, ball, {}, 1e30).value(),
             WithinRel((10 - std::sqrt(3.0)) / 100, 1e-9));
  CHECK(!time_of_impact(ball, shot, ball, {}, 0.08));
  CHECK(time_of_impact(ball, {}, ball, {}, 1) == 0.0);
  for (const Shape& bar : blocks_of({2, 0.2, 0.2})) {
    const SteadyMotion swing{{{0, 0, 0.6}}, Vec3::Zero(), {0, 5, 0}};
    const double time = (std::asin(0.6 / std::hypot(1, 0.1)) - std::atan(0.1)) / 5;
    CHECK_THAT(time_of_impact(bar, swing, Shape::plane(), {}, 9).value(), WithinRel(time, 1e-9));
    const SteadyMotion tipping{.angular_velocity = {0, 5, 0}, .center = {0, 0, 0.6}};
    CHECK_THAT(time_of_impact(bar, {swing.start}, Shape::plane(), tipping, 9).value(), WithinRel(time, 1e-9));
    for (const Shape& floor : blocks_of({99, 99, 2})) {
      CHECK_THAT(time_of_impact(bar, swing, floor, {{{0, 0, -1}}}, 9).value(), WithinRel(time, 1e-9));
      const SteadyMotion skim{{{0, 0, 1.1 + 1e-6}}, {10, 0, -1e-6}, {0, 0, 3}};
      CHECK_THAT(time_of_impact(floor, {}, bar, skim, 2).value(), WithinRel(1, 1e-6));
    }
  }
}

TEST_CASE("A bad pose or ray is refused") {
  const Shape ball = Shape::sphere(1);
  CHECK_THROWS_WITH(proximity(ball, {}, ball, {{0, std::nan(""), 0}}), says("X_WB"));
  CHECK_THROWS_WITH(collides(ball, {Vec3::Zero(), {2, 0, 0, 0}}, ball, {}), says("length 2"));
  CHECK_THROWS_AS(overlap(ball, {{infinity, 0, 0}}, ball, {}), InputError);
  CHECK_THROWS_AS(cast_ray(ball, {}, Ray::segment(Vec3::Ones(), Vec3::Ones())), InputError);
  CHECK_THROWS_AS(time_of_impact(ball, SteadyMotion{}, ball, {}, -1), InputError);
}

}  // namespace
}  // namespace jounce::test
