// Joints, springs and belts, as one force element.
#pragma once

#include <functional>

#include "jounce/dynamics/detail/mechanism_state.hpp"
#include "jounce/dynamics/detail/tolerances.hpp"

namespace jounce::detail {

/// What a joint does to its bodies at one stage.
struct JointEffect {
  Vec3 force;  ///< On the second body.
  std::array<Vec3, 2> torques;
  double power;
};

struct MechanismElement {
  const Mechanism& mechanism;
  MechanismState& state;
  std::vector<JointEffect>& scratch;

  [[nodiscard]] Power add_wrenches(const Stage& stage) const;
  /// Lets friction, guides, load limiters and pretensioners advance.
  [[nodiscard]] Power commit(const Stage& stage, const AcceptedStep& step) const;
  [[nodiscard]] StoredEnergy stored_energy() const { return state.energy; }
  [[nodiscard]] double step_rate() const { return state.step_rate; }
};

MechanismState initial_state(const Mechanism& mechanism);
/// Shifts each joint's springs so that they bear at once what an ideal joint would. The rates must be those
/// with the joints unloaded.
void preload_joints(const Mechanism& mechanism, const StateVector& rows, MechanismState& state);

/// Breaks the joints that are overloaded, and returns their indices.
std::vector<Index> break_joints(const Mechanism& mechanism, StateVector& rows, MechanismState& state);
/// A joint's load as a fraction of its breaking load.
double breaking_share(const Mechanism& mechanism, const MechanismState& state, const double* x, Index joint);
/// Whether a joint holds the two, or they have overlapped ever since it broke.
bool is_kept_apart(const Mechanism& mechanism, const MechanismState& state, Index a, Index b);

/// What the first body does to the second through the joint: in world axes, with the torque about the joint's
/// point on the second. Zero once it has broken.
Wrench joint_wrench(const Mechanism& mechanism, const MechanismState& state, const double* x, Index joint);
/// Segment i runs from the belt's point i to the next.
double belt_tension(const Mechanism& mechanism, const MechanismState& state, const StateVector& rows,
                    Index belt, Index segment);

/// What the mechanism's step limit depends on, beside the mechanism.
struct StepSurroundings {
  const Tolerances& tolerances;
  double lookahead_time;
  double last_step;
  double gravity;
  double energy_in_play;
  std::span<const BodyStability> contact_bounds;
  const std::function<bool(Index)>& stays_asleep;
};

/// Sets `state.step_rate`, and keeps the peaks that warnings are made from.
void limit_step(const Mechanism& mechanism, const StateVector& rows, const StepSurroundings& around,
                MechanismState& state);

}  // namespace jounce::detail
