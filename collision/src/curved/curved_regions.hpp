// Regions between a curved leaf and any other. docs/method.md explains the method.
#pragma once

#include <span>

#include "jounce/collision/detail/regions.hpp"
#include "tangency.hpp"

namespace jounce::collision::detail {

/// As add_mesh_regions(), for two leaves of which one at least is curved.
void add_curved_regions(const Placed& a, const Placed& b, const CollideOptions& options, Regions& out);

/// Of the thickness: a sample's weight fades to nothing as its gap grows to this.
inline constexpr double fading_gap = 2e-3;

/// Sets how both surfaces and their gap bend, for a region with this deepest point, which is a line `along`
/// a direction if that is not zero.
void describe_surfaces(const Tangency& deepest, const Vec3& along, const CollideOptions& options,
                       const TangencyFinder& finder, Region& region);

}  // namespace jounce::collision::detail
