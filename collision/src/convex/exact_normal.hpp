#pragma once

#include "separation.hpp"

namespace jounce::collision::detail {

/// Iteration on a cylinder leaves the normal and the witness off by an amount that rounding decides. This
/// moves those of the two cores to the exact ones nearby.
void make_exact(const Placed& a, const Placed& b, Separation& found);

}  // namespace jounce::collision::detail
