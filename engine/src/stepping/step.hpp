// One step of an island: detect contacts, accumulate forces, integrate.
#pragma once

#include "workspace.hpp"

namespace jounce::detail {

/// The bodies at time 0, with no contacts yet.
Island initial_island(const ModelData& model);
/// Finds the contacts, the forces and the first step of an island from initial_island().
void start(const ModelData& model, Island& island, Workspace& space);
/// Goes no further than `until`. Throws RunError if the run cannot be right.
void take_step(const ModelData& model, Island& island, Workspace& space, double until);

// The stages that follow integration, for restoring a checkpoint.
void detect_contacts(const ModelData& model, Island& island, Workspace& space);
void accumulate_forces(const ModelData& model, Island& island, Workspace& space);
void prepare_next_step(const ModelData& model, Island& island, Workspace& space);

inline DetectionStage detection_stage(const ModelData& model, Island& island, Workspace& space) {
  return {model,           island.mechanism, island.rows,    island.detection,
          island.contacts, space.workers,    space.detection};
}

}  // namespace jounce::detail
