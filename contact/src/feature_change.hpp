// When a corner rolls over an edge, the manifold is built from other features, and its springs hold another
// energy. That must neither make nor destroy any, and no stiffness may be changed to prevent it.
#pragma once

#include <cmath>

#include "jounce/contact/detail/new_contact.hpp"

namespace jounce::detail {

inline double spring_energy(double stiffness, double depth, double exponent) {
  if (depth <= 0) return 0;
  return stiffness * (exponent == 1 ? square(depth) : std::pow(depth, exponent + 1)) / (exponent + 1);
}

/// Decides between a pair's predecessors and its new contacts. An impact ends on the features that it began
/// on, as it would between stiffer bodies. Where it cannot, the new springs start from the depth at which
/// they hold what the old ones did.
Succession bridge_feature_change(const ContactStore& store, const double* state, Index first_of_pair,
                                 const PersistenceLimits& limits, NewContacts& new_contacts);

}  // namespace jounce::detail
