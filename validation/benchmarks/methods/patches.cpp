// Distances and rays on patches, beside the same on the mesh that follows them.
// usage: method_patches FOLDER, which holds bezier/teapot.txt and bezier/teaspoon.txt
#include "jounce/collision/patches.hpp"

#include <cstdio>
#include <random>

#include "jounce/collision/detail/curved.hpp"
#include "jounce/core/error.hpp"
#include "stopwatch.hpp"

namespace {

using namespace jounce;
using namespace jounce::collision;
using benchmarks::seconds_for;

Patch unit_sphere() {
  const double w = std::sqrt(0.5);
  const std::vector<Vec3> circle{{1, 0, 1},   {1, 1, w},  {0, 1, 1},  {-1, 1, w}, {-1, 0, 1},
                                 {-1, -1, w}, {0, -1, 1}, {1, -1, w}, {1, 0, 1}};
  Patch patch{.knots = {{{0, 0, 0, 1, 1, 2, 2, 2}, {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}}}};
  for (const Vec3& row : std::span(circle).first(5)) {
    patch.points.emplace_back();
    patch.weights.emplace_back();
    for (const Vec3& round : circle) {
      patch.points.back().emplace_back(row[1] * round[0], row[1] * round[1], row[0]);
      patch.weights.back().push_back(row[2] * round[2]);
    }
  }
  return patch;
}

/// Of a Bezier patch, by de Casteljau's construction.
Vec3 point_on(const Patch& patch, double u, double v) {
  const auto along = [](std::vector<Vec3> points, double t) {
    for (; points.size() > 1; points.pop_back()) {
      for (std::size_t i = 0; i + 1 < points.size(); ++i) points[i] += t * (points[i + 1] - points[i]);
    }
    return points[0];
  };
  std::vector<Vec3> column;
  column.reserve(patch.points.size());
  for (const auto& row : patch.points) column.push_back(along(row, v));
  return along(column, u);
}

/// Points of the surface, by a route that the library has no part in.
std::vector<Vec3> scatter(const std::vector<Patch>& patches, std::mt19937& random) {
  std::uniform_real_distribution<double> share;
  std::normal_distribution<double> normal;
  std::vector<Vec3> points(5'000);
  for (Vec3& point : points) {
    const Patch& patch = patches[random() % patches.size()];
    const Vec3 shares{share(random), share(random), 0};
    point = patch.weights.empty() ? point_on(patch, shares[0], shares[1])
                                  : Vec3{normal(random), normal(random), normal(random)}.normalized();
  }
  return points;
}

/// Each point of the surface is at a distance of 0, and is hit by a ray that starts just short of it.
void print_row(const char* name, const Shape& shape, double seconds_to_make, const std::vector<Vec3>& points,
               const std::vector<Vec3>& directions, double size) {
  const auto distance = [&](const Vec3& point) { return nearest_point(shape, {}, point).distance; };
  double distance_error = 0;
  std::vector<double> ray_errors;
  for (std::size_t i = 0; i < points.size(); ++i) {
    distance_error = std::max(distance_error, std::abs(distance(points[i])));
    const double lead = 2e-3 * size;
    const auto hit = cast_ray(shape, {}, {points[i] - lead * directions[i], directions[i]});
    ray_errors.push_back(hit ? std::abs(hit->distance - lead) : size);
  }
  std::ranges::sort(ray_errors);
  const auto microseconds = [&](const auto& ask) {
    const auto ask_all = [&] {
      for (std::size_t i = 0; i < points.size(); ++i) ask(points[i], directions[i]);
    };
    return 1e6 * seconds_for(ask_all) / static_cast<double>(points.size());
  };
  std::printf("%-18s %9zu %8.0f %10.1e %8.2f %8.2f %10.1e %8.2f\n", name,
              shape.geometry().leaves()[0].mesh->triangles.size(), 1e3 * seconds_to_make,
              distance_error / size,
              microseconds([&](const Vec3& point, const Vec3& way) { distance(point + 1e-3 * size * way); }),
              microseconds([&](const Vec3& point, const Vec3& way) { distance(point + size / 2 * way); }),
              ray_errors[ray_errors.size() / 2] / size, microseconds([&](const Vec3& point, const Vec3& way) {
                cast_ray(shape, {}, {point - size * way, way});
              }));
}

void compare(const char* name, const std::vector<Patch>& patches) {
  std::mt19937 random(1);
  const std::vector<Vec3> points = scatter(patches, random);
  const std::vector<Vec3> directions = scatter({unit_sphere()}, random);
  Shape shape = Shape::plane();
  double seconds = seconds_for([&] { shape = Shape::patches(patches); }, 1);
  const double size = shape.geometry().leaves()[0].mesh->bounds().size().norm();
  print_row(name, shape, seconds, points, directions, size);
  for (const CurvedOptions& options : {CurvedOptions{}, CurvedOptions{5e-5 * size}}) {
    const auto mesh = Shape::patches(patches, options).geometry().leaves()[0].mesh;
    seconds = seconds_for([&] { shape = Shape::mesh({mesh->vertices, mesh->triangles}); }, 1);
    print_row(options.tolerance ? "  a fine mesh" : "  its mesh", shape, seconds, points, directions, size);
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::printf("Errors are shares of the diagonal: the worst for distances, and the median for rays.\n");
  std::printf("%-18s %9s %8s %10s %8s %8s %10s %8s\n", "", "triangles", "make ms", "distance", "near us",
              "far us", "ray", "ray us");
  try {
    compare("NURBS sphere", {unit_sphere()});
    if (count < 2) return 0;
    const std::filesystem::path folder = std::filesystem::path(arguments[1]) / "bezier";
    compare("teapot", read_patches(folder / "teapot.txt"));
    compare("teaspoon", read_patches(folder / "teaspoon.txt"));
  } catch (const InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
