#include <algorithm>

#include "assembly_system.hpp"

namespace jounce::detail {
namespace {

/// The acceleration that brings a motor back to its target, if it can count on `braking`.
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

void factor_with_motors(AssemblySystem& system, const double* x) {
  system.load(AssemblySystem::Metric::mass, x);
  for (Index index = 0; index < system.assembly.joints.size(); ++index) {
    if (system.motor_of(index) == MotorAction::limited) system.engage_motor(index);
  }
  system.ldlt.factor();
}

/// Of a joint while the other motors hold still. Motors that share one motion lock each other, but brake
/// together.
double inertia_among_motors(AssemblySystem& system, Index constraint, double while_free) {
  system.clear_values();
  system.ldlt.constraint(constraint).value[0] = 1;
  system.ldlt.solve();
  const double inertia = -system.ldlt.constraint(constraint).value[0];
  return inertia < 1e5 * while_free ? std::max(inertia, while_free) : while_free;
}

}  // namespace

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

void steer_motors(AssemblySystem& system, const StateVector& rows, double table_time) {
  // The feedback is held through a step. RK4's trial states are off the path, and would set it off even while
  // the motor follows exactly.
  const double rate = system.mechanism.catch_up_rate;
  bool is_factored = false;
  for (Index index = 0; index < system.assembly.joints.size(); ++index) {
    if (system.motor_of(index) != MotorAction::limited) continue;
    const Index joint = system.assembly.joints[index];
    const JointData& data = system.mechanism.joints[joint];
    JointState& state = system.joint_states[joint];
    JointPose& pose = system.joints[joint].pose;
    pose.locate(data, state.position, rows.x.data());
    const MotorTarget target = system.target_of(index, rows.time, table_time);
    const double lag = target.position - pose.values[0];
    // Unless it lags, any braking will do.
    const double most = data.motor->max_effort;
    double inertia = 1 / state.inverse_inertia(0, 0);
    double spare = most;
    if (target.mode == MotorMode::position && std::abs(lag) * square(rate) * inertia > 1e-3 * most) {
      if (!std::exchange(is_factored, true)) factor_with_motors(system, rows.x.data());
      inertia = inertia_among_motors(system, index, inertia);
      const double load = state.effort - inertia * acceleration_of(data, pose, rows.rates.data())[0];
      spare = std::clamp(most + (lag > 0 ? load : -load), 0.01 * most, most);
    }
    state.correction = catching_up(target, pose, spare / 2 / inertia, rate);
  }
}

}  // namespace jounce::detail
