// A stop's travels, from the positions and velocities that a simulation recorded.
#pragma once

#include "recording.hpp"

namespace jounce::analysis {

/// `stop` is what integrals gave for the travel along `direction` from sample `contact`. Empty if it is over
/// too quickly for the samples to show where it began.
std::optional<Stop> true_stop(const Recording& recording, std::size_t contact, const Vec3& direction,
                              Stop stop);

}  // namespace jounce::analysis
