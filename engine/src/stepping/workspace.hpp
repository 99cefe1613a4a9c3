#pragma once

#include "contact_tuning.hpp"
#include "damping_caps.hpp"
#include "integrator.hpp"
#include "jounce/dynamics/detail/mechanism_step_limit.hpp"

namespace jounce::detail {

/// Threads, the user's forces, and scratch space, of which nothing outlives a step but its capacity.
struct Workspace {
  explicit Workspace(int threads) : workers(threads), stepper(workers) {}

  /// Before it serves another island, whose rows and joints lie where these have left numbers unread.
  void change_island() {
    wrenches.clear();
    mechanism = {};
    element_bounds.clear();
  }

  Workers workers;
  UserForces user_forces;
  Stepper stepper;

  Doubles wrenches;  ///< Zero between evaluations.
  DetectionScratch detection;
  PerChunk<Totals> contact_totals;
  MechanismScratch mechanism;
  std::vector<ElementBound> element_bounds;
  TuningScratch tuning;
  PerChunk<StabilityChunk> stability;
  std::vector<Index> sleep_parents;
  std::vector<Index> sleep_ranks;
  std::vector<std::uint8_t> restless;

  // For the islands.
  std::vector<double> paces;
  std::vector<Island> before_window;
  std::vector<std::unique_ptr<Workspace>> single_threaded;
};

inline MechanismElement mechanism_element(const IslandModel& model, Island& island, Workspace& space) {
  return {model.mechanism, island.mechanism, space.mechanism};
}

}  // namespace jounce::detail
