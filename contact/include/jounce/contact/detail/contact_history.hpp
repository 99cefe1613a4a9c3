// What a contact carries from the past, apart from how it is stored.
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
  double age = 0;  ///< Time in touch.
  double impact_scale = 1;
  double energy_scale = 1;
};

ContactHistory history_of(const ContactStore& store, Index slot, const double* state);

/// Gives a contact that has just been made the history of one between the same bodies. It must be tuned
/// again.
void restore_history(const ContactHistory& history, Index slot, ContactStore& store, double* state);

}  // namespace jounce::detail
