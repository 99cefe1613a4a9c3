// A run that ends before an impact leaves no sign of that in its samples, so a copy of it goes on for a
// little.
#pragma once

#include <optional>
#include <vector>

#include "jounce/analysis/channel.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::io {

/// For each sensor but those of distance. None if the user's own forces act, since their future is not known.
std::vector<std::optional<analysis::LaterPeak>> later_peaks(const Simulation& simulation);

}  // namespace jounce::io
