// A driven body has zero inverse mass, so contacts and joints treat it as immovable, but it follows a
// prescribed path.
#pragma once

#include "jounce/dynamics/detail/force_element.hpp"
#include "jounce/dynamics/detail/mechanism_model.hpp"

namespace jounce::detail {

/// Puts each driven body exactly on its path. `start` holds the bodies' rows at time 0.
void place_driven_bodies(const Mechanism& mechanism, const double* start, StateVector& rows);

/// Writes their rates and clears their wrenches. Returns the power that they supply.
double drive_bodies(const Mechanism& mechanism, const Stage& stage);

}  // namespace jounce::detail
