#pragma once

#include <array>

#include "jounce/dynamics/detail/tolerances.hpp"
#include "jounce/engine/scenario.hpp"

namespace jounce::detail {

inline const Tolerances& tolerances_for(Accuracy accuracy) {
  // clang-format off
  static constexpr std::array<Tolerances, 3> table{{
      // rest  impact  unsampled  travel  feature  lone  crowd  stable  turn  damping  negl.  error  ledger  start
      {  1e-2, 0.03,   0.03,      0.06,   0.5,     0.35, 1.4,   2.55,   0.3,  1.0,     3e-3,  1e-3,  0.1,    5e-3},  // fast
      {  1e-3, 0.012,  0.004,     0.015,  0.003,   0.1,  0.85,  2.5,    0.04, 1.6,     1e-3,  1e-5,  0.02,   1e-4},  // standard
      {  2e-4, 0.003,  0.0005,    0.003,  0.0005,  0.04, 0.2,   1.5,    0.01, 2.0,     0,     1e-7,  0.005,  1e-4},  // precise
  }};
  // clang-format on
  return table.at(static_cast<std::size_t>(accuracy));
}

}  // namespace jounce::detail
