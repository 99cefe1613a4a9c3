// A stop's travels, from the positions and velocities that a simulation recorded.
#pragma once

#include "recording.hpp"

namespace jounce::analysis {

/// `stop` is what integrals gave for the travel along `direction` from sample `contact`. Empty if it is over
/// too quickly for the samples to show where it began.
std::optional<Stop> true_stop(const Recording& recording, std::size_t contact, const Vec3& direction,
                              Stop stop);

/// How far it has gone by the start of the force, were that to rise as it does later in the stop [m]. That is
/// the true touch if a damper was spread over a step of the run, but the samples cannot tell that from a
/// stiff spring.
double way_to_abrupt_onset(const Recording& recording, std::size_t contact, const Vec3& direction,
                           const Window& stop);

}  // namespace jounce::analysis
