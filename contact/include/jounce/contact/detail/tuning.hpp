// What follows from which points are live: the damping that gives the asked rebound, a stiffness that
// stops the impact in time, and the frequencies that limit the step.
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

/// Lets the bodies cap the contact's damping, or not, and sets the ages at which to look at it again.
void set_resting(ContactStore& store, Index slot, bool resting);

/// Force, then torque; in world axes about a body's centre of mass.
using Stiffness = Eigen::Matrix<double, 6, 6>;

/// Adds a bound on what a contact's live springs do to one of its bodies (side 0 is A).
void add_stiffness(const ContactStore& store, Index slot, Index side, const TuningContext& context,
                   const double* state, Stiffness& sum);

}  // namespace jounce::detail
