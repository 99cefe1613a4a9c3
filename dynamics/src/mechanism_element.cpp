// Joints, springs and belts add their wrenches in the scenario's order.
#include "jounce/dynamics/detail/mechanism_element.hpp"

#include "jounce/dynamics/detail/line_loads.hpp"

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

/// With `commits`, the joints' history advances first.
Power add_joint_wrenches(const MechanismElement& element, const Stage& stage, bool commits) {
  const Mechanism& mechanism = element.mechanism;
  std::vector<JointScratch>& joints = element.scratch.joints;
  joints.resize(mechanism.joints.size());
  stage.workers.parallel_for(joints.size(), joints_per_chunk, [&](const Chunk& chunk) {
    for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
      const JointData& data = mechanism.joints[i];
      JointState& state = element.state.joints[i];
      joints[i].pose.locate(data, state.position, stage.x, commits);
      if (commits) advance_joint(mechanism.described_joints[i], data, joints[i].pose, stage.time, state);
      joints[i].load = joint_load(mechanism.described_joints[i], data, state, joints[i].pose, stage);
    }
  });
  Power total;
  for (Index i = 0; i < joints.size(); ++i) {
    const auto& [pose, load] = std::tie(joints[i].pose, joints[i].load);
    const Power power{load.power, load.motor * pose.rates[0]};
    stage.rates[mechanism.joint_ledger_at(i)] = power.absorbed;
    stage.rates[mechanism.joint_ledger_at(i) + 1] = power.supplied;
    total = total + power;
    if (load.efforts.isZero(0)) continue;
    for (std::size_t side = 0; side < 2; ++side) {
      const Vec6 wrench = pose.wrenches[side] * load.efforts;
      add_wrench(stage.wrenches, mechanism.joints[i].ends[side].body, wrench.head<3>(), wrench.tail<3>());
    }
  }
  return total;
}

Power add_line_wrenches(const Mechanism& mechanism, const MechanismState& state, const Stage& stage) {
  double power = 0;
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
    const auto body_at = [&](std::size_t node) {
      return mechanism.belts[i].attachment(state.routes[i].nodes[node]).body;
    };
    const BeltLoad load(mechanism, state, i, stage.x, stage.time, stage.onset_rate);
    for (std::size_t segment = 0; segment < load.segments; ++segment) {
      const Vec3 force = load.tensions[segment] * load.lines[segment].direction;
      pull_at(stage.wrenches, body_at(segment), load.arms[segment], force);
      pull_at(stage.wrenches, body_at(segment + 1), load.arms[segment + 1], -force);
    }
    power += load.power;
  }
  return {.absorbed = power};
}

}  // namespace

Power MechanismElement::add_wrenches(const Stage& stage) const {
  if (mechanism.empty()) return {};
  const Power of_joints = add_joint_wrenches(*this, stage, false);
  return of_joints + add_line_wrenches(mechanism, state, stage);
}

Power MechanismElement::commit(const Stage& stage, const AcceptedStep& step) const {
  if (mechanism.empty()) return {};
  const Power of_joints = add_joint_wrenches(*this, stage, true);
  state.energy = {};
  for (const JointScratch& joint : scratch.joints) state.energy = state.energy + joint.load.energy;
  for (Index i = 0; i < mechanism.springs.size(); ++i) {
    const SpringData& data = mechanism.springs[i];
    const LinePose line({stage.x, data.ends[0]}, {stage.x, data.ends[1]});
    state.energy.springs += spring_load(mechanism.described_springs[i], data, line, sharp_onset).energy;
  }
  for (Index i = 0; i < state.belts.size(); ++i)
    state.energy.springs += advance_belt(mechanism, state, i, step.state);
  return of_joints + add_line_wrenches(mechanism, state, stage);
}

double advance_belt(const Mechanism& mechanism, MechanismState& state, Index belt, StateVector& rows) {
  const BeltLoad load(mechanism, state, belt, rows.x.data(), rows.time);
  state.belts[belt] = load.after;
  rows.absorbed() += load.slip_loss;
  rows.work() += load.pull_work;
  return load.energy;
}

double armature_energy(const Mechanism& mechanism, const MechanismState& state, const double* x) {
  double energy = 0;
  for (std::size_t i = 0; i < mechanism.joints.size(); ++i) {
    if (mechanism.joints[i].armature == 0) continue;
    JointPose pose;
    pose.locate(mechanism.joints[i], state.joints[i].position, x, false);
    energy += mechanism.joints[i].armature * square(pose.rates[0]) / 2;
  }
  return energy;
}

MechanismState initial_state(const Mechanism& mechanism) {
  MechanismState state;
  if (mechanism.empty()) return state;
  for (const JointData& joint : mechanism.joints) {
    JointState& own = state.joints.emplace_back();
    own.position = own.gripped = joint.start;
    if (joint.type == JointType::ball) own.gripped_turn = ball_turn(joint.start);
  }
  for (const Assembly& assembly : mechanism.assemblies) {
    AssemblyState& own = state.assemblies.emplace_back();
    own.constraints.resize(assembly.constraints.size());
    own.inverse_masses.resize(assembly.bodies.size(), Mat6::Zero());
    own.accelerations.resize(assembly.bodies.size(), Vec6::Zero());
  }
  for (const BeltData& belt : mechanism.belts) {
    std::ranges::copy(belt.rest_lengths, state.belts.emplace_back().rest_lengths.begin());
    state.routes.push_back(belt.route);
  }
  state.line_speeds.resize(mechanism.springs.size() + mechanism.belts.size());
  state.step_rates.resize(mechanism.element_count());
  state.parted.resize(mechanism.parting.size());
  return state;
}

double breaking_share(const Joint& joint, const JointState& state) {
  if (!joint.break_force && !joint.break_torque) return 0;
  return std::max(state.wrench.force.norm() / joint.break_force.value_or(infinity),
                  state.wrench.torque.norm() / joint.break_torque.value_or(infinity));
}

std::vector<Index> break_joints(const MechanismElement& element, StateVector& rows) {
  std::vector<Index> broken;
  for (Index i = 0; i < element.state.joints.size(); ++i) {
    JointState& state = element.state.joints[i];
    if (state.broken || !(breaking_share(element.mechanism.described_joints[i], state) >= 1)) continue;
    const JointData& data = element.mechanism.joints[i];
    const JointScratch& now = element.scratch.joints[i];
    // What friction's anchor held counts as absorbed already.
    rows.absorbed() += now.load.energy.springs;
    rows.x[element.mechanism.joint_ledger_at(i)] += now.load.energy.springs;
    state.broken = true;
    state.broken_gap = std::sqrt(squared_norm(now.pose.values, data.kind.gap_set())) +
                       std::sqrt(squared_norm(now.pose.values, data.kind.tilt_set())) * data.span;
    broken.push_back(i);
  }
  return broken;
}

bool is_kept_apart(const Mechanism& mechanism, const MechanismState& state, Index a, Index b) {
  const auto pair = mechanism.parting.find(std::minmax(a, b));
  return pair != mechanism.parting.end() && state.parted[pair->second] == 0;
}

double belt_tension(const Mechanism& mechanism, const MechanismState& state, const StateVector& rows,
                    Index belt, Index segment) {
  const BeltLoad load(mechanism, state, belt, rows.x.data(), rows.time);
  const std::vector<BeltNode>& nodes = state.routes[belt].nodes;
  for (std::size_t i = 0; segment != no_index && i < load.segments; ++i) {
    if (nodes[i].point == segment || nodes[i + 1].point == segment + 1) return load.tensions[i];
  }
  return std::ranges::max(load.tensions);
}

}  // namespace jounce::detail
