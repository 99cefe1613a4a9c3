// The stages of a step. step.cpp calls them in order.
#pragma once

#include "jounce/contact/detail/tuning.hpp"
#include "jounce/engine/detail/fixed_step.hpp"
#include "workspace.hpp"

namespace jounce::detail {

/// Contacts are looked for this many of the longest next steps ahead, so that the step is already short,
/// and the damper already coming on, when the surfaces meet.
inline constexpr double lookahead_steps = 1.5;
/// Bodies nearer than this share of their thickness have points whatever their speed, against a sudden
/// knock.
inline constexpr double standing_margin = 2e-3;

inline Lookahead lookahead(const StateData& state) {
  const double time = lookahead_steps * state.control.horizon;
  const double push = state.mechanism.driven_push + state.mechanism.line_push;
  return {time, (state.model->scenario.gravity.norm() + push) * square(time) / 2};
}

inline bool has_fixed_step(const ModelData& model) { return fixed_step(model.scenario.integrator) > 0; }

TuningContext tuning_context(const StateData& state);

/// Fills a state for time 0.
void start(StateData& state, Workspace& space);
void take_step(StateData& state, Workspace& space, double until);
/// Starts again from a short step, for a force that has not been seen yet.
void shorten_next_step(StateData& state);

// motion.cpp: measures how the bodies move, and keeps their boxes in the broad phase.
void measure_motion(StateData& state, Workspace& space);
void update_boxes(StateData& state, Workspace& space);

// pairs.cpp: keeps the list of pairs, and their contacts.
void update_pairs(StateData& state, Workspace& space);
void pack_contacts(StateData& state, Workspace& space);
/// That of the thinner collider.
inline double pair_thickness(const ModelData& model, const Pair& pair) {
  return std::min(model.collider(pair.a).thickness, model.collider(pair.b).thickness);
}

// pair_check.cpp: decides what one pair needs, and runs its narrow phase.
void check_pair(StateData& state, Index index, double lookahead_time, PairChunk& out);

// forces.cpp: the right-hand side of the equations of motion.
void evaluate(StateData& state, Workspace& space, const Doubles& x, double time, Doubles& rates);
/// The same at an accepted state, where the anchors advance.
void commit(StateData& state, Workspace& space);
/// Evaluates the settled state again, after a change in who moves or what pushes.
void refresh_rates(StateData& state, Workspace& space);
/// Evaluates the user's own forces afresh, since they may have been changed between steps.
void refresh_own_forces(StateData& state, Workspace& space);

// watch.cpp: tunes the contacts whose live points changed, and finds the liveliest.
void scan_impacts(StateData& state, Workspace& space);

// stability.cpp
void bound_frequencies(StateData& state, Workspace& space);

// sleep.cpp
void wake_touched(StateData& state, Workspace& space);
void wake(StateData& state, Index body);
void let_sleep(StateData& state, Workspace& space);

// guards.cpp: each throws RunError.
void require_finite_motion(const StateData& state);
void require_sound_step(StateData& state, double step);
void require_sound_result(StateData& state);
std::vector<std::string> warnings(const StateData& state);
double ledger_scale(const StateData& state);
double ledger_error(const StateData& state);

// readout.cpp
BodyState body_state(const ModelData& model, const double* x, Index body);
Energy energy_of(const StateData& state);
ContactForces contact_forces(const StateData& state, bool with_samples);

}  // namespace jounce::detail
