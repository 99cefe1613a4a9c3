// The masses of links that are welded together, as one rigid body's.
#pragma once

#include "link_tree.hpp"

namespace jounce::io {

MassProperties moved(const MassProperties& body, const Pose& X_AB);
MassProperties sum_of(const std::vector<MassProperties>& parts);
/// The nearest that a body can have, if it has any mass. Files often hold moments that none can.
Mat3 possible_inertia(const MassProperties& body);

}  // namespace jounce::io
