// One contact of a static problem: its forces and its stiffness, for a relative motion of its bodies.
#pragma once

#include "statics.hpp"

namespace jounce::detail {

/// A contact at the present iterate.
struct Linearised {
  /// The first iterate takes every spring as sticking, and as pressed by this force. Zero after it.
  double first_load = 0;
  Mat6 stiffness;
  Vec3 pressure_centre;
  double twist_arm;
  double limit = infinity;
  double rolling_limit = infinity;
  double elastic_work = 0;  ///< The sum of force times depth.
  bool is_kinetic = false;
  AnchorForces friction;

  [[nodiscard]] bool is_first() const { return first_load > 0; }
};

/// The wrench of a unit force.
inline Vec6 line_of(const Vec3& direction, const Vec3& arm) {
  return stacked(direction, arm.cross(direction));
}

/// Sets all of `now` but `first_load` and `is_kinetic`. Returns the normal force.
double linearise_contact(const StaticContact& contact, const Vec6& motion, Linearised& now);
/// Of the anchor.
Shear stretch_of(const StaticContact& contact, const Linearised& now, const Vec6& motion);
/// The gradient of the contact's energy.
Vec6 gradient_of(const StaticContact& contact, const Linearised& now, const Vec6& motion);

}  // namespace jounce::detail
