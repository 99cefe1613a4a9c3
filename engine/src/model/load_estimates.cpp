// Estimates the loads that joints, springs and belts put on contacts and on joints.
#include <algorithm>
#include <numeric>

#include "jounce/dynamics/detail/element_loads.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

/// The jointed bodies as trees that grow from what is immovable, or else from their heaviest body.
class JointForest {
 public:
  /// A body with all that hangs from it.
  struct Branch {
    Index joint = no_index;
    Index parent = no_index;  ///< no_index at the top of a tree.
    Index top = no_index;
    double mass = 0;
    double force = 0;
    double torque = 0;
    double reach = 0;            ///< From its centre of mass to the farthest of theirs.
    Vec3 moment = Vec3::Zero();  ///< Of their mass, about the origin.
    double speed = 0;            ///< At the top: the fastest that the tree moves within itself.
  };

  explicit JointForest(const ModelData& model)
      : model_(model), joints_of_(model.body_count()), branches_(model.body_count()) {
    const std::vector<JointData>& joints = model.mechanism.joints;
    for (Index i = 0; i < joints.size(); ++i) {
      for (const Attachment& end : joints[i].ends) {
        if (is_free(end.body)) joints_of_[end.body].push_back(i);
      }
    }
    for (Index i = 0; i < joints.size(); ++i) {
      const auto [a, b] = std::pair(joints[i].ends[0].body, joints[i].ends[1].body);
      if (!is_free(a) || !is_free(b)) attach(is_free(a) ? a : b, i, no_index);
    }
    grow();
    std::vector<Index> by_weight = model.mechanism.connected;
    std::ranges::stable_sort(by_weight, std::greater(), [&](Index body) { return model.mass(body).mass; });
    for (const Index body : by_weight) {
      attach(body, no_index, no_index);
      grow();
    }
    gather();
  }

  [[nodiscard]] bool is_free(Index body) const { return body != world_body && !model_.is_fixed(body); }
  [[nodiscard]] const Branch& branch(Index body) const { return branches_[body]; }
  [[nodiscard]] RigidState start(Index body) const { return {model_.start.data(), body}; }

 private:
  void attach(Index body, Index joint, Index parent) {
    if (branches_[body].top != no_index) return;
    branches_[body] = {joint, parent, parent == no_index ? body : branches_[parent].top};
    order_.push_back(body);
  }

  void grow() {
    for (; grown_ < order_.size(); ++grown_) {
      const Index body = order_[grown_];
      for (const Index joint : joints_of_[body]) {
        for (const Attachment& end : model_.mechanism.joints[joint].ends) {
          if (is_free(end.body)) attach(end.body, joint, body);
        }
      }
    }
  }

  [[nodiscard]] Vec3 base_velocity(Index top) const {
    if (branches_[top].joint == no_index) return start(top).velocity();
    const auto& ends = model_.mechanism.joints[branches_[top].joint].ends;
    return AttachmentPose(model_.start.data(), ends[ends[0].body == top ? 1 : 0]).velocity;
  }

  void gather() {
    for (const BodyLoad& load : model_.loads) {
      branches_[load.body].force += load.most_force;
      branches_[load.body].torque += load.most_torque;
    }
    for (auto body = order_.rbegin(); body != order_.rend(); ++body) {
      Branch& own = branches_[*body];
      own.mass += model_.mass(*body).mass;
      own.moment += model_.mass(*body).mass * start(*body).position();
      own.force += model_.mechanism.load_estimates[*body].force;
      const double speed = (start(*body).velocity() - base_velocity(own.top)).norm() +
                           start(*body).spin().norm() * model_.collider(*body).size / 2;
      branches_[own.top].speed = std::max(branches_[own.top].speed, speed);
      if (own.parent == no_index) continue;
      Branch& parent = branches_[own.parent];
      parent.mass += own.mass;
      parent.moment += own.moment;
      parent.force += own.force;
      parent.torque += own.torque;
      parent.reach =
          std::max(parent.reach, own.reach + (start(*body).position() - start(own.parent).position()).norm());
    }
  }

  const ModelData& model_;
  std::vector<std::vector<Index>> joints_of_;
  std::vector<Branch> branches_;
  std::vector<Index> order_;  ///< Parents first.
  std::size_t grown_ = 0;
};

template <class Attachments>
void add_load_estimate(ModelData& model, const Attachments& attachments, double force, double energy) {
  for (const Attachment& attachment : attachments) {
    if (attachment.body == world_body) continue;
    model.mechanism.load_estimates[attachment.body].force += force;
    model.mechanism.load_estimates[attachment.body].energy += energy;
  }
}

/// What a joint bears if `body` and its branch hang from it.
JointDemand demand_of(const ModelData& model, const JointForest& forest, Index index, Index body) {
  const JointData& data = model.mechanism.joints[index];
  const JointForest::Branch& branch = forest.branch(body);
  const JointForest::Branch& tree = forest.branch(branch.top);
  const AttachmentPose pin(model.start.data(), data.ends[1]);
  const Vec3 axis = pin.orientation * (data.frames[1] * Vec3::UnitZ());
  const double size = model.collider(body).size / 2;
  const double lever = std::max((forest.start(body).position() - pin.position).norm() + branch.reach, size);

  const double gravity = model.scenario.gravity.norm();
  // A tree that nothing holds may stand or hang on any of its parts.
  const JointForest::Branch& borne = tree.joint == no_index ? tree : branch;
  const double other = branch.mass * (model.mechanism.shake + square(tree.speed) / lever) + borne.force;
  double force = borne.mass * gravity + other + borne.torque / lever;
  // No load is expected, so assume that it hangs under Earth's gravity.
  if (force == 0) force = 9.81 * branch.mass;
  if (data.type == JointType::slider || data.type == JointType::weld) return {force, force * lever};
  // The joint does not carry the torque about a free axis, and a stiffness for it would make a slender body
  // ring very fast.
  const double offset = std::abs(axis.dot(branch.moment / branch.mass - pin.position));
  const double along =
      data.type == JointType::hinge ? borne.mass * std::abs(axis.dot(model.scenario.gravity)) : 0;
  return {force,
          force * std::max(size, data.type == JointType::hinge ? offset : 0) + along * lever + borne.torque};
}

}  // namespace

void estimate_loads(ModelData& model) {
  Mechanism& mechanism = model.mechanism;
  if (mechanism.connected.empty()) return;
  mechanism.load_estimates.resize(model.body_count());
  for (std::size_t i = 0; i < mechanism.springs.size(); ++i) {
    const SpringData& data = mechanism.springs[i];
    LinePose line({model.start.data(), data.ends[0]}, {model.start.data(), data.ends[1]});
    line.speed = 0;
    const SpringLoad load = spring_load(model.scenario.springs[i], data, line, 0);
    add_load_estimate(model, data.ends, std::abs(load.tension), std::abs(load.energy));
  }
  for (std::size_t i = 0; i < mechanism.belts.size(); ++i) {
    const Belt& belt = model.scenario.belts[i];
    const Pretensioner tensioner = belt.pretensioner.value_or(Pretensioner());
    const double stretch = std::max(tensioner.pull - belt.slack, 0.0);
    const double most =
        std::min(tensioner.force.value_or(infinity), belt.load_limiter ? belt.load_limiter->force : infinity);
    const double tension = std::min(belt.stiffness * stretch, most);
    add_load_estimate(model, mechanism.belts[i].points, tension, tension * stretch / 2);
  }
  for (std::size_t i = 0; i < mechanism.joints.size(); ++i) {
    const Joint& joint = model.scenario.joints[i];
    add_load_estimate(model, mechanism.joints[i].ends, 0, joint.stiffness * square(joint.rest) / 2);
  }
  const JointForest forest(model);
  for (const Index body : mechanism.connected)
    mechanism.load_estimates[body].mass = forest.branch(forest.branch(body).top).mass;
}

std::vector<JointDemand> joint_demands(const ModelData& model) {
  const JointForest forest(model);
  std::vector<JointDemand> demands(model.mechanism.joints.size());
  for (Index i = 0; i < demands.size(); ++i) {
    const auto& ends = model.mechanism.joints[i].ends;
    const auto hangs_from_it = [&](const Attachment& end) {
      return forest.is_free(end.body) && forest.branch(end.body).joint == i;
    };
    // One that closes a loop may have to take over from the joint above either body.
    const bool closes_loop = std::ranges::none_of(ends, hangs_from_it);
    for (const Attachment& end : ends) {
      if (!(closes_loop ? forest.is_free(end.body) : hangs_from_it(end))) continue;
      const JointDemand demand = demand_of(model, forest, i, end.body);
      demands[i] = {std::max(demands[i].force, demand.force), std::max(demands[i].torque, demand.torque)};
    }
    const Joint& joint = model.scenario.joints[i];
    const double own = joint.friction + joint.stiffness * std::abs(joint.rest);
    (joint.type == JointType::slider ? demands[i].force : demands[i].torque) += own;
  }
  return demands;
}

}  // namespace jounce::detail
