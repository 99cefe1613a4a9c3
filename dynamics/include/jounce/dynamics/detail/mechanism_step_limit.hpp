// The step that the joints, springs and belts allow: stability together with the contacts on the same bodies,
// and the resolution of their motion.
#pragma once

#include "jounce/dynamics/detail/constraints.hpp"
#include "jounce/dynamics/detail/tolerances.hpp"

namespace jounce::detail {

/// What some springs and dampers add to a highest eigenvalue.
struct Rates {
  double squared = 0;  ///< Of the frequency.
  double held = 0;     ///< The rate of the dampers that go with a stiff spring,
  double damped = 0;   ///< and of the others.

  Rates& operator+=(const Rates& other) {
    return *this = {squared + other.squared, held + other.held, damped + other.damped};
  }
  friend Rates operator*(double factor, const Rates& r) {
    return {factor * r.squared, factor * r.held, factor * r.damped};
  }
};

/// What the joints, springs and belts on one body add up to.
struct ElementBound {
  Rates alone;          ///< Were it unjointed.
  Rates felt;           ///< With the mass that is rigidly jointed to it.
  double followed = 0;  ///< The square of the rate that the step must follow closely.
  double strongest = 0;
  Index culprit = 0;

  // The stiffness that the joints' loads give it as it moves, as tension does a string.
  Mat3 turning = Mat3::Zero();
  double twisting = 0;  ///< The same about any axis.
  double sliding = 0;   ///< Between a shift and a turn.
  double shifting = 0;
};

/// What the limit depends on, beside the mechanism.
struct StepSurroundings {
  const Tolerances& tolerances;
  double lookahead_time;
  double last_step;
  double gravity;
  double energy_in_play;
  std::span<const BodyStability> contact_bounds;
  const IsAsleep& stays_asleep;
};

/// Sets `state.step_rate`, and keeps the peaks that warnings are made from. It follows a commit.
void limit_step(const MechanismElement& element, const StateVector& rows, const StepSurroundings& around,
                std::vector<ElementBound>& scratch);

/// A bound on the greatest eigenvalue of a symmetric matrix, at most a third too high.
inline double greatest_eigenvalue_bound(const Mat3& matrix) {
  return std::sqrt(Mat3(matrix * matrix).norm());
}

/// The inverse inertia of up to three of a joint's coordinates, from `first` on, that one of its bodies
/// gives.
inline Mat3 inverse_inertia_of(const Mat6& wrenches, int first, int count, const Mat6& inverse_mass) {
  Eigen::Matrix<double, 6, 3> lines = Eigen::Matrix<double, 6, 3>::Zero();
  for (int i = 0; i < count; ++i) lines.col(i) = wrenches.col(first + i);
  return lines.transpose() * (inverse_mass * lines);
}

}  // namespace jounce::detail
