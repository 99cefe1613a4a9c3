// What the joints, springs and belts bear in a settled state. An index is a place in the scenario's list.
#pragma once

#include "jounce/core/detail/rigid_state.hpp"

namespace jounce::detail {

struct StateData;

/// What the first body does to the second through the joint: in world axes, with the torque about the joint's
/// point on the second. Zero once it has broken.
Wrench joint_wrench(const StateData& state, Index joint);

/// Segment i runs from the belt's point i to the next.
double belt_tension(const StateData& state, Index belt, Index segment);

}  // namespace jounce::detail
