#pragma once

#include "jounce/engine/readings.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {

/// None until the run has ended. Throws InputError.
std::vector<Damage> stored_damage(const TrajectoryReader& trajectory);

}  // namespace jounce::io
