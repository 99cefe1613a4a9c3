// Instruments. They read each settled state, and change nothing in it.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string_view>

#include "../model/names.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"
#include "kinematics.hpp"
#include "trace.hpp"

namespace jounce::detail {

struct ModelData;
struct IslandModel;
struct Island;

/// A point on a body, or in the world.
struct Mount {
  Index body = no_index;
  Vec3 arm = Vec3::Zero();  ///< From the centre of mass in the body's axes, or from the model's origin.
};

/// A Sensor with its names looked up.
struct Instrument {
  SensorType type = SensorType::accelerometer;
  Mount mount;
  Quat axes = Quat::Identity();      ///< In the body's.
  Mount other;                       ///< The far end of a distance, or a joint's point.
  Index element = no_index;          ///< The joint, the belt or the airbag.
  Index segment = no_index;          ///< Of the belt.
  Index holder = no_index;           ///< Whose collider a load cell's body is part of.
  std::vector<Selection::Run> from;  ///< The bodies that a load cell feels, by the whole model's numbers.
  bool permanent = false;

  /// Of a load cell.
  [[nodiscard]] bool feels(Index body) const {
    const auto after = std::ranges::upper_bound(from, body, {}, &Selection::Run::first);
    return after != from.begin() && body - std::prev(after)->first < std::prev(after)->count;
  }
};

struct SensorTable {
  std::vector<Instrument> instruments;
  std::map<std::string_view, Index, std::less<>> by_name;
};

/// An accelerometer at one sample, in world axes and from the model's origin.
struct Waypoint {
  Quat orientation;
  Vec3 position;
  Vec3 velocity;
};

/// What one instrument has seen.
struct Log {
  Trace trace;
  Vec3 initial_velocity;
  SampleStore<Waypoint> path = {};
  std::array<Kinematics, 2> last = {};  ///< The bodies of its two mounts at the last reading.
  double time = 0;                      ///< Of that reading.
};

struct SensorState {
  std::vector<Log> logs;
};

/// What one island adds to a sensor that several feel, at one time. For a load cell it is a reading, and for
/// the end of a distance its position and velocity.
struct PartReading {
  double time;
  Reading value;
};
/// For each of an island's shared sensors, from the start of a window to its end.
using PartReadings = std::vector<std::vector<PartReading>>;

// instruments.cpp
void add_sensors(ModelData& model);
/// Throws InputError for a name that no sensor has.
Index sensor_named(const ModelData& model, std::string_view name);
/// With names and units only.
std::vector<SensorComponent> components_of(const ModelData& model, const Instrument& instrument);

// load_cell.cpp
/// The contact forces that it feels, in world axes, with the torque about the centre of mass.
Wrench felt_by(const IslandModel& model, const Island& island, const Instrument& cell);

// sensors.cpp
/// Called at time 0 and after each step, once the state is settled. Only the island's own logs change.
void read_sensors(const IslandModel& model, const Island& island, SensorState& sensors);
/// Called at the start of a window, and after each step in it.
void read_parts(const IslandModel& model, const Island& island, PartReadings& parts);
/// Logs a distance at a later time. Each end is a position and a velocity.
void log_distance(const ModelData& model, Index sensor, double time, const std::array<Reading, 2>& ends,
                  SensorState& sensors);
/// As if the run ended now.
SensorRecord sensor_record(const ModelData& model, const SensorState& sensors, Index sensor);
/// Removes and returns the samples that later steps cannot change.
SensorRecord take_samples(const ModelData& model, SensorState& sensors, Index sensor);

// shared_sensors.cpp
/// Logs the sensors that several islands feel, through a window. `parts` has an item for each island.
void join_parts(std::span<const Island> islands, std::span<const PartReadings> parts, SensorState& sensors);

}  // namespace jounce::detail
