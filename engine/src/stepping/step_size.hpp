// The length of the next step, from the limits that the other stages have found.
#pragma once

#include "island.hpp"

namespace jounce::detail {

/// The first step's bound, far below any time scale of the scene. Steps grow from it.
double first_horizon(const IslandModel& model);
/// The longest that the next step may be. Detection needs it before that step is known.
double next_horizon(const IslandModel& model, const Island& island);
/// Starts again from a short step, for a force that has not been seen yet.
void shorten_next_step(const IslandModel& model, StepControl& control);

struct PlannedStep {
  double length;
  double landing;  ///< The next time that a step must end on exactly: `until`, or a row of a table.
};

/// The wanted step, or a little less so that a whole number of them reach the landing.
PlannedStep plan_step(const IslandModel& model, const StepControl& control, double time, double until);

}  // namespace jounce::detail
