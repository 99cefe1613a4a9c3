#include "step_size.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::detail {
namespace {

/// A step may be lengthened by this fraction to land on a time, so that rounding leaves no tiny step.
constexpr double landing_slack = 1e-6;
/// Keeps steps finite where nothing moves or acts [s].
constexpr double longest_step = 1e6;

double next_landing(const IslandModel& model, const StepControl& control, double time, double until) {
  if (has_fixed_step(model)) return until;
  const double near = landing_slack * control.wanted;
  const auto kink = std::ranges::upper_bound(model.table_times, time + near);
  return kink != model.table_times.end() && *kink < until - near ? *kink : until;
}

}  // namespace

double first_horizon(const IslandModel& model) {
  const double gravity = model.scenario.gravity.norm();
  const double falling = gravity > 0 ? 1e-3 * std::sqrt(model.thinnest / gravity) : infinity;
  return std::min({falling, 0.1 * model.whole.choices.impact_step.value_or(infinity), 1e-6});
}

double next_horizon(const IslandModel& model, const Island& island) {
  const Integrator& integrator = model.scenario.integrator;
  const StepControl& control = island.control;
  if (has_fixed_step(model)) return integrator.dt.value_or(0);
  double horizon = control.horizon;
  if (control.last > 0) {
    // Among contacts a longer look ahead finds more of them, and a user's force may be about to change.
    const bool is_busy = island.contacts.stability_rate.value > 0 || island.applied.rate > 0;
    const double growth = is_busy ? 1.15 : (island.mechanism.step_rate.value > 0 ? 1.4 : 2);
    horizon = std::min(growth * control.wanted, std::max(4 * control.last, control.wanted / 2));
  }
  const double rate = std::max(control.motion_rate, island.applied.rate / model.tolerances.turn);
  return std::min({horizon, 1 / rate, control.error_limit, longest_step,
                   integrator.dt.value_or(integrator.max_dt.value_or(infinity))});
}

void shorten_next_step(const IslandModel& model, StepControl& control) {
  if (!has_fixed_step(model)) control.wanted = std::min({control.wanted, first_horizon(model), 1e-9});
}

PlannedStep plan_step(const IslandModel& model, const StepControl& control, double time, double until) {
  const double landing = next_landing(model, control, time, until);
  const double left = landing - time;
  if (left <= control.wanted * (1 + landing_slack)) return {left, landing};
  if (has_fixed_step(model) || !std::isfinite(left)) return {control.wanted, landing};
  return {left / std::ceil(left / control.wanted - landing_slack), landing};
}

}  // namespace jounce::detail
