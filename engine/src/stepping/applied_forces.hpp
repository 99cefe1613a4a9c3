// The scenario's loads and the user's own forces, as one force element.
#pragma once

#include "../model/island_model.hpp"
#include "jounce/dynamics/detail/force_element.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::detail {

/// The user's forces are opaque to the engine, so it measures how quickly they change.
struct AppliedForceHistory {
  std::vector<Wrench> last;   ///< On each body. Empty without a force of the user's.
  std::vector<double> scale;  ///< The greatest magnitude on each body so far.
  double rate = 0;            ///< The rate of change, relative to `scale` [1/s].
};

struct UserForces {
  std::vector<Force> functions;
  std::vector<Wrench> wrenches;  ///< On each body, from the last call.

  void call(const IslandModel& model, const double* x, double time);
};

struct AppliedForceElement {
  const IslandModel& model;
  AppliedForceHistory& history;
  UserForces& user;

  [[nodiscard]] Power add_wrenches(const Stage& stage) const;
  [[nodiscard]] Power commit(const Stage& stage, const AcceptedStep& step) const;
  [[nodiscard]] static StoredEnergy stored_energy() { return {}; }
  /// Applied forces limit the horizon instead, since detection must allow for them.
  [[nodiscard]] static double step_rate() { return 0; }

  /// Detection did not foresee a force that was changed between steps. This is the longest step in which that
  /// change moves no body beyond its standing margin.
  [[nodiscard]] double step_after_change() const;
};

}  // namespace jounce::detail
