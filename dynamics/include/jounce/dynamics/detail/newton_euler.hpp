#pragma once

#include <cstring>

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
/// rates. It runs for every body at every stage, so it takes four numbers at a time.
inline void write_rates(const double* __restrict state, const InverseInertia& inverse,
                        const double* __restrict wrench, const Vec3& gravity, double* __restrict rates) {
  using Four = double __attribute__((vector_size(32)));
  const auto put = [&](std::size_t at, const Four& numbers) {
    std::memcpy(rates + at, &numbers, sizeof numbers);
  };
  const double per_mass = inverse.inverse_mass;
  const double per_moment = inverse.max_inverse_moment;
  static_assert(row::position == 0 && row::velocity == 3 && row::spin == 6 && row::damping_cap == 9);
  std::memcpy(rates + row::position, state + row::velocity, sizeof(Four));
  Four pushes;
  std::memcpy(&pushes, wrench, sizeof pushes);
  put(row::velocity, Four{gravity.x(), gravity.y(), gravity.z(), 0} +
                         Four{per_mass, per_mass, per_mass, per_moment} * pushes);
  rates[row::spin + 1] = per_moment * wrench[4];
  rates[row::spin + 2] = per_moment * wrench[5];
  rates[row::damping_cap] = 0;
  // With the spin in world axes, the product is taken from the left.
  const double* w = state + row::spin;
  Four q;
  std::memcpy(&q, state + row::orientation, sizeof q);
  put(row::orientation, w[0] * Four{0.5, -0.5, 0.5, -0.5} * Four{q[3], q[2], q[1], q[0]} +
                            w[1] * Four{0.5, 0.5, -0.5, -0.5} * Four{q[2], q[3], q[0], q[1]} +
                            w[2] * Four{-0.5, 0.5, 0.5, -0.5} * Four{q[1], q[0], q[3], q[2]});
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
