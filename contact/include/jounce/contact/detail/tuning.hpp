// Tuning sets what depends on a contact's live points: its dashpot, the impact that it is in, a stiffness
// that keeps an impact within its allowed overlap, and the frequencies that limit the step.
#pragma once

#include <span>

#include "jounce/contact/detail/contact_store.hpp"
#include "jounce/contact/detail/kernel.hpp"
#include "jounce/contact/detail/law.hpp"
#include "jounce/dynamics/detail/constraints.hpp"

namespace jounce::detail {

struct TuningContext {
  std::span<const ContactLaw> laws;
  std::span<const InverseInertia> inverse_inertias;
  Lookahead lookahead;
  double gravity;
  double highest_frequency;  ///< No contact is stiffened beyond this [rad/s].
  double time = 0;
  double kinetic_energy = 0;
  double most_mass = infinity;  ///< A bound on the mass that a contact can feel, leaving out levers.
  // Hunt and Crossley's damper needs shorter steps than the dashpot. An impact with less energy than this, or
  // a higher frequency, is not given them.
  double least_resolved_energy = 0;
  double highest_resolved_frequency = infinity;
  double least_uncapped_energy = 0;  ///< The damper of an impact with less may be capped.
  // For the mass that is rigidly jointed to a body. Null if there are no joints.
  const Mechanism* mechanism = nullptr;
  const MechanismState* mechanism_state = nullptr;
};

/// Tunes the contacts of one pair, which begin at `first_slot`. `thickness` is that of the thinner body.
void tune_pair(ContactStore& store, Index first_slot, double thickness, const TuningContext& context,
               double* state);

/// Sets whether the bodies may cap the contact's damping, and the ages at which to examine it again.
void set_resting(ContactStore& store, Index slot, bool resting);

/// A body's stiffness matrix: translation, then rotation, in world axes about its centre of mass.
using Stiffness = Eigen::Matrix<double, 6, 6>;

/// Adds to the upper triangle of `sum` a bound on the stiffness that a contact's live springs give one of its
/// bodies (side 0 is A).
void add_stiffness(const ContactStore& store, Index slot, Index side, const TuningContext& context,
                   const double* state, Stiffness& sum);

}  // namespace jounce::detail
