#pragma once

#include <array>

#include "jounce/engine/scenario.hpp"

namespace jounce::detail {

/// What an `accuracy` asks for. All are pure numbers, so they hold at any scale; docs/method.md explains
/// them.
struct Tolerances {
  // Shares of a body's thickness.
  double rest_overlap;      ///< By which a stack may settle.
  double impact_overlap;    ///< By which an impact may overlap.
  double unsampled_travel;  ///< By which corners that have no point yet may close in a step.

  // Shares of a body's size, or of a contact's depth.
  double travel;         ///< By which touching bodies may shift in a step.
  double feature_error;  ///< By which a kept manifold may misjudge its depth.

  // Radians in a step.
  double lone_impact_phase;   ///< Of a contact that holds all the energy in play.
  double crowd_impact_phase;  ///< Of a transient contact among very many.
  double stability_phase;     ///< Of the quickest mode. RK4 is stable to 2.6 at any damping.
  double turn;                ///< Of a spinning body.

  double resting_damping;  ///< Twice the damping ratio of a crowded body's quickest mode.
  double
      negligible_impact;  ///< Of a body's share of the energy in play: a slighter one may count as resting.
  double step_error;      ///< Of dopri5, as a share of the speeds.
  double ledger_warning;
};

inline const Tolerances& tolerances_for(Accuracy accuracy) {
  // clang-format off
  static constexpr std::array<Tolerances, 3> table{{
      // rest  impact  unsampled  travel  feature  lone  crowd  stable  turn  damping  negl.  error  ledger
      {  1e-2, 0.03,   0.03,      0.06,   0.5,     0.35, 1.4,   2.55,   0.3,  1.0,     3e-3,  1e-3,  0.1  },  // fast
      {  1e-3, 0.012,  0.004,     0.015,  0.003,   0.1,  0.85,  2.5,    0.04, 1.6,     1e-3,  1e-5,  0.02 },  // standard
      {  2e-4, 0.003,  0.0005,    0.003,  0.0005,  0.04, 0.2,   1.5,    0.01, 2.0,     0,     1e-7,  0.005},  // precise
  }};
  // clang-format on
  return table.at(static_cast<std::size_t>(accuracy));
}

}  // namespace jounce::detail
