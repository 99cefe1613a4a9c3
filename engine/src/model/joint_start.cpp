// Gives the jointed bodies their positions and velocities at time 0.
#include <fmt/format.h>

#include <algorithm>

#include "jounce/dynamics/detail/constraints.hpp"
#include "jounce/engine/detail/joint_types.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

std::string joint_key(std::size_t joint, const char* field) {
  return fmt::format("joints.{}.{}", joint, field);
}

/// Velocities that a joint does not allow are evened out as in an impact without rebound.
void even_out_velocities(ModelData& model) {
  Mechanism unpowered = model.mechanism;
  for (JointData& joint : unpowered.joints) {
    if (joint.motor) joint.motor->mode = MotorMode::effort;
  }
  for (std::size_t i = 0; i < unpowered.joints.size(); ++i) {
    const JointData& joint = unpowered.joints[i];
    JointPose pose;
    pose.locate(joint, Vec3::Zero(), model.start.data());
    double speed = 0;
    for (const AttachmentPose& end : {pose.a, pose.b})
      speed += end.velocity.norm() + end.spin.norm() * (joint.span + end.arm.norm());
    const double opening = std::sqrt(squared_norm(pose.rates, joint.kind.gap_set()));
    const double bending = std::sqrt(squared_norm(pose.rates, joint.kind.tilt_set()));
    if (opening + joint.span * bending <= 1e-3 * speed) continue;
    model.warnings.push_back(fmt::format(
        "the bodies of {} are written with velocities that it does not allow ({:.3g} m/s and {:.3g} rad/s "
        "apart), "
        "so it will jolt them and take energy. Unless that is meant, make them agree at its point, or give "
        "the joint a start.velocity in their place.",
        element_name(model, static_cast<Index>(i)), opening, bending));
    break;
  }
  model.start = settled_start(unpowered, model.start).rows.x;
  model.start.resize(model.body_count() * row::size);
}

/// An exact motor decides where its joint starts, and how fast.
StatedCoordinates stated_coordinates(const std::vector<double>& values, const std::optional<double>& of_motor,
                                     const std::string& key) {
  StatedCoordinates stated;
  std::ranges::copy(values, stated.begin());
  if (!of_motor) return stated;
  if (stated[0] && std::abs(*stated[0] - *of_motor) > 1e-6 * std::abs(*of_motor) + 1e-12) {
    throw InputError(
        key, fmt::format("found {:g}, but the joint's motor starts at {:g}, and follows exactly. Remove "
                         "this key, or give the motor a 'max_effort'.",
                         *stated[0], *of_motor));
  }
  stated[0] = of_motor;
  return stated;
}

void pose(ModelData& model) {
  std::vector<StatedCoordinates> positions;
  std::vector<StatedCoordinates> velocities;
  for (std::size_t i = 0; i < model.mechanism.joints.size(); ++i) {
    const std::optional<MotorData>& motor = model.mechanism.joints[i].motor;
    std::optional<double> position;
    std::optional<double> velocity;
    if (motor && motor->is_exact(motor->mode)) {
      velocity = motor->path.at(0).velocity.x();
      if (motor->mode == MotorMode::position) position = motor->path.at(0).shift.x();
    }
    const JointStart& start = model.scenario.joints[i].start;
    positions.push_back(stated_coordinates(start.position, position, joint_key(i, "start.position")));
    velocities.push_back(stated_coordinates(start.velocity, velocity, joint_key(i, "start.velocity")));
  }
  const auto [joints, is_of_velocity] =
      pose_joints(model.mechanism, positions, velocities, model.start.data());
  if (joints.empty()) return;
  const Joint& first = model.scenario.joints[joints.front()];
  const bool is_stated = !(is_of_velocity ? first.start.velocity : first.start.position).empty();
  throw InputError(
      joint_key(joints.front(), is_stated || !first.motor ? "start" : "motor"),
      fmt::format(
          "the mechanism cannot have the {} that 'start' or a motor gives {}. A closed loop or a coupling "
          "leaves fewer motions than joints: state only that many, and within its reach.",
          is_of_velocity ? "velocity" : "position", constraint_names(model, joints)));
}

void require_within_stops(const JointData& joint, std::size_t index) {
  const double slack = 1e-9 * joint.scale(0);
  if (joint.start[0] < joint.least - slack || joint.start[0] > joint.most + slack) {
    throw InputError(
        joint_key(index, "limits"),
        fmt::format("found [{:g}, {:g}], but the joint starts at {:g}. They count from the bodies as "
                    "written, so write a range that includes {:g}, or another start.position.",
                    joint.least, joint.most, joint.start[0], joint.start[0]));
  }
  if (const double swing = joint.start.tail<2>().norm(); swing > joint.cone + slack) {
    throw InputError(
        joint_key(index, "cone"),
        fmt::format("found {:g} rad, but the joint starts swung by {:g}. Widen it, or change start.position.",
                    joint.cone, swing));
  }
}

}  // namespace

SettledStart settled_start(const Mechanism& mechanism, const Doubles& start) {
  SettledStart out{{0, start, {}, start.size()}, initial_state(mechanism), {}};
  out.rows.x.resize(mechanism.joint_ledger_at(mechanism.joints.size()));
  (void)settle_joints({mechanism, out.state, out.scratch}, out.rows, 0, Workers(1),
                      [](Index) { return false; });
  return out;
}

void start_joints(ModelData& model) {
  if (model.mechanism.joints.empty()) return;
  even_out_velocities(model);
  pose(model);
  for (std::size_t i = 0; i < model.mechanism.joints.size(); ++i) {
    JointData& joint = model.mechanism.joints[i];
    require_within_stops(joint, i);
    if (joint.motor && joint.motor->mode == MotorMode::velocity) joint.motor->offset = joint.start[0];
  }
}

}  // namespace jounce::detail
