#pragma once

#include "jounce/engine/scenario.hpp"

namespace jounce::io {

/// Makes a part `length` times as large about its origin, of the same materials. With a `mass` for all that
/// moves in it, it is made stouter or slimmer to suit. Throws InputError for what cannot be scaled.
void scale_part(Scenario& part, double length, std::optional<double> mass);

}  // namespace jounce::io
