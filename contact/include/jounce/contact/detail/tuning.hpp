// Tuning sets what depends on a contact's live points: the damping that gives the restitution, a stiffness
// that keeps an impact within its allowed overlap, and the frequencies that limit the step.
#pragma once

#include <span>

#include "jounce/contact/detail/contact_store.hpp"
#include "jounce/contact/detail/kernel.hpp"
#include "jounce/contact/detail/law.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

struct TuningContext {
  std::span<const ContactLaw> laws;
  std::span<const InverseInertia> inverse_inertias;
  Lookahead lookahead;
  double gravity;
  double highest_frequency;  ///< No contact is stiffened beyond this [rad/s].
};

/// Tunes the contacts of one pair, which begin at `first_slot`. `thickness` is that of the thinner body.
void tune_pair(ContactStore& store, Index first_slot, double thickness, const TuningContext& context,
               double* state);

/// Sets whether the bodies may cap the contact's damping, and the ages at which to examine it again.
void set_resting(ContactStore& store, Index slot, bool resting);

/// A body's stiffness matrix: translation, then rotation, in world axes about its centre of mass.
using Stiffness = Eigen::Matrix<double, 6, 6>;

/// Adds to `sum` a bound on the stiffness that a contact's live springs give one of its bodies (side 0 is A).
void add_stiffness(const ContactStore& store, Index slot, Index side, const TuningContext& context,
                   const double* state, Stiffness& sum);

}  // namespace jounce::detail
