#include "jounce/collision/patches.hpp"

#include <fstream>

#include "jounce/collision/detail/curved.hpp"
#include "support.hpp"

namespace jounce::test::patches {
namespace {

using collision::Patch;
using collision::Ray;
using collision::detail::ClosestPoint;
using collision::detail::Curved;
using collision::detail::Leaf;
using collision::detail::square;

const double root_half = std::sqrt(0.5);
const std::vector<double> circle_knots{0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4};
/// Each is x, y and a weight.
const std::vector<Vec3> circle{{1, 0, 1},          {1, 1, root_half},  {0, 1, 1},
                               {-1, 1, root_half}, {-1, 0, 1},         {-1, -1, root_half},
                               {0, -1, 1},         {1, -1, root_half}, {1, 0, 1}};

/// About z. Each point of the profile is a radius, a height and a weight.
Patch revolved(const std::vector<Vec3>& profile, const std::vector<double>& knots = {}) {
  Patch patch{.knots = {knots, circle_knots}};
  for (const Vec3& row : profile) {
    patch.points.emplace_back();
    patch.weights.emplace_back();
    for (const Vec3& round : circle) {
      patch.points.back().emplace_back(row[0] * round[0], row[0] * round[1], row[1]);
      patch.weights.back().push_back(row[2] * round[2]);
    }
  }
  return patch;
}

Patch ball() {
  return revolved({{0, -1, 1}, {1, -1, root_half}, {1, 0, 1}, {1, 1, root_half}, {0, 1, 1}},
                  {0, 0, 0, 1, 1, 2, 2, 2});
}

/// Of radius 1 and length 2. One end has a pole; the other is one patch, whose corners are singular.
std::vector<Patch> drum() {
  const double w = root_half;
  return {revolved({{1, 1, 1}, {1, -1, 1}}),
          revolved({{0, -1, 1}, {1, -1, 1}}),
          {.points = {{{1, 0, 1}, {1, 1, 1}, {0, 1, 1}},
                      {{1, -1, 1}, {0, 0, 1}, {-1, 1, 1}},
                      {{0, -1, 1}, {-1, -1, 1}, {-1, 0, 1}}},
           .weights = {{1, w, 1}, {w, 0.5, w}, {1, w, 1}}}};
}

/// Of radii 0.7 and 0.3.
Patch ring() {
  std::vector<Vec3> profile = circle;
  for (Vec3& point : profile) point = {0.7 + 0.3 * point[0], 0.3 * point[1], point[2]};
  return revolved(profile, circle_knots);
}

Patch quad(const Vec3& corner, const Vec3& u, const Vec3& v) {
  return {{{corner, corner + v}, {corner + u, corner + u + v}}};
}

std::vector<Patch> placed(std::vector<Patch> patches, double scale, const Pose& pose) {
  for (Patch& patch : patches) {
    for (auto& row : patch.points) {
      for (Vec3& point : row) point = pose * Vec3(scale * point);
    }
  }
  return patches;
}

const Leaf& leaf_of(const Shape& shape) { return shape.geometry().leaves().front(); }
const Curved& surface_of(const Shape& shape) { return *leaf_of(shape).curved; }

struct KnownSolid {
  std::vector<Patch> patches;
  double (*distance)(const Vec3&);
  double volume;
  Vec3 gyration;  ///< Inertia over mass.
};

KnownSolid known_solid(int which) {
  if (which == 0) return {{ball()}, [](const Vec3& p) { return p.norm() - 1; }, 4 * pi / 3, {0.4, 0.4, 0.4}};
  if (which == 1) {
    const auto distance = [](const Vec3& p) {
      const Eigen::Vector2d out(p.head<2>().norm() - 1, std::abs(p.z()) - 1);
      return out.cwiseMax(0).norm() + std::min(out.maxCoeff(), 0.0);
    };
    return {drum(), distance, 2 * pi, {7.0 / 12, 7.0 / 12, 0.5}};
  }
  const double across = 0.49 / 2 + 0.09 * 5 / 8;
  return {{ring()},
          [](const Vec3& p) { return std::hypot(p.head<2>().norm() - 0.7, p.z()) - 0.3; },
          2 * square(pi) * 0.7 * 0.09,
          {across, across, 0.49 + 0.09 * 3 / 4}};
}

/// By Cox and de Boor's recurrence, which the library does not use.
double basis(const std::vector<double>& knots, std::size_t i, std::size_t degree, double t) {
  if (degree == 0) return knots[i] <= t && t < knots[i + 1] ? 1 : 0;
  const auto share = [&](std::size_t k) {
    return knots[k + degree] > knots[k] ? (t - knots[k]) / (knots[k + degree] - knots[k]) : 0;
  };
  return share(i) * basis(knots, i, degree - 1, t) + (1 - share(i + 1)) * basis(knots, i + 1, degree - 1, t);
}

std::vector<Vec3> sampled(const Patch& patch, int steps) {
  std::array<Eigen::MatrixXd, 2> bases;
  for (const int axis : {0, 1}) {
    const auto& knots = patch.knots.at(axis);
    const std::size_t count = axis == 0 ? patch.points.size() : patch.points[0].size();
    const std::size_t degree = knots.size() - count - 1;
    bases.at(axis) = Eigen::MatrixXd::NullaryExpr(steps + 1, static_cast<int>(count), [&](auto step, auto i) {
      const double share = (1 - 1e-14) * static_cast<double>(step) / steps;
      return basis(knots, i, degree, std::lerp(knots[degree], knots[count], share));
    });
  }
  std::vector<Vec3> points;
  for (int k = 0; k < (steps + 1) * (steps + 1); ++k) {
    Vec3 sum = Vec3::Zero();
    double total = 0;
    for (int i = 0; i < bases[0].cols(); ++i) {
      for (int j = 0; j < bases[1].cols(); ++j) {
        const double weight =
            patch.weights[i][j] * bases[0](k / (steps + 1), i) * bases[1](k % (steps + 1), j);
        sum += weight * patch.points[i][j];
        total += weight;
      }
    }
    points.emplace_back(sum / total);
  }
  return points;
}

std::vector<Patch> read_text(const std::string& text) {
  const auto file =
      std::filesystem::temp_directory_path() / ("jounce-patches-" + std::to_string(std::random_device()()));
  std::ofstream(file, std::ios::binary) << text;
  const std::shared_ptr<void> remover(nullptr, [&](void*) { std::filesystem::remove(file); });
  return collision::read_patches(file);
}

}  // namespace

TEST_CASE("a NURBS sphere, cylinder and torus match the true ones in distance, rays and mass") {
  const int which = GENERATE(0, 1, 2);
  const double scale = GENERATE(1.0, 1e-3);
  CAPTURE(which, scale);
  Random random(7);
  const KnownSolid solid = known_solid(which);
  const Pose pose = scale == 1 ? Pose() : Pose{{0.3, -0.2, 0.1}, random.turn()};
  const Shape shape = Shape::patches(placed(solid.patches, scale, pose), {0.01 * scale});
  const Curved& surface = surface_of(shape);
  const auto exact = [&](const Vec3& point) { return solid.distance(inverse(pose) * point / scale); };
  REQUIRE(leaf_of(shape).mesh->is_solid);
  CHECK(leaf_of(shape).mesh.deviation() <= 0.01 * scale);

  for (int i = 0; i < 200; ++i) {
    // Half lie on a lattice, so on axes, seams and centres of curvature.
    const Vec3 local = i % 2 == 0 ? random.vector(1.5) : Vec3(random.vector(3).array().round() / 2);
    CAPTURE(local.x(), local.y(), local.z());
    const Vec3 point = pose * Vec3(scale * local);
    const ClosestPoint closest = surface.nearest(point);
    REQUIRE_THAT(closest.distance / scale, WithinAbs(exact(point), 1e-11));
    REQUIRE_THAT(exact(closest.point), WithinAbs(0, which == 1 ? 1e-8 : 1e-11));  // For the singular corners.
    REQUIRE((closest.point + closest.distance * closest.normal - point).norm() < 1e-10 * scale);

    if (std::abs(exact(point)) < 1e-9) continue;
    const Ray ray{point, i % 4 == 1 ? Vec3(-closest.distance * closest.normal).normalized()
                                    : random.vector(1).normalized()};
    double along = 0;
    double step = 1;
    for (int left = 300; left > 0 && step > 1e-12 && along < 9; --left, along += step)
      step = std::abs(exact(point + scale * along * ray.direction));
    if (step > 1e-12 && along < 9) continue;  // It skims the surface, where marching never ends.
    const auto hit = surface.cast_ray(ray);
    REQUIRE(hit.has_value() == (along < 9));
    if (!hit) continue;
    REQUIRE_THAT(hit->distance / scale, WithinAbs(along, 1e-9));
    REQUIRE(hit->normal.dot(ray.direction) * closest.distance <= 1e-12 * scale);
    REQUIRE(!surface.cast_ray({point, ray.direction, 0.999 * hit->distance}));
  }

  const auto mass = surface.measure();
  const Mat3 turn = pose.orientation.toRotationMatrix();
  CHECK_THAT(mass.volume, WithinRel(solid.volume * std::pow(scale, 3), 1e-11));
  CHECK((mass.centroid - pose.position).norm() < 1e-11 * scale);
  CHECK((turn.transpose() * mass.inertia * turn / mass.volume / square(scale))
            .isApprox(Mat3(solid.gyration.asDiagonal()), 1e-11));

  const auto& mesh = *leaf_of(shape).mesh;
  double strayed = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3 middle = (mesh.vertices[a] + mesh.vertices[b]) / 2;
    strayed =
        std::max({strayed, std::abs(exact(middle)), std::abs(exact((2 * middle + mesh.vertices[c]) / 3))});
  }
  CHECK(strayed * scale <= leaf_of(shape).mesh.deviation());
}

TEST_CASE("a bowl of patches has the right normal and bend at and near its pole and its joins") {
  Random random(3);
  const Pose pose{random.vector(5), random.turn()};
  const Patch half = revolved({{0, -1, 1}, {1, -1, root_half}, {1, 0, 1}});
  const Shape bowl = Shape::patches(placed({half}, 1, pose), {0.02});
  REQUIRE(leaf_of(bowl).is_sheet());
  for (const double off : {0.0, 1e-15, 1e-12, 1e-9, 1e-7, 1e-4, 0.1}) {
    for (const Vec3& outward : {Vec3(off, 0.3 * off, -1), Vec3(-off, off, -1), Vec3(1, off, -1)}) {
      for (const double radius : {0.1, 0.999, 1.001}) {
        CAPTURE(off, outward.x(), radius);
        const Vec3 out = pose.orientation * outward.normalized();
        const double side = radius > 1 ? 1 : -1;
        const ClosestPoint closest = surface_of(bowl).nearest(pose.position + radius * out);
        REQUIRE(closest.type == ClosestPoint::Type::face);
        REQUIRE((closest.normal - side * out).norm() < 1e-12);
        REQUIRE((closest.shape_operator - side * (Mat3::Identity() - out * out.transpose())).norm() < 1e-6);
      }
    }
  }
  const ClosestPoint rim = surface_of(bowl).nearest(pose * Vec3(1.3, 0, 0.4));
  CHECK(rim.type == ClosestPoint::Type::edge);
  CHECK_THAT(std::abs(rim.tangent.dot(pose.orientation * Vec3::UnitY())), WithinAbs(1, 1e-12));
  CHECK_THAT(rim.tangent.dot(rim.shape_operator * rim.tangent), WithinAbs(0.6, 1e-12));

  const auto shell = surface_of(bowl).measure();
  CHECK_THAT(shell.volume, WithinRel(2 * pi, 1e-12));
  CHECK((shell.centroid - pose * Vec3(0, 0, -0.5)).norm() < 1e-12);
}

TEST_CASE("a cone of patches has a tip and a crease, and a sign beyond each") {
  const Shape cone = Shape::patches({revolved({{0, 3, 1}, {1, 0, 1}, {0, 0, 1}}, {0, 0, 1, 2, 2})}, {0.02});
  const ClosestPoint tip = surface_of(cone).nearest({0.2, 0.1, 3.2});
  CHECK(tip.type == ClosestPoint::Type::vertex);
  CHECK_THAT(tip.distance, WithinAbs(0.3, 1e-14));
  const ClosestPoint beside = surface_of(cone).nearest({0.3, 0.4, 3.16});
  CHECK(beside.type == ClosestPoint::Type::face);
  CHECK_THAT(beside.distance, WithinAbs((1.5 + 0.16) / std::sqrt(10), 1e-14));
  const ClosestPoint crease = surface_of(cone).nearest({0, 1.4, 0.1});
  CHECK(crease.type == ClosestPoint::Type::edge);
  CHECK_THAT(crease.distance, WithinAbs(std::hypot(0.4, 0.1), 1e-14));
  CHECK_THAT(surface_of(cone).cast_ray({{0, 0, 5}, {0, 0, -1}}).value().distance, WithinAbs(2, 1e-9));
}

TEST_CASE("patches close up whichever way they face, and where one borders two") {
  // A unit cube whose top is in two unequal parts, inside a ball: so it is a cavity.
  const Vec3 x = Vec3::UnitX();
  const Vec3 y = Vec3::UnitY();
  const Vec3 z = Vec3::UnitZ();
  std::vector<Patch> patches{quad(0 * x, x, y),       quad(0 * x, y, z), quad(x, y, z),
                             quad(0 * x, x, z),       quad(y, z, x),     quad(z, 0.3 * x, y),
                             quad(x + z, -0.7 * x, y)};
  const Shape cube = Shape::patches(patches);
  CHECK(leaf_of(cube).mesh.deviation() < 1e-14);
  CHECK_THAT(surface_of(cube).measure().volume, WithinRel(1, 1e-13));
  CHECK(surface_of(cube).nearest({0.3, 0.5, 1.1}).type == ClosestPoint::Type::face);
  CHECK(surface_of(cube).nearest({0.3, 1.1, 1.1}).type == ClosestPoint::Type::edge);
  CHECK(surface_of(cube).nearest({1.1, 1.1, 1.1}).type == ClosestPoint::Type::vertex);
  CHECK_THAT(surface_of(cube).cast_ray({{-1, 0.2, 1}, x}).value().distance, WithinAbs(1, 1e-9));

  patches.push_back(placed({ball()}, 3, {})[0]);
  const Shape hollow = Shape::patches(patches, {0.05});
  CHECK_THAT(surface_of(hollow).measure().volume, WithinRel(36 * pi - 1, 1e-12));
  CHECK_THAT(surface_of(hollow).nearest({0.5, 0.5, 0.9}).distance, WithinAbs(0.1, 1e-14));
  CHECK_THAT(surface_of(hollow).nearest({1.1, 1.2, 1.2}).distance, WithinAbs(-0.3, 1e-14));
  patches.erase(patches.begin());
  CHECK(leaf_of(Shape::patches(patches, {0.05})).is_sheet());
}

TEST_CASE("crumpled NURBS with unclamped and repeated knots agree with their definition") {
  Random random(GENERATE(1U, 2U, 3U));
  Patch patch{.knots = {{{-2, -1.5, -1, 0, 1, 1, 2.5, 3, 4, 6}, {0, 0, 0, 0.3, 0.3, 1, 2, 2}}}};
  patch.points.resize(6);
  patch.weights.resize(6);
  for (int k = 0; k < 30; ++k) {
    const int row = k / 5;
    patch.points[row].emplace_back(Vec3(row, k % 5, 0) + random.vector(1).cwiseProduct(Vec3(0.4, 0.4, 2)));
    patch.weights[row].push_back(random.uniform(0.5, 2));
  }
  const Shape shape = Shape::patches({patch}, {0.05});
  const std::vector<Vec3> points = sampled(patch, 30);
  for (std::size_t i = 0; i < points.size(); i += 13) {
    REQUIRE(surface_of(shape).nearest(points[i]).distance < 1e-12);
    const Vec3 point = points[i] + random.vector(i % 2 == 0 ? 0.2 : 2);
    double least = collision::detail::infinity;
    for (const Vec3& other : points) least = std::min(least, (other - point).squaredNorm());
    const ClosestPoint closest = surface_of(shape).nearest(point);
    REQUIRE(closest.distance <= std::sqrt(least) + 1e-12);
    const Vec3 way = points[i] - point;
    const auto hit = surface_of(shape).cast_ray({point, way.normalized()});
    // A ray at a border may pass it by rounding.
    if (!hit && (i % 31 % 30 == 0 || i / 31 % 30 == 0)) continue;
    REQUIRE(hit.value().distance <= way.norm() + 1e-9);
    REQUIRE(surface_of(shape).nearest(hit->point).distance < 1e-9);
  }
}

TEST_CASE("files of patches are told apart by what they hold") {
  const auto bpt = read_text("1\r\n1 2\r\n0 0 0\r\n0 1 0\r\n0 2 0\r\n1 0 0\r\n1 1 5\r\n1 2 0");
  CHECK(bpt.at(0).points.at(1) == std::vector<Vec3>{{1, 0, 0}, {1, 1, 5}, {1, 2, 0}});
  const std::string indices = "1\n1,1,1,1, 1,1,2,1, 1,1,1,1, 1,1,1,1\n";
  CHECK(read_text(indices + "2\n0,0,0\n1.5,2,3\n").at(0).points.at(1).at(2) == Vec3(1.5, 2, 3));
  CHECK_THROWS_WITH(read_text(indices + "1\n0,0,0\n"), says("line 2: there is no point 2"));
  CHECK_THROWS_WITH(read_text(indices + "4000000\n0,0,0\n"), says("truncated"));
  CHECK_THROWS_WITH(read_text(indices + "10000001\n"), says("control points, and the limit is 10000000"));
  CHECK_THROWS_WITH(read_text("100001\n1 1\n"), says("patches, and the limit is 100000"));
  CHECK_THROWS_WITH(read_text(indices + "2\n0,0,0\n1,5 2 3\n"), says("line 5: found 4 numbers"));
  CHECK_THROWS_WITH(read_text(indices + "2\n0,0,0\n0,nan,0\n"), says("line 5"));
  CHECK_THROWS_WITH(read_text("40000\n1 99999\n"), says("line 2: found the degree 99999"));
  CHECK_THROWS_WITH(read_text("1\n1 2 3\n"), says("16 indices"));
}

TEST_CASE("patches that make no surface are refused, with the place") {
  const auto spoilt = [](const auto& spoil) {
    Patch patch = ball();
    spoil(patch);
    return Shape::patches({patch});
  };
  CHECK_THROWS_WITH(Shape::patches({}), says("at least one patch"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.points[2].pop_back(); }), says("patches.0.points.2"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.points[1][2].x() = NAN; }), says("patches.0.points.1.2"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.weights[1][2] = 0; }), says("patches.0.weights.1.2"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.weights.pop_back(); }), says("5 rows of 9"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.knots[0][4] = 0.5; }), says("patches.0.knots.0.4"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.degrees = {{4, 2}}; }), says("Repeat the first and the last"));
  CHECK_THROWS_WITH(spoilt([](Patch& p) { p.degrees = {{2, 9}}; }), says("patches.0.degrees.1"));
  CHECK_THROWS_WITH(Shape::patches({quad({0, 0, 0}, {1, 1, 0}, {2, 2, 0})}), says("collapsed"));
  CHECK_THROWS_WITH(Shape::patches({ball()}, {1e-9}), says("a million triangles"));
  CHECK_THROWS_WITH(Shape::patches({ball()}, {NAN}), says("tolerance"));
}

}  // namespace jounce::test::patches
