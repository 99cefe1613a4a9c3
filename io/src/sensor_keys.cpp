// The keys of sensors.
#include "scenario_format.hpp"

namespace jounce::io {

void read_sensors(const Node& /*root*/, Scenario& /*scenario*/) {}
void write_sensors(const Scenario& /*scenario*/, Ordered& /*root*/) {}

}  // namespace jounce::io
