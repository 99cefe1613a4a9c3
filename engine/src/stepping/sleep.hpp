// Optional: touching bodies that have been still for a while are held as they are, forces and all, until
// something that moves touches them.
#pragma once

#include "workspace.hpp"

namespace jounce::detail {

/// Wakes the groups that something touches, and lets those that are still fall asleep.
void update_sleep(const IslandModel& model, Island& island, Workspace& space);
/// Lets the forces skip the contacts between bodies that do not move.
void mark_dormant_contacts(const IslandModel& model, Island& island);
/// Wakes the body and the rest of its group.
void wake(const IslandModel& model, Island& island, Index body);

}  // namespace jounce::detail
