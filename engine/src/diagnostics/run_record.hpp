#pragma once

#include <algorithm>
#include <vector>

#include "jounce/core/detail/pair_maximum.hpp"
#include "jounce/engine/readings.hpp"

namespace jounce::detail {

inline std::pair<double, std::size_t> order_of(const JointBreak& broken) {
  return {broken.time, broken.joint};
}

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

  /// Takes another island's peaks and steps, where they go beyond its own.
  void include(const RunRecord& other) {
    const auto keep_greater = [](Peak& own, const Peak& others) {
      if (others.value > own.value) own = others;
    };
    const Summary& more = other.summary;
    if (more.peak_force.value > summary.peak_force.value)
      has_automatic_peak_force = other.has_automatic_peak_force;
    for (const auto peak : {&Summary::deepest_overlap, &Summary::deepest_overlap_share, &Summary::peak_force,
                            &Summary::stiffening})
      keep_greater(summary.*peak, more.*peak);
    keep_greater(coarsest_impact, other.coarsest_impact);
    keep_greater(largest_rebuild, other.largest_rebuild);
    summary.shortest_step =
        summary.steps == 0 ? more.shortest_step : std::min(summary.shortest_step, more.shortest_step);
    summary.longest_step = std::max(summary.longest_step, more.longest_step);
    summary.steps = std::max(summary.steps, more.steps);
    std::vector<JointBreak> breaks;
    std::ranges::set_union(summary.breaks, more.breaks, std::back_inserter(breaks), {}, order_of, order_of);
    summary.breaks = std::move(breaks);
    starting_overlap_share = std::max(starting_overlap_share, other.starting_overlap_share);
  }
};

inline void raise(Peak& peak, const PairMaximum& now, double time) {
  if (now.value > peak.value) peak = {now.value, time, {std::min(now.a, now.b)}, {std::max(now.a, now.b)}};
}

}  // namespace jounce::detail
