// Whether a record ends before its event does.
#pragma once

#include "recording.hpp"

namespace jounce::analysis {

/// An acceleration, a force or a moment, which is gone or steady once an impact is over.
bool is_a_load(const Channel& channel);

/// Of a load.
bool ends_under_load(const Recording& recording);

/// Of any other channel that has not settled: the time after which an extreme may be one that is still
/// growing.
std::optional<double> still_moving_since(const Recording& recording);

}  // namespace jounce::analysis
