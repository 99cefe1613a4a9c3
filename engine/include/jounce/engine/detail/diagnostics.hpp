// How far a run's readings can be trusted, and what limits its step.
#pragma once

#include <string>

#include "jounce/engine/simulation.hpp"

namespace jounce::detail {

/// The hardest impact on an automatic stiffness that has reached a sensor, as about the most that it can have
/// added to the reading: in m/s^2 for an accelerometer, and in N for a sensor of force. Zero for the others.
Peak automatic_impact(const Simulation& simulation, std::size_t sensor);

/// Whether the summary's peak force is that of an impact on an automatic stiffness.
bool has_automatic_peak_force(const Simulation& simulation);

/// Whether a force that was added from C++ or Python has acted.
bool has_user_forces(const Simulation& simulation);

struct StepLimit {
  double step = 0;     ///< [s]
  std::string cause;   ///< Such as "the spring 'coil'".
  std::string remedy;  ///< What would lengthen it, as a sentence.
};

/// The strictest limit on the step at present, the interval of the frames included.
StepLimit step_limit(const Simulation& simulation);

/// Empty unless the rest of the run would take a day or more, at `seconds_per_step` of wall time.
std::string long_run_warning(const Simulation& simulation, double seconds_per_step);

}  // namespace jounce::detail
