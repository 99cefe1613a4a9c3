// A tyre is the shape of a hub that does not spin, so its contacts last while it rolls. The wheel's spin is a
// surface velocity, and friction's moment about the axle goes to the wheel. Rolling lets the friction anchor
// relax, which gives the linear tyre with a relaxation length (Pacejka, Tyre and Vehicle Dynamics, ch. 7).
#pragma once

#include <map>
#include <optional>

#include "jounce/dynamics/detail/rigid_state.hpp"
#include "jounce/dynamics/mechanism.hpp"

namespace jounce::detail {

/// Vectors are in the hub's axes, from its centre of mass.
struct TyreData {
  Index wheel = no_index;
  Vec3 centre = Vec3::Zero();
  Vec3 axle = Vec3::UnitY();
  double radius = 0;
  Tyre keys;

  /// With this the side force builds up over one radius of rolling, as on real tyres.
  [[nodiscard]] double shear_stiffness() const { return keys.cornering_stiffness / radius; }
  /// Whether a place is where the body over it bears instead.
  [[nodiscard]] bool is_covered(const Vec3& place) const {
    return keys.covered && keys.covered->dot(place - centre) > -radius / 4;
  }
};

/// By the number of the hub.
using Tyres = std::map<Index, TyreData>;

}  // namespace jounce::detail
