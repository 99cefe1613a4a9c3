// Regions between a curved leaf and any other. docs/method.md explains the method.
#pragma once

#include <vector>

#include "jounce/collision/detail/regions.hpp"
#include "tangency.hpp"

namespace jounce::collision::detail {

/// As add_mesh_regions(), for two leaves of which one at least is curved.
void add_curved_regions(const Placed& a, const Placed& b, const CollideOptions& options, Regions& out);

/// The cosine within which samples can be of one region.
inline constexpr double one_normal = 0.9995;
// Of the thickness.
inline constexpr double same_place = 1e-3;
inline constexpr double same_depth = 1e-5;

/// Takes the meshes' regions from `first` on out, but for those that are exact, and returns their samples on
/// the true surfaces. Those beyond the margin go into the clearance. `passing` is as for add_mesh_regions().
std::vector<Tangency> lift_regions(const TangencyFinder& finder, const CollideOptions& options,
                                   std::size_t first, std::span<const Site> passing, Regions& out);

/// Sets how both surfaces and their gap bend, for a region with this deepest point, which is a line `along`
/// a direction if that is not zero.
void describe_surfaces(const Tangency& lead, const Vec3& along, const CollideOptions& options,
                       const TangencyFinder& finder, Region& region);

}  // namespace jounce::collision::detail
