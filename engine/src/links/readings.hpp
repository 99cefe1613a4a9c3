// What the links bear in a settled state. An index is a place in the scenario's list.
#pragma once

#include "jounce/core/detail/rigid_state.hpp"

namespace jounce::detail {

struct StateData;

/// What the first body does to the second through the joint: in world axes, with the torque about the joint's
/// point on the second. Zero once it has broken.
Wrench joint_wrench(const StateData& state, Index joint);
/// The angle about the axis, with whole turns counted, or a slider's travel. 0 for a weld.
double joint_position(const StateData& state, Index joint);

/// Segment i runs from the belt's point i to the next.
double belt_tension(const StateData& state, Index belt, Index segment);
/// What the load limiter has paid out [m].
double belt_payout(const StateData& state, Index belt);

/// Positive in tension.
double spring_force(const StateData& state, Index spring);

}  // namespace jounce::detail
