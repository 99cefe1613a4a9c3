#pragma once

#include "contact_tuning.hpp"
#include "damping_caps.hpp"
#include "integrator.hpp"
#include "jounce/dynamics/detail/mechanism_element.hpp"

namespace jounce::detail {

/// Threads, the user's forces, and scratch space, of which nothing outlives a step but its capacity.
struct Workspace {
  explicit Workspace(int threads) : workers(threads), stepper(workers) {}

  Workers workers;
  UserForces user_forces;
  Stepper stepper;

  Doubles wrenches;  ///< Zero between evaluations.
  DetectionScratch detection;
  PerChunk<Totals> contact_totals;
  std::vector<JointEffect> joint_effects;
  TuningScratch tuning;
  PerChunk<StabilityChunk> stability;
  std::vector<Index> sleep_parents;
  std::vector<Index> sleep_ranks;
  std::vector<std::uint8_t> restless;
};

}  // namespace jounce::detail
