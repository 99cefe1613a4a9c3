// Continuous tests on published queries, and swept trees and sensor particles on two deforming meshes.
#include <cmath>
#include <cstdio>
#include <fstream>
#include <numbers>
#include <sstream>
#include <string>
#include <vector>

#include "jounce/collision/continuous.hpp"
#include "jounce/collision/deforming_mesh.hpp"
#include "jounce/collision/sensor_particles.hpp"
#include "jounce/collision/world.hpp"
#include "stopwatch.hpp"

namespace jounce::benchmarks::deform {
namespace {

using namespace collision;

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void published_queries(const std::string& folder, const char* name, decltype(&vertex_face_impact) impact) {
  struct Query {
    Points start;
    Points end;
    bool touches = false;
  };
  std::vector<Query> queries;
  std::ifstream file(folder + "/ccd/" + name + ".csv");
  for (std::string line; std::getline(file, line);) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream row(line);
    Query& query = queries.emplace_back();
    for (Vec3& point : query.start) row >> point.x() >> point.y() >> point.z();
    for (Vec3& point : query.end) row >> point.x() >> point.y() >> point.z();
    row >> query.touches;
  }
  if (queries.empty()) {
    std::printf("%-12s  there is no ccd/%s.csv in '%s'\n", name, name, folder.c_str());
    return;
  }
  int missed = 0;
  int invented = 0;
  double slowest = 0;
  for (const Query& query : queries) {
    bool touches = false;
    slowest = std::max(slowest, seconds_for([&] { touches = impact(query.start, query.end).has_value(); }));
    missed += query.touches && !touches ? 1 : 0;
    invented += touches && !query.touches ? 1 : 0;
  }
  const double seconds = seconds_for([&] {
    for (const Query& query : queries) impact(query.start, query.end);
  });
  std::printf("%-12s%9zu%8d%12d%11.2f%14.0f\n", name, queries.size(), missed, invented,
              1e6 * seconds / static_cast<double>(queries.size()), 1e6 * slowest);
}

/// A ring of 12,000 triangles, about 3.2 m across, whose 35 bumps travel round it while it bends.
TriangleMesh bumpy_ring(double time) {
  constexpr std::uint32_t round = 120;
  constexpr std::uint32_t across = 50;
  TriangleMesh mesh;
  for (std::uint32_t i = 0; i < round; ++i) {
    for (std::uint32_t j = 0; j < across; ++j) {
      const double u = 2 * std::numbers::pi * i / round;
      const double v = 2 * std::numbers::pi * j / across;
      const double tube = 0.45 +
                          0.08 * std::sin(7 * u + 2 * time) * std::sin(2.5 * v + time) * std::sin(2.5 * v) +
                          0.03 * std::sin(11 * u + 3 * v - 3 * time);
      const double reach = 1 + 0.1 * std::sin(3 * u + time) + tube * std::cos(v);
      mesh.vertices.emplace_back(reach * std::cos(u), reach * std::sin(u),
                                 tube * std::sin(v) + 0.2 * std::sin(2 * u - time));
      const auto at = [&](std::uint32_t di, std::uint32_t dj) {
        return (i + di) % round * across + (j + dj) % across;
      };
      mesh.triangles.push_back({at(0, 0), at(1, 0), at(1, 1)});
      mesh.triangles.push_back({at(0, 0), at(1, 1), at(0, 1)});
    }
  }
  return mesh;
}

/// Side by side and turning about slanted axes; or face to face on one axis, so that many bumps compete.
enum class Scene : std::uint8_t { tumbling, stacked };

struct Frame {
  std::array<std::vector<Vec3>, 2> vertices;
  std::array<Pose, 2> poses;

  /// Each ring has turned by `degrees`, and its bumps keep pace.
  Frame(Scene scene, double degrees, double apart) {
    const double time = degrees * std::numbers::pi / 180;
    const auto turn = [](double angle, const Vec3& axis) {
      return Quat(Eigen::AngleAxisd(angle, axis.normalized()));
    };
    vertices = {bumpy_ring(time).vertices, bumpy_ring(1 - time).vertices};
    if (scene == Scene::tumbling) {
      poses = {
          Pose{Vec3::Zero(), turn(time, {1, 2, 3})},
          Pose{apart * Vec3(std::cos(0.3 * time), std::sin(0.3 * time), 0), turn(time + 1, {-2, 1, 0.5})}};
    } else {
      poses = {Pose{Vec3::Zero(), turn(-time, Vec3::UnitZ())},
               Pose{{0, 0, apart}, turn(time, Vec3::UnitZ())}};
    }
  }

  [[nodiscard]] std::vector<Vec3> in_world(std::size_t side) const {
    std::vector<Vec3> points = vertices[side];
    for (Vec3& point : points) point = poses[side] * point;
    return points;
  }
};

void particles(const Shape& ring, Scene scene, double degrees) {
  constexpr int frames = 500;
  constexpr std::array<std::uint32_t, 2> counts{SensorParticlesOptions{}.count, 32};
  World world({.prune = false});
  const std::array ids{world.add(ring), world.add(ring)};
  world.activate_all();
  std::vector<SensorParticles> swarms;
  swarms.reserve(counts.size());
  for (const std::uint32_t count : counts)
    swarms.emplace_back(ring, ring, SensorParticlesOptions{.count = count});
  std::array<std::vector<double>, counts.size()> errors;
  std::array<double, counts.size()> seconds{};
  std::vector<double> distances;
  double exact_seconds = 0;
  for (int number = 0; number < frames; ++number) {
    const Frame frame(scene, number * degrees, scene == Scene::tumbling ? 3.2 : 1.45);
    std::array<double, counts.size()> found{};
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const auto& [a, b] = frame.vertices;
      seconds[i] +=
          seconds_for([&] { found[i] = swarms[i].update(a, frame.poses[0], b, frame.poses[1]).distance; }, 1);
    }
    const auto exact = [&] {
      for (std::size_t side = 0; side < 2; ++side) {
        world.set_vertices(ids[side], frame.vertices[side]);
        world.move(ids[side], frame.poses[side]);
      }
      world.update();
      distances.push_back(world.proximity(ids[0], ids[1])->distance);
    };
    exact_seconds += seconds_for(exact, 1);
    for (std::size_t i = 0; i < counts.size(); ++i)
      errors[i].push_back(std::abs(found[i] - distances.back()));
  }
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const auto exact = std::ranges::count_if(errors[i], [](double error) { return error < 1e-12; });
    std::printf("%-9s%13g%11u%11.1f%13.2f%11.2f%12.2f%11.1f%12.0f%14.2f\n",
                scene == Scene::tumbling ? "tumbling" : "stacked", degrees, counts[i],
                100.0 * static_cast<double>(exact) / frames, 1e3 * quantile(errors[i], 0.5),
                1e3 * quantile(errors[i], 0.99), 1e3 * quantile(errors[i], 1), 1e6 * seconds[i] / frames,
                1e6 * exact_seconds / frames, quantile(distances, 0.5));
  }
}

/// In each frame the second ring comes from clear of the first to well into it.
void swept_trees(const Shape& ring) {
  constexpr int frames = 20;
  std::array meshes{DeformingMesh(ring), DeformingMesh(ring)};
  std::array<double, 3> seconds{};
  std::array<int, 2> impacts{};
  for (int number = 0; number < frames; ++number) {
    const Frame start(Scene::tumbling, 18 * number, 3.6);
    const Frame end(Scene::tumbling, 18 * number + 2, 1.5);
    for (std::size_t side = 0; side < 2; ++side) {
      const std::array points{start.in_world(side), end.in_world(side)};
      seconds[0] += seconds_for([&] { meshes[side].move(points[0], points[1]); }, 1) / 2;
    }
    seconds[1] += seconds_for([&] { impacts[0] += first_impact(meshes[0], meshes[1]) ? 1 : 0; }, 1);
    seconds[2] += seconds_for([&] { impacts[1] += first_self_impact(meshes[0]) ? 1 : 0; }, 1);
  }
  std::printf(
      "\nswept trees, %d frames: move %.2f ms, first_impact %.2f ms (%d hits), first_self_impact %.1f ms (%d "
      "hits)\n",
      frames, 1e3 * seconds[0] / frames, 1e3 * seconds[1] / frames, impacts[0], 1e3 * seconds[2] / frames,
      impacts[1]);
}

void measure(const std::string& folder) {
  std::printf("test          queries  missed  false hits  mean (us)  slowest (us)\n");
  published_queries(folder, "vertex_face", vertex_face_impact);
  published_queries(folder, "edge_edge", edge_edge_impact);
  const Shape ring = Shape::mesh(bumpy_ring(0));
  swept_trees(ring);
  std::printf(
      "\nscene    degrees/frame  particles  exact (%%)  median (mm)  99%% (mm)  worst (mm)  time (us)  exact "
      "(us)  "
      "distance (m)\n");
  for (const Scene scene : {Scene::tumbling, Scene::stacked}) {
    particles(ring, scene, 1);
    particles(ring, scene, 5);
  }
}

}  // namespace
}  // namespace jounce::benchmarks::deform

int main(int argc, char** argv) try {
  jounce::benchmarks::deform::measure(argc > 1 ? argv[1] : ".");
  return 0;
} catch (const std::exception& error) {
  (void)std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
