#include "jounce/contact/detail/law.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"

namespace jounce::detail {
namespace {

using Value = std::optional<double>;

constexpr double tiny = 1e-30;
constexpr double huge = 1e30;

void require(const char* key, const Value& value, double least, double most, const char* remedy) {
  if (value && !(*value >= least && *value <= most)) {
    throw InputError(key, fmt::format("found {:g}. Write {}.", *value, remedy));
  }
}

template <class T, class Rule>
std::optional<T> either(const std::optional<T>& a, const std::optional<T>& b, const Rule& both) {
  if (a && b) return both(*a, *b);
  return a ? a : b;
}

double in_series(double a, double b) { return a + b > 0 ? a * b / (a + b) : 0; }
double geometric_mean(double a, double b) { return std::sqrt(a * b); }
constexpr auto lesser = [](auto a, auto b) { return std::min(a, b); };
constexpr auto greater = [](auto a, auto b) { return std::max(a, b); };

/// Sets the contact modulus E* (Hertz, 1882) and the ratio k_t / k_n = 4 G* / E* (Mindlin, 1949), where
///   1 / E* = sum (1 - nu^2) / E,   1 / G* = sum 2 (2 - nu) (1 + nu) / E
/// over the two materials.
void set_moduli(ContactLaw& law, const Material& a, const Material& b) {
  double normal = 0;
  double shear = 0;
  for (const Material* material : {&a, &b}) {
    if (!material->youngs_modulus) continue;
    const double nu = material->poisson_ratio.value_or(default_poisson_ratio);
    normal += (1 - nu * nu) / *material->youngs_modulus;
    shear += 2 * (2 - nu) * (1 + nu) / *material->youngs_modulus;
  }
  law.stiffness = normal > 0 ? 1 / normal : 0;
  if (shear > 0) law.shear_ratio = 4 * normal / shear;
}

void check_crush(const ContactProperties& properties) {
  require("unloading_stiffness", properties.unloading_stiffness, tiny, huge, "a positive stiffness");
  if (properties.unloading_stiffness && properties.unloading_curve) {
    throw InputError("unloading_curve",
                     "'unloading_stiffness' is given too, and both set the way back. Remove one.");
  }
  if (properties.curve && properties.law != Law::crush) {
    throw InputError("curve",
                     R"(only the 'crush' law has a curve. Write "law": "crush" beside it, or remove it.)");
  }
  if (properties.law != Law::crush) return;
  const bool is_crash3 = properties.curve && std::holds_alternative<Crash3>(*properties.curve);
  if (properties.restitution && is_crash3)
    throw InputError("restitution", "it is part of a CRASH3 curve. Move it inside the braces of 'curve'.");
  if (properties.stiffness || properties.restitution) {
    throw InputError(properties.stiffness ? "stiffness" : "restitution",
                     "the 'crush' law takes its stiffness from 'curve', and its rebound from "
                     "'unloading_stiffness' or 'unloading_curve'. Remove this key.");
  }
  if (!properties.curve) return;
  // Its unloading may come from other settings, so one that suits any curve stands in for it.
  ContactProperties whole = properties;
  if (!whole.unloading_stiffness && !whole.unloading_curve) whole.unloading_stiffness = huge;
  (void)CrushCurve(whole);
}

}  // namespace

void check(const ContactProperties& properties) {
  check_crush(properties);
  require("stiffness", properties.stiffness, tiny, huge,
          "a positive stiffness, or leave it out to have one picked");
  require("damping", properties.damping, 0, huge, "0 or more");
  require("restitution", properties.restitution, 0, 1, "a number from 0 to 1");
  require("friction", properties.friction, 0, 1e6, "a coefficient of 0 or more");
  require("kinetic_friction", properties.kinetic_friction, 0, properties.friction.value_or(1e6),
          "a coefficient from 0 up to 'friction'");
  require("rolling_friction", properties.rolling_friction, 0, 1e6,
          "a coefficient of 0 or more, such as 0.01");
  require("impact_overlap", properties.impact_overlap, 1e-9, 0.5,
          "a share of the thickness, above 0 and up to 0.5");
  require("sampling", properties.sampling, 1, finest_sampling, "a whole number from 1 to 16");
  if (properties.damping && properties.restitution) {
    throw InputError("damping", "'restitution' is given too, and both set the damping. Remove one.");
  }
  if (properties.stiffness && properties.law == Law::hertz) {
    throw InputError("stiffness",
                     "the 'hertz' law takes its stiffness from the materials' 'youngs_modulus'. "
                     "Remove this key, or choose another law.");
  }
}

void check(const Material& material) {
  require("density", material.density, tiny, huge, "a positive density in kg/m^3");
  require("youngs_modulus", material.youngs_modulus, tiny, huge, "a positive modulus in Pa");
  require("poisson_ratio", material.poisson_ratio, -0.999, 0.5, "a ratio above -1 and up to 0.5");
  check(material.contact);
}

ContactProperties overlay(const ContactProperties& general, const ContactProperties& specific) {
  ContactProperties out = general;
  // Keys that only make sense together go together: stiffness and damping have the units of their law.
  if (specific.law && *specific.law != general.law.value_or(Law::linear))
    out.stiffness = out.damping = Value();
  if (specific.stiffness) out.impact_overlap.reset();
  if (specific.damping || specific.restitution) out.damping = out.restitution = Value();
  if (specific.friction) out.kinetic_friction.reset();
  const bool changes_form =
      specific.curve && general.curve && specific.curve->index() != general.curve->index();
  if (changes_form || specific.unloading_stiffness || specific.unloading_curve) {
    out.unloading_stiffness = specific.unloading_stiffness;
    out.unloading_curve = specific.unloading_curve;
  }
  const auto take = [&](auto member) {
    if (specific.*member) out.*member = specific.*member;
  };
  using P = ContactProperties;
  take(&P::law);
  take(&P::sampling);
  take(&P::curve);
  take(&P::equilibrium);
  for (const auto member : {&P::stiffness, &P::damping, &P::restitution, &P::friction, &P::kinetic_friction,
                            &P::rolling_friction, &P::impact_overlap}) {
    take(member);
  }
  return out;
}

ContactProperties combine(const ContactProperties& a, const ContactProperties& b) {
  ContactProperties out;
  out.law = a.law ? a.law : b.law;
  out.stiffness = either(a.stiffness, b.stiffness, in_series);
  out.restitution = either(a.restitution, b.restitution, lesser);
  if (!out.restitution) out.damping = either(a.damping, b.damping, in_series);
  out.friction = either(a.friction, b.friction, geometric_mean);
  out.kinetic_friction = either(a.kinetic_friction ? a.kinetic_friction : a.friction,
                                b.kinetic_friction ? b.kinetic_friction : b.friction, geometric_mean);
  out.rolling_friction = either(a.rolling_friction, b.rolling_friction, greater);
  out.impact_overlap = either(a.impact_overlap, b.impact_overlap, lesser);
  out.equilibrium = either(a.equilibrium, b.equilibrium, lesser);
  out.sampling = either(a.sampling, b.sampling, greater);
  // Two materials' curves are not mixed; each stays with its body. These keys apply to a curve that neither
  // material gives.
  out.unloading_stiffness = either(a.unloading_stiffness, b.unloading_stiffness, in_series);
  if (!out.unloading_stiffness)
    out.unloading_curve = a.unloading_curve ? a.unloading_curve : b.unloading_curve;
  return out;
}

ContactLaw make_law(const ContactProperties& properties, const Material& a, const Material& b) {
  ContactLaw law;
  law.law = properties.law.value_or(Law::linear);
  law.stiffness = properties.stiffness.value_or(0);
  if (law.law == Law::hertz) set_moduli(law, a, b);
  law.damping = properties.damping;
  law.restitution = std::max(properties.restitution.value_or(default_restitution), least_restitution);
  if (law.has_restitution()) {
    const double x = law.hysteresis = hysteresis_for(law.restitution);
    if (x > 1e-6) law.overlap_factor = std::sqrt(2 * (x - std::log1p(x))) / x;
    law.damping_ratios[0] = damping_ratio_for(law.restitution, 1);
    if (law.law != Law::linear) law.damping_ratios[1] = damping_ratio_for(law.restitution, 1.5);
    if (law.law == Law::foundation) law.damping_ratios[2] = damping_ratio_for(law.restitution, 2);
  }
  law.static_friction = properties.friction.value_or(default_friction);
  law.kinetic_friction = properties.kinetic_friction.value_or(law.static_friction);
  law.rolling_friction = properties.rolling_friction.value_or(0);
  law.impact_overlap = law.law == Law::hertz ? 0 : properties.impact_overlap.value_or(0);
  law.starts_loaded = properties.equilibrium.value_or(law.stiffness == 0);
  law.sampling = properties.sampling.value_or(1);
  return law;
}

void set_crush(ContactLaw& law, CrushLaw crush) {
  // Only for estimates of the step.
  law.stiffness = crush.layers.front().curve.stiffest({}, 1e-9);
  law.impact_overlap = 0;
  law.starts_loaded = false;
  law.crush = std::make_shared<const CrushLaw>(std::move(crush));
}

}  // namespace jounce::detail
