// Exact queries of a medial leaf against another, a sphere, a capsule or a plane, in either order. They
// need no triangles. The gap of leaves that overlap is minus the depth of their deepest two spheres.
#pragma once

#include <array>
#include <functional>

#include "jounce/collision/detail/queries.hpp"

namespace jounce::collision::detail::medial {

bool is_curved_pair(const Leaf& a, const Leaf& b);
/// Whether the functions below can take these two.
inline bool is_pair(const Leaf& a, const Leaf& b) { return (a.curved || b.curved) && is_curved_pair(a, b); }

/// As leaves_touch(), and true if one holds the other.
bool pair_touch(const Placed& a, const Placed& b, double reach, double noise);
/// As leaf_gap().
bool pair_gap(const Placed& a, const Placed& b, double limit, double noise, Proximity& found);

/// Takes a gap, and the number of the piece on each side; no_index for a leaf that is not medial.
using PieceVisitor = std::function<void(const Proximity&, const std::array<Index, 2>&)>;
/// Visits the gap of each two convex pieces within `reach`, the nearer ones first as a rule. The visits may
/// lower the reach.
void each_piece_gap(const Placed& a, const Placed& b, const double& reach, double noise,
                    const PieceVisitor& visit);
/// The greatest `direction . point` over one piece of a medial leaf, for a unit direction.
double piece_extent(const Placed& placed, Index piece, const Vec3& direction);

}  // namespace jounce::collision::detail::medial
