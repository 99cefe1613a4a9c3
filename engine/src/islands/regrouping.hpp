// Moves bodies between islands, with their contacts, anchors and shares of the ledger.
#pragma once

#include "../state_data.hpp"
#include "../stepping/workspace.hpp"

namespace jounce::detail {

/// Sets `homes` from the islands.
void find_homes(StateData& state);
/// Makes one island for each label. `labels` has one for each of the model's bodies, which counts only if
/// that body is free. Bodies that are a pair in the broad phase, or are tied, must have the same.
void regroup(StateData& state, const std::vector<Index>& labels, Workspace& space);
void unite_islands(StateData& state, Workspace& space);
/// The only island, or else a copy of them all as one.
std::shared_ptr<const Island> as_one_island(const StateData& state);

}  // namespace jounce::detail
