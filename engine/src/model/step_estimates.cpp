// Estimates, before the run, the steps that the contacts, springs and belts will need.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/dynamics/detail/mechanism_state.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

double ringing(const ModelData& model, const ContactLaw& law, Index body) {
  return std::sqrt(2 * stiffness_felt(model, law, body) / model.mass(body).mass);
}

/// The rate at which a stated damper stops a lone pair [1/s].
double decay(const ModelData& model, const ContactLaw& law, Index body) {
  const double area = law.is_pressure() ? square(model.thickness(body)) : 1;
  return 2 * law.damping.value_or(0) * area / model.mass(body).mass;
}

bool is_tedious(const ModelData& model, double step) {
  return model.scenario.duration / step >= tedious_steps && !model.scenario.integrator.dt;
}

void estimate_contact_steps(ModelData& model) {
  double quickest_ringing = 0;
  double quickest = 0;
  bool is_damped = false;
  Index culprit = 0;
  for (std::size_t i = 0; i < model.laws.laws.size(); ++i) {
    const Index body = model.laws.lightest[i];
    const double frequency = ringing(model, model.laws.laws[i], body);
    quickest_ringing = std::max(quickest_ringing, frequency);
    // A body among others rings about twice as fast as a lone pair.
    const double rate = std::max(2 * frequency, decay(model, model.laws.laws[i], body));
    if (rate > quickest)
      std::tie(quickest, culprit, is_damped) = std::tuple(rate, body, rate > 2 * frequency);
  }
  if (quickest == 0) return;
  const double resting_step = model.tolerances.stability_phase / quickest;
  model.choices.resting_step = resting_step;
  model.choices.impact_step = std::min(model.tolerances.lone_impact_phase / quickest_ringing, resting_step);
  if (!is_tedious(model, resting_step)) return;
  model.warnings.push_back(
      fmt::format("{0} is so light for its {1} that, while it touches anything, the step is about {2:.1g} s: "
                  "up to {3:.1g} steps in all. If it bears no heavy body, give it a lower {1} in "
                  "'contact_pairs'.",
                  in_quotes(model.name(culprit)), is_damped ? "damping" : "stiffness", resting_step,
                  model.scenario.duration / resting_step));
}

/// The step that a spring or a taut belt needs.
template <class Attachments>
double line_step(const ModelData& model, const Attachments& attachments, double stiffness, double damping) {
  double inverse_effective_mass = 0;
  for (const Attachment& attachment : attachments) {
    if (attachment.body != world_body)
      inverse_effective_mass += model.inverse_inertias[attachment.body].inverse_mass;
  }
  return std::min(model.tolerances.lone_impact_phase / std::sqrt(stiffness * inverse_effective_mass),
                  model.tolerances.stability_phase / (damping * inverse_effective_mass));
}

void estimate_line_steps(ModelData& model) {
  const Mechanism& mechanism = model.mechanism;
  std::vector<double> steps;
  steps.reserve(mechanism.springs.size() + mechanism.belts.size());
  for (const SpringData& spring : mechanism.springs)
    steps.push_back(line_step(model, spring.ends, spring.max_stiffness, spring.max_damping));
  for (std::size_t i = 0; i < mechanism.belts.size(); ++i) {
    const Belt& belt = model.scenario.belts[i];
    steps.push_back(line_step(model, mechanism.belts[i].points, belt.stiffness, belt.damping));
  }
  const auto shortest = std::ranges::min_element(steps);
  if (shortest == steps.end() || *shortest == infinity) return;
  model.choices.line_step = *shortest;
  if (!is_tedious(model, *shortest)) return;
  model.warnings.push_back(fmt::format(
      "while {} is taut, the step is about {:.1g} s: up to {:.1g} steps in all. Lower its stiffness or "
      "damping, or give its bodies more mass.",
      element_name(model, count_of(mechanism.joints) + static_cast<Index>(shortest - steps.begin())),
      *shortest, model.scenario.duration / *shortest));
}

}  // namespace

double stiffness_felt(const ModelData& model, const ContactLaw& law, Index body) {
  const double thickness = model.thickness(body);
  double stiffness = law.stiffness * (law.is_automatic ? model.automatic.share_of(body) : 1);
  if (law.law == Law::hertz) stiffness *= thickness * std::sqrt(2 * model.tolerances.impact_overlap);
  if (law.is_pressure()) stiffness *= square(thickness);
  return stiffness;
}

void estimate_steps(ModelData& model) {
  estimate_contact_steps(model);
  estimate_line_steps(model);
}

}  // namespace jounce::detail
