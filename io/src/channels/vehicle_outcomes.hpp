#pragma once

#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {

std::vector<VehicleOutcome> vehicle_outcomes(const TrajectoryReader& trajectory,
                                             const std::vector<analysis::Channel>& channels);

}  // namespace jounce::io
