// The keys of limits.
#include "scenario_format.hpp"

namespace jounce::io {

void read_limits(const Node& /*root*/, Scenario& /*scenario*/) {}
void write_limits(const Scenario& /*scenario*/, Ordered& /*root*/) {}

}  // namespace jounce::io
