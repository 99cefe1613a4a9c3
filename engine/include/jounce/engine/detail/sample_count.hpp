#pragma once

#include <cmath>

namespace jounce::detail {

/// How many of the instants i / `rate` lie from 0 to `time`, with one that only rounding puts beyond it.
inline double sample_count(double time, double rate) { return std::floor(time * rate + 1e-9) + 1; }

}  // namespace jounce::detail
