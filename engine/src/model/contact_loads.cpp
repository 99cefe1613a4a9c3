// What joints, motors, springs and belts may press on the contacts.
#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>

#include "jounce/dynamics/detail/constraints.hpp"
#include "jounce/dynamics/detail/line_loads.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

void add_load(std::vector<ContactLoad>& loads, std::span<const Attachment> attachments, double force,
              double energy) {
  for (const Attachment& attachment : attachments) {
    if (attachment.body == world_body) continue;
    loads[attachment.body].force += force;
    loads[attachment.body].energy += energy;
  }
}

/// 0 if the scenario does not bound it.
double greatest_effort(const Motor& motor) {
  if (!motor.effort) return motor.max_effort.value_or(0);
  double most = 0;
  for (const ScalarTable::Row& row : motor.effort->rows()) most = std::max(most, std::abs(row.value));
  return std::min(most, motor.max_effort.value_or(infinity));
}

void add_joint_loads(const ModelData& model, std::vector<ContactLoad>& loads) {
  const Mechanism& mechanism = model.mechanism;
  boost::disjoint_sets_with_storage<> groups(model.body_count());
  for (std::size_t i = 0; i < mechanism.joints.size(); ++i) {
    const Joint& joint = model.scenario.joints[i];
    const JointData& data = mechanism.joints[i];
    // A motor seldom gives all that it has, so that may press a contact as far as an impact does.
    const double share = model.tolerances.rest_overlap / model.tolerances.impact_overlap;
    const double lever = data.kind.is_length(0) ? 1 : data.span + data.ends[1].arm.norm();
    add_load(loads, data.ends, joint.motor ? share * greatest_effort(*joint.motor) / lever : 0,
             joint.stiffness * square(data.start[0] - joint.rest) / 2);
    if (mechanism.is_free(data.ends[0].body) && mechanism.is_free(data.ends[1].body))
      groups.union_set(data.ends[0].body, data.ends[1].body);
  }
  std::vector<double> masses(model.body_count());
  for (const Index body : mechanism.connected) masses[groups.find_set(body)] += model.mass(body).mass;
  for (const Index body : mechanism.connected) loads[body].mass = masses[groups.find_set(body)];

  // Where the joints keep a body from falling, they bear that weight, and it meets a contact with what it
  // feels.
  const SettledStart start = settled_start(mechanism, model.start);
  const Vec3 down = model.scenario.gravity.normalized();
  for (const Index body : mechanism.connected) {
    const Mat3 inverse =
        felt_inverse_mass(mechanism, start.state, model.start.data(), body).topLeftCorner<3, 3>();
    const auto is_held = [&](double inverse_mass) { return inverse_mass * loads[body].mass < 1e-6; };
    if (down.isZero(0) || !is_held(down.dot(inverse * down))) continue;
    loads[body].mass =
        is_held(inverse.trace()) ? model.mass(body).mass : std::min(loads[body].mass, 1 / inverse.trace());
  }
}

}  // namespace

std::vector<ContactLoad> contact_loads(const ModelData& model) {
  const Mechanism& mechanism = model.mechanism;
  std::vector<ContactLoad> loads(model.body_count());
  for (Index body = 0; body < model.body_count(); ++body) loads[body].mass = model.mass(body).mass;
  for (std::size_t i = 0; i < mechanism.springs.size(); ++i) {
    const SpringData& data = mechanism.springs[i];
    LinePose line({model.start.data(), data.ends[0]}, {model.start.data(), data.ends[1]});
    line.speed = 0;
    const SpringLoad load = spring_load(model.scenario.springs[i], data, line, 0);
    add_load(loads, data.ends, std::abs(load.tension), std::abs(load.energy));
  }
  for (std::size_t i = 0; i < mechanism.belts.size(); ++i) {
    const Belt& belt = model.scenario.belts[i];
    const Pretensioner tensioner = belt.pretensioner.value_or(Pretensioner());
    const double stretch = std::max(tensioner.pull - belt.slack, 0.0);
    const double most =
        std::min(tensioner.force.value_or(infinity), belt.load_limiter ? belt.load_limiter->force : infinity);
    const double tension = std::min(belt.stiffness * stretch, most);
    add_load(loads, mechanism.belts[i].points, tension, tension * stretch / 2);
  }
  if (!mechanism.joints.empty()) add_joint_loads(model, loads);
  return loads;
}

}  // namespace jounce::detail
