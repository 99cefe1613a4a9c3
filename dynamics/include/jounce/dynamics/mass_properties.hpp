#pragma once

#include "jounce/core/pose.hpp"

namespace jounce {

struct MassProperties {
  double mass = 0;                     ///< [kg]
  Vec3 center_of_mass = Vec3::Zero();  ///< In the body's frame [m].
  Mat3 inertia = Mat3::Zero();         ///< About the centre of mass, in the body's axes [kg m^2].
};

}  // namespace jounce
