// ISO-MME's channel code: 12 letters for the place, 2 for the dimension, the direction and the filter.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "traces.hpp"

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
    {"DV", Dimension::length, "m"},
    {"LE", Dimension::length, "m"},
    {"VE", Dimension::velocity, "m/s"},
    {"VA", Dimension::velocity, "m/s"},
    {"VD", Dimension::velocity, "m/s"},
    {"AC", Dimension::acceleration, "m/(s*s)"},
    {"AN", Dimension::angle, "rad"},
    {"AV", Dimension::angular_velocity, "rad/s"},
    {"AA", Dimension::angular_acceleration, "rad/(s*s)"},
    {"FO", Dimension::force, "N"},
    {"MO", Dimension::moment, "Nm"},
    {"PR", Dimension::pressure, "Pa"},
    {"EN", Dimension::energy, "J"},
});

/// With their channel frequency classes.
using FilterLetter = std::pair<char, double>;
inline constexpr auto filter_letters = std::to_array<FilterLetter>({{'A', 1000},
                                                                    {'B', 600},
                                                                    {'C', 180},
                                                                    {'D', 60},
                                                                    {'E', 1000},
                                                                    {'F', 600},
                                                                    {'G', 180},
                                                                    {'H', 60},
                                                                    {'L', 20}});
/// Prefiltered above CFC 1000, as against aliasing, so any class may still be applied.
inline constexpr char wideband_letter = 'P';
inline constexpr char special_filter_letter = 'S';

/// Whether it is a code's first 12, 14 or 16 letters.
bool starts_code(std::string_view text);

/// What the first 12 letters of a code say that the sensor is on.
analysis::Mount mount_of(std::string_view code);

/// Sets the channel, the component and the filter by a code of full length.
void name_by_code(std::string_view code, Trace& trace);
/// Of `X`, `1` or `R`, say.
std::string component_of(std::string_view direction);

/// Our own descriptor: a JSON list of the channel's name and the component's, which a code cannot hold.
inline constexpr std::string_view names_key = ".Jounce names";
/// What our files have as the `Pre-filter type` of a wideband channel.
inline constexpr std::string_view wideband_word = "wideband";

}  // namespace jounce::io::mme
