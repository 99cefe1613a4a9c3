// Which bodies should step together. Each plan is a list of labels for regroup(), or empty to leave the
// islands as they are.
//
// A cluster is a set of bodies that cannot be parted: they are pairs in the broad phase, or are tied by
// joints, springs or belts. Clusters of like pace share an island, since a step has a fixed cost and the
// kernel wants full vectors.
#pragma once

#include "../state_data.hpp"

namespace jounce::detail {

/// About the time that a step takes, in that of one more loose body.
double step_cost(const BodyTable& bodies);

/// Parts the quick clusters of an island from the slow, where that would halve its cost. `paces` is scratch
/// space.
std::vector<Index> plan_splits(StateData& state, std::vector<double>& paces);
/// Joins islands that would have cost less as one, given how many steps each has just taken.
std::vector<Index> plan_joins(const StateData& state, std::span<const double> steps);

/// The pairs of bodies of different islands whose swept boxes overlap.
std::vector<std::pair<Index, Index>> find_meetings(const StateData& state);
/// Brings the clusters of each such pair together, in the smaller of their islands.
std::vector<Index> plan_meetings(const StateData& state, std::span<const std::pair<Index, Index>> meetings);

}  // namespace jounce::detail
