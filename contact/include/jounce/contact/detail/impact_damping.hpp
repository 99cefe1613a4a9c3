// In an impact, a restitution gives Hunt and Crossley's force, k d^p (1 + x d' / v). It needs no mass, so it
// holds whatever stands behind the bodies. As v goes to zero its damper grows without bound, so a contact
// that only bears a load has a dashpot instead.
#pragma once

#include <algorithm>

#include "jounce/contact/detail/tuning.hpp"

namespace jounce::detail {

/// A contact that closes slower than this many times its load could make it only vibrates.
inline constexpr double least_impact = 4;

/// Whether closing at `speed` starts an impact, for a contact of this `frequency` that is pressed to `depth`.
/// Anything slower is a vibration about its load. There is no branch, so that a loop over lanes vectorises.
inline bool starts_impact(double speed, double depth, double frequency, double inverse_effective_mass,
                          const TuningContext& context) {
  const double g = context.gravity;
  const double swing = std::max(depth, 0.0) * frequency;
  // Whatever mass rests at depth d, its weight gives it speeds up to sqrt(g d). A contact that does not touch
  // yet would sink by g / frequency^2.
  const double over_weight = square(speed * frequency) - square(least_impact) * g * (swing * frequency + g);
  const double over_load = least_impact * speed - swing;
  const double over_least = square(speed) - 2 * context.least_resolved_energy * inverse_effective_mass;
  return std::min(std::min(over_weight, over_load),
                  std::min(over_least, context.highest_resolved_frequency - frequency)) > 0;
}

/// The live springs of a group of contacts, as one.
struct PressedSpring {
  double stiffness;
  double exponent;
  double depth;    ///< The greatest, and at least 0.
  double closing;  ///< The fastest, and at least 0.
  double frequency;
  double inverse_effective_mass;
  double jointed_share = 1;  ///< What rigid joints leave of that inverse mass.
};

/// Starts, follows or ends an impact, after a step.
ImpactState follow_impact(ImpactState impact, const PressedSpring& spring, const ContactLaw& law,
                          const TuningContext& context);

/// Gives a contact the damper of this impact, or its dashpot if the impact is not on.
void set_impact(ContactStore& store, Index slot, const ImpactState& impact, const ContactLaw& law);

/// Limits the damping time of a contact's impact, until the impact has `least_uncapped_energy`.
void cap_impact(ContactStore& store, Index slot, double cap);

}  // namespace jounce::detail
