// The time of impact of two medial bodies, by their spheres and by triangles that follow their surface.
#include "jounce/collision/medial.hpp"

#include <cstdio>
#include <random>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/impact.hpp"
#include "jounce/collision/query.hpp"
#include "stopwatch.hpp"

namespace jounce::benchmarks {
namespace {

using collision::Shape;
using collision::SteadyMotion;
using Flight = std::array<SteadyMotion, 2>;
using Times = std::vector<std::optional<double>>;

constexpr std::size_t flight_count = 40;

/// In one second, the second body passes the first at a random offset.
std::vector<Flight> random_flights(const collision::detail::Aabb& bounds, double most_spin) {
  std::mt19937 engine(1);
  std::normal_distribution<double> normal;
  const auto direction = [&] { return Vec3{normal(engine), normal(engine), normal(engine)}.normalized(); };
  const double size = bounds.size().norm();
  const auto flying = [&](const Vec3& from, const Vec3& velocity) {
    const Quat turn = Quat{normal(engine), normal(engine), normal(engine), normal(engine)}.normalized();
    return SteadyMotion{
        {from - turn * bounds.centre(), turn}, velocity, most_spin * direction(), bounds.centre()};
  };
  std::vector<Flight> flights(flight_count);
  for (Flight& flight : flights) {
    const Vec3 heading = direction();
    const Vec3 aside = 0.3 * size * heading.cross(direction());
    flight = {flying(Vec3::Zero(), Vec3::Zero()), flying(aside - size * heading, 2 * size * heading)};
  }
  return flights;
}

double time_flights(const Shape& shape, const std::vector<Flight>& flights, Times& times) {
  const auto fly = [&] {
    times.clear();
    for (const auto& [a, b] : flights) times.push_back(time_of_impact(shape, a, shape, b, 1));
  };
  return seconds_for(fly, 1) / flight_count;
}

void compare(const char* name, const Shape& medial, const Shape& triangles, double most_spin) {
  const collision::detail::Aabb& bounds = medial.geometry().tree().bounds();
  const std::vector<Flight> flights = random_flights(bounds, most_spin);
  Times exact;
  Times rough;
  const double medial_time = time_flights(medial, flights, exact);
  const double triangle_time = time_flights(triangles, flights, rough);
  int hits = 0;
  int disputed = 0;
  std::vector<double> errors;
  double widest = 0;
  for (std::size_t i = 0; i < flights.size(); ++i) {
    if (exact[i]) ++hits;
    if (exact[i].has_value() != rough[i].has_value()) ++disputed;
    if (!exact[i] || !rough[i]) continue;
    errors.push_back(std::abs(*exact[i] - *rough[i]));
    const auto& [a, b] = flights[i];
    widest = std::max(widest, proximity(triangles, a.at(*exact[i]), triangles, b.at(*exact[i])).distance);
  }
  std::ranges::sort(errors);
  std::printf("%-10s %4.0f %5d %9.1f %13.1f %9d %12.1e %9.1e %11.2f\n", name, most_spin, hits,
              1e6 * medial_time, 1e6 * triangle_time, disputed, errors.at(errors.size() / 2), errors.back(),
              widest / medial.geometry().leaves()[0].mesh.deviation());
}

void run(const std::filesystem::path& folder) {
  constexpr std::array names{"slab", "cactus", "torus", "dinosaur"};
  std::vector<std::array<Shape, 2>> shapes;
  std::puts("body       spheres  triangles  deviation/size  made (s)  nearest point (us)");
  for (const char* name : names) {
    const collision::MedialMesh mesh =
        collision::read_medial(folder / "medial" / (std::string(name) + ".ma"));
    std::optional<Shape> made;
    const double making = seconds_for([&] { made = Shape::medial(mesh); }, 1);
    const collision::detail::Leaf& leaf = made->geometry().leaves()[0];
    const double probing = seconds_for([&] {
      for (const Vec3& vertex : leaf.mesh->vertices) nearest_point(*made, {}, vertex);
    });
    std::printf("%-10s %7zu %10zu %15.1e %9.2f %19.2f\n", name, mesh.spheres.size(),
                leaf.mesh->triangles.size(), leaf.mesh.deviation() / leaf.mesh->bounds().size().norm(),
                making, 1e6 * probing / static_cast<double>(leaf.mesh->vertices.size()));
    shapes.push_back({*made, Shape::mesh({leaf.mesh->vertices, leaf.mesh->triangles})});
  }
  std::printf("\n%zu flights of 1 s, each of a body against its copy; spins in rad/s\n", flight_count);
  std::puts("body       spin  hits  medial us  triangles us  disputed  median dt s  worst dt  gap/deviation");
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (const double spin : {0.0, 3.0}) compare(names[i], shapes[i][0], shapes[i][1], spin);
  }
}

}  // namespace
}  // namespace jounce::benchmarks

int main(int count, char** arguments) {
  if (count != 2) {
    std::fputs("usage: method_medial FOLDER, which holds medial/*.ma\n", stderr);
    return 2;
  }
  try {
    jounce::benchmarks::run(arguments[1]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
