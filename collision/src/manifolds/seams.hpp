// Internal edge removal for compounds. Touching leaves with coplanar faces form one smooth surface: a body
// neither catches on the seam nor feels more stiffness when it lies across it.
#pragma once

#include <optional>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// The coplanarity tolerance, as a fraction of the thickness. It admits coordinates typed to six digits.
inline constexpr double flush = 2e-5;

/// Fills in each leaf's flush faces and neighbours.
void mark_seams(std::vector<Leaf>& leaves, const AabbTree& tree);

/// `other` touches `leaf` of `geometry` at `point`, with the leaf's normal `outward`. If a neighbouring leaf
/// covers that side, returns the normal of the exposed face.
std::optional<Vec3> normal_across_seam(const Geometry& geometry, const Pose& X_WS, Index leaf,
                                       const Placed& other, const Vec3& point, const Vec3& outward);

/// Joins the manifolds that continue each other across seams.
void merge_across_seams(const Geometry& a, const Geometry& b, Manifolds& found);

}  // namespace jounce::collision::detail
