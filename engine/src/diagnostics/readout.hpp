// Turns a state into what users read. Nothing here changes it.
#pragma once

#include "../stepping/island.hpp"

namespace jounce::detail {

BodyState body_state(const IslandModel& model, const double* x, Index body);
JointReading joint_reading(const IslandModel& model, const Island& island, Index joint);
Energy energy_of(const ModelData& model, std::span<const Island> islands);
ContactForces contact_forces(const ModelData& model, std::span<const Island> islands, bool with_samples);
/// In damage.cpp. `all` has every body.
std::vector<Damage> damage_of(const ModelData& model, const Island& all);
/// Of them all, with no `automatic_impacts`.
RunRecord record_of(std::span<const Island> islands);

}  // namespace jounce::detail
