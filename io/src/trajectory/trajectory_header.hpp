// The parts of a trajectory that are not frames.
#pragma once

#include "hdf5.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::io {

/// The scenario, and the bodies' names, masses and shapes.
void write_header(const hdf5::Handle& file, const Model& model, const std::string& scenario_text);

/// With the unit of each one's first coordinate.
void write_joint_names(const hdf5::Handle& file, const std::vector<Joint>& joints);

/// The run's peaks and warnings, and why it stopped if it did. `legacy_reason` is why version 1.0 chose the
/// contact stiffness, if it did.
void write_summary(const hdf5::Handle& file, const Simulation& simulation, const std::string& failure,
                   const std::string& legacy_reason);

}  // namespace jounce::io
