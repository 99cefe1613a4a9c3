#pragma once

#include "separation.hpp"

namespace jounce::collision::detail {

/// GJK and EPA converge slowly on a cylinder, and leave an error that depends on rounding. This refines the
/// cores' normal and witness point to the exact ones nearby.
void make_exact(const Placed& a, const Placed& b, Separation& found);

}  // namespace jounce::collision::detail
