// Where a mesh takes part in a contact, the leaves that continue each other's surface are made one mesh. Its
// facets then span the seams, so a body neither catches on one nor feels more stiffness across it.
#pragma once

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// The manifolds were found on `fused`, as shape A. Divides each of their pieces among the leaves of
/// `original` that lie under it.
void share_among_members(const Geometry& original, const Pose& X_WS, const FusedLeaves& fused,
                         Manifolds& found);

}  // namespace jounce::collision::detail
