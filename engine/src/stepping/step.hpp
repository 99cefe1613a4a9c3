// One step of an island: detect contacts, accumulate forces, integrate.
#pragma once

#include "workspace.hpp"

namespace jounce::detail {

/// The bodies at time 0, with no contacts yet.
Island initial_island(std::shared_ptr<const IslandModel> of_bodies);
/// Finds the contacts, the forces and the first step of the island of all bodies, from initial_island().
void start(const IslandModel& model, Island& island, Workspace& space);
/// Goes no further than `until`. Throws RunError if the run cannot be right.
void take_step(const IslandModel& model, Island& island, Workspace& space, double until);

// The stages that follow integration, for restoring a checkpoint.
void detect_contacts(const IslandModel& model, Island& island, Workspace& space);
void accumulate_forces(const IslandModel& model, Island& island, Workspace& space);
void prepare_next_step(const IslandModel& model, Island& island, Workspace& space);

inline DetectionStage detection_stage(const IslandModel& model, Island& island, Workspace& space) {
  return {model,           island.mechanism, island.rows,   island.detection,
          island.contacts, island.crush,     space.workers, space.detection};
}

}  // namespace jounce::detail
