// Medial meshes: their pieces, their surface, their mass, their files and their time of impact.
#include "jounce/collision/medial.hpp"

#include <algorithm>
#include <fstream>

#include "../../collision/src/medial/skeleton.hpp"
#include "jounce/collision/impact.hpp"
#include "support.hpp"

namespace jounce::test::medial {
namespace {

using collision::MedialMesh;
using collision::MedialSphere;
using collision::Proximity;
using collision::Ray;
using collision::SteadyMotion;
using collision::detail::ClosestPoint;
using collision::detail::infinity;
using collision::detail::medial::Piece;
using collision::detail::medial::Skeleton;

/// On a coarse grid, spheres often coincide, nest, line up or have no radius.
MedialSphere random_sphere(Random& random, bool on_grid) {
  MedialSphere sphere{random.vector(1), random.uniform(0, 0.6)};
  if (!on_grid) return sphere;
  return {sphere.center.array().round() / 2, std::round(4 * sphere.radius) / 4};
}

MedialMesh random_mesh(Random& random, bool on_grid) {
  MedialMesh mesh{.cones = {{0, 1}, {2, 1}, {3, 4}, {5, 5}}, .slabs = {{4, 5, 6}, {6, 5, 7}, {8, 0, 8}}};
  for (int i = 0; i < 10; ++i) {
    mesh.spheres.push_back(random_sphere(random, on_grid));
    mesh.spheres.back().radius /= 2;
  }
  return mesh;
}

/// Each as it is listed, and every sphere by itself.
std::vector<Piece> listed_pieces(const MedialMesh& mesh, const Pose& pose = {}) {
  const auto sphere = [&](std::size_t i) {
    return MedialSphere{pose * mesh.spheres[i].center, mesh.spheres[i].radius};
  };
  std::vector<Piece> pieces(mesh.spheres.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) pieces[i] = {{sphere(i)}, 1};
  for (const auto& [a, b] : mesh.cones) pieces.push_back({{sphere(a), sphere(b)}, 2});
  for (const auto& [a, b, c] : mesh.slabs) pieces.push_back({{sphere(a), sphere(b), sphere(c)}, 3});
  return pieces;
}

double least_gap(const std::vector<Piece>& these, const std::vector<Piece>& those) {
  double least = infinity;
  for (const Piece& one : these) {
    for (const Piece& other : those) least = std::min(least, gap_between(one, other, infinity, 0)->distance);
  }
  return least;
}

Piece point_piece(const Vec3& point) { return {{MedialSphere{point}}, 1}; }

/// A tapered plate with a leg, and a ball beside it.
const MedialMesh paddle{{{{0, 0, 0}, 0.2},
                         {{0.8, 0, 0}, 0.1},
                         {{0, 0.7, 0}, 0.15},
                         {{-0.3, -0.2, 0.7}, 0.1},
                         {{0.6, 0.6, 0.5}, 0.15}},
                        {{0, 3}},
                        {{0, 1, 2}}};

const Shape& paddle_shape() {
  static const Shape shape = Shape::medial(paddle, {.tolerance = 0.02});
  return shape;
}

MedialMesh medial_in(const std::string& text) {
  struct Saved {
    std::filesystem::path path;
    ~Saved() { (void)std::remove(path.c_str()); }
  };
  const Saved file{std::filesystem::temp_directory_path() / (std::to_string(std::random_device()()) + ".ma")};
  std::ofstream(file.path, std::ios::binary) << text;
  return collision::read_medial(file.path);
}

}  // namespace

TEST_CASE("the gap of two medial pieces is reached by a sphere of each, and no two spheres are nearer") {
  Random random(1);
  int pierced = 0;
  for (std::uint32_t trial = 0; trial < 9000; ++trial) {
    std::array<Piece, 2> pieces{{{{}, 1 + trial % 3}, {{}, 1 + trial / 3 % 3}}};
    const Pose pose{random.vector(1), random.turn()};
    for (Piece& piece : pieces) {
      for (MedialSphere& sphere : piece.spheres) {
        sphere = random_sphere(random, trial % 4 > 0);
        // Rounding, or a little more, then spoils the alignments.
        if (trial % 4 > 1) sphere.center = pose * sphere.center;
        if (trial % 4 > 2) sphere.center += random.vector(1e-9);
      }
    }
    const auto& [a, b] = pieces;
    const auto gap = gap_between(a, b, infinity, 1e-15).value();
    const MedialSphere on_a = a.blend(gap.weights[0]);
    const MedialSphere on_b = b.blend(gap.weights[1]);
    const double between = (on_b.center - on_a.center).norm();
    const double parting = -a.extent(gap.normal) - b.extent(-gap.normal);
    // The gap along any direction is a lower bound. It is not reached where the skeletons cross.
    if (between < 1e-6) ++pierced;
    for (int i = 0; between < 1e-6 && i < 10; ++i) {
      const auto nudged = [&](const Piece& piece, const MedialSphere& from) {
        const MedialSphere& to = piece.spheres[static_cast<std::size_t>(random.uniform(0, piece.size))];
        const double share = random.uniform(0, 0.01);
        return MedialSphere{from.center + share * (to.center - from.center),
                            std::lerp(from.radius, to.radius, share)};
      };
      const MedialSphere one = nudged(a, on_a);
      const MedialSphere other = nudged(b, on_b);
      if ((other.center - one.center).norm() - one.radius - other.radius < gap.distance - 1e-13)
        FAIL("trial " << trial);
    }
    const bool holds =
        std::abs(between - on_a.radius - on_b.radius - gap.distance) < 1e-13 &&
        std::min(gap.weights[0].minCoeff(), gap.weights[1].minCoeff()) > -1e-15 &&
        std::abs(gap.normal.norm() - 1) < 1e-13 && (between < 1e-6 || parting > gap.distance - 1e-7) &&
        !gap_between(a, b, gap.distance - 1e-9, 1e-15) && gap_between(a, b, gap.distance + 1e-9, 1e-15);
    if (!holds) FAIL("trial " << trial << ": " << gap.distance << " against " << parting);
  }
  CHECK(pierced > 100);
}

TEST_CASE("a cone through a slab overlaps it by the radii where they cross") {
  const Piece slab{{{{{-1, -1, 0}, 0.1}, {{2, -1, 0}, 0.1}, {{-1, 2, 0}, 0.1}}}, 3};
  const Piece cone{{{{{0, 0, -1}, 0.1}, {{0, 0, 3}, 0.5}}}, 2};
  const auto gap = gap_between(cone, slab, 0, 1e-15).value();
  CHECK_THAT(gap.distance, WithinAbs(-0.3, 1e-15));
  CHECK(gap.normal.isApprox(-Vec3::UnitZ()));
}

TEST_CASE("the nearest point of a medial mesh is that of its nearest piece, and bends as its normal turns") {
  Random random(2);
  for (int trial = 0; trial < 20; ++trial) {
    const MedialMesh mesh = random_mesh(random, trial % 2 == 0);
    const Skeleton skeleton(mesh);
    const std::vector<Piece> pieces = listed_pieces(mesh);
    for (int i = 0; i < 30; ++i) {
      const Vec3 point = random.vector(1);
      const ClosestPoint closest = skeleton.closest(point);
      REQUIRE_THAT(closest.distance, WithinAbs(least_gap(pieces, {point_piece(point)}), 1e-14));
      REQUIRE((closest.point + closest.distance * closest.normal - point).norm() < 1e-14);
      if (closest.distance < 0 || closest.type != ClosestPoint::Type::face) continue;
      const ClosestPoint next = skeleton.closest(point + random.vector(1e-7));
      REQUIRE((next.normal - closest.normal - closest.shape_operator * (next.point - closest.point)).norm() <
              1e-9);
    }
  }
}

TEST_CASE("a radius of 0 makes a tip or a crease") {
  const Skeleton wedge(
      {.spheres = {{{0, 0, 0}, 0}, {{1, 0, 0}, 0}, {{0.5, 1, 0}, 0.3}}, .slabs = {{0, 1, 2}}});
  CHECK(wedge.closest({-1, -1, 0}).type == ClosestPoint::Type::vertex);
  const ClosestPoint crease = wedge.closest({0.3, -1, 0.1});
  CHECK(crease.type == ClosestPoint::Type::edge);
  CHECK_THAT(std::abs(crease.tangent.x()), WithinAbs(1, 1e-15));
  CHECK_THAT(wedge.cast_ray({{-2, -4, 0}, Vec3(1, 2, 0).normalized()}).value().point.norm(),
             WithinAbs(0, 1e-13));
}

TEST_CASE("a ray stops where it first crosses the surface of the union, from inside or outside") {
  Random random(3);
  int from_inside = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const MedialMesh mesh = random_mesh(random, false);
    const Skeleton skeleton(mesh);
    const Vec3 origin =
        trial % 2 == 0 ? random.vector(1.5) : Vec3(mesh.spheres[5].center + random.vector(0.05));
    const Ray ray{origin, (mesh.spheres[6].center + random.vector(0.4) - origin).normalized()};
    const auto value = [&](double along) {
      return skeleton.closest(origin + along * ray.direction).distance;
    };
    const auto hit = skeleton.cast_ray(ray);
    const double sign = std::copysign(1.0, value(0));
    const double end = hit ? hit->distance : 4;
    for (int i = 0; i < 20; ++i) REQUIRE(sign * value(end * i / 20) > 0);
    if (!hit) continue;
    REQUIRE_THAT(value(end), WithinAbs(0, 1e-13));
    REQUIRE(sign * value(end + 1e-7) < 0);
    REQUIRE((hit->normal - skeleton.closest(hit->point).normal).norm() < 1e-6);
    REQUIRE(!skeleton.cast_ray({origin, ray.direction, 0.999 * end}));
    if (sign < 0) ++from_inside;
  }
  CHECK(from_inside > 50);
}

TEST_CASE("a medial mesh weighs what the union of its spheres does", "[long]") {
  const auto weigh = [](const MedialMesh& mesh) { return measure(Shape::medial(mesh).geometry()); };
  const auto cap = [](double radius, double height) { return pi * height * height * (radius - height / 3); };
  SECTION("a capsule in two overlapping pieces, far from the origin") {
    const Vec3 far(100, -200, 300);
    const auto at = [&](double z) { return MedialSphere{far + Vec3(0, 0, z), 0.5}; };
    const auto found = weigh({{at(-1), at(0.5), at(-0.5), at(1)}, {{0, 1}, {2, 3}}});
    const auto exact = measure(Shape::capsule(0.5, 2).geometry());
    CHECK_THAT(found.volume, WithinRel(exact.volume, 1e-4));
    CHECK((found.centroid - far).norm() < 1e-4);
    CHECK(found.inertia.isApprox(exact.inertia, 2e-4));
  }
  SECTION("a cone with a sharp tip") {
    // Its side touches the unit sphere half a radius above the centre.
    const double volume = cap(1, 1.5) + pi * 0.75 * 1.5 / 3;
    CHECK_THAT(weigh({{{{0, 0, 0}, 1}, {{0, 1.2, 1.6}, 0}}, {{0, 1}}}).volume, WithinRel(volume, 1e-4));
  }
  SECTION("a rounded slab, by Steiner's formula") {
    const MedialMesh slab{.spheres = {{{0, 0, 0}, 1}, {{3, 0, 0}, 1}, {{0, 2.4, 3.2}, 1}},
                          .slabs = {{0, 1, 2}}};
    CHECK_THAT(weigh(slab).volume, WithinRel(2 * 6 + pi * 12 / 2 + cap(1, 2), 1e-4));
  }
  SECTION("two capsules that cross, less Steinmetz's solid") {
    const MedialMesh cross{{{{-2, 0, 0}, 1}, {{2, 0, 0}, 1}, {{0, -1.2, -1.6}, 1}, {{0, 1.2, 1.6}, 1}},
                           {{0, 1}, {2, 3}}};
    CHECK_THAT(weigh(cross).volume, WithinRel(2 * (4 * pi + cap(1, 2)) - 16.0 / 3, 1e-4));
  }
}

TEST_CASE("the triangles of a medial shape follow even a wire", "[long]") {
  const Shape lolly =
      Shape::medial({{{{0, 0, 0}, 0.1}, {{0, 0.2, 0}, 0}, {{0.5, 0.2, 0}, 0}}, {{0, 1}, {1, 2}}});
  const auto& leaf = lolly.geometry().leaves().front();
  CHECK(leaf.mesh.deviation() < 0.005);
  CHECK_THAT(leaf.mesh->bounds().high.x(), WithinAbs(0.5, leaf.mesh.deviation()));
  CHECK_THAT(proximity(lolly, {}, Shape::box({1, 1, 1}), {{1.5, 0, 0}}).distance, WithinAbs(0.5, 1e-9));
}

TEST_CASE("the distance from a medial shape is the least over all pairs of pieces") {
  Random random(4);
  const MedialMesh ball{{{Vec3::Zero(), 0.3}}};
  const MedialMesh capsule{{{{0, 0, -0.5}, 0.1}, {{0, 0, 0.5}, 0.1}}, {{0, 1}}};
  const std::array<std::pair<Shape, MedialMesh>, 3> others{
      {{paddle_shape(), paddle}, {Shape::sphere(0.3), ball}, {Shape::capsule(0.1, 1), capsule}}};
  for (std::size_t trial = 0; trial < 90; ++trial) {
    const auto& [shape, mesh] = others[trial % 3];
    const Pose here{random.vector(0.6), random.turn()};
    const Pose there{random.vector(0.6), random.turn()};
    const std::vector<Piece> pieces = listed_pieces(paddle, here);
    const double exact = least_gap(pieces, listed_pieces(mesh, there));
    const Proximity found = proximity(shape, there, paddle_shape(), here);
    REQUIRE_THAT(found.distance, WithinAbs(exact, 1e-13));
    REQUIRE(found.colliding == (exact <= 0));
    REQUIRE(collides(paddle_shape(), here, shape, there) == found.colliding);
    REQUIRE((found.points[0] + found.distance * found.normal - found.points[1]).norm() < 1e-13);
    if (exact > 0) REQUIRE_THAT(least_gap(pieces, {point_piece(found.points[1])}), WithinAbs(0, 1e-13));

    const Vec3 up = there.orientation * Vec3::UnitZ();
    double height = infinity;
    for (const Piece& piece : pieces) height = std::min(height, -piece.extent(-up) - up.dot(there.position));
    const Proximity above = proximity(Shape::plane(), there, paddle_shape(), here);
    REQUIRE_THAT(above.distance, WithinAbs(height, 1e-13));
    REQUIRE(above.normal.isApprox(up));
  }
}

TEST_CASE("medial shapes in flight first touch when their nearest spheres do") {
  const Shape& shape = paddle_shape();
  // The lone spheres meet head on, and the largest reaches the floor.
  const SteadyMotion falling{.start = {{0.6, 0.6, 3}}, .velocity = {0, 0, -2}};
  CHECK_THAT(time_of_impact(shape, {}, Shape::sphere(0.05), falling, 5).value(), WithinRel(1.15, 1e-9));
  CHECK_THAT(time_of_impact(shape, falling, Shape::plane(), {}, 5).value(), WithinRel(1.4, 1e-9));

  Random random(5);
  const std::array<Shape, 3> others{shape, Shape::capsule(0.05, 1), Shape::plane()};
  int hits = 0;
  for (std::size_t trial = 0; trial < 60; ++trial) {
    const Shape& other = others[trial % 3];
    const double spin = trial % 2 == 0 ? 0 : 6;
    const SteadyMotion a{{{0, 0, 3}, random.turn()},
                         Vec3(0, 0, -5) + random.vector(1),
                         random.vector(spin),
                         random.vector(0.2)};
    const SteadyMotion b = trial % 3 == 2
                               ? SteadyMotion{}
                               : SteadyMotion{{{0, 0, 0}, random.turn()}, {0, 0, 0}, random.vector(spin)};
    const std::optional<double> time = time_of_impact(shape, a, other, b, 1);
    for (int i = 0; i < 100; ++i) {
      const double before = time.value_or(1) * i / 100;
      if (collides(shape, a.at(before), other, b.at(before)))
        FAIL("trial " << trial << " touches at " << before);
    }
    if (!time) continue;
    ++hits;
    REQUIRE_THAT(proximity(shape, a.at(*time), other, b.at(*time)).distance, WithinAbs(0, 1e-9));
  }
  CHECK(hits > 35);
  CHECK(hits < 60);
}

TEST_CASE("a medial mesh that makes no solid is refused with its key") {
  const auto with = [](const MedialSphere& sphere) { return MedialMesh{{{Vec3::Zero(), 1}, sphere}}; };
  CHECK_THROWS_WITH(Shape::medial({}), says("no spheres"));
  CHECK_THROWS_WITH(Shape::medial({{{Vec3::Zero(), 0}}}), says("no solid"));
  CHECK_THROWS_WITH(Shape::medial(with({Vec3::Zero(), -1})), says("spheres.1"));
  CHECK_THROWS_WITH(Shape::medial(with({Vec3::Zero(), std::nan("")})), says("spheres.1"));
  CHECK_THROWS_WITH(Shape::medial(with({{infinity, 0, 0}, 1})), says("spheres.1"));
  CHECK_THROWS_WITH(Shape::medial({paddle.spheres, {{0, 1}, {5, 0}}}), says("cones.1"));
  CHECK_THROWS_WITH(Shape::medial({paddle.spheres, {}, {{0, 1, 7}}}), says("slabs.0"));
  CHECK_THROWS_WITH(Shape::medial(paddle, {.tolerance = 0}), says("tolerance"));
  CHECK_THROWS_WITH(Shape::medial(paddle, {.tolerance = 1e-9}), says("tolerance"));
}

TEST_CASE("a .ma file is read in any ordinary form, and a broken one gets its line") {
  for (const char* text : {"3 1 1\nv 0 0 0 1\nv 1 0 0 0.5\nv 0 2 0 0\ne 0 1\nf 2 1 0",
                           "\xEF\xBB\xBF# a slab\r\n\r\n3\t1 1 \r\nf 2 1 0\r\nE 0 1 # a cone\r\nv 0 0 0 1\r\n"
                           "  v +1.0 0 0 5e-1\r\nv 0 2 -0 0\r\n\r\n"}) {
    const MedialMesh mesh = medial_in(text);
    REQUIRE(mesh.spheres.size() == 3);
    CHECK(mesh.spheres[1].center == Vec3(1, 0, 0));
    CHECK(mesh.spheres[1].radius == 0.5);
    CHECK(mesh.cones == decltype(mesh.cones){{0, 1}});
    CHECK(mesh.slabs == decltype(mesh.slabs){{2, 1, 0}});
  }
  const std::vector<std::pair<std::string, std::string>> broken{
      {"1000000 0 0\nv 0 0 0 1\n", "ends after 1 of the 1000000 spheres"},
      {"1 0 1000001\n", "1000001 slabs, and the limit is 1000000"},
      {"1 0 0\nv 0 0 0 1\nv 1 0 0 1\n", "line 3: there are more than the 1 spheres"},
      {"2 1 0\nv 0 0 0 1\nv 1 0 0 1\ne 1 2\n", "line 4: there is no sphere 2"},
      {"2 0 0\nv 0 0 0\nv 1 0 0 1\n", "line 2: found the end of the line where the sphere's radius"},
      {"1 0 0\nv 0 0 0 -1\n", "line 2: found the radius -1"},
      {"1 0 0\nv 0 nan 0 1\n", "line 2: found 'nan'"},
      {"v 0 0 0 1\n", "line 1: found 'v' where the count of spheres"},
      {"//Maya ASCII 2020 scene\n", "a Maya scene"}};
  for (const auto& [text, message] : broken) CHECK_THROWS_WITH(medial_in(text), says(message));
  CHECK_THROWS_WITH(Shape::medial(medial_in("1 0 0\nv 1e11 0 0 1e-4\n")), says("rounding blurs it"));
}

}  // namespace jounce::test::medial
