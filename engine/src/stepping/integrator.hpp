#pragma once

#include <functional>
#include <memory>

#include "island.hpp"

namespace jounce::detail {

/// Boost.Odeint's steppers and their buffers.
class Stepper {
 public:
  /// Writes dx/dt at `x` and `time` into `rates`.
  using System = std::function<void(const Doubles& x, Doubles& rates, double time)>;

  explicit Stepper(const Workers& workers);
  ~Stepper();
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;

  /// Advances `rows.x` from `rows.rates`, by `step` or, under error control, by less. Returns the step taken.
  double advance(const IslandModel& model, const System& system, double step, StateVector& rows,
                 StepControl& control);

 private:
  struct Odeint;
  std::unique_ptr<Odeint> odeint_;
};

}  // namespace jounce::detail
