// What the kernel needs of a contact under the crush law, beside its columns.
#pragma once

#include "jounce/contact/detail/crush_curve.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

/// The resistance of fresh material beside a dent, through one step. Like friction it is a spring with a
/// limit.
struct Ploughing {
  Vec3 stretch = Vec3::Zero();  ///< Of B relative to A.
  double stiffness = 0;
  double limit = 0;
  std::array<Vec3, 2> arms{Vec3::Zero(), Vec3::Zero()};  ///< Its place on each body at the start of the step.

  /// The stretch at a later state, as far as it holds.
  [[nodiscard]] Vec3 stretch_at(const RigidState& a, const RigidState& b, const Vec3& normal) const;
};

/// A and B are those of the contact. In its columns, depths count from the bottom of the dents.
struct CrushedPoints {
  CrushSides sides{};
  double damping = 0;
  bool is_shared = false;  ///< One curve for two bodies that both move, so each gives way by half.
  std::vector<CrushPoint> points;
  Ploughing ploughing;
};

/// The damper of one point [N s/m], for a law's `damping`.
inline double damper_of(const CrushSides& sides, const CrushPoint& point, double damping) {
  return damping * (has_foam(sides) ? point.area : point.weight * std::min(point.share[0], point.share[1]));
}

}  // namespace jounce::detail
