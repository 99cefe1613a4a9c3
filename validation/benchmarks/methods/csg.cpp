// CSG solids against their closed forms, beside meshes of the same solids.
#include "jounce/collision/csg.hpp"

#include <cstdio>
#include <numbers>
#include <random>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/query.hpp"
#include "stopwatch.hpp"

namespace {

using namespace jounce;
using namespace jounce::collision;
using benchmarks::seconds_for;
using std::numbers::pi;
using Point = Eigen::Vector2d;

struct Case {
  const char* name;
  Csg solid;
  std::function<double(const Vec3&)> distance;
  double volume;
  double inertia;  ///< About z.
};

/// A ring with a chamfered bore, whose ends are flush with it.
Case bush() {
  const std::vector<Point> outline{{0.4, -0.5}, {1, -0.5}, {1, 0.5}, {0.6, 0.5}, {0.4, 0.3}, {0.4, -0.5}};
  const auto distance = [outline](const Vec3& point) {
    const Point p(point.head<2>().norm(), point.z());
    double least = 1e300;
    bool is_inside = true;
    for (std::size_t i = 1; i < outline.size(); ++i) {
      const Point side = outline[i] - outline[i - 1];
      const Point offset = p - outline[i - 1];
      least = std::min(least,
                       (std::clamp(offset.dot(side) / side.squaredNorm(), 0.0, 1.0) * side - offset).norm());
      is_inside = is_inside && side.x() * offset.y() > side.y() * offset.x();
    }
    return is_inside ? -least : least;
  };
  const auto moment = [](int power) {
    return 1 - 0.8 * std::pow(0.4, power) -
           (std::pow(0.6, power + 1) - std::pow(0.4, power + 1)) / (power + 1);
  };
  return {"chamfered bush",
          Csg::difference_of(
              {Csg::cylinder(1, 1), Csg::cylinder(0.4, 1), Csg::cone(0.4, 0.6, 0.2).placed({{0, 0, 0.4}})}),
          distance, pi * moment(2), pi / 2 * moment(4)};
}

Case torus(bool as_function) {
  const auto distance = [](const Vec3& p) { return Point(p.head<2>().norm() - 1, p.z()).norm() - 0.3; };
  const Vec3 corner(1.3, 1.3, 0.3);
  const double volume = 2 * pi * pi * 0.09;
  return {as_function ? "torus, as a function" : "torus",
          as_function ? Csg::function(distance, -corner, corner) : Csg::torus(1, 0.3), distance, volume,
          volume * (1 + 0.75 * 0.09)};
}

TriangleMesh mesh_of(const Shape& shape) {
  const auto& mesh = *shape.geometry().leaves().front().mesh;
  return {mesh.vertices, mesh.triangles};
}

/// `points` lie near the surface. Each ray comes to one from `rays`' origin.
void report(const char* name, const Case& exact, const std::function<Shape()>& make,
            const std::vector<Vec3>& points, const std::vector<Ray>& rays) {
  std::optional<Shape> shape;
  const double making = seconds_for([&] { shape = make(); }, 1);
  std::vector<double> distances(points.size());
  std::vector<std::optional<RayHit>> hits(points.size());
  const double near = seconds_for([&] {
    for (std::size_t i = 0; i < points.size(); ++i)
      distances[i] = nearest_point(*shape, {}, points[i]).distance;
  });
  const double casting = seconds_for([&] {
    for (std::size_t i = 0; i < points.size(); ++i) hits[i] = cast_ray(*shape, {}, rays[i]);
  });
  double distance_error = 0;
  double ray_error = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    distance_error = std::max(distance_error, std::abs(distances[i] - exact.distance(points[i])));
    if (hits[i]) ray_error = std::max(ray_error, std::abs(exact.distance(hits[i]->point)));
  }
  const auto mass = measure(shape->geometry());
  const double microseconds = 1e6 / static_cast<double>(points.size());
  std::printf("| %s | %zu | %.0f | %.0e | %.2f | %.0e | %.2f | %.0e | %.0e |\n", name,
              mesh_of(*shape).triangles.size(), 1e3 * making, distance_error, near * microseconds, ray_error,
              casting * microseconds, std::abs(mass.volume / exact.volume - 1),
              std::abs(mass.inertia(2, 2) / exact.inertia - 1));
}

}  // namespace

int main() {
  std::puts(
      "| shape | triangles | to make (ms) | distance error (m) | distance (µs) | ray error (m) | ray (µs) | "
      "volume error | inertia error |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  std::mt19937 engine(1);
  std::uniform_real_distribution<double> uniform(-1.5, 1.5);
  const auto anywhere = [&] { return Vec3{uniform(engine), uniform(engine), uniform(engine)}; };
  for (const Case& one : {bush(), torus(false), torus(true)}) {
    std::vector<Vec3> points;
    std::vector<Ray> rays;
    while (points.size() < 10'000) {
      const Vec3 point = anywhere();
      if (std::abs(one.distance(point)) > 0.02) continue;
      points.push_back(point);
      const Vec3 direction = anywhere().normalized();
      rays.push_back({point - 3 * direction, direction});
    }
    report(one.name, one, [&] { return Shape::csg(one.solid); }, points, rays);
    const TriangleMesh mesh = mesh_of(Shape::csg(one.solid));
    report("its mesh", one, [&] { return Shape::mesh(mesh); }, points, rays);
  }
}
