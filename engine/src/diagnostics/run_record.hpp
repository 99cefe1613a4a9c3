#pragma once

#include <algorithm>
#include <vector>

#include "jounce/core/detail/pair_maximum.hpp"
#include "jounce/engine/readings.hpp"

namespace jounce::detail {

/// A contact on a jointed body, from when it began to press.
struct JointedImpact {
  struct Stopping {
    double impulse = 0;
    double change = 0;
    double time = 0;
  };

  Index other = no_index;
  double start = 0;
  double speed = 0;  ///< The peak speed.
  double depth = 0;  ///< The peak depth.
  double impulse = 0;
  double change = 0;       ///< The change of speed that the impulse would give the two bodies alone.
  Stopping stopping = {};  ///< Up to the greatest depth.
  bool has_turned = false;
};

struct HeavyImpact {
  double excess = 0;  ///< The jointed mass, over the mass that the damper was tuned for.
  double time = 0;
  Index body = 0;
  Index other = 0;
};

/// What a run keeps only to report and explain its results.
struct RunRecord {
  Summary summary;
  Peak coarsest_impact;  ///< Its frequency times a stated step.
  double starting_overlap_share = 0;
  /// For each body, the force of the hardest impact on an automatic stiffness that has reached it. Empty
  /// unless a sensor could feel one.
  std::vector<Peak> automatic_impacts;
  bool has_automatic_peak_force = false;
  /// The energy that contacts have gained by being rebuilt from other features, and the greatest such jump.
  double rebuilding_error = 0;
  Peak largest_rebuild;
  std::vector<JointedImpact> jointed_impacts;  ///< For each body, if there are joints.
  HeavyImpact heaviest_impact;
};

inline void raise(Peak& peak, const PairMaximum& now, double time) {
  if (now.value > peak.value) peak = {now.value, time, {std::min(now.a, now.b)}, {std::max(now.a, now.b)}};
}

}  // namespace jounce::detail
