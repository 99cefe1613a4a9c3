// Joints, springs and belts add their wrenches in the scenario's order.
#include "jounce/dynamics/detail/mechanism_element.hpp"

#include "jounce/dynamics/detail/element_loads.hpp"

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

JointLoad load_of_joint(const Mechanism& mechanism, const MechanismState& state, Index index,
                        const JointPose& pose, double onset_rate = sharp_onset) {
  return joint_load(mechanism.described_joints[index], mechanism.joints[index], state.joints[index], pose,
                    onset_rate);
}

BeltLoad load_of_belt(const Mechanism& mechanism, const MechanismState& state, Index index, const double* x,
                      double time, double onset_rate = sharp_onset) {
  return {mechanism.described_belts[index], mechanism.belts[index], state.belts[index], x, time, onset_rate};
}

/// Returns the power that they absorb.
double add_joint_wrenches(const MechanismElement& element, const Stage& stage) {
  const auto& [mechanism, state, effects] = element;
  effects.resize(mechanism.joints.size());
  stage.workers.parallel_for(effects.size(), joints_per_chunk, [&](const Chunk& chunk) {
    for (auto i = static_cast<Index>(chunk.begin); i < chunk.end; ++i) {
      const JointPose pose(element.mechanism.joints[i], element.state.joints[i], stage.x);
      const JointLoad load = load_of_joint(element.mechanism, element.state, i, pose, stage.onset_rate);
      const auto& [force, torque] = load.wrench;
      element.scratch[i] = {
          force, {-(torque + pose.far_arm().cross(force)), torque + pose.b.arm.cross(force)}, load.power};
    }
  });
  double power = 0;
  for (std::size_t i = 0; i < effects.size(); ++i) {
    add_wrench(stage.wrenches, mechanism.joints[i].ends[0].body, -effects[i].force, effects[i].torques[0]);
    add_wrench(stage.wrenches, mechanism.joints[i].ends[1].body, effects[i].force, effects[i].torques[1]);
    power += effects[i].power;
  }
  return power;
}

}  // namespace

Power MechanismElement::add_wrenches(const Stage& stage) const {
  if (mechanism.empty()) return {};
  double power = add_joint_wrenches(*this, stage);
  for (std::size_t i = 0; i < mechanism.springs.size(); ++i) {
    const SpringData& data = mechanism.springs[i];
    const AttachmentPose from(stage.x, data.ends[0]);
    const AttachmentPose to(stage.x, data.ends[1]);
    const LinePose line(from, to);
    const SpringLoad load = spring_load(mechanism.described_springs[i], data, line, stage.onset_rate);
    pull_at(stage.wrenches, data.ends[0].body, from.arm, load.tension * line.direction);
    pull_at(stage.wrenches, data.ends[1].body, to.arm, -load.tension * line.direction);
    power += load.power;
  }
  for (Index i = 0; i < mechanism.belts.size(); ++i) {
    const std::vector<Attachment>& points = mechanism.belts[i].points;
    const BeltLoad load = load_of_belt(mechanism, state, i, stage.x, stage.time, stage.onset_rate);
    for (std::size_t segment = 0; segment < load.segments; ++segment) {
      const Vec3 force = load.tensions[segment] * load.lines[segment].direction;
      pull_at(stage.wrenches, points[segment].body, load.arms[segment], force);
      pull_at(stage.wrenches, points[segment + 1].body, load.arms[segment + 1], -force);
    }
    power += load.power;
  }
  return {.absorbed = power};
}

Power MechanismElement::commit(const Stage& stage, const AcceptedStep& step) const {
  if (mechanism.empty()) return {};
  state.energy = {};
  for (Index i = 0; i < state.joints.size(); ++i) {
    const JointPose pose(mechanism.joints[i], state.joints[i], stage.x);
    advance_joint(mechanism.described_joints[i], mechanism.joints[i], pose, state.joints[i]);
    aim_stops(mechanism, mechanism.joints[i], pose, state.joints[i]);
    const JointLoad load = load_of_joint(mechanism, state, i, pose);
    state.energy = state.energy + StoredEnergy{load.springs, load.anchors};
  }
  for (Index i = 0; i < mechanism.springs.size(); ++i) {
    const SpringData& data = mechanism.springs[i];
    const LinePose line({stage.x, data.ends[0]}, {stage.x, data.ends[1]});
    state.energy.springs += spring_load(mechanism.described_springs[i], data, line, sharp_onset).energy;
  }
  for (Index i = 0; i < state.belts.size(); ++i) {
    const BeltLoad load = load_of_belt(mechanism, state, i, stage.x, stage.time);
    state.belts[i] = load.after;
    state.energy.springs += load.energy;
    step.state.absorbed() += load.slip_loss;
    step.state.work() += load.pull_work;
  }
  return add_wrenches(stage);
}

MechanismState initial_state(const Mechanism& mechanism) {
  MechanismState state;
  if (mechanism.empty()) return state;
  for (const JointData& joint : mechanism.joints)
    state.joints.push_back({.arm = joint.ends[0].arm, .frame = joint.frames[0]});
  for (const BeltData& belt : mechanism.belts)
    std::ranges::copy(belt.rest_lengths, state.belts.emplace_back().rest_lengths.begin());
  state.line_speeds.resize(mechanism.springs.size() + mechanism.belts.size());
  state.parted.resize(mechanism.parting.size());
  state.bounds.resize(mechanism.inverse_inertias.size());
  return state;
}

double breaking_share(const Mechanism& mechanism, const MechanismState& state, const double* x, Index joint) {
  const Joint& described = mechanism.described_joints[joint];
  if (!described.break_force && !described.break_torque) return 0;
  const Wrench wrench = joint_wrench(mechanism, state, x, joint);
  return std::max(wrench.force.norm() / described.break_force.value_or(infinity),
                  wrench.torque.norm() / described.break_torque.value_or(infinity));
}

std::vector<Index> break_joints(const Mechanism& mechanism, StateVector& rows, MechanismState& state) {
  std::vector<Index> broken;
  for (Index i = 0; i < state.joints.size(); ++i) {
    if (!(breaking_share(mechanism, state, rows.x.data(), i) >= 1)) continue;
    const JointPose pose(mechanism.joints[i], state.joints[i], rows.x.data());
    // What friction's anchor held counts as absorbed already.
    rows.absorbed() += load_of_joint(mechanism, state, i, pose).springs;
    state.joints[i].broken = true;
    state.joints[i].broken_gap = pose.gap.norm() + std::sqrt(pose.tilt2) * mechanism.joints[i].span;
    broken.push_back(i);
  }
  return broken;
}

bool is_kept_apart(const Mechanism& mechanism, const MechanismState& state, Index a, Index b) {
  const auto pair = mechanism.parting.find(std::minmax(a, b));
  return pair != mechanism.parting.end() && state.parted[pair->second] == 0;
}

Wrench joint_wrench(const Mechanism& mechanism, const MechanismState& state, const double* x, Index joint) {
  const JointData& data = mechanism.joints[joint];
  const JointPose pose(data, state.joints[joint], x);
  const auto [force, torque] = load_of_joint(mechanism, state, joint, pose).wrench;
  if (!data.is_swapped) return {force, torque};
  const Vec3 lever = pose.b.position - AttachmentPose(x, data.ends[0]).position;
  return {-force, -(torque + lever.cross(force))};
}

double belt_tension(const Mechanism& mechanism, const MechanismState& state, const StateVector& rows,
                    Index belt, Index segment) {
  return load_of_belt(mechanism, state, belt, rows.x.data(), rows.time).tensions[segment];
}

}  // namespace jounce::detail
