// Says what sets the step, and when that makes a run too long to wait for.
#include <fmt/format.h>

#include <algorithm>

#include "../state_data.hpp"
#include "jounce/engine/detail/diagnostics.hpp"

namespace jounce::detail {

StepLimit step_limit(const Simulation& simulation) {
  const Island& island = *std::ranges::min_element(data_of(simulation.state()).islands, {},
                                                   [](const Island& one) { return one.control.wanted; });
  const IslandModel& model = *island.model;
  const Integrator& integrator = model.scenario.integrator;
  const StepControl& control = island.control;
  if (has_fixed_step(model))
    return {*integrator.dt, "integrator.dt", R"(Set integrator.dt to "auto", or lengthen it.)"};

  StepLimit limit{1 / model.scenario.output.rate, "output.rate", "Lower output.rate."};
  const auto offer = [&](double step, const std::string& cause, const std::string& remedy) {
    if (step < limit.step) limit = {step, cause, remedy};
  };
  offer(integrator.max_dt.value_or(infinity), "integrator.max_dt", "Remove integrator.max_dt, or raise it.");
  offer(integrator.dt.value_or(infinity), "integrator.dt", R"(Set integrator.dt to "auto", or lengthen it.)");
  offer(control.error_limit, "dopri5's error control", R"(Set integrator.method to "rk4".)");
  offer(1 / std::max(control.motion_rate, island.detection.travel_rate), "the bodies' speed and spin",
        "Check the speeds and sizes for a wrong unit.");
  offer(model.tolerances.turn / island.applied.rate, "a force of your own",
        "Let that force change more slowly.");
  const char* soften = "Lower its stiffness or damping, or give its lighter body more mass.";
  if (const PairMaximum& contact = island.contacts.stability_rate; contact.value > 0) {
    offer(1 / std::max(contact.value, island.contacts.impact_rate),
          "the contact between " + model.both(contact.a, contact.b), soften);
  } else {
    offer(1 / island.contacts.impact_rate, "an impact", soften);
  }
  if (const ElementPeak& element = island.mechanism.step_rate; element.value > 0)
    offer(1 / element.value, model.element_name(element.element), soften);
  return limit;
}

std::string long_run_warning(const Simulation& simulation, double seconds_per_step) {
  constexpr double day = 86400;
  const StepLimit limit = step_limit(simulation);
  // The present step may be that of a passing impact.
  const double mean = simulation.time() / std::max(static_cast<double>(simulation.summary().steps), 1.0);
  const double steps =
      (simulation.model().scenario().duration - simulation.time()) / std::max(limit.step, mean);
  const double days = steps * seconds_per_step / day;
  if (days < 1) return "";
  return fmt::format(
      "at its present pace the run would take about {:.2g} days: {:.2g} steps of {:.2g} s, which {} sets. {} "
      "Or shorten the duration.",
      days, steps, limit.step, limit.cause, limit.remedy);
}

}  // namespace jounce::detail
