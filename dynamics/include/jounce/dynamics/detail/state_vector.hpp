#pragma once

#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

/// What Odeint integrates: a row for each body, the ledger's two integrals, the same two for each joint, and
/// then the friction anchors.
struct StateVector {
  double time = 0;
  Doubles x;
  Doubles rates;              ///< dx/dt at `x`.
  std::size_t ledger_at = 0;  ///< Where the bodies' rows end.

  [[nodiscard]] RigidState body(Index index) const { return {x.data(), index}; }
  [[nodiscard]] RigidState body_rates(Index index) const { return {rates.data(), index}; }

  [[nodiscard]] std::size_t absorbed_at() const { return ledger_at; }
  [[nodiscard]] std::size_t work_at() const { return ledger_at + 1; }
  /// The energy that dampers, friction and crushing have taken. What the anchors still hold is part of it.
  [[nodiscard]] double& absorbed() { return x[absorbed_at()]; }
  [[nodiscard]] double absorbed() const { return x[absorbed_at()]; }
  /// The energy that loads, motors, driven bodies and pretensioners have put in.
  [[nodiscard]] double& work() { return x[work_at()]; }
  [[nodiscard]] double work() const { return x[work_at()]; }
};

}  // namespace jounce::detail
