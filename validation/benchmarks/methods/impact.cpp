// The octree beside cast_ray, and prediction beside trying every pair.
#include <cstdio>
#include <random>
#include <string>

#include "jounce/collision/mesh_file.hpp"
#include "jounce/collision/octree.hpp"
#include "jounce/collision/prediction.hpp"
#include "stopwatch.hpp"

namespace {

using namespace jounce;
using namespace jounce::collision;
using benchmarks::seconds_for;

Vec3 any_vector(std::mt19937& engine) {
  std::uniform_real_distribution<double> spread(-1, 1);
  return {spread(engine), spread(engine), spread(engine)};
}

void time_path(const char* name, const Shape& shape, const Octree& octree, const std::vector<Vec3>& path) {
  const std::size_t legs = path.size() - 1;
  const auto rate = [&](const auto& ask) {
    const auto pass = [&] {
      for (std::size_t i = 0; i < legs; ++i) ask(i);
    };
    return 1e-6 * static_cast<double>(legs) / seconds_for(pass, 2);
  };
  const auto number = [](const std::optional<RayHit>& hit) {
    return hit ? hit->feature.triangle : Feature::none;
  };
  std::vector<std::uint32_t> ours(legs);
  std::vector<std::uint32_t> theirs(legs);
  std::vector<Side> sides(legs);
  const double crossing =
      rate([&](std::size_t i) { ours[i] = number(octree.first_crossing(path[i], path[i + 1])); });
  const double casting = rate(
      [&](std::size_t i) { theirs[i] = number(cast_ray(shape, {}, Ray::segment(path[i], path[i + 1]))); });
  const double siding = rate([&](std::size_t i) { sides[i] = octree.side_of(path[i]); });
  int hits = 0;
  int differences = 0;
  for (std::size_t i = 0; i < legs; ++i) {
    hits += ours[i] != Feature::none ? 1 : 0;
    differences += ours[i] != theirs[i] ? 1 : 0;
    if (i % 20 == 0 && (sides[i] == Side::inside) != (nearest_point(shape, {}, path[i]).distance < 0))
      ++differences;
  }
  std::printf("%-26s%6.0f%%%16.2f%10.2f%10.2f%13d\n", name, 100.0 * hits / static_cast<double>(legs),
              crossing, casting, siding, differences);
}

void time_octree(const std::string& folder) {
  const TriangleMesh mesh = read_mesh(folder + "/meshes/004_sugar_box_textured.obj");
  const Shape shape = Shape::mesh(mesh);
  std::printf("Octree over %zu triangles, built in %.0f ms; millions of queries a second\n",
              mesh.triangles.size(), 1e3 * seconds_for([&] { (void)Octree(shape); }));
  std::printf("%-26s%7s%16s%10s%10s%13s\n", "path", "hit", "first_crossing", "cast_ray", "side_of",
              "differences");
  const Octree octree(shape);
  Eigen::AlignedBox3d box;
  for (const Vec3& vertex : mesh.vertices) box.extend(vertex);
  constexpr int points = 200001;
  std::mt19937 engine(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::vector<Vec3> wander{box.center()};
  std::vector<Vec3> scrub;
  std::vector<Vec3> jumps;
  for (int i = 0; i < points; ++i) {
    const Vec3 next = wander.back() + 1e-3 * any_vector(engine);
    wander.emplace_back(
        next.cwiseMax((box.min().array() - 0.005).matrix()).cwiseMin((box.max().array() + 0.005).matrix()));
    const Vec3 aim(std::cos(3e-3 * i), std::sin(3e-3 * i), 0.8 * std::sin(1.1e-3 * i));
    const RayHit wall = cast_ray(shape, {}, {box.center(), aim.cwiseProduct(box.sizes())}).value_or(RayHit{});
    scrub.emplace_back(wall.point + 5e-4 * any_vector(engine));
    jumps.emplace_back(box.center() + 0.75 * box.sizes().cwiseProduct(any_vector(engine)));
  }
  time_path("wandering in 1 mm steps", shape, octree, wander);
  time_path("scrubbing the surface", shape, octree, scrub);
  time_path("jumping across the mesh", shape, octree, jumps);
}

void time_prediction(int side) {
  std::mt19937 engine(2);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const std::array kinds{Shape::box({1, 0.6, 0.4}), Shape::sphere(0.4), Shape::capsule(0.2, 0.8)};
  std::vector<MovingShape> shapes;
  for (int i = 0; i < 10 * side * side; ++i) {
    const Eigen::Vector3i cell(i % side, i / side % side, i / side / side);
    shapes.push_back({kinds.at(shapes.size() % 3),
                      {{3 * cell.cast<double>()}, 3 * any_vector(engine), 3 * any_vector(engine)}});
  }
  std::size_t predicted = 0;
  const double seconds =
      seconds_for([&] { predicted = Prediction(shapes, 1, {.threads = 1}).get().size(); }, 2);
  std::printf("%6zu shapes: %5zu impacts in %6.1f ms", shapes.size(), predicted, 1e3 * seconds);
  if (shapes.size() <= 1000) {
    std::size_t found = 0;
    const auto try_all = [&] {
      for (auto a = shapes.begin(); a != shapes.end(); ++a) {
        for (auto b = a + 1; b != shapes.end(); ++b) {
          found += time_of_impact(a->shape, a->motion, b->shape, b->motion, 1) ? 1 : 0;
        }
      }
    };
    const double every = seconds_for(try_all, 1);
    std::printf("; every pair: %zu in %.0f ms", found, 1e3 * every);
  }
  std::printf("\n");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 2) time_octree(argv[1]);
  std::printf("Prediction over 1 s, on one thread\n");
  for (const int side : {10, 32, 100}) time_prediction(side);
  return 0;
} catch (const std::exception& error) {
  std::printf("error: %s\n", error.what());
  return 2;
}
