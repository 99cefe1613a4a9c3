#include "jounce/contact/detail/impact_damping.hpp"

#include <cmath>

namespace jounce::detail {
namespace {

/// An impact with n times the contact's own and jointed mass behind it reaches about sqrt(n) v / frequency.
/// Deeper than this many times v / frequency, the contact is being pressed.
constexpr double deepest_impact = 200;

/// Room for the work that weight adds, and for several contacts that share the depth unevenly.
constexpr double energy_margin = 4;

/// Whatever the mass, an impact that reaches depth d lasts about (pi + x) d / v. A contact that still touches
/// well after that, or is deeper than its speed or the scene's energy accounts for, bears a load.
bool is_over(const ImpactState& impact, const PressedSpring& spring, double hysteresis,
             const TuningContext& context) {
  return (context.time - impact.start) * impact.speed > (2 * pi + 1.5 * hysteresis) * impact.depth ||
         square(impact.speed) < context.gravity * spring.depth ||
         square(spring.depth * spring.frequency) * spring.jointed_share >
             square(deepest_impact * impact.speed) ||
         impact.energy > energy_margin * impact.most_energy;
}

}  // namespace

ImpactState follow_impact(ImpactState impact, const PressedSpring& spring, const ContactLaw& law,
                          const TuningContext& context) {
  const double x = law.hysteresis;
  if (x == 0 || spring.frequency == 0) return {};
  impact.depth = std::max(impact.depth, spring.depth);
  // Until the touch, v is the present speed.
  if (!impact.is_on() || spring.depth == 0 || is_over(impact, spring, x, context)) {
    if (!starts_impact(spring.closing, spring.depth, spring.frequency, spring.inverse_effective_mass,
                       context))
      return {};
    impact = {.depth = spring.depth};
  }
  if (spring.closing > impact.speed) {
    impact.speed = spring.closing;
    impact.start = context.time;
  }
  const double power = spring.exponent + 1;
  const double stored =
      spring.stiffness * (power == 2 ? square(spring.depth) : std::pow(spring.depth, power)) / power;
  impact.energy = std::max(impact.energy, stored / square(law.overlap_factor));
  impact.most_energy =
      std::max({impact.most_energy, context.kinetic_energy, context.most_mass * square(impact.speed) / 2});
  if (impact.energy >= context.least_uncapped_energy) impact.cap = infinity;
  // The lookahead may be far longer than the step that this impact will get.
  const double ahead = std::min(context.lookahead.time, 0.5 / spring.frequency);
  impact.damping_time = x * (spring.depth + ahead * spring.closing) / impact.speed;
  impact.stiffening = x * spring.closing / impact.speed;
  return impact;
}

void set_impact(ContactStore& store, Index slot, const ImpactState& impact, const ContactLaw& law) {
  const Lane<double> columns = store.columns(slot);
  store.contact(slot).impact = impact;
  columns[column::hysteresis] = impact.is_on() ? law.hysteresis : 0;
  columns[column::hysteresis_per_speed] = impact.is_on() ? law.hysteresis / impact.speed : 0;
  cap_impact(store, slot, impact.cap);
}

void cap_impact(ContactStore& store, Index slot, double cap) {
  ImpactState& impact = store.contact(slot).impact;
  impact.cap = cap;
  if (cap == 0) store.columns(slot)[column::hysteresis] = 0;
  if (impact.damping_time <= cap) return;
  impact.stiffening *= cap / impact.damping_time;
  store.columns(slot)[column::hysteresis_per_speed] *= cap / impact.damping_time;
  impact.damping_time = cap;
}

}  // namespace jounce::detail
