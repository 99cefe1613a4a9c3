#pragma once

#include <utility>

#include "jounce/dynamics/detail/mechanism_step_limit.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {

/// Collects the limits of one element after another.
struct StepLimiter {
  const Mechanism& mechanism;
  MechanismState& state;
  const StateVector& rows;
  const StepSurroundings& around;
  std::vector<ElementBound>& bounds;  ///< For each body.
  Index element = 0;

  [[nodiscard]] double per_step() const { return around.last_step > 0 ? 1 / around.last_step : 0; }
  [[nodiscard]] Mat6 inverse_mass_alone(Index body) const {
    return inverse_mass_matrix(rows.body(body), mechanism.inverse_inertias[body]);
  }
  [[nodiscard]] Mat6 inverse_mass_felt(Index body) const {
    return felt_inverse_mass(mechanism, state, rows.x.data(), body);
  }

  void need(double rate) const { need(rate, element); }
  void need(double rate, Index of_element) const {
    if (!(rate > 0)) return;
    state.step_rates[of_element] = std::max(state.step_rates[of_element], rate);
    state.step_rate.offer(rate, of_element, rows.time);
  }

  void add(Index body, const Rates& alone, const Rates& felt) const {
    ElementBound& bound = bounds[body];
    bound.alone += alone;
    bound.felt += felt;
    const double strength = felt.squared + square(felt.damped);
    if (strength > bound.strongest) std::tie(bound.strongest, bound.culprit) = std::pair(strength, element);
  }
};

void limit_joint(const StepLimiter& limiter, Index index, const JointPose& pose);
void limit_spring(const StepLimiter& limiter, Index index);
void limit_belt(const StepLimiter& limiter, Index index);

}  // namespace jounce::detail
