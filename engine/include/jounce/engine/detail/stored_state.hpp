#pragma once

#include "jounce/core/detail/archive.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::detail {

void save_state(const Simulation& simulation, Archive& archive);
/// The simulation's model must be like the one that was saved. If this throws, the simulation is as it was.
void load_state(Simulation& simulation, Archive& archive);

}  // namespace jounce::detail
