// When a corner rolls over an edge, the manifold is built from other features, and its springs hold another
// energy. That must neither make nor destroy any, and no stiffness may be changed to prevent it.
#pragma once

#include "jounce/contact/detail/new_contact.hpp"

namespace jounce::detail {

/// Decides between a pair's predecessors and its new contacts. An impact ends on the features that it began
/// on, as it would between stiffer bodies. Where it cannot, the new springs start from the depth at which
/// they hold what the old ones did.
Succession bridge_feature_change(const ContactStore& store, const double* state, Index first_of_pair,
                                 const PersistenceLimits& limits, NewContacts& new_contacts);

}  // namespace jounce::detail
