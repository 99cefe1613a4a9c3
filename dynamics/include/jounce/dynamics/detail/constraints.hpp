// The rigid part of the joints. Each evaluation solves for the reactions that keep the accelerations
// consistent, and each step ends by projecting away what drift is left. docs/reference/joints.md has the
// method.
#pragma once

#include <functional>

#include "jounce/dynamics/detail/mechanism_element.hpp"

namespace jounce::detail {

using IsAsleep = std::function<bool(Index body)>;

/// Adds the reactions to the bodies' accelerations in `stage.rates`. The element must have been evaluated at
/// this stage. Returns the power of the motors, and of driven bodies through the joints.
double hold_joints(const MechanismElement& element, const Stage& stage, const IsAsleep& is_asleep);
/// Keeps the loads that hold_joints() has just found at an accepted state.
void record_joint_loads(const MechanismElement& element, const Workers& workers, const IsAsleep& is_asleep);

/// Projects the poses and velocities onto the constraints, and measures the inertias for the next step. If
/// the constraints cannot all hold, returns those that conflict, counting the joints and then the couplings.
std::vector<Index> settle_joints(const MechanismElement& element, StateVector& rows, double table_time,
                                 const Workers& workers, const IsAsleep& is_asleep);

/// A free body's acceleration under a unit wrench, with whatever is rigidly jointed to it.
Mat6 felt_inverse_mass(const Mechanism& mechanism, const MechanismState& state, const double* x, Index body);

/// Coordinates that a joint is to start with. One that is absent stays as near as it can to what it is.
using StatedCoordinates = std::array<std::optional<double>, 3>;

/// Moves the bodies until the joints have the stated positions and velocities, and sets each joint's `start`.
/// An assembly that floats keeps its first body's motion. Returns the joints whose positions, or else
/// velocities, cannot be had.
struct PosingFailure {
  std::vector<Index> joints;
  bool is_of_velocity = false;
};
PosingFailure pose_joints(Mechanism& mechanism, std::span<const StatedCoordinates> positions,
                          std::span<const StatedCoordinates> velocities, double* x);

}  // namespace jounce::detail
