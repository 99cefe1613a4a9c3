#pragma once

#include "../detection/detection.hpp"
#include "../diagnostics/run_record.hpp"
#include "applied_forces.hpp"
#include "jounce/contact/detail/crush.hpp"
#include "jounce/dynamics/detail/constraints.hpp"

namespace jounce::detail {

struct StepControl {
  double last = 0;     ///< The length of the step just taken.
  double horizon = 0;  ///< An upper bound on the next step; detection looks ahead by a multiple of it.
  double wanted = 0;   ///< The next step, unless it is shortened to land on a time.
  double onset_rate = sharp_onset;  ///< One over the time in which dampers ramp up.
  double error_limit = infinity;    ///< The longest step that dopri5's error estimate allows.
  double speed_scale = 0;           ///< The greatest speed so far, against which that error is measured.
  double motion_rate = 0;           ///< One over the longest step that the speeds and spins allow.
};

/// The energy balance [J]. Its two integrals, the energy absorbed and the work done, are in the StateVector.
struct Ledger {
  double kinetic = 0;
  double potential = 0;  ///< From the model's origin.
  StoredEnergy elastic;
  double taken_by_sleep = 0;
  double start = 0;    ///< The total at time 0.
  double in_play = 0;  ///< The peak of kinetic + elastic + dissipated energy.
  double error = 0;    ///< The peak of |total - start|.
  double most_motor_work = 0;
};

struct Sleeper {
  double quiet_since = 0;
  double recent_speed = 0;  ///< A decaying peak.
  Index group = no_index;   ///< While asleep: the same for all that wake together.
};

struct SleepState {
  std::vector<Sleeper> bodies;  ///< Empty unless sleeping is on.
  double next_check = 0;

  [[nodiscard]] bool is_asleep(Index body) const { return !bodies.empty() && bodies[body].group != no_index; }
};

/// Bodies that step together, with their own clock, contacts, step control and ledger. Nothing in the step
/// reaches outside its island but to the constant model. Bodies go by their numbers in the island, except in
/// its `record`.
///
/// Between steps it is settled: its contacts, anchors and rates are those of its rows.
struct Island {
  std::shared_ptr<const IslandModel> model;
  StateVector rows;
  Detection detection;
  CrushState crush;
  // The force elements.
  AppliedForceHistory applied;
  ContactSet contacts;
  MechanismState mechanism;
  std::vector<AirbagState> airbags;

  SleepState sleep;
  StepControl control;
  Ledger ledger;
  RunRecord record;
};

/// What the bodies and springs hold and the dampers have taken, in all.
inline double energy_in_play(const Island& island) {
  const Ledger& ledger = island.ledger;
  return ledger.kinetic + ledger.elastic.springs + island.rows.absorbed() + ledger.taken_by_sleep;
}

/// Constant, up to numerical error.
inline double ledger_total(const Island& island) {
  return energy_in_play(island) + island.ledger.potential - island.rows.work();
}

/// A time a little inside the step that `time` is in, or that begins there; see Stage::table_time. A motor's
/// jump in speed is left to the next step, so that a frame at that time shows the motion that led there.
inline double table_time(const Island& island, double time) {
  constexpr double inside = 1e-5;
  if (time > island.rows.time) return time - inside * (time - island.rows.time);
  return time + (island.mechanism.has_new_command ? -inside : inside) * island.control.last;
}

inline IsAsleep sleepers(const Island& island) {
  return [&island](Index body) { return island.sleep.is_asleep(body); };
}

inline Lookahead lookahead(const IslandModel& model, const Island& island) {
  const double time = lookahead_steps * island.control.horizon;
  const double push = island.mechanism.driven_push + island.mechanism.line_push;
  return {time, (model.scenario.gravity.norm() + push) * square(time) / 2};
}

}  // namespace jounce::detail
