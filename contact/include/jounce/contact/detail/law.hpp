#pragma once

#include <array>
#include <cmath>
#include <memory>
#include <string_view>

#include "jounce/contact/detail/crush_curve.hpp"
#include "jounce/contact/properties.hpp"
#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {

/// Contacts push the same way if the cosine between their normals is above this.
inline constexpr double same_direction = 0.9;

inline constexpr double default_friction = 0.5;
inline constexpr double default_restitution = 0.3;
/// Damping grows without bound as the rebound goes to zero, and the step shrinks with it.
inline constexpr double least_restitution = 0.01;
inline constexpr double default_poisson_ratio = 0.3;
inline constexpr int finest_sampling = 16;
inline constexpr std::array<std::string_view, 4> law_names{"linear", "hertz", "foundation", "crush"};

/// The fully resolved contact law between two bodies.
struct ContactLaw {
  Law law = Law::linear;
  /// For `hertz`, the contact modulus E* [Pa]. An automatic stiffness is zero until it has been chosen.
  double stiffness = 0;
  bool is_automatic = false;  ///< The engine picked the stiffness.
  std::optional<double> damping;
  double restitution = default_restitution;  ///< Unless `damping` is given.
  /// Hunt and Crossley's x, which gives `restitution` in an impact. Zero with a stated `damping`.
  double hysteresis = 0;
  double overlap_factor = 1;  ///< The deepest overlap of an impact over an undamped one, on a linear spring.
  /// The damping ratios of the dashpot that acts outside an impact, for the spring exponents 1, 1.5 and 2.
  std::array<double, 3> damping_ratios{};
  double shear_ratio = 2.0 / 7;  ///< Tangential over normal stiffness. 2/7 makes a ball's two periods equal.
  double static_friction = default_friction;
  double kinetic_friction = default_friction;
  double rolling_friction = 0;
  double impact_overlap = 0;  ///< The allowed overlap, as a fraction of the thickness; 0 never stiffens.
  bool starts_loaded = false;
  int sampling = 1;
  std::shared_ptr<const CrushLaw> crush;

  [[nodiscard]] bool has_restitution() const { return !damping && law != Law::crush; }
  /// Whether the stiffness is for each unit of area.
  [[nodiscard]] bool is_pressure() const { return law == Law::foundation || (crush && crush->has_foam()); }
  /// The same as `overlap_factor`, on the dashpot.
  [[nodiscard]] double dashpot_overlap_factor() const { return damping ? 1 : std::sqrt(restitution); }
  [[nodiscard]] double damping_ratio(double exponent) const {
    return damping_ratios[static_cast<std::size_t>(2 * exponent) - 2];
  }
};

inline double spring_energy(double stiffness, double depth, double exponent) {
  if (depth <= 0) return 0;
  return stiffness * (exponent == 1 ? square(depth) : std::pow(depth, exponent + 1)) / (exponent + 1);
}

/// Throws InputError, with the key, for a value out of range.
void check(const ContactProperties& properties);
void check(const Material& material);

/// Takes each key from `specific` if it is set there, and otherwise from `general`.
ContactProperties overlay(const ContactProperties& general, const ContactProperties& specific);

/// Mixes two materials' contact properties into those of their pair.
ContactProperties combine(const ContactProperties& a, const ContactProperties& b);

/// Fills in the defaults. A material without a modulus counts as rigid.
ContactLaw make_law(const ContactProperties& properties, const Material& a, const Material& b);

/// Completes a crush law, which make_law() leaves without its curves.
void set_crush(ContactLaw& law, CrushLaw crush);

/// The ratio z for which x'' = -max(0, x^p + 2 z x^((p-1)/2) x') rebounds with `restitution`.
double damping_ratio_for(double restitution, double exponent);

/// The x for which a force k d^p (1 + x d' / v) returns any mass with `restitution` times its speed v.
double hysteresis_for(double restitution);

}  // namespace jounce::detail
