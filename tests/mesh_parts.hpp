// Meshes of known form, as finely cut as a test asks.
#pragma once

#include "support.hpp"

namespace jounce::test {

using collision::TriangleMesh;

/// Adds the surface `at(u, v)` over the unit square. It faces along du x dv.
template <class At>
void add_grid(TriangleMesh& mesh, unsigned rows, unsigned columns, const At& at) {
  const auto first = static_cast<unsigned>(mesh.vertices.size());
  for (unsigned i = 0; i <= rows; ++i) {
    for (unsigned j = 0; j <= columns; ++j) {
      mesh.vertices.push_back(at(1.0 * i / rows, 1.0 * j / columns));
      const unsigned here = first + i * (columns + 1) + j;
      if (i == rows || j == columns) continue;
      mesh.triangles.push_back({here, here + columns + 1, here + columns + 2});
      mesh.triangles.push_back({here, here + columns + 2, here + 1});
    }
  }
}

inline TriangleMesh sheet_mesh(double width, unsigned cells) {
  TriangleMesh mesh;
  add_grid(mesh, cells, cells,
           [&](double u, double v) { return Vec3(width * (u - 0.5), width * (v - 0.5), 0); });
  return mesh;
}

/// The outside of a set of cubes on a lattice.
inline TriangleMesh blocks_mesh(const std::vector<Eigen::Vector3i>& blocks, double edge, unsigned cells) {
  TriangleMesh mesh;
  for (const Eigen::Vector3i& block : blocks) {
    for (int face = 0; face < 6; ++face) {
      const int axis = face / 2;
      const int side = face % 2 == 0 ? 1 : -1;
      if (std::ranges::count(blocks, Eigen::Vector3i(block + side * Eigen::Vector3i::Unit(axis))) > 0)
        continue;
      add_grid(mesh, cells, cells, [&](double u, double v) {
        return Vec3(edge *
                    (block.cast<double>() + 0.5 * side * Vec3::Unit(axis) +
                     (u - 0.5) * Vec3::Unit((axis + 1) % 3) + side * (v - 0.5) * Vec3::Unit((axis + 2) % 3)));
      });
    }
  }
  return mesh;
}

inline TriangleMesh cube_mesh(double edge, unsigned cells) { return blocks_mesh({{0, 0, 0}}, edge, cells); }

/// A profile of (radius, z), from the bottom outward, turned about z.
inline TriangleMesh turned_mesh(const std::vector<Eigen::Vector2d>& profile, unsigned sides) {
  TriangleMesh mesh;
  const auto steps = static_cast<unsigned>(profile.size() - 1);
  add_grid(mesh, sides, steps, [&](double u, double v) {
    const Eigen::Vector2d& point = profile[static_cast<std::size_t>(std::lround(v * steps))];
    return Vec3(point.x() * std::cos(2 * pi * u), point.x() * std::sin(2 * pi * u), point.y());
  });
  return mesh;
}

/// From the lowest point up, over `angle`.
inline TriangleMesh globe_mesh(double radius, unsigned rings, double angle = pi) {
  std::vector<Eigen::Vector2d> profile;
  for (unsigned i = 0; i <= rings; ++i)
    profile.emplace_back(radius * std::sin(angle * i / rings), -radius * std::cos(angle * i / rings));
  return turned_mesh(profile, 2 * rings);
}

inline TriangleMesh ring_mesh(double inner, double outer, double height, unsigned sides) {
  return turned_mesh({{inner, 0}, {outer, 0}, {outer, height}, {inner, height}, {inner, 0}}, sides);
}

inline Body fixed_mesh(const TriangleMesh& mesh, const Vec3& position = Vec3::Zero()) {
  return {.name = "floor", .shape = Shape::mesh(mesh), .fixed = true, .position = position};
}

inline Body part(const Shape& shape, const Vec3& position, const Quat& orientation = Quat::Identity()) {
  return {.name = "part", .shape = shape, .mass = 1, .position = position, .orientation = orientation};
}

}  // namespace jounce::test
