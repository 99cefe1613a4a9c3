// The parts of a trajectory that are not frames.
#pragma once

#include "hdf5.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::io {

/// The scenario, and the bodies' names, masses and shapes.
void write_header(const hdf5::Handle& file, const Model& model, const std::string& scenario_text);

/// The run's peaks and warnings, and why it stopped if it did.
void write_summary(const hdf5::Handle& file, const Simulation& simulation, const std::string& failure);

}  // namespace jounce::io
