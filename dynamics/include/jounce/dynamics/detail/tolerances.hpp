#pragma once

namespace jounce::detail {

/// What an `accuracy` asks for. All are pure numbers, so they hold at any scale; docs/method/contacts.md
/// explains them.
struct Tolerances {
  // Fractions of a body's thickness.
  double rest_overlap;      ///< By which a stack may settle.
  double impact_overlap;    ///< By which an impact may overlap.
  double unsampled_travel;  ///< By which corners that have no point yet may close in a step.

  // Fractions of a body's size, or of a contact's depth.
  double travel;         ///< By which touching bodies may shift in a step.
  double feature_error;  ///< The depth error allowed in a cached manifold.

  // Radians in a step.
  double lone_impact_phase;   ///< Of a contact that holds all the energy in play.
  double crowd_impact_phase;  ///< Of a transient contact among very many.
  double stability_phase;     ///< Of the highest mode. RK4 is stable to 2.6 at any damping.
  double turn;                ///< Of a spinning body.

  double resting_damping;  ///< Twice the damping ratio of a crowded body's highest mode.
  double
      negligible_impact;  ///< Of a body's share of the energy in play: a slighter one may count as resting.
  double step_error;      ///< Of dopri5, as a share of the speeds.
  double ledger_warning;
  double start_imbalance;  ///< Of the load on a body that starts loaded.
};

}  // namespace jounce::detail
