// The stages that build a model's mechanism, in order.
#pragma once

#include <string>
#include <vector>

#include "jounce/dynamics/detail/mechanism_model.hpp"

namespace jounce::detail {

struct ModelData;

void add_drives(ModelData& model);
void add_mechanism(ModelData& model);
void estimate_loads(ModelData& model);
/// Called once the contacts have their stiffness.
void choose_holding(ModelData& model);

/// What each joint must be ready to bear.
struct JointDemand {
  double force = 0;
  double torque = 0;
};
std::vector<JointDemand> joint_demands(const ModelData& model);

/// The greatest speed of a driven body's surface relative to `velocity`.
double driven_speed(const ModelData& model, const Vec3& velocity);

/// For messages: `the joint 'elbow'`, or `joints.3`.
std::string element_label(const char* kind, const std::string& name, std::size_t index);
/// The same by an index that counts the joints, then the springs, then the belts.
std::string element_name(const ModelData& model, Index element);

}  // namespace jounce::detail
