// The joints, springs and belts' part of the right-hand side, and of a commit. They are summed in the
// scenario's order.
#include "../stepping/step.hpp"
#include "mechanics.hpp"
#include "readings.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t joints_per_chunk = 64;

void add_wrench(double* wrenches, Index body, const Vec3& force, const Vec3& torque) {
  if (body == world_body) return;
  vector_at(wrenches + body * wrench_numbers) += force;
  vector_at(wrenches + body * wrench_numbers + 3) += torque;
}

void pull_at(double* wrenches, Index body, const Vec3& arm, const Vec3& force) {
  add_wrench(wrenches, body, force, arm.cross(force));
}

JointLoad load_of_joint(const StateData& state, Index index, const JointPose& pose, double onset_rate) {
  return joint_load(state.model->scenario.joints[index], state.model->mechanism.joints[index],
                    state.mechanism.joints[index], pose, onset_rate);
}

JointPose pose_of_joint(const StateData& state, Index index, const double* x) {
  return {state.model->mechanism.joints[index], state.mechanism.joints[index], x};
}

SpringLoad settled_spring(const StateData& state, Index index) {
  const SpringData& data = state.model->mechanism.springs[index];
  const LinePose line({state.x.data(), data.ends[0]}, {state.x.data(), data.ends[1]});
  return spring_load(state.model->scenario.springs[index], data, line, sharp_onset);
}

BeltLoad load_of_belt(const StateData& state, Index index, const double* x, double time, double onset_rate) {
  return {state.model->scenario.belts[index],
          state.model->mechanism.belts[index],
          state.mechanism.belts[index],
          x,
          time,
          onset_rate};
}

double apply_joints(const StateData& state, Workspace& space, const double* x) {
  const std::vector<JointData>& joints = state.model->mechanism.joints;
  space.joint_effects.resize(joints.size());
  space.workers.parallel_for(joints.size(), joints_per_chunk, [&](const Chunk& chunk) {
    for (auto i = static_cast<Index>(chunk.begin); i < chunk.end; ++i) {
      const JointPose pose = pose_of_joint(state, i, x);
      const JointLoad load = load_of_joint(state, i, pose, state.control.onset_rate);
      const auto& [force, torque] = load.wrench;
      space.joint_effects[i] = {
          force, {-(torque + pose.far_arm().cross(force)), torque + pose.b.arm.cross(force)}, load.power};
    }
  });
  double power = 0;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    const JointEffect& effect = space.joint_effects[i];
    add_wrench(space.wrenches.data(), joints[i].ends[0].body, -effect.force, effect.torques[0]);
    add_wrench(space.wrenches.data(), joints[i].ends[1].body, effect.force, effect.torques[1]);
    power += effect.power;
  }
  return power;
}

}  // namespace

void start_mechanism(StateData& state, Workspace& space) {
  const Mechanism& table = state.model->mechanism;
  MechanismState& mechanism = state.mechanism;
  for (const JointData& joint : table.joints)
    mechanism.joints.push_back({.arm = joint.ends[0].arm, .frame = joint.frames[0]});
  for (const BeltData& belt : table.belts)
    std::ranges::copy(belt.rest_lengths, mechanism.belts.emplace_back().rest_lengths.begin());
  mechanism.line_speeds.resize(table.springs.size() + table.belts.size());
  mechanism.parted.resize(table.parting.size());
  mechanism.bounds.resize(state.model->body_count());
  for (const DrivenBody& driven : table.driven) {
    if (!state.model->collider(driven.body).geometry().is_plane()) continue;
    state.boxes.set(driven.body, {Vec3::Constant(-infinity), Vec3::Constant(infinity)});
    state.travel[driven.body].box_recheck_at = infinity;
  }
  if (table.joints.empty()) return;
  mechanism.impacts.resize(state.model->body_count());
  refresh_rates(state, space);
  preload_joints(state);
}

double apply_links(const StateData& state, Workspace& space, const double* x, double time) {
  const ModelData& model = *state.model;
  const double onset_rate = state.control.onset_rate;
  double* wrenches = space.wrenches.data();
  double power = apply_joints(state, space, x);
  for (std::size_t i = 0; i < model.mechanism.springs.size(); ++i) {
    const SpringData& data = model.mechanism.springs[i];
    const AttachmentPose from(x, data.ends[0]);
    const AttachmentPose to(x, data.ends[1]);
    const LinePose line(from, to);
    const SpringLoad load = spring_load(model.scenario.springs[i], data, line, onset_rate);
    pull_at(wrenches, data.ends[0].body, from.arm, load.tension * line.direction);
    pull_at(wrenches, data.ends[1].body, to.arm, -load.tension * line.direction);
    power += load.power;
  }
  for (Index i = 0; i < model.mechanism.belts.size(); ++i) {
    const std::vector<Attachment>& points = model.mechanism.belts[i].points;
    const BeltLoad load = load_of_belt(state, i, x, time, onset_rate);
    for (std::size_t segment = 0; segment < load.segments; ++segment) {
      const Vec3 force = load.tensions[segment] * load.lines[segment].direction;
      pull_at(wrenches, points[segment].body, load.arms[segment], force);
      pull_at(wrenches, points[segment + 1].body, load.arms[segment + 1], -force);
    }
    power += load.power;
  }
  return power;
}

void commit_links(StateData& state) {
  const ModelData& model = *state.model;
  MechanismState& mechanism = state.mechanism;
  mechanism.springs = mechanism.anchors = 0;
  for (Index i = 0; i < mechanism.joints.size(); ++i) {
    const JointPose pose = pose_of_joint(state, i, state.x.data());
    advance_joint(model.scenario.joints[i], model.mechanism.joints[i], pose, mechanism.joints[i]);
    aim_stops(model, model.mechanism.joints[i], pose, mechanism.joints[i]);
    const JointLoad load = load_of_joint(state, i, pose, sharp_onset);
    mechanism.springs += load.springs;
    mechanism.anchors += load.anchors;
  }
  for (Index i = 0; i < model.mechanism.springs.size(); ++i)
    mechanism.springs += settled_spring(state, i).energy;
  for (Index i = 0; i < mechanism.belts.size(); ++i) {
    const BeltLoad load = load_of_belt(state, i, state.x.data(), state.time, sharp_onset);
    mechanism.belts[i] = load.after;
    mechanism.springs += load.energy;
    state.x[state.ledger_at] += load.slip_loss;
    state.x[state.ledger_at + 1] += load.pull_work;
  }
}

double breaking_share(const StateData& state, Index index) {
  const Joint& joint = state.model->scenario.joints[index];
  if (!joint.break_force && !joint.break_torque) return 0;
  const Wrench wrench = joint_wrench(state, index);
  return std::max(wrench.force.norm() / joint.break_force.value_or(infinity),
                  wrench.torque.norm() / joint.break_torque.value_or(infinity));
}

bool break_joints(StateData& state) {
  bool broke = false;
  for (Index i = 0; i < state.mechanism.joints.size(); ++i) {
    if (!(breaking_share(state, i) >= 1)) continue;
    const JointPose pose = pose_of_joint(state, i, state.x.data());
    // What friction's anchor held is in the integral already.
    state.x[state.ledger_at] += load_of_joint(state, i, pose, sharp_onset).springs;
    state.mechanism.joints[i].broken = broke = true;
    state.mechanism.joints[i].broken_gap =
        pose.gap.norm() + std::sqrt(pose.tilt2) * state.model->mechanism.joints[i].span;
    state.summary.breaks.push_back({i, state.time});
  }
  return broke;
}

Wrench joint_wrench(const StateData& state, Index joint) {
  const JointData& data = state.model->mechanism.joints[joint];
  const JointPose pose = pose_of_joint(state, joint, state.x.data());
  const auto [force, torque] = load_of_joint(state, joint, pose, sharp_onset).wrench;
  if (!data.is_swapped) return {force, torque};
  const Vec3 lever = pose.b.position - AttachmentPose(state.x.data(), data.ends[0]).position;
  return {-force, -(torque + lever.cross(force))};
}

double belt_tension(const StateData& state, Index belt, Index segment) {
  return load_of_belt(state, belt, state.x.data(), state.time, sharp_onset).tensions[segment];
}

}  // namespace jounce::detail
