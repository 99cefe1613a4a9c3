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
/// rates. The row is written in pairs, as it is read: numbers that are stored singly and loaded together stall
/// the processor.
inline void write_rates(const double* __restrict state, const InverseInertia& inverse,
                        const double* __restrict wrench, const Vec3& gravity, double* __restrict rates) {
  using Two = double __attribute__((vector_size(16)));
  const auto put = [&](std::size_t at, Two pair) { std::memcpy(rates + at, &pair, sizeof pair); };
  const double* v = state + row::velocity;
  const double* w = state + row::spin;
  const double* q = state + row::orientation;
  static_assert(row::position == 0 && row::velocity == 3 && row::spin == 6 && row::damping_cap == 9);
  put(0, Two{v[0], v[1]});
  put(2, Two{v[2], gravity.x() + inverse.inverse_mass * wrench[0]});
  put(4, Two{gravity.y(), gravity.z()} + inverse.inverse_mass * Two{wrench[1], wrench[2]});
  put(6, inverse.max_inverse_moment * Two{wrench[3], wrench[4]});
  put(8, Two{inverse.max_inverse_moment * wrench[5], 0});
  // With the spin in world axes, the product is taken from the left.
  put(row::orientation,
      0.5 * (q[3] * Two{w[0], w[1]} + Two{w[1], w[2]} * Two{q[2], q[0]} - Two{w[2], w[0]} * Two{q[1], q[2]}));
  put(row::orientation + 2, 0.5 * (w[2] * Two{q[3], -q[2]} + w[0] * Two{q[1], -q[0]} - w[1] * Two{q[0], q[1]}));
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
