#pragma once

#include "jounce/dynamics/detail/rigid_state.hpp"
#include "jounce/dynamics/mass_properties.hpp"

namespace jounce::detail {

/// Throws InputError for a tensor that no real body has.
void check_inertia(const Mat3& inertia);

/// The result may point to `tensor`, which is filled in.
InverseInertia inverse_inertia_of(const MassProperties& body, InertiaTensor& tensor);

/// In world axes, about the centre of mass.
Mat6 mass_matrix(const RigidState& state, const InverseInertia& inverse);
Mat6 inverse_mass_matrix(const RigidState& state, const InverseInertia& inverse);

/// Euler's equations, w' = I^-1 (T - w x I w), with the spin w, the torque T and the result in world axes.
Vec3 angular_acceleration(const RigidState& state, const InertiaTensor& tensor, const Vec3& torque);

/// Newton's and Euler's equations, and q' = (0, w) q / 2, from a body's row and its wrench into a row of
/// rates. It uses scalars, since 3-vectors that are stored in pieces and loaded whole stall the processor.
inline void write_rates(const double* __restrict state, const InverseInertia& inverse,
                        const double* __restrict wrench, const Vec3& gravity, double* __restrict rates) {
  const double* spin = state + row::spin;
  const double* turn = state + row::orientation;
  for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    rates[row::position + i] = state[row::velocity + i];
    rates[row::velocity + i] = gravity[i] + inverse.inverse_mass * wrench[i];
    rates[row::spin + i] = inverse.max_inverse_moment * wrench[3 + i];
    // With the spin in world axes, the product is taken from the left.
    rates[row::orientation + i] = 0.5 * (turn[3] * spin[i] + spin[j] * turn[k] - spin[k] * turn[j]);
  }
  rates[row::damping_cap] = 0;
  rates[row::orientation + 3] = -0.5 * (spin[0] * turn[0] + spin[1] * turn[1] + spin[2] * turn[2]);
  if (inverse.tensor != nullptr) {
    vector_at(rates + row::spin) = angular_acceleration({state, 0}, *inverse.tensor, Vec3(wrench + 3));
  }
}

inline double kinetic_energy(const RigidState& state, const InverseInertia& inverse) {
  const double moving = state.velocity().squaredNorm() / inverse.inverse_mass;
  if (inverse.tensor == nullptr)
    return 0.5 * (moving + state.spin().squaredNorm() / inverse.max_inverse_moment);
  const Vec3 w_B = state.orientation().conjugate() * Vec3(state.spin());
  return 0.5 * (moving + w_B.dot(inverse.tensor->inertia * w_B));
}

}  // namespace jounce::detail
