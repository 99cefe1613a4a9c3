// Leaves whose faces continue each other make one smooth surface, with no edge to trip on and no
// more stiffness where a body lies across the joint.
#pragma once

#include <optional>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// Fills in each leaf's flush faces and neighbours.
void mark_seams(std::vector<Leaf>& leaves, const AabbTree& tree);

/// `other` meets `leaf` of `geometry` at `point`, where the leaf's outward normal would be `outward`.
/// If a neighbour covers that side, this gives the outward normal of the surface that is really there.
std::optional<Vec3> normal_across_seam(const Geometry& geometry, const Pose& X_WS, Index leaf,
                                       const Placed& other, const Vec3& point, const Vec3& outward);

/// Joins the manifolds that continue each other across seams.
void merge_across_seams(const Geometry& a, const Geometry& b, Manifolds& found);

}  // namespace jounce::collision::detail
