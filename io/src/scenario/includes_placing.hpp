// Moves an included scenario into its host's frame, and renames what is in it.
#pragma once

#include "jounce/engine/scenario.hpp"

namespace jounce::io {

struct Placement {
  Pose X_HP;                     ///< Of the part's world in the host's.
  Vec3 velocity = Vec3::Zero();  ///< Added to all that moves, in the host's axes.
  std::string prefix = {};
  std::map<std::string, std::string> joins = {};  ///< From the part's names to the host's.
  // To which it is scaled first.
  std::optional<double> height = {};
  std::optional<double> mass = {};
};

/// Places `part`. A body or a material that is joined is dropped, and a grid that no longer lies along the
/// axes becomes single bodies, so it returns which of the old bodies each new one was. `room` is how many
/// more bodies there may be, and is counted down. Throws InputError with a key of the include.
std::vector<std::size_t> place_part(Scenario& part, const Placement& placement, double& room);

}  // namespace jounce::io
