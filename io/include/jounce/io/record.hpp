#pragma once

#include <filesystem>
#include <functional>

#include "jounce/engine/simulation.hpp"

namespace jounce::io {

/// Runs a simulation that is at time 0 to its scenario's duration, and writes its trajectory as HDF5.
/// `progress` is told the simulated time a few times a second.
///
/// Throws InputError, leaving any file at `output` as it was, if the trajectory cannot be started there.
/// Throws RunError if the run stops; the frames up to then stay readable.
void record(Simulation& simulation, const std::filesystem::path& output,
            const std::function<void(double)>& progress = {});

}  // namespace jounce::io
