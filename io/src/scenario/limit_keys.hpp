#pragma once

#include "jounce/analysis/limits.hpp"

namespace jounce::io {

/// The limits in the scenario that a trajectory holds. Throws InputError.
std::vector<analysis::Requirement> recorded_limits(const std::string& scenario);

}  // namespace jounce::io
