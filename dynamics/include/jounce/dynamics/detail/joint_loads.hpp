// What a joint does apart from its constraints: bushings, springs, dampers, friction, stops and motors.
#pragma once

#include "jounce/dynamics/detail/joint_pose.hpp"
#include "jounce/dynamics/detail/mechanism_state.hpp"

namespace jounce::detail {

struct JointLoad {
  Vec6 efforts = Vec6::Zero();  ///< On each coordinate.
  double motor = 0;             ///< The part of the first that the motor gives.
  double power = 0;             ///< Absorbed.
  StoredEnergy energy;
};

JointLoad joint_load(const Joint& joint, const JointData& data, const JointState& state,
                     const JointPose& pose, const Stage& stage);
/// Counts the turns, drags friction's anchor as far as it has slipped, and follows the impacts on the stops.
void advance_joint(const Joint& joint, const JointData& data, const JointPose& pose, double time,
                   JointState& state);

/// The nearer of a joint's limits, or its cone.
struct StopPose {
  double depth = -infinity;
  double closing = 0;
  Vec3 line = Vec3::Zero();  ///< The depth's gradient among the free coordinates.
};

/// The limits, then the cone.
std::array<StopPose, 2> stop_poses(const JointData& data, const JointPose& pose);
/// A stop's force is its spring's, times 1 + closing / this speed.
double stop_speed(const Stop& stop, double depth, double fastest_closing, double inverse_inertia);

/// The least and the greatest inverse inertia of the motions that a joint's spring and friction resist.
std::pair<double, double> inverse_inertia_range(const JointData& data, const Mat3& inverse_inertia);

/// The length of the part of `values` that is in `set`, squared.
inline double squared_norm(const Vec6& values, Coordinates set) {
  double sum = 0;
  for (int i = 0; i < 6; ++i) sum += contains(set, i) ? square(values[i]) : 0;
  return sum;
}

// motor.cpp

enum class MotorAction : std::uint8_t {
  none,
  force,    ///< A stated effort, or a servo's.
  exact,    ///< A constraint.
  limited,  ///< A constraint for as long as its effort is within `max_effort`.
};

MotorAction motor_action(const JointData& data, const JointState& state);

struct MotorTarget {
  MotorMode mode;
  double position;
  double velocity;  ///< Or the effort.
  double acceleration;
};

MotorTarget motor_target(const JointData& data, const JointState& state, double time, double table_time);
/// The effort of MotorAction::force.
double motor_force(const MotorData& motor, const MotorTarget& target, const JointPose& pose);

}  // namespace jounce::detail
