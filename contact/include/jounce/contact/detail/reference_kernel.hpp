// The contact forces of one contact in plain scalar code: the reference for the vector kernel, the source of
// the forces at single points, and the kernel of the crush law and of tyres.
#pragma once

#include <vector>

#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {

/// All in world axes, on body B, with arms from B's centre of mass.
struct ContactForce {
  Vec3 normal;
  Vec3 arm = Vec3::Zero();  ///< To the centre of pressure.
  double load = 0;          ///< The normal force.
  Vec3 friction = Vec3::Zero();
  double twist_torque = 0;  ///< About the normal.
  Vec3 rolling_torque = Vec3::Zero();
  bool slipping = false;
  double power = 0;          ///< Taken by dampers and anchors.
  double supplied = 0;       ///< By surface velocities.
  double spring_energy = 0;  ///< Not under the crush law.
  Vec3 stretch_rate = Vec3::Zero();
  double twist_rate = 0;
  Vec3 roll_rate = Vec3::Zero();

  [[nodiscard]] Vec3 force() const { return load * normal + friction; }
  [[nodiscard]] Vec3 couple() const { return twist_torque * normal + rolling_torque; }
};

struct PointForce {
  Vec3 arm;  ///< To midway between the surfaces.
  double depth;
  double load;
  Vec3 friction;  ///< Its part of the anchor's force and twist, in proportion to its load.
};

/// If `points` is given, those that overlap are appended to it.
ContactForce evaluate_contact(const ContactStore& store, Index slot, const double* state, double onset_rate,
                              std::vector<PointForce>* points = nullptr);

/// Drags the contact's anchors and picks its friction coefficient, as a commit of the vector kernel does.
void commit_contact(ContactStore& store, Index slot, double onset_rate, const KernelCommit& commit);

/// What evaluate_blocks() does for any other block.
void evaluate_scalar_block(ContactStore& store, Index index, const KernelStage& stage,
                           const KernelCommit* commit, Totals& totals);

}  // namespace jounce::detail
