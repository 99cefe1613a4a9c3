// Keeps RK4 stable. It caps the damping of resting contacts and slight impacts on crowded bodies (those that
// touch several others), whose dampers would otherwise add up and set the step.
#pragma once

#include "island.hpp"

namespace jounce::detail {

struct StabilityChunk {
  PairMaximum quickest;
  std::vector<Index> tightened;   ///< Bodies with a new bound, which is among the highest.
  std::vector<Index> overdamped;  ///< Bodies whose dampers would decide the step; not in `quickest`.
};

struct DampingStage {
  const IslandModel& model;
  TuningContext context;
  std::uint64_t steps;
  double energy_in_play;
  const SleepState& sleep;
  bool has_user_forces;
  StateVector& rows;
  ContactSet& contacts;
};

/// Sets each body's damping cap, and the contacts' `stability_rate` with those caps in force.
void cap_damping(const DampingStage& stage, const Workers& workers, PerChunk<StabilityChunk>& scratch);

}  // namespace jounce::detail
