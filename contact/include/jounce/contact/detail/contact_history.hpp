// A contact's history, in a form that is independent of its storage layout.
#pragma once

#include "jounce/contact/detail/contact_store.hpp"

namespace jounce::detail {

/// In world axes.
struct ContactHistory {
  Index a = 0;
  Index b = 0;
  Vec3 place = Vec3::Zero();  ///< The centre of its points; for two balls, that of B.
  // The friction anchor's tangential spring (Cundall and Strack, 1979), each part as a length.
  Vec3 stretch = Vec3::Zero();
  double twist = 0;
  Vec3 roll = Vec3::Zero();
  bool is_kinetic = false;
  double age = 0;  ///< Time in contact.
  double impact_scale = 1;
  double setback = 0;
  double impact_speed = 0;  ///< Hunt and Crossley's v; zero outside an impact.
  double impact_start = 0;
  double impact_depth = 0;
};

/// A pair that starts loaded stays where it was placed, and its contacts are found as if B had sunk into
/// them. That lasts until the two part.
struct Preload {
  Index a = 0;
  Index b = 0;
  // Of B about its centre of mass. They are in world axes, or else a rolling A would be out of round.
  Vec3 shift = Vec3::Zero();
  Vec3 turn = Vec3::Zero();
  double overlap = 0;  ///< In their place, for two balls.

  /// The most that it moves a point within `radius` of that centre.
  [[nodiscard]] double reach(double radius) const {
    return shift.norm() + radius * turn.norm() + std::abs(overlap);
  }
  void release() { *this = {a, b}; }
};

ContactHistory history_of(const ContactStore& store, Index slot, const double* state);

double anchor_energy(const ContactStore& store, Index slot, const double* state);

/// Gives a new contact the history of an earlier one between the same bodies. It must then be tuned again.
void restore_history(const ContactHistory& history, Index slot, ContactStore& store, double* state);

}  // namespace jounce::detail
