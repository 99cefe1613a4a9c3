// The right-hand side of the equations of motion: the force elements' wrenches, then Newton and Euler, then
// the joints' reactions.
#pragma once

#include "workspace.hpp"

namespace jounce::detail {

/// Evaluates dx/dt at a trial state. No history changes.
void evaluate_rates(const IslandModel& model, Island& island, Workspace& space, const Doubles& x, double time,
                    Doubles& rates);
/// Evaluates the island's own rates again, after a change in which bodies move or what pushes them.
void refresh_rates(const IslandModel& model, Island& island, Workspace& space);
/// Evaluates the rates at the end of an accepted step, and advances anchors, belts and the ledger to it.
void commit_forces(const IslandModel& model, Island& island, Workspace& space, double step_length);

/// One over the longest next step that every element allows.
double element_step_rate(const IslandModel& model, Island& island, Workspace& space);

}  // namespace jounce::detail
