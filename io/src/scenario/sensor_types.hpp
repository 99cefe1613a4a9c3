#pragma once

#include <array>
#include <string_view>

namespace jounce::io {

/// In the order of SensorType.
inline constexpr std::array<std::string_view, 9> sensor_type_names{
    "accelerometer", "gyro",  "load_cell",      "joint_load",     "belt_force",
    "distance",      "crush", "joint_position", "airbag_pressure"};

}  // namespace jounce::io
