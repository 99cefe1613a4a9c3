#include <algorithm>

#include "jounce/dynamics/detail/joint_loads.hpp"

namespace jounce::detail {

MotorAction motor_action(const JointData& data, const JointState& state) {
  if (!data.motor || state.broken) return MotorAction::none;
  const MotorData& motor = *data.motor;
  const MotorMode mode = state.command ? state.command->mode : motor.mode;
  if (motor.is_exact(mode)) return MotorAction::exact;
  return mode == MotorMode::effort || motor.stiffness + motor.damping > 0 ? MotorAction::force
                                                                          : MotorAction::limited;
}

MotorTarget motor_target(const JointData& data, const JointState& state, double time, double table_time) {
  if (const std::optional<MotorCommand>& command = state.command) {
    if (command->mode == MotorMode::position) return {command->mode, command->value, 0, 0};
    return {command->mode, command->position + command->value * (time - command->time), command->value, 0};
  }
  const Path::Moment now = data.motor->path.at(time, table_time);
  return {data.motor->mode, data.motor->offset + now.shift.x(), now.velocity.x(), now.acceleration.x()};
}

double motor_force(const MotorData& motor, const MotorTarget& target, const JointPose& pose) {
  const double effort = target.mode == MotorMode::effort
                            ? target.velocity
                            : motor.stiffness * (target.position - pose.values[0]) +
                                  motor.damping * (target.velocity - pose.rates[0]);
  return std::clamp(effort, -motor.max_effort, motor.max_effort);
}

double catching_up(const MotorTarget& target, const JointPose& pose, double braking, double rate) {
  const double slowness = target.velocity - pose.rates[0];
  if (target.mode == MotorMode::velocity) return rate * slowness;
  // It closes a lag e at about sqrt(2 a e), the speed from which it can still brake at a, and a small one at
  // rate times e. That is the proximate time-optimal servo of Workman, Kosut and Franklin (1987).
  const double lag = target.position - pose.values[0];
  const double least = braking / rate;
  const double root = std::sqrt(2 * braking * std::abs(lag) + square(least));
  const double closing = 2 * braking * lag / (root + least);
  return braking / root * slowness + rate * (closing + slowness);
}

}  // namespace jounce::detail
