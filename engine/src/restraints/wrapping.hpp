// Keeps a belt on the bodies that it wraps. Through a step its route is a fixed polyline, whose nodes on
// those bodies are guides like any other. Between steps they slide sideways, lift off, and are joined by new
// ones.
#pragma once

#include "../stepping/island.hpp"

namespace jounce::detail {

/// Lays each belt round its bodies as they start.
void lay_belts(ModelData& model);

/// What a belt gives up by taking a shorter way is absorbed by friction.
void wrap_belts(const IslandModel& model, Island& island);

/// One over the time in which a body could sink into a belt further than a new node may lift it.
double wrapping_rate(const IslandModel& model, const Island& island);

}  // namespace jounce::detail
