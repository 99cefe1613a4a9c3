// The right-hand side of the equations of motion: the force elements' wrenches, then Newton and Euler.
#pragma once

#include "workspace.hpp"

namespace jounce::detail {

/// At a trial state, where no history changes.
void evaluate_rates(const ModelData& model, Island& island, Workspace& space, const Doubles& x, double time,
                    Doubles& rates);
/// At the island's own state, after a change in which bodies move or what pushes them.
void refresh_rates(const ModelData& model, Island& island, Workspace& space);
/// At the state that a step has reached, to which anchors, belts and the ledger advance.
void commit_forces(const ModelData& model, Island& island, Workspace& space);

/// One over the longest next step that every element allows.
double element_step_rate(const ModelData& model, Island& island, Workspace& space);

}  // namespace jounce::detail
