#pragma once

#include <memory>

#include "workspace.hpp"

namespace jounce::detail {

/// Boost.Odeint's steppers and their buffers.
class Stepper {
 public:
  explicit Stepper(const Workers& workers);
  ~Stepper();
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;

  /// Advances `state.x` from `state.rates`, by `step` or, under error control, by less. Returns the step
  /// taken.
  double advance(StateData& state, Workspace& space, double step);

 private:
  struct Odeint;
  std::unique_ptr<Odeint> odeint_;
};

}  // namespace jounce::detail
