// Units, and what a column's heading says about its numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jounce::io {

enum class Dimension : std::uint8_t {
  time,
  length,
  velocity,
  acceleration,
  angle,
  angular_velocity,
  angular_acceleration,
  force,
  moment,
  pressure,
  energy,
  ratio,
  mass_flow
};

struct Unit {
  Dimension dimension;
  double scale;  ///< One of it, in SI.
};

/// Nothing if it is unknown, or could be either of two, as `mn` could.
std::optional<Unit> find_unit(std::string_view text);

std::string_view dimension_name(Dimension dimension);
std::string_view si_unit(Dimension dimension);
/// For messages: `s, ms or us`.
std::string_view usual_units(Dimension dimension);

struct Heading {
  std::string name;
  std::string unit;  ///< Empty if there is none. One in brackets need not be known.
};

/// With no-break and fullwidth spaces, commas and slashes as their plain kinds.
std::string with_plain_gaps(std::string_view text);

/// `ax [g]`, `ax (g)`, `ax_g`, `ax/g`, `ax in g`.
Heading split_heading(std::string_view text);

/// What a name such as `time`, `ax` or `Belt force` measures.
std::optional<Dimension> dimension_named(std::string_view name);

struct AxisName {
  int axis;            ///< 0, 1 or 2.
  std::string stem;    ///< The name without its axis: `head` for `head_x` and for `head ax`.
  std::string symbol;  ///< The `a` of `head ax`.
};

std::optional<AxisName> axis_named(std::string_view name);
/// By a word such as `Long`, `Lat` or `Vert`.
std::optional<AxisName> vehicle_axis_named(std::string_view name);

}  // namespace jounce::io
