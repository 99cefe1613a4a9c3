// After a joint breaks, its two bodies collide again from the first step at which they do not overlap.
#include <algorithm>

#include "detection.hpp"
#include "jounce/collision/query.hpp"
#include "jounce/engine/detail/parts.hpp"

namespace jounce::detail {
namespace {

/// The overlap that is allowed for rounding between bodies placed flush, as a fraction of the thickness.
constexpr double flush_share = 1e-4;

bool overlap_is_within(const IslandModel& model, const StateVector& rows, Index a, Index b, double allowed) {
  const Collider& one = model.collider(a);
  const Collider& other = model.collider(b);
  const Pose X_WA = one.pose(rows.body(a).position(), rows.body(a).orientation());
  const Pose X_WB = other.pose(rows.body(b).position(), rows.body(b).orientation());
  if (!collides(one.shape, X_WA, other.shape, X_WB)) return true;
  if (!one.geometry().has_mesh() && !other.geometry().has_mesh())
    return -proximity(one.shape, X_WA, other.shape, X_WB).distance <= allowed;
  const collision::Overlap shared = overlap(one.shape, X_WA, other.shape, X_WB);
  // Sheets that cross have no area, and nor have curved solids whose meshes are still apart.
  return (shared.area > 0 || (has_solid(one.shape) && has_solid(other.shape))) &&
         shared.volume <= allowed * shared.area;
}

}  // namespace

bool let_parted_touch(const IslandModel& model, const StateVector& rows, MechanismState& mechanism) {
  bool any = false;
  for (const auto& [bodies, number] : model.mechanism.parting) {
    if (mechanism.parted[number] != 0 || !model.can_touch(bodies.first, bodies.second)) continue;
    double gap = 0;
    bool holds = false;
    for (const Index joint : model.mechanism.passing.at(bodies)) {
      holds = holds || !mechanism.joints[joint].broken;
      gap = std::max(gap, mechanism.joints[joint].broken_gap);
    }
    const auto [a, b] = bodies;
    const double flush = flush_share * std::min(model.thickness(a), model.thickness(b));
    if (holds || !overlap_is_within(model, rows, a, b, 2 * gap + flush)) continue;
    mechanism.parted[number] = 1;
    any = true;
  }
  return any;
}

}  // namespace jounce::detail
