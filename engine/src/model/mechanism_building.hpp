// The stages that build a model's mechanism, in order.
#pragma once

#include <string>
#include <vector>

#include "jounce/dynamics/detail/mechanism_element.hpp"

namespace jounce::detail {

struct ModelData;

void add_drives(ModelData& model);
void add_mechanism(ModelData& model);
/// Called once everything has its points on the bodies as they are written. Moves them to their start.
void start_joints(ModelData& model);
void choose_joint_springs(ModelData& model);

/// The bodies' rows at time 0, projected onto the constraints, with the inertias that they then have.
struct SettledStart {
  StateVector rows;
  MechanismState state;
  MechanismScratch scratch;
};
SettledStart settled_start(const Mechanism& mechanism, const Doubles& start);

/// What the mechanism may press on a body's contacts, for the choice of their stiffness.
struct ContactLoad {
  double mass = 0;    ///< Of all that is jointed to it, itself included.
  double force = 0;   ///< Of springs, belts and motors.
  double energy = 0;  ///< That springs and belts hold at the start, or get from a pretensioner.
};
std::vector<ContactLoad> contact_loads(const ModelData& model);

/// The greatest speed of a driven body's surface relative to `velocity`.
double driven_speed(const ModelData& model, const Vec3& velocity);

/// Throws InputError, for that key, unless a joint has the name.
Index joint_named(const ModelData& model, std::string_view name, const std::string& key);

/// For messages: `the joint 'elbow'`, or `joints.3`.
std::string element_label(const char* kind, const std::string& name, std::size_t index);
/// The same by an index that counts the joints, then the springs, then the belts.
std::string element_name(const ModelData& model, Index element);
/// A list of the same, by indices that count the joints and then the couplings.
std::string constraint_names(const ModelData& model, const std::vector<Index>& constraints);

}  // namespace jounce::detail
