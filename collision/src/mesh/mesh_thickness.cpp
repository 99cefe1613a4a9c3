#include <algorithm>
#include <cmath>

#include "mesh_line.hpp"

namespace jounce::collision::detail {
namespace {

constexpr std::size_t probe_count = 200;

/// The distance from a triangle's centre to the opposite wall, along the inward normal, or either normal for
/// a sheet.
double depth_behind(const Mesh& mesh, Index from, double least, double most) {
  const Vec3 inward = -mesh.doubled_area(from).normalized();
  follow_line(mesh, mesh.tree, middle_of_triangle(mesh, from), inward, most,
              [&](Index triangle, double along) {
                if (mesh.is_solid && !(along > 0 && mesh.doubled_area(triangle).dot(inward) > 0)) return;
                if (std::abs(along) > least) most = std::min(most, std::abs(along));
              });
  return most;
}

}  // namespace

double wall_thickness(const Mesh& mesh) {
  std::vector<double> areas{0};
  for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    areas.push_back(areas.back() + mesh.doubled_area(triangle).norm());
  }
  Vec3 size = mesh.bounds().size();
  std::sort(size.begin(), size.end());
  // A sheet with nothing across from it is given the bulk of a slab.
  const double most = mesh.is_solid ? size[0] : std::min(size[1], std::sqrt(areas.back() / 2)) / 4;
  std::vector<double> depths;
  for (std::size_t i = 0; i < probe_count; ++i) {
    const auto after =
        std::ranges::upper_bound(areas, areas.back() * (static_cast<double>(i) + 0.5) / probe_count);
    depths.push_back(depth_behind(mesh, static_cast<Index>(after - areas.begin() - 1),
                                  (mesh.is_solid ? 1e-6 : 1e-3) * size[1], most));
  }
  std::ranges::sort(depths);
  return depths[probe_count / 10];
}

}  // namespace jounce::collision::detail
