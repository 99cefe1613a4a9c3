#pragma once

#include "../convex/gjk.hpp"
#include "jounce/collision/detail/mesh_tree.hpp"

namespace jounce::collision::detail::implicit {

struct OnTriangle {
  double distance = infinity;
  Vec3 point = Vec3::Zero();
  Index triangle = no_index;
};

inline OnTriangle nearest_on(const TriangleMesh& mesh, Index triangle, const Vec3& point) {
  std::array<SimplexVertex, 3> vertices;
  for (Index k = 0; k < 3; ++k)
    vertices[k] = SimplexVertex::of({mesh.vertices[mesh.triangles[triangle][k]], k}, {point, 0});
  Simplex simplex;
  simplex.start(vertices, 3);
  return {simplex.length(), simplex.on_a(), triangle};
}

/// Stops at the first triangle that is within `enough`.
inline OnTriangle nearest_triangle(const TriangleMesh& mesh, const MeshTree& tree, const Vec3& point,
                                   double enough = 0) {
  OnTriangle best;
  const auto look_under = [&](const auto& self, Index node) -> void {
    const MeshTree::Node& here = tree.nodes()[node];
    if (here.is_leaf()) {
      const OnTriangle found = nearest_on(mesh, here.triangle, point);
      if (found.distance < best.distance) best = found;
      return;
    }
    const auto [first, second] =
        std::minmax({std::pair(tree.squared_distance(node + 1, point), node + 1),
                     std::pair(tree.squared_distance(here.second, point), here.second)});
    for (const auto& [squared, child] : {first, second}) {
      if (best.distance > enough && squared < square(best.distance)) self(self, child);
    }
  };
  look_under(look_under, 0);
  return best;
}

}  // namespace jounce::collision::detail::implicit
