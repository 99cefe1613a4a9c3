// A haptic cursor. The hand moves freely through a part, and the cursor that follows it stays on the outside.
#include <cmath>
#include <iostream>
#include <jounce/collision/mesh_file.hpp>
#include <jounce/collision/octree.hpp>

int main(int argc, char** argv) try {
  using namespace jounce;
  using namespace jounce::collision;
  if (argc != 2) {
    std::cerr << "usage: cursor PART.stl\n";
    return 2;
  }
  const TriangleMesh mesh = read_mesh(argv[1]);
  const Octree octree(Shape::mesh(mesh));
  Eigen::AlignedBox3d box;
  for (const Vec3& vertex : mesh.vertices) box.extend(vertex);
  const auto hand_at = [&](double time) -> Vec3 {
    const Vec3 sway(std::cos(3 * time), std::sin(5 * time), std::sin(7 * time));
    return box.center() + 0.6 * box.sizes().cwiseProduct(sway);
  };

  const double skin = 1e-6 * box.sizes().norm();
  Vec3 cursor = hand_at(0);
  int hand_inside = 0;
  int cursor_inside = 0;
  for (int tick = 1; tick <= 10000; ++tick) {
    const Vec3 hand = hand_at(1e-3 * tick);
    Vec3 goal = hand;
    // Stop just short of each wall, and slide along it. The force to render is a spring from hand to cursor.
    for (int wall = 0; wall < 3; ++wall) {
      const std::optional<RayHit> hit = octree.first_crossing(cursor, goal);
      if (!hit) {
        cursor = goal;
        break;
      }
      if (hit->distance > skin) cursor += (hit->distance - skin) * (goal - cursor).normalized();
      goal += ((hit->point - goal).dot(hit->normal) + skin) * hit->normal;
    }
    hand_inside += octree.side_of(hand) == Side::inside ? 1 : 0;
    cursor_inside += octree.side_of(cursor) == Side::inside ? 1 : 0;
  }
  std::cout << "in 10000 ticks the hand was inside for " << hand_inside << ", and the cursor for "
            << cursor_inside << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
