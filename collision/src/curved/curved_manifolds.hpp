// Manifolds between a curved leaf and any other. docs/method/contacts.md explains the method.
#pragma once

#include <vector>

#include "jounce/collision/detail/manifolds.hpp"
#include "tangency.hpp"

namespace jounce::collision::detail {

/// As add_mesh_manifolds(), for two leaves of which one at least is curved.
void add_curved_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out);

/// Points can share a manifold if their normals have a greater cosine.
inline constexpr double one_normal = 0.9995;
// Tolerances, as fractions of the thickness.
inline constexpr double same_place = 1e-3;
inline constexpr double same_depth = 1e-5;

/// Removes the mesh manifolds from `first` on, except those that are already exact, and returns their points
/// projected onto the exact surfaces. Points beyond the margin only limit the clearance. `passing` is as for
/// add_mesh_manifolds().
std::vector<Tangency> project_manifolds(const TangencyFinder& finder, const CollideOptions& options,
                                        std::size_t first, std::span<const FeaturePair> passing,
                                        Manifolds& out);

/// Sets the manifold's two Surfaces and its gap curvatures from its deepest point. `along` is the direction
/// of a line contact, or zero.
void describe_surfaces(const Tangency& primary, const Vec3& along, const CollideOptions& options,
                       const TangencyFinder& finder, Manifold& manifold);

}  // namespace jounce::collision::detail
