// Joints, springs and belts. What is springy about them is one force element. The joints' constraints act
// after it, on the accelerations that all the elements have given.
#pragma once

#include "jounce/dynamics/detail/joint_loads.hpp"

namespace jounce::detail {

/// A joint at the latest evaluation.
struct JointScratch {
  JointPose pose;
  JointLoad load;
  Vec6 reactions = Vec6::Zero();  ///< The efforts of its constraints and couplings.
  double constraint_effort = 0;   ///< The part of the first that its motor gives.
  int saturation = 0;
  // Of a projection, until the ledger has them.
  double jolt_work = 0;
  double jolt_loss = 0;
};

struct AssemblyScratch {
  BlockLdlt ldlt;
  std::vector<Vec6> efforts;  ///< Of each constraint.
  std::vector<Vec6> spare;
};

struct MechanismScratch {
  std::vector<JointScratch> joints;
  std::vector<AssemblyScratch> assemblies;
};

struct MechanismElement {
  const Mechanism& mechanism;
  MechanismState& state;
  MechanismScratch& scratch;

  [[nodiscard]] Power add_wrenches(const Stage& stage) const;
  /// Lets friction, guides, load limiters and pretensioners advance.
  [[nodiscard]] Power commit(const Stage& stage, const AcceptedStep& step) const;
  [[nodiscard]] StoredEnergy stored_energy() const { return state.energy; }
  [[nodiscard]] double step_rate() const { return state.step_rate.value; }
};

/// The kinetic energy that no body has.
double armature_energy(const Mechanism& mechanism, const MechanismState& state, const double* x);

MechanismState initial_state(const Mechanism& mechanism);

/// Breaks the joints that are overloaded, and returns their indices.
std::vector<Index> break_joints(const MechanismElement& element, StateVector& rows);
/// A joint's load as a fraction of its breaking load.
double breaking_share(const Joint& joint, const JointState& state);
/// Whether a joint holds the two, or they have overlapped ever since it broke.
bool is_kept_apart(const Mechanism& mechanism, const MechanismState& state, Index a, Index b);

/// Makes a belt's slip and payout last, and books them. Returns the energy that it stores.
double advance_belt(const Mechanism& mechanism, MechanismState& state, Index belt, StateVector& rows);

/// Segment i runs from the belt's point i to the next. For no_index, or between two points that slide, it is
/// the tightest.
double belt_tension(const Mechanism& mechanism, const MechanismState& state, const StateVector& rows,
                    Index belt, Index segment);

}  // namespace jounce::detail
