#pragma once

#include "../convex/separation.hpp"
#include "feature.hpp"
#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// Appends the manifold where the features that two leaves turn toward each other overlap, as seen along
/// the normal; or nothing, if they do not. For the whole overlap there is one for each two faces. Their
/// pieces are left for the caller to add. Returns the depth of the deepest point.
double add_manifold(const Placed& a, const Placed& b, const Separation& separation,
                    const CollideOptions& options, Manifolds& out);

/// For A and B, where they are known. Their points are then in the scratch outlines.
using GivenFeatures = std::array<std::optional<Feature>, 2>;

/// The same for one manifold between features that the caller has picked.
double add_given_manifold(const Placed& a, const Placed& b, const Separation& separation,
                          const GivenFeatures& given, bool fine_arcs, Manifolds& out);

/// A face that is seen at a cosine below this covers next to nothing.
inline constexpr double edge_on = 0.02;

}  // namespace jounce::collision::detail
