#pragma once

#include <vector>

#include "jounce/engine/readings.hpp"

namespace jounce::detail {

struct StateData;

/// What the run keeps only to explain its results. It has no bearing on the motion.
struct History {
  /// For each body, the force of the hardest impact on an automatic stiffness that has reached it. Empty
  /// unless a sensor could feel one.
  std::vector<Peak> automatic_impacts;
  bool has_automatic_peak_force = false;
  /// The energy that contacts have gained by being rebuilt from other features, and the greatest such jump.
  double rebuilding_error = 0;
  Peak largest_rebuild;
};

/// Once the contacts' peaks have been kept for this step.
void track_automatic_impacts(StateData& state);

/// For a checkpoint that has no history: its hardest contact may have reached any body.
void assume_automatic_impacts(StateData& state);

}  // namespace jounce::detail
