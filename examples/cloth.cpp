// A rippling cloth sinks onto a spike. Particles watch the gap, and the swept test finds the very moment.
#include <cmath>
#include <iostream>
#include <jounce/collision/deforming_mesh.hpp>
#include <jounce/collision/sensor_particles.hpp>

namespace {

using namespace jounce;
using namespace jounce::collision;

/// It is 2 m wide and sinks by 0.1 m a frame. Its middle is its lowest point, and the ripples run outward.
TriangleMesh cloth_at(int frame) {
  constexpr std::uint32_t side = 41;
  TriangleMesh cloth;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      const double x = column / 20.0 - 1;
      const double y = row / 20.0 - 1;
      const double radius = std::hypot(x, y);
      const double ripple = radius * radius * (1 + std::sin(12 * radius - frame));
      cloth.vertices.emplace_back(x, y, 1.75 - 0.1 * frame + 0.05 * ripple);
      if (row == 0 || column == 0) continue;
      const std::uint32_t here = row * side + column;
      cloth.triangles.push_back({here, here - 1, here - side - 1});
      cloth.triangles.push_back({here, here - side - 1, here - side});
    }
  }
  return cloth;
}

}  // namespace

int main() try {
  const TriangleMesh spike{{{0, 0, 1}, {0.2, 0, 0}, {-0.1, 0.2, 0}, {-0.1, -0.2, 0}},
                           {{0, 1, 2}, {0, 2, 3}, {0, 3, 1}, {1, 3, 2}}};
  const Shape spike_shape = Shape::mesh(spike);
  const Shape cloth_shape = Shape::mesh(cloth_at(0));

  const DeformingMesh still(spike_shape);
  DeformingMesh cloth(cloth_shape);
  SensorParticles particles(cloth_shape, spike_shape);

  for (int frame = 1; frame <= 20; ++frame) {
    const std::vector<Vec3> vertices = cloth_at(frame).vertices;
    cloth.move_to(vertices);
    std::cout << "frame " << frame << ": ";
    if (first_self_impact(cloth)) std::cout << "it folds onto itself; ";
    if (const std::optional<MeshImpact> impact = first_impact(cloth, still)) {
      std::cout << "it lands at " << impact->fraction << " of the frame, at a height of " << impact->point.z()
                << " m\n";
      return 0;
    }
    std::cout << particles.update(vertices, {}, spike.vertices, {}).distance << " m at most\n";
  }
  return 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
