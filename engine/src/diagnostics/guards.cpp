// Stops a run that cannot be right, and lists the reasons to doubt one that goes on.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "../stepping/step.hpp"

namespace jounce::detail {
namespace {

// Radians of a contact's ringing in one stated step.
constexpr double coarse_phase = 0.75;
constexpr double hopeless_phase = 2;
/// RK4's limit on the real axis, with room for the slack in the bound on the frequency.
constexpr double unstable_phase = 2.79 * 1.5;

constexpr double runaway_ledger = 0.25;
constexpr double runaway_ledger_of_stated_step = 0.15;
constexpr double deep_overlap = 0.1;
/// Of the two thicknesses together. At a half, one body's middle has passed the other's.
constexpr double passing_through = 0.45;

std::string both(const ModelData& model, const Peak& peak) {
  return model.both(model.checked(peak.a), model.checked(peak.b));
}

std::string shorter_step(const StateData& state) {
  const StepControl& control = state.control;
  const double rate =
      std::max({control.impact_rate, control.stability_rate.value, control.travel_rate, control.motion_rate,
                state.mechanism.step_rate, 8 * control.crossing_rate.value,
                2 / state.model->scenario.integrator.dt.value_or(infinity)});
  return fmt::format("Set integrator.dt to \"auto\", or to {:.2g} s or less", 0.95 / rate);
}

/// What makes the contact of two bodies overlap less, under their own law.
std::string stiffer_contact(const StateData& state, const Peak& pair) {
  const ModelData& model = *state.model;
  const ContactLaw& law = model.laws.laws[model.laws.between(model.checked(pair.a), model.checked(pair.b))];
  if (law.law == Law::hertz) return "Raise the 'youngs_modulus' of their materials";
  if (law.law == Law::crush) return "Make their crush curve rise steeply where the material runs out";
  if (!law.is_automatic) return "Raise the stiffness, or leave it out to have one picked";
  if (has_fixed_step(model)) return R"(Set integrator.dt to "auto": the stiffness is held down to suit it)";
  return fmt::format("State a 'stiffness' for them that is well above the automatic {:.2g} {}", law.stiffness,
                     law.is_pressure() ? "Pa/m" : "N/m");
}

/// Only an error of integration falls with the step.
std::string ledger_remedy(const StateData& state) {
  const ModelData& model = *state.model;
  const Peak& deepest = state.summary.deepest_overlap_share;
  const Peak& rebuilt = state.history.largest_rebuild;
  const bool is_from_rebuilding = std::abs(state.history.rebuilding_error) > state.ledger.error / 2;
  if (has_fixed_step(model) && !is_from_rebuilding) return shorter_step(state);
  if (state.starting_overlap_share > deep_overlap) return "Remove the overlaps at the start";
  if (deepest.value > deep_overlap)
    return fmt::format("{} overlap deeply. {}", both(model, deepest), stiffer_contact(state, deepest));
  if (is_from_rebuilding) {
    return fmt::format(
        "It comes from contacts that change their shape while they are pressed, as between {}, so no shorter "
        "step cures it, but less overlap does. {}",
        both(model, rebuilt), stiffer_contact(state, rebuilt));
  }
  if (state.crush.plastic_work > state.ledger.error) {
    return "It comes from crushed regions that change their shape, so no shorter step cures it. Allow for "
           "that much error in the crush and its force";
  }
  return model.scenario.integrator.accuracy == Accuracy::precise
             ? fmt::format("Set integrator.max_dt to {:.2g} s or less",
                           state.time / static_cast<double>(state.summary.steps) / 4)
             : "Raise integrator.accuracy";
}

std::string likely_culprit(const StateData& state) {
  const ModelData& model = *state.model;
  const PairMaximum& quickest = state.control.stability_rate;
  if (state.mechanism.quickest.value > quickest.value * model.tolerances.stability_phase)
    return "The quickest link is " + element_name(model, state.mechanism.quickest.element);
  if (quickest.value > 0) return "The quickest contact is between " + model.both(quickest.a, quickest.b);
  if (state.summary.peak_force.value > 0)
    return "The hardest contact was between " + both(model, state.summary.peak_force);
  const auto fastest = std::ranges::max_element(state.travel, {}, &MotionBound::speed);
  return "The fastest body is " + in_quotes(model.name(static_cast<Index>(fastest - state.travel.begin())));
}

void require_step_for_mechanism(StateData& state, double step) {
  MechanismState& mechanism = state.mechanism;
  const bool is_unstable = mechanism.quickest.value * step > unstable_phase;
  if (is_unstable || mechanism.liveliest.value * step > hopeless_phase) {
    const ElementPeak& element = is_unstable ? mechanism.quickest : mechanism.liveliest;
    throw RunError(
        fmt::format("at {:.6g} s the time step of {:g} s is too long for {}, which responds at {:.3g} Hz. "
                    "{}, or soften it.",
                    state.time, step, element_name(*state.model, element.element), element.value / (2 * pi),
                    shorter_step(state)));
  }
  mechanism.coarsest.offer(mechanism.liveliest.value * step, mechanism.liveliest.element, state.time);
}

}  // namespace

/// Errors are small beside the energy in play, or beside that of the scene settling by its rest overlap.
double ledger_scale(const StateData& state) {
  const ModelData& model = *state.model;
  if (model.moving_count == 0) return 1;
  const double settling =
      model.moving_mass * model.scenario.gravity.norm() * model.tolerances.rest_overlap * model.thinnest;
  return std::max({state.ledger.in_play, settling, 1e-300});
}

double ledger_error(const StateData& state) { return state.ledger.error / ledger_scale(state); }

void require_finite_motion(const StateData& state) {
  if (std::isfinite(state.ledger.kinetic + state.ledger.potential + state.control.motion_rate)) return;
  const ModelData& model = *state.model;
  std::string names;
  for (Index body = 0, named = 0; body < model.body_count() && named < 3; ++body) {
    const RigidState now = state.body(body);
    if (std::isfinite(now.position().squaredNorm() + now.velocity().squaredNorm() + now.spin().squaredNorm()))
      continue;
    names += (named++ == 0 ? "" : ", ") + in_quotes(model.name(body));
  }
  throw RunError(
      fmt::format("at {:.6g} s the motion of {} is no longer a number. Check the forces applied to it, and "
                  "its mass and inertia; if integrator.dt is stated, use \"auto\".",
                  state.time, names.empty() ? "a body" : names));
}

void require_sound_step(StateData& state, double step) {
  const ModelData& model = *state.model;
  const StepControl& control = state.control;
  if (!has_fixed_step(model)) {
    if (state.time + control.wanted > state.time) return;
    throw RunError(
        fmt::format("at {:.6g} s the step has shrunk to {:.2g} s, too short to move the clock. {}. Check "
                    "the masses, speeds and stiffnesses for a wrong unit.",
                    state.time, control.wanted, likely_culprit(state)));
  }
  if (control.crossing_rate.value * step > 0.25) {
    throw RunError(fmt::format(
        "at {:.6g} s the time step of {:g} s is too long for {}, which could pass through each "
        "other within it. {}.",
        state.time, step, model.both(control.crossing_rate.a, control.crossing_rate.b), shorter_step(state)));
  }
  const auto too_quick = [&](const PairMaximum& contact, double frequency) {
    return RunError(fmt::format(
        "at {:.6g} s the time step of {:g} s is too long for the contact between {}, which "
        "responds at {:.3g} Hz. {}, or soften the contact.",
        state.time, step, model.both(contact.a, contact.b), frequency / (2 * pi), shorter_step(state)));
  };
  const PairMaximum& transient = control.transient_frequency;
  if (transient.value * step > hopeless_phase) throw too_quick(transient, transient.value);
  const double quickest = control.stability_rate.value * model.tolerances.stability_phase;
  if (quickest * step > unstable_phase) throw too_quick(control.stability_rate, quickest);
  require_step_for_mechanism(state, step);
  if (transient.value * step > state.coarsest_impact.value)
    state.coarsest_impact = {transient.value * step, state.time, {transient.a}, {transient.b}};
}

void require_sound_result(StateData& state) {
  const ModelData& model = *state.model;
  Ledger& ledger = state.ledger;
  const double in_play = ledger.kinetic + ledger.springs + state.absorbed() + ledger.taken_by_sleep;
  const double total = in_play + ledger.potential - state.work();
  const Peak& deepest = state.summary.deepest_overlap_share;
  if (state.summary.steps == 0) {
    ledger.start = total;
    state.starting_overlap_share = deepest.value;
  }
  ledger.in_play = std::max(ledger.in_play, in_play);
  ledger.error = std::max(ledger.error, std::abs(total - ledger.start));

  if (deepest.time == state.time && deepest.value > 1.01 * state.starting_overlap_share) {
    const auto [thin, thick] =
        std::minmax({model.thickness(model.checked(deepest.a)), model.thickness(model.checked(deepest.b))});
    if (deepest.value * thin > passing_through * (thin + thick)) {
      throw RunError(fmt::format("at {:.6g} s {} overlap by {:.3g} m and are passing through each other. {}.",
                                 state.time, both(model, deepest), deepest.value * thin,
                                 stiffer_contact(state, deepest)));
    }
  }
  if (!(ledger_error(state) <= (has_fixed_step(model) ? runaway_ledger_of_stated_step : runaway_ledger))) {
    throw RunError(
        fmt::format("at {:.6g} s the energy ledger is off by {:.3g} J, {:.0f}% of the energy in play, so the "
                    "forces cannot be trusted. {}. {}.",
                    state.time, total - ledger.start, 100 * ledger_error(state), likely_culprit(state),
                    ledger_remedy(state)));
  }
}

std::vector<std::string> warnings(const StateData& state) {
  const ModelData& model = *state.model;
  std::vector<std::string> out;
  if (ledger_error(state) > model.tolerances.ledger_warning) {
    out.push_back(fmt::format("the energy ledger strayed by {:.2g}% of the energy in play. {}.",
                              100 * ledger_error(state), ledger_remedy(state)));
  }
  const Peak& deepest = state.summary.deepest_overlap_share;
  if (deepest.value > deep_overlap && deepest.value > state.starting_overlap_share) {
    out.push_back(fmt::format(
        "at {:.6g} s {} overlapped by {:.0f}% of the thinner one, which is much for rigid bodies. {}.",
        deepest.time, both(model, deepest), 100 * deepest.value, stiffer_contact(state, deepest)));
  }
  add_mechanism_warnings(state, out);
  if (const ElementPeak& element = state.mechanism.coarsest; element.value > coarse_phase) {
    out.push_back(
        fmt::format("at {:.6g} s a swing of {} took only {:.1f} steps, so it is rough. Set integrator.dt to "
                    "\"auto\", or to {:.2g} s or less.",
                    element.time, element_name(model, element.element), 2 * pi / element.value,
                    0.25 * model.scenario.integrator.dt.value_or(0) / element.value));
  }
  add_crush_warnings(state, out);
  const Peak& coarsest = state.coarsest_impact;
  if (coarsest.value > coarse_phase) {
    out.push_back(
        fmt::format("at {:.6g} s an impact between {} took only {:.1f} steps, so its force and rebound are "
                    "rough. Set integrator.dt to \"auto\", or to {:.2g} s or less.",
                    coarsest.time, both(model, coarsest), pi / coarsest.value,
                    0.25 * model.scenario.integrator.dt.value_or(0) / coarsest.value));
  }
  return out;
}

}  // namespace jounce::detail
