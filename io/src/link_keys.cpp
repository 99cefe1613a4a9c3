// The keys of joints, springs, belts and prescribed motion.
#include "scenario_format.hpp"

namespace jounce::io {

void read_links(const Node& /*root*/, const std::filesystem::path& /*folder*/, Scenario& /*scenario*/) {}
void write_links(const Scenario& /*scenario*/, Ordered& /*root*/) {}
Motion read_motion(const Node& /*node*/, const std::filesystem::path& /*folder*/) { return {}; }
Ordered write_motion(const Motion& /*motion*/) { return {}; }

}  // namespace jounce::io
