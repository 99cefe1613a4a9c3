// About what steps the contacts will need, before any is taken.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model_data.hpp"

namespace jounce::detail {
namespace {

double ringing(const ModelData& model, const ContactLaw& law, Index body) {
  return std::sqrt(2 * stiffness_felt(model, law, body) / model.mass(body).mass);
}

}  // namespace

double stiffness_felt(const ModelData& model, const ContactLaw& law, Index body) {
  const double thickness = model.thickness(body);
  double stiffness = law.stiffness;
  if (law.law == Law::hertz) stiffness *= thickness * std::sqrt(2 * model.tolerances.impact_overlap);
  if (law.is_pressure()) stiffness *= square(thickness);
  return stiffness;
}

void estimate_steps(ModelData& model) {
  double quickest = 0;
  Index culprit = 0;
  for (std::size_t i = 0; i < model.laws.laws.size(); ++i) {
    const double frequency = ringing(model, model.laws.laws[i], model.laws.lightest[i]);
    if (frequency > quickest) culprit = model.laws.lightest[i];
    quickest = std::max(quickest, frequency);
  }
  if (quickest == 0) return;
  // A body among others rings about twice as fast as a lone pair.
  const double resting_step = model.tolerances.stability_phase / (2 * quickest);
  model.choices.resting_step = resting_step;
  model.choices.impact_step = model.tolerances.lone_impact_phase / quickest;
  const double steps = model.scenario.duration / resting_step;
  if (steps < tedious_steps || model.scenario.integrator.dt) return;
  model.warnings.push_back(
      fmt::format("{} is so light for its stiffness that, while it touches anything, the step is about "
                  "{:.1g} s: up to {:.1g} steps in all. If it bears no heavy body, give it a lower stiffness "
                  "in 'contact_pairs'.",
                  in_quotes(model.name(culprit)), resting_step, steps));
}

}  // namespace jounce::detail
