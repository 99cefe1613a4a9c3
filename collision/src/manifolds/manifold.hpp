#pragma once

#include "../convex/separation.hpp"
#include "feature.hpp"
#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// Clips the two leaves' support features against each other along the normal, and appends the manifold if
/// any is left. With `whole_overlap` there is one for each pair of faces. The caller adds the pieces. Returns
/// the greatest depth.
double add_manifold(const Placed& a, const Placed& b, const Separation& separation,
                    const CollideOptions& options, Manifolds& out);

/// Support features of A and B that the caller has chosen. Their vertices are in the scratch outlines.
using GivenFeatures = std::array<std::optional<Feature>, 2>;

/// As add_manifold(), for a single manifold between the given features.
double add_given_manifold(const Placed& a, const Placed& b, const Separation& separation,
                          const GivenFeatures& given, bool fine_arcs, Manifolds& out);

/// A face whose normal has a smaller cosine with the contact normal has negligible projected area.
inline constexpr double edge_on = 0.02;

}  // namespace jounce::collision::detail
