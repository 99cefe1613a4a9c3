#include "jounce/engine/detail/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "jounce/collision/detail/curved.hpp"
#include "jounce/collision/detail/file_origin.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Leaf;

/// Beyond these a file is more likely in other units. Floors and terrain are fixed, and larger than parts.
struct LikelySize {
  double most;           ///< [m]
  double most_multiple;  ///< Of the largest piece whose size is certain.
};
constexpr LikelySize likely_moving{10, 30};
constexpr LikelySize likely_fixed{100, 300};
constexpr double least_likely_size = 1e-4;
constexpr double least_likely_density = 0.1;  // A twelfth of air's.
constexpr std::size_t most_unit_warnings = 5;

bool has_unstated_units(const Leaf& leaf) { return leaf.origin && !leaf.origin->scale; }

/// Exact, where a mesh's tree gives only a bound.
Aabb tight_bounds(const Leaf& leaf, const Pose& pose) {
  if (!leaf.mesh) return collision::detail::Placed(leaf, pose).bounds();
  Aabb box;
  for (const Vec3& vertex : leaf.mesh->vertices) box.include(pose * vertex);
  return box;
}

double largest_certain_size(const std::vector<Body>& bodies) {
  double largest_size = 0;
  for (const Body& body : bodies) {
    if (body.shape.geometry().is_plane()) continue;
    for (const Leaf& leaf : body.shape.geometry().leaves()) {
      if (has_unstated_units(leaf)) continue;
      largest_size = std::max(largest_size, collision::detail::Placed(leaf, {}).bounds().size().maxCoeff());
    }
  }
  return largest_size;
}

/// Why the leaf's size is unlikely; empty if it is not.
std::string size_warning(const Body& body, const Leaf& leaf, double certain_size) {
  const double size = tight_bounds(leaf, {}).size().maxCoeff();
  const LikelySize likely = body.fixed || body.motion ? likely_fixed : likely_moving;
  std::string across = fmt::format("{:.4g} m across", size);
  if (size > likely.most || size < least_likely_size) return across;
  if (certain_size > 0 && size > likely.most_multiple * certain_size) {
    return fmt::format("{}, {:.0f} times the largest shape of known size", across, size / certain_size);
  }
  if (!body.mass) return "";
  const double density = *body.mass / measure(body.shape.geometry()).volume;
  return density < least_likely_density
             ? fmt::format("{}, and at {:.2g} kg/m^3 lighter than air", across, density)
             : "";
}

}  // namespace

Vec3 size_of(const Shape& shape) {
  Aabb box;
  for (const Leaf& leaf : shape.geometry().leaves()) box.include(tight_bounds(leaf, leaf.pose));
  return box.size();
}

std::string source_of(const Leaf& leaf) {
  if (!leaf.origin) return leaf.curved ? fmt::format("the {} shape", leaf.curved->type()) : "the mesh";
  if (!leaf.origin->polyhedron) return leaf.origin->file;
  return fmt::format("{} in {}", in_quotes(*leaf.origin->polyhedron), leaf.origin->file);
}

bool has_solid(const Shape& shape) {
  return !std::ranges::all_of(shape.geometry().leaves(), &Leaf::is_sheet);
}

void require_volume(const Body& body) {
  const std::vector<Leaf>& leaves = body.shape.geometry().leaves();
  const auto sheet = std::ranges::find_if(leaves, &Leaf::is_sheet);
  if (sheet == leaves.end()) return;
  const Index open_edges = sheet->mesh->open_edges;
  throw InputError(
      body.density ? "density" : "material",
      fmt::format(
          "{} {}, so it has no volume for a density to fill. Give the body a 'mass' instead, which makes "
          "it a thin shell; or close the surface; or add \"fixed\": true.",
          source_of(*sheet),
          open_edges > 0 ? fmt::format("is not closed: it has {} open edges", open_edges)
                         : "has its faces back to back"));
}

void warn_of_massless_sheets(const std::vector<Body>& bodies, std::vector<std::string>& warnings) {
  const auto body = std::ranges::find_if(bodies, [](const Body& one) {
    return !one.fixed && !one.motion && !(one.inertia && one.center_of_mass) && has_solid(one.shape) &&
           std::ranges::any_of(one.shape.geometry().leaves(), &Leaf::is_sheet);
  });
  if (body == bodies.end()) return;
  warnings.push_back(fmt::format(
      "{} has both solid parts and open meshes, and all its mass is put in the solid ones. If the open ones "
      "weigh much, state 'center_of_mass' and 'inertia'.",
      in_quotes(body->name)));
}

void warn_of_units(const std::vector<Body>& bodies, std::vector<std::string>& warnings) {
  std::optional<double> certain_size;
  std::unordered_set<const void*> seen;
  std::size_t count = 0;
  for (const Body& body : bodies) {
    for (const Leaf& leaf : body.shape.geometry().leaves()) {
      if (!has_unstated_units(leaf) || !seen.insert(leaf.origin.get()).second) continue;
      if (!certain_size) certain_size = largest_certain_size(bodies);
      const std::string warn = size_warning(body, leaf, *certain_size);
      if (warn.empty() || ++count > most_unit_warnings) continue;
      warnings.push_back(fmt::format(
          "in {}, {} is {}. If the file is not in metres, give the shape its units, as in \"units\": \"mm\", "
          "or a 'scale'. If it is, \"units\": \"m\" ends this warning.",
          in_quotes(body.name), source_of(leaf), warn));
    }
  }
  if (count > most_unit_warnings) {
    warnings.push_back(fmt::format("{} more files seem to need 'units' too.", count - most_unit_warnings));
  }
}

}  // namespace jounce::detail
