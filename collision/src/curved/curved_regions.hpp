// Manifolds between a curved leaf and any other. docs/method.md explains the method.
#pragma once

#include <vector>

#include "jounce/collision/detail/manifolds.hpp"
#include "tangency.hpp"

namespace jounce::collision::detail {

/// As add_mesh_manifolds(), for two leaves of which one at least is curved.
void add_curved_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out);

/// The cosine within which points can be of one manifold.
inline constexpr double one_normal = 0.9995;
// Of the thickness.
inline constexpr double same_place = 1e-3;
inline constexpr double same_depth = 1e-5;

/// Takes the meshes' manifolds from `first` on out, but for those that are exact, and returns their points on
/// the true surfaces. Those beyond the margin go into the clearance. `passing` is as for
/// add_mesh_manifolds().
std::vector<Tangency> lift_manifolds(const TangencyFinder& finder, const CollideOptions& options,
                                     std::size_t first, std::span<const Site> passing, Manifolds& out);

/// Sets how both surfaces and their gap bend, for a manifold with this deepest point, which is a line `along`
/// a direction if that is not zero.
void describe_surfaces(const Tangency& lead, const Vec3& along, const CollideOptions& options,
                       const TangencyFinder& finder, Manifold& manifold);

}  // namespace jounce::collision::detail
