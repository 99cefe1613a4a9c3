// The step: integrate, then detect, commit and choose the next.
#include "step.hpp"

#include <algorithm>
#include <cmath>

#include "integrator.hpp"

namespace jounce::detail {
namespace {

/// Landing may stretch a step by this share, so that rounding leaves no sliver of one.
constexpr double landing_slack = 1e-6;

/// Keeps steps finite where nothing moves or acts.
constexpr double longest_step = 1e6;

/// Detection must look as far ahead as the next step may go, before that step is known.
void set_horizon(StateData& state) {
  const Integrator& integrator = state.model->scenario.integrator;
  StepControl& control = state.control;
  if (has_fixed_step(*state.model)) {
    control.horizon = integrator.dt.value_or(0);
    return;
  }
  if (control.last > 0) {
    // With contacts about, a longer look ahead means more contacts; and a user's force may be about to
    // change.
    const double growth =
        control.stability_rate.value > 0 || control.force_rate > 0 || state.mechanism.step_rate > 0 ? 1.15
                                                                                                    : 2;
    control.horizon = std::min(growth * control.wanted, std::max(4 * control.last, control.wanted / 2));
  }
  const double rate = std::max(control.motion_rate, control.force_rate / state.model->tolerances.turn);
  control.horizon = std::min({control.horizon, 1 / rate, control.error_limit, longest_step,
                              integrator.dt.value_or(integrator.max_dt.value_or(infinity))});
}

void choose_step(StateData& state) {
  StepControl& control = state.control;
  const double rate = std::max(
      {control.travel_rate, control.impact_rate, control.stability_rate.value, state.mechanism.step_rate});
  control.wanted = has_fixed_step(*state.model) ? control.horizon : std::min(control.horizon, 1 / rate);
}

/// Breaks the joints that are overloaded, and lets their bodies touch.
void part_joints(StateData& state, Workspace& space) {
  if (break_joints(state)) commit(state, space);
  if (!let_parted_touch(state)) return;
  const double springs = state.ledger.springs;
  const double travel_rate = state.control.travel_rate;
  update_pairs(state, space);
  commit(state, space);
  state.control.travel_rate = std::max(state.control.travel_rate, travel_rate);
  // The contact starts at the overlap that the joint's gap has left, and that energy is put in.
  state.x[state.ledger_at + 1] += state.ledger.springs - springs;
}

/// Brings everything else in the state up to date with the bodies' rows.
void settle(StateData& state, Workspace& space) {
  const bool has_links = !state.model->mechanism.empty();
  measure_motion(state, space);
  if (has_links) place_driven(state);
  require_finite_motion(state);
  set_horizon(state);
  if (has_links) foresee_driven(state);
  update_boxes(state, space);
  update_pairs(state, space);
  commit(state, space);
  if (has_links) part_joints(state, space);
  scan_impacts(state, space);
  if (!state.sleepers.empty()) {
    wake_touched(state, space);
    let_sleep(state, space);
  }
  bound_frequencies(state, space);
  if (has_links) limit_mechanism_step(state);
  choose_step(state);
  require_sound_result(state);
  track_automatic_impacts(state);
  read_sensors(state, space);
}

/// Far shorter than anything in the scene takes; steps grow from it.
double first_horizon(const ModelData& model) {
  const double gravity = model.scenario.gravity.norm();
  const double falling = gravity > 0 ? 1e-3 * std::sqrt(model.thinnest / gravity) : infinity;
  return std::min({falling, 0.1 * model.choices.impact_step.value_or(infinity), 1e-6});
}

/// The first time after now at which an automatic step should land.
double next_landing(const StateData& state, double until) {
  if (has_fixed_step(*state.model)) return until;
  const std::vector<double>& kinks = state.model->load_times;
  const double near = landing_slack * state.control.wanted;
  const auto kink = std::ranges::upper_bound(kinks, state.time + near);
  return kink != kinks.end() && *kink < until - near ? *kink : until;
}

}  // namespace

void start(StateData& state, Workspace& space) {
  const ModelData& model = *state.model;
  const Index bodies = model.body_count();
  state.x = model.start;
  state.ledger_at = state.x.size();
  state.x.resize(chunk_count(state.ledger_at + 2, lanes) * lanes);
  state.rates.resize(state.x.size());
  state.travel.resize(bodies);
  state.alerts.resize(bodies);
  std::vector<bool> moves(bodies);
  for (Index body = 0; body < bodies; ++body) moves[body] = !state.is_still(body);
  state.contacts = ContactStore(std::move(moves));
  state.contacts_of.resize(bodies);
  state.stability.resize(bodies);
  state.contacts_changed.resize(bodies);
  if (model.scenario.integrator.sleep) state.sleepers.resize(bodies);
  state.boxes = collision::detail::SweepAndPrune(bodies, model.widest_axis);
  for (Index body = 0; body < bodies; ++body) {
    if (!model.is_fixed(body)) {
      vector_at(&state.rates[body * row::size + row::velocity]) = model.scenario.gravity;
    } else if (model.collider_of[body] != no_index) {
      state.boxes.set(body, model.box_of(body, state.x.data()));
    }
  }
  for (const BodyLoad& load : model.loads) {
    state.travel[load.body].load_push += load.most_force * model.inverse_inertias[load.body].inverse_mass;
    state.travel[load.body].load_turn +=
        load.most_torque * model.inverse_inertias[load.body].max_inverse_moment;
  }
  state.control.horizon = first_horizon(model);
  if (!model.mechanism.empty()) start_mechanism(state, space);
  settle(state, space);
}

void shorten_next_step(StateData& state) {
  // Nothing is known yet of how quickly the new force changes.
  if (!has_fixed_step(*state.model))
    state.control.wanted = std::min({state.control.wanted, first_horizon(*state.model), 1e-9});
}

void take_step(StateData& state, Workspace& space, double until) {
  refresh_own_forces(state, space);
  const double landing = next_landing(state, until);
  const double left = landing - state.time;
  double step = state.control.wanted;
  require_sound_step(state, step);
  if (left <= step * (1 + landing_slack)) {
    step = left;
  } else if (!has_fixed_step(*state.model) && std::isfinite(left)) {
    step = left / std::ceil(left / step - landing_slack);
  }

  const double taken = space.stepper->advance(state, space, step);
  state.time = taken == left ? landing : state.time + taken;
  state.control.last = taken;
  Summary& summary = state.summary;
  summary.shortest_step = summary.steps++ == 0 ? taken : std::min(summary.shortest_step, taken);
  summary.longest_step = std::max(summary.longest_step, taken);
  settle(state, space);
}

}  // namespace jounce::detail
