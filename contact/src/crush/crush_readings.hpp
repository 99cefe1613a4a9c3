#pragma once

#include "jounce/contact/detail/crush_manifold.hpp"

namespace jounce::detail {

/// Bounds on how a pair may close in the next step.
struct CrushApproach {
  double time;     ///< How far ahead they look.
  double horizon;  ///< The longest that the step may be.
  double speed;
  double accel_margin;

  [[nodiscard]] double reach() const { return time * speed + accel_margin; }
};

/// Sets the anchors of a pair's new manifolds, and its readings.
void take_readings(const ContactModel& model, const CrushedBodies& bodies, const CrushApproach& approach,
                   double clearance, CrushPair& pair);

}  // namespace jounce::detail
