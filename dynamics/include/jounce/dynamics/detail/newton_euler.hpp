#pragma once

#include "jounce/core/detail/rigid_state.hpp"
#include "jounce/dynamics/mass_properties.hpp"

namespace jounce::detail {

/// Throws InputError for a tensor that no real body has.
void check_inertia(const Mat3& inertia);

/// It may point to `tensor`, which is filled in.
Mobility mobility_of(const MassProperties& body, InertiaTensor& tensor);

/// Euler's equations, with the spin, the torque and the result in world axes.
Vec3 angular_acceleration(const RigidState& state, const InertiaTensor& tensor, const Vec3& torque);

/// Newton's and Euler's equations, and q' = q (0, w) / 2, into a row of rates.
inline void write_rates(const RigidState& state, const Mobility& mobility, const Wrench& load,
                        const Vec3& gravity, double* rates) {
  const Vec3 spin = state.spin();
  const Quat turn = state.orientation();
  vector_at(rates + row::position) = state.velocity();
  vector_at(rates + row::velocity) = gravity + mobility.inverse_mass * load.force;
  vector_at(rates + row::spin) = mobility.tensor == nullptr
                                     ? Vec3(mobility.most_turning * load.torque)
                                     : angular_acceleration(state, *mobility.tensor, load.torque);
  rates[row::damping_cap] = 0;
  // With the spin in world axes, the product is taken from the left.
  vector_at(rates + row::orientation) = 0.5 * (turn.w() * spin + spin.cross(turn.vec()));
  rates[row::orientation + 3] = -0.5 * spin.dot(turn.vec());
}

inline double kinetic_energy(const RigidState& state, const Mobility& mobility) {
  const double moving = state.velocity().squaredNorm() / mobility.inverse_mass;
  if (mobility.tensor == nullptr) return 0.5 * (moving + state.spin().squaredNorm() / mobility.most_turning);
  const Vec3 w_B = state.orientation().conjugate() * Vec3(state.spin());
  return 0.5 * (moving + w_B.dot(mobility.tensor->inertia * w_B));
}

}  // namespace jounce::detail
