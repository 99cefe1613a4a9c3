#pragma once

#include <algorithm>
#include <vector>

#include "jounce/core/detail/pair_maximum.hpp"
#include "jounce/engine/readings.hpp"

namespace jounce::detail {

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
};

inline void raise(Peak& peak, const PairMaximum& now, double time) {
  if (now.value > peak.value) peak = {now.value, time, {std::min(now.a, now.b)}, {std::max(now.a, now.b)}};
}

}  // namespace jounce::detail
