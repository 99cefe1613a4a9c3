// A run's state in two forms. The physical one outlives releases; the cache gives the same bits, but only to
// the build that wrote it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/engine/simulation.hpp"

namespace jounce::detail {

/// Tables of numbers by name, each row after row. docs/reference/checkpoint.md lists them. One that is absent
/// has no rows.
using PhysicalState = std::map<std::string, std::vector<double>, std::less<>>;

/// The sensors' finished samples must have been taken.
PhysicalState physical_state(const Simulation& simulation);
/// Into a simulation at time 0. Detects the contacts afresh, and gives them their history. Throws InputError
/// for tables that do not fit the model.
void restore_physical_state(const PhysicalState& tables, Simulation& simulation);

/// Every private field.
std::string state_cache(const Simulation& simulation);
void restore_state_cache(const std::string& bytes, Simulation& simulation);
/// A digest of the engine's sources. A cache is valid only for builds with the same digest.
std::string_view source_digest();

}  // namespace jounce::detail
