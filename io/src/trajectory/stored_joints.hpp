#pragma once

#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {

struct StoredJoint {
  std::string name;
  /// "m" or "rad", for each coordinate that the trajectory gives. The first is there even for a weld.
  std::vector<std::string> units;
};

/// None if the scenario has none, or if version 1.0 began the run. Throws InputError.
std::vector<StoredJoint> stored_joints(const TrajectoryReader& trajectory);

}  // namespace jounce::io
