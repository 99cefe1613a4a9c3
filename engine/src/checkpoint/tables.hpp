// The parts of the physical state that have files of their own.
#pragma once

#include "../state_data.hpp"
#include "table_io.hpp"

namespace jounce::detail {

// crush_tables.cpp
void save_crush(const IslandModel& model, const Island& island, PhysicalState& tables);
/// Once the bodies are in place, and before contacts are detected. `shift` is added to each position.
void restore_crush(const IslandModel& model, const PhysicalState& tables, Island& island);

// sensor_tables.cpp
void save_sensors(const SensorState& sensors, PhysicalState& tables);
void restore_sensors(const PhysicalState& tables, const Vec3& shift, SensorState& sensors);

}  // namespace jounce::detail
