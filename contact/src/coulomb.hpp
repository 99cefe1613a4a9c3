// Coulomb's cap on a friction anchor, under every law. The vector kernel has the same in lanes.
#pragma once

#include <algorithm>

#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {

/// The factor that scales a trial force down to `limit`; 1 if it is within the limit.
inline double held(double trial, double limit) { return limit > 0 ? limit / std::max(trial, limit) : 0; }

/// Whether an anchor slips faster than its own spring could drive it, so that friction turns kinetic.
inline bool breaks_away(double squared_slip, double stiffness, double static_friction, double load,
                        double gravity) {
  return stiffness * squared_slip > square(static_friction) * load * gravity;
}

}  // namespace jounce::detail
