#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "jounce/core/curve.hpp"

namespace jounce {

/// The normal force at overlap d.
enum class Law : std::uint8_t {
  linear,      ///< `stiffness` d + `damping` d' for the whole manifold.
  hertz,       ///< Hertz's law, from the materials' moduli and the curvatures.
  foundation,  ///< Winkler's foundation: a pressure `stiffness` d + `damping` d' over the contact area.
  crush,       ///< Follows `curve` while loading, and unloads more steeply. The dent stays.
};

/// A vehicle's stiffness as CRASH3 gives it: the force is `width` (`a` + `b` C) for a dent of depth C.
struct Crash3 {
  double a = 0;      ///< [N/m]
  double b = 0;      ///< [N/m^2]
  double width = 0;  ///< [m]; a narrower hit feels its share.
  /// The most that it rebounds, over the speed of impact. Without it, a hit that leaves no dent is elastic.
  std::optional<double> restitution = {};
};

/// Force [N] against crush [m], for a hit of that `width` [m] or more. A narrower one feels its share.
struct WidthCurve {
  Curve force;
  double width = 0;
};

struct Foam {
  Curve stress;          ///< [Pa] against strain.
  double thickness = 0;  ///< [m]
};

/// A plain Curve is force [N] against crush [m].
using Crushing = std::variant<Curve, Crash3, Foam, WidthCurve>;

/// The contact keys of a scenario. What is left empty comes from a less specific place, or the default.
struct ContactProperties {
  std::optional<Law> law = {};
  std::optional<double> stiffness = {};    ///< [N/m], or [Pa/m] for `foundation`.
  std::optional<double> damping = {};      ///< [N s/m], or [Pa s/m] for `foundation`.
  std::optional<double> restitution = {};  ///< In place of `damping`: the rebound of a central impact.
  std::optional<double> friction = {};     ///< Coulomb's static coefficient.
  std::optional<double> kinetic_friction = {};
  std::optional<double> rolling_friction = {};  ///< Resisting torque over normal force and radius.
  /// Beside `stiffness`: stiffens, before it touches, a contact that would overlap by more than this
  /// share of the thinner body.
  std::optional<double> impact_overlap = {};
  std::optional<int> sampling = {};  ///< 1 uses the manifold's outline; more cuts it into cells.

  // For `crush`. Unloading is in the units of the curve.
  std::optional<Crushing> curve = {};
  std::optional<double> unloading_stiffness = {};
  std::optional<Curve> unloading_curve = {};
  /// Whether bodies that are placed touching bear their loads from the start. By default they do if the
  /// stiffness is automatic.
  std::optional<bool> equilibrium = {};
};

struct Material {
  std::optional<double> density = {};         ///< [kg/m^3]
  std::optional<double> youngs_modulus = {};  ///< [Pa]
  std::optional<double> poisson_ratio = {};
  ContactProperties contact = {};
  /// Crush curves for sides of the body, in place of that in `contact`. The names are "+x" to "-z" in the
  /// body's axes, or "x", "y" or "z" for both sides. Only the curve and the unloading count.
  std::map<std::string, ContactProperties> sides = {};
};

}  // namespace jounce
