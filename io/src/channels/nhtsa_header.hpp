// The INSTRUMENTATION and OCCUPANT sections of NHTSA's EV5 header, whose fields are parted by `|`.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "traces.hpp"

namespace jounce::io {

struct Ev5Curve {
  enum class Status : std::uint8_t { sound, questionable, failed };

  std::string sensor;     ///< A name that the curves of one sensor share, and no others.
  std::string component;  ///< `x`, `y`, `z`, `resultant` or `value`.
  std::string time_unit;
  std::string unit;  ///< As find_unit() knows it, if it is known.
  std::optional<double> samples;
  Status status = Status::sound;
  std::string status_code;
  analysis::Mount mount = {};
};

/// By their numbers. Throws InputError.
std::map<int, Ev5Curve> read_ev5(std::string bytes);

}  // namespace jounce::io
