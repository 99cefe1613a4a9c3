// Turns a state into what users read. Nothing here changes it.
#pragma once

#include "../stepping/island.hpp"

namespace jounce::detail {

BodyState body_state(const ModelData& model, const double* x, Index body);
JointReading joint_reading(const ModelData& model, const Island& island, Index joint);
Energy energy_of(const ModelData& model, const Island& island);
ContactForces contact_forces(const ModelData& model, const Island& island, bool with_samples);

}  // namespace jounce::detail
