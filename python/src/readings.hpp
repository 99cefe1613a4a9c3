// A simulation's readings in the layouts that jounce/_simulation.py takes apart.
#pragma once

#include "jounce/engine/simulation.hpp"
#include "support.hpp"

namespace jounce::python {

Array body_row(const BodyState& body);
Array body_rows(const Simulation& simulation);
Array joint_row(const JointReading& joint);
Array joint_rows(const Simulation& simulation);
Array contact_force_rows(const Simulation& simulation);
Array pair_rows(const Simulation& simulation);
Array contact_rows(const Simulation& simulation);
py::tuple energy_terms(const Simulation& simulation);
py::tuple summary_figures(const Simulation& simulation);
/// The rows of time and values, the rate, and the components' names and units.
py::tuple sensor_samples(const SensorRecord& record);

}  // namespace jounce::python
