// ISO-MME's channel code: 12 letters for the place, 2 for the dimension, the direction and the filter.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "units.hpp"

namespace jounce::io::mme {

inline constexpr std::size_t dimension_at = 12;
inline constexpr std::size_t direction_at = 14;
inline constexpr std::size_t filter_at = 15;
inline constexpr std::size_t code_length = 16;

struct DimensionCode {
  std::string_view letters;
  Dimension dimension;
  std::string_view unit;  ///< SI, as these files spell it.
};

inline constexpr auto dimension_codes = std::to_array<DimensionCode>({
    {"TI", Dimension::time, "s"},
    {"DS", Dimension::length, "m"},
    {"DC", Dimension::length, "m"},
    {"VE", Dimension::velocity, "m/s"},
    {"AC", Dimension::acceleration, "m/(s*s)"},
    {"AN", Dimension::angle, "rad"},
    {"AV", Dimension::angular_velocity, "rad/s"},
    {"AA", Dimension::angular_acceleration, "rad/(s*s)"},
    {"FO", Dimension::force, "N"},
    {"MO", Dimension::moment, "Nm"},
    {"PR", Dimension::pressure, "Pa"},
    {"EN", Dimension::energy, "J"},
});

using FilterLetter = std::pair<char, double>;
inline constexpr auto filter_letters =
    std::to_array<FilterLetter>({{'A', 1000}, {'B', 600}, {'C', 180}, {'D', 60}});

/// Our own descriptor: a JSON list of the channel's name and the component's, which a code cannot hold.
inline constexpr std::string_view names_key = ".Jounce names";

}  // namespace jounce::io::mme
