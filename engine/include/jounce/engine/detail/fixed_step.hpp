#pragma once

#include "jounce/engine/scenario.hpp"

namespace jounce::detail {

/// The length of every step, if it is stated; otherwise 0. Under dopri5 a stated step is only the longest.
inline double fixed_step(const Integrator& integrator) {
  return integrator.method == Method::rk4 ? integrator.dt.value_or(0) : 0;
}

}  // namespace jounce::detail
