#pragma once

#include "../state_data.hpp"
#include "../stepping/workspace.hpp"

namespace jounce::detail {

/// Takes all islands on to one later time, no later than `until`. For a lone island that is one step.
void take_shared_step(StateData& state, Workspace& space, double until);

}  // namespace jounce::detail
