#pragma once

#include "jounce/core/detail/rigid_state.hpp"
#include "jounce/dynamics/mass_properties.hpp"

namespace jounce::detail {

/// Throws InputError for a tensor that no real body has.
void check_inertia(const Mat3& inertia);

Mobility mobility_of(const MassProperties& body);

/// Newton's and Euler's equations, and q' = q (0, w) / 2, into a row of rates.
inline void write_rates(const RigidState& state, const MassProperties& body, const Mobility& mobility,
                        const Wrench& load, const Vec3& gravity, double* rates) {
  const Vec3 spin = state.spin();
  const Quat turn = state.orientation();
  vector_at(rates + row::position) = state.velocity();
  vector_at(rates + row::velocity) = gravity + mobility.inverse_mass * load.force;
  if (mobility.isotropic) {
    vector_at(rates + row::spin) = mobility.most_turning * load.torque;
  } else {
    // Within a step the quaternion is not quite of unit length.
    const Mat3 R_WB = turn.normalized().toRotationMatrix();
    const Vec3 w_B = R_WB.transpose() * spin;
    const Vec3 net_B = R_WB.transpose() * load.torque - w_B.cross(body.inertia * w_B);
    vector_at(rates + row::spin) = R_WB * (mobility.inverse_inertia * net_B);
  }
  rates[row::damping_cap] = 0;
  // With the spin in world axes, the product is taken from the left.
  vector_at(rates + row::orientation) = 0.5 * (turn.w() * spin + spin.cross(turn.vec()));
  rates[row::orientation + 3] = -0.5 * spin.dot(turn.vec());
}

inline double kinetic_energy(const RigidState& state, const MassProperties& body, const Mobility& mobility) {
  const double moving = body.mass * state.velocity().squaredNorm();
  if (mobility.isotropic) return 0.5 * (moving + body.inertia(0, 0) * state.spin().squaredNorm());
  const Vec3 w_B = state.orientation().conjugate() * Vec3(state.spin());
  return 0.5 * (moving + w_B.dot(body.inertia * w_B));
}

}  // namespace jounce::detail
