// Stops a run that cannot be right, by throwing RunError, and lists the warnings for one that goes on.
#pragma once

#include <string>
#include <vector>

#include "../stepping/island.hpp"

namespace jounce::detail {

// guards.cpp
void require_finite_motion(const IslandModel& model, const Island& island);
/// Called before each step.
void require_sound_step(const IslandModel& model, Island& island, double step);
/// Called after each step: balances the ledger, and updates the record.
void check_result(const IslandModel& model, Island& island);
std::vector<std::string> warnings(const IslandModel& model, const Island& island);
/// The energy that the ledger's error is measured against.
double ledger_scale(const IslandModel& model, const Island& island);
/// The same, or else the work of a motor.
double ledger_error_scale(const IslandModel& model, const Island& island);

// Each in the file of its name.
void track_automatic_impacts(const IslandModel& model, Island& island);
void add_mechanism_warnings(const IslandModel& model, const Island& island,
                            std::vector<std::string>& warnings);
/// In mechanism_warnings.cpp too. `conflicting` is what settle_joints() returned.
void require_agreement(const IslandModel& model, const Island& island, const std::vector<Index>& conflicting);
void require_stops_to_hold(const IslandModel& model, const Island& island);
void add_crush_warnings(const ModelData& model, const CrushState& crush, std::vector<std::string>& warnings);

}  // namespace jounce::detail
