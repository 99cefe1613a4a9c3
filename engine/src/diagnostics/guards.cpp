#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "guards.hpp"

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
constexpr double notable_impact = 0.1;  ///< Of the energy in play.
/// An overlap, as a fraction of the sum of the two thicknesses. At a half, one body's middle has passed the
/// other's.
constexpr double passing_through = 0.45;

double ledger_error(const IslandModel& model, const Island& island) {
  return island.ledger.error / ledger_error_scale(model, island);
}

std::string both(const IslandModel& model, const Peak& peak) {
  return model.whole.both(model.whole.checked(peak.a), model.whole.checked(peak.b));
}

std::string shorter_step(const IslandModel& model, const Island& island) {
  const StepControl& control = island.control;
  const double rate = std::max({island.contacts.impact_rate, island.contacts.stability_rate.value,
                                island.detection.travel_rate, control.motion_rate,
                                island.mechanism.step_rate.value, 8 * island.contacts.crossing_rate.value,
                                2 / model.scenario.integrator.dt.value_or(infinity)});
  return fmt::format("Set integrator.dt to \"auto\", or to {:.2g} s or less", 0.95 / rate);
}

/// The remedy for too deep an overlap of two bodies, under their own law.
std::string stiffer_contact(const IslandModel& model, const Peak& pair) {
  const ContactLaw& law =
      model.whole.laws
          .laws[model.whole.laws.between(model.whole.checked(pair.a), model.whole.checked(pair.b))];
  if (law.law == Law::hertz) return "Raise the 'youngs_modulus' of their materials";
  if (law.law == Law::crush) return "Make their crush curve rise steeply where the material runs out";
  if (!law.is_automatic) return "Raise the stiffness, or leave it out to have one picked";
  if (has_fixed_step(model)) return R"(Set integrator.dt to "auto": the stiffness is held down to suit it)";
  return fmt::format("State a 'stiffness' for them that is well above the automatic {:.2g} {}", law.stiffness,
                     law.is_pressure() ? "Pa/m" : "N/m");
}

/// The remedy for a ledger error. A shorter step helps only if the error comes from integration.
std::string ledger_remedy(const IslandModel& model, const Island& island) {
  const Peak& deepest = island.record.summary.deepest_overlap_share;
  const Peak& rebuilt = island.record.largest_rebuild;
  const bool is_from_rebuilding = std::abs(island.record.rebuilding_error) > island.ledger.error / 2;
  if (has_fixed_step(model) && !is_from_rebuilding) return shorter_step(model, island);
  if (island.record.starting_overlap_share > deep_overlap) return "Remove the overlaps at the start";
  if (deepest.value > deep_overlap)
    return fmt::format("{} overlap deeply. {}", both(model, deepest), stiffer_contact(model, deepest));
  if (is_from_rebuilding) {
    return fmt::format(
        "It comes from contacts that change their shape while they are pressed, as between {}, so no shorter "
        "step cures it, but less overlap does. {}",
        both(model, rebuilt), stiffer_contact(model, rebuilt));
  }
  if (island.crush.plastic_work > island.ledger.error) {
    return "It comes from crushed areas that change their shape, so no shorter step cures it. Allow for "
           "that much error in the crush and its force";
  }
  return model.scenario.integrator.accuracy == Accuracy::precise
             ? fmt::format("Set integrator.max_dt to {:.2g} s or less",
                           island.rows.time / static_cast<double>(island.record.summary.steps) / 4)
             : "Raise integrator.accuracy";
}

std::string likely_culprit(const IslandModel& model, const Island& island) {
  const PairMaximum& quickest = island.contacts.stability_rate;
  if (island.mechanism.quickest.value > quickest.value * model.tolerances.stability_phase)
    return "The quickest element is " + model.element_name(island.mechanism.quickest.element);
  if (quickest.value > 0) return "The quickest contact is between " + model.both(quickest.a, quickest.b);
  if (island.record.summary.peak_force.value > 0)
    return "The hardest contact was between " + both(model, island.record.summary.peak_force);
  const auto fastest = std::ranges::max_element(island.detection.motion, {}, &MotionBound::speed);
  return "The fastest body is " +
         in_quotes(model.name(static_cast<Index>(fastest - island.detection.motion.begin())));
}

void require_step_for_mechanism(const IslandModel& model, Island& island, double step) {
  MechanismState& mechanism = island.mechanism;
  const bool is_unstable = mechanism.quickest.value * step > unstable_phase;
  if (is_unstable || mechanism.fastest_swing.value * step > hopeless_phase) {
    const ElementPeak& element = is_unstable ? mechanism.quickest : mechanism.fastest_swing;
    throw RunError(
        fmt::format("at {:.6g} s the time step of {:g} s is too long for {}, which responds at {:.3g} Hz. "
                    "{}, or soften it.",
                    island.rows.time, step, model.element_name(element.element), element.value / (2 * pi),
                    shorter_step(model, island)));
  }
  mechanism.coarsest.offer(mechanism.fastest_swing.value * step, mechanism.fastest_swing.element,
                           island.rows.time);
}

}  // namespace

/// The greater of the energy in play and the energy of the scene settling by its rest overlap.
double ledger_scale(const IslandModel& model, const Island& island) {
  if (model.moving_count == 0) return 1;
  const double settling =
      model.moving_mass * model.scenario.gravity.norm() * model.tolerances.rest_overlap * model.thinnest;
  // Where joints hold everything still, rounding alone is in play.
  return std::max({island.ledger.in_play, settling, model.moving_mass * square(1e-6)});
}

double ledger_error_scale(const IslandModel& model, const Island& island) {
  // A motor that lifts slowly puts much into play, and next to none of it into motion.
  return std::max(ledger_scale(model, island), island.ledger.most_motor_work);
}

void require_finite_motion(const IslandModel& model, const Island& island) {
  if (std::isfinite(island.ledger.kinetic + island.ledger.potential + island.control.motion_rate)) return;
  std::string names;
  for (Index body = 0, named = 0; body < model.body_count() && named < 3; ++body) {
    const RigidState now = island.rows.body(body);
    if (std::isfinite(now.position().squaredNorm() + now.velocity().squaredNorm() + now.spin().squaredNorm()))
      continue;
    names += (named++ == 0 ? "" : ", ") + in_quotes(model.name(body));
  }
  throw RunError(
      fmt::format("at {:.6g} s the motion of {} is no longer a number. Check the forces applied to it, and "
                  "its mass and inertia; if integrator.dt is stated, use \"auto\".",
                  island.rows.time, names.empty() ? "a body" : names));
}

void require_sound_step(const IslandModel& model, Island& island, double step) {
  const StepControl& control = island.control;
  if (!has_fixed_step(model)) {
    if (island.rows.time + control.wanted > island.rows.time) return;
    throw RunError(
        fmt::format("at {:.6g} s the step has shrunk to {:.2g} s, too short to move the clock. {}. Check "
                    "the masses, speeds and stiffnesses for a wrong unit.",
                    island.rows.time, control.wanted, likely_culprit(model, island)));
  }
  if (island.contacts.crossing_rate.value * step > 0.25) {
    throw RunError(fmt::format(
        "at {:.6g} s the time step of {:g} s is too long for {}, which could pass through each "
        "other within it. {}.",
        island.rows.time, step, model.both(island.contacts.crossing_rate.a, island.contacts.crossing_rate.b),
        shorter_step(model, island)));
  }
  const auto too_quick = [&](const PairMaximum& contact, double frequency) {
    return RunError(
        fmt::format("at {:.6g} s the time step of {:g} s is too long for the contact between {}, which "
                    "responds at {:.3g} Hz. {}, or soften the contact.",
                    island.rows.time, step, model.both(contact.a, contact.b), frequency / (2 * pi),
                    shorter_step(model, island)));
  };
  const PairMaximum& transient = island.contacts.transient_frequency;
  if (transient.value * step > hopeless_phase) throw too_quick(transient, transient.value);
  const double quickest = island.contacts.stability_rate.value * model.tolerances.stability_phase;
  if (quickest * step > unstable_phase) throw too_quick(island.contacts.stability_rate, quickest);
  require_step_for_mechanism(model, island, step);
  raise(island.record.coarsest_impact, model.in_whole({transient.value * step, transient.a, transient.b}),
        island.rows.time);
}

void check_result(const IslandModel& model, Island& island) {
  require_stops_to_hold(model, island);
  Ledger& ledger = island.ledger;
  const double total = ledger_total(island);
  const Peak& deepest = island.record.summary.deepest_overlap_share;
  if (island.record.summary.steps == 0) {
    ledger.start = total;
    island.record.starting_overlap_share = deepest.value;
  }
  ledger.in_play = std::max(ledger.in_play, energy_in_play(island));
  for (std::size_t joint = 0; joint < model.mechanism.joints.size(); ++joint)
    ledger.most_motor_work =
        std::max(ledger.most_motor_work, std::abs(island.rows.x[model.mechanism.joint_ledger_at(joint) + 1]));
  ledger.error = std::max(ledger.error, std::abs(total - ledger.start));

  if (deepest.time == island.rows.time && deepest.value > 1.01 * island.record.starting_overlap_share) {
    const auto [thin, thick] = std::minmax({model.whole.thickness(model.whole.checked(deepest.a)),
                                            model.whole.thickness(model.whole.checked(deepest.b))});
    if (deepest.value * thin > passing_through * (thin + thick)) {
      throw RunError(fmt::format("at {:.6g} s {} overlap by {:.3g} m and are passing through each other. {}.",
                                 island.rows.time, both(model, deepest), deepest.value * thin,
                                 stiffer_contact(model, deepest)));
    }
  }
  if (!(ledger_error(model, island) <=
        (has_fixed_step(model) ? runaway_ledger_of_stated_step : runaway_ledger))) {
    throw RunError(
        fmt::format("at {:.6g} s the energy ledger is off by {:.3g} J, {:.0f}% of the energy in play, so the "
                    "forces cannot be trusted. {}. {}.",
                    island.rows.time, total - ledger.start, 100 * ledger_error(model, island),
                    likely_culprit(model, island), ledger_remedy(model, island)));
  }
  track_automatic_impacts(model, island);
}

std::vector<std::string> warnings(const IslandModel& model, const Island& island) {
  std::vector<std::string> out;
  if (ledger_error(model, island) > model.tolerances.ledger_warning) {
    out.push_back(fmt::format("the energy ledger strayed by {:.2g}% of the energy in play. {}.",
                              100 * ledger_error(model, island), ledger_remedy(model, island)));
  }
  const Peak& deepest = island.record.summary.deepest_overlap_share;
  if (deepest.value > deep_overlap && deepest.value > island.record.starting_overlap_share) {
    out.push_back(fmt::format(
        "at {:.6g} s {} overlapped by {:.0f}% of the thinner one, which is much for rigid bodies. {}.",
        deepest.time, both(model, deepest), 100 * deepest.value, stiffer_contact(model, deepest)));
  }
  add_mechanism_warnings(model, island, out);
  if (const ElementPeak& element = island.mechanism.coarsest; element.value > coarse_phase) {
    out.push_back(
        fmt::format("at {:.6g} s a swing of {} took only {:.1f} steps, so it is rough. Set integrator.dt to "
                    "\"auto\", or to {:.2g} s or less.",
                    element.time, model.element_name(element.element), 2 * pi / element.value,
                    0.25 * model.scenario.integrator.dt.value_or(0) / element.value));
  }
  add_crush_warnings(model.whole, island.crush, out);
  const Peak& coarsest = island.record.coarsest_impact;
  if (coarsest.value > coarse_phase) {
    out.push_back(
        fmt::format("at {:.6g} s an impact between {} took only {:.1f} steps, so its force and rebound are "
                    "rough. Set integrator.dt to \"auto\", or to {:.2g} s or less.",
                    coarsest.time, both(model, coarsest), pi / coarsest.value,
                    0.25 * model.scenario.integrator.dt.value_or(0) / coarsest.value));
  }
  if (const PairMaximum& capped = island.contacts.capped_impact;
      capped.value > notable_impact * ledger_scale(model, island)) {
    out.push_back(fmt::format(
        "an impact between {} had more mass behind it than the step can damp, so it rebounded too fast. Set "
        "integrator.dt to \"auto\", or shorten it.",
        model.both(capped.a, capped.b)));
  }
  return out;
}

}  // namespace jounce::detail
