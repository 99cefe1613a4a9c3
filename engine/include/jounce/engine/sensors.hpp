// Instruments, and what they record. The fields of Sensor are the keys of docs/reference/sensors.md.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce {

enum class SensorType : std::uint8_t {
  accelerometer,
  gyro,
  load_cell,
  joint_load,
  belt_force,
  distance,
  crush,
  joint_position,
  airbag_pressure
};

/// Points and axes are given in the world, on the bodies as written, and then move with their body. Each type
/// reads only its own fields.
struct Sensor {
  std::string name;
  SensorType type = SensorType::accelerometer;
  std::string body = {};
  std::optional<Vec3> point = {};        ///< By default the centre of mass, or the joint's point.
  std::optional<Quat> orientation = {};  ///< By default the body's axes.
  std::string from = {};  ///< The body, group or material that a load cell feels; empty for all.
  std::string joint = {};
  std::string belt = {};
  std::optional<int> segment = {};                 ///< Of the belt. By default the tightest at each instant.
  std::array<std::string, 2> bodies = {};          ///< The ends of a distance; "world" is one.
  std::optional<std::array<Vec3, 2>> points = {};  ///< By default their centres of mass.
  bool permanent = false;                          ///< Reads the crush that would stay without the load.
  std::string code = {};                           ///< Of its place in ISO-MME, for an export.
  std::string mount = {};  ///< What it is on, such as "head" or "vehicle", for the analysis.
  std::string occupant = {};
  std::string airbag = {};
  std::string dummy = {};  ///< Whose limits apply: "mid_size_male", as by default, "small_female" or "other".
};

struct SensorComponent {
  std::string name;  ///< Such as "x" or "my".
  std::string unit;  ///< SI, such as "m/s2".
  std::vector<double> values = {};
  double now = 0;  ///< At the present instant, not filtered.
  /// The value of greatest magnitude so far, between samples and steps too.
  double peak = 0;
  double peak_time = 0;
};

/// Evenly spaced samples of one sensor, free of aliasing and of delay.
struct SensorRecord {
  double rate = 0;        ///< Samples a second.
  std::size_t first = 0;  ///< The number of samples before these.
  std::vector<SensorComponent> components = {};
  /// The greatest length of the first three components, or of the only one.
  double resultant_peak = 0;
  double resultant_peak_time = 0;
  std::string body = {};  ///< Whose axes it turns with; may be empty.

  // Of an accelerometer only.
  std::vector<Quat> orientation = {};    ///< Its axes in the world's, at each sample.
  Vec3 initial_velocity = Vec3::Zero();  ///< Of its point at time 0, in world axes.
  /// Of its point in the world, at each sample. Like the axes, they are not filtered.
  std::vector<Vec3> position = {};
  std::vector<Vec3> velocity = {};

  [[nodiscard]] std::size_t size() const { return components.empty() ? 0 : components.front().values.size(); }
  [[nodiscard]] double time(std::size_t sample) const { return static_cast<double>(first + sample) / rate; }
};

}  // namespace jounce
