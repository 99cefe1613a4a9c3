// The forces of one joint, spring or belt at given poses. Nothing here changes the state.
#pragma once

#include <algorithm>
#include <utility>

#include "jounce/dynamics/detail/mechanism_state.hpp"

namespace jounce::detail {

/// An Attachment at a stage, in world axes.
struct AttachmentPose {
  AttachmentPose() = default;
  AttachmentPose(const double* x, Index body, const Vec3& own_arm) : arm(own_arm), position(own_arm) {
    if (body == world_body) return;
    const RigidState now(x, body);
    orientation = now.orientation().normalized();
    arm = orientation * own_arm;
    position = now.position() + arm;
    spin = now.spin();
    velocity = now.velocity() + spin.cross(arm);
  }
  AttachmentPose(const double* x, const Attachment& attachment)
      : AttachmentPose(x, attachment.body, attachment.arm) {}

  Quat orientation = Quat::Identity();
  Vec3 arm = Vec3::Zero();
  Vec3 position = Vec3::Zero();
  Vec3 velocity = Vec3::Zero();
  Vec3 spin = Vec3::Zero();
};

/// The share of a damper that acts `beyond` the point where it engages. As in a contact, its onset is spread
/// over one step, since a jump would cost RK4 its order.
inline double onset_share(double beyond, double speed, double onset_rate) {
  if (speed <= 0) return beyond > 0 ? 1 : 0;
  return std::clamp(0.5 + beyond * onset_rate / speed, 0.0, 1.0);
}

/// The second body's pose relative to the first, in the joint's frame on the first.
struct JointPose {
  JointPose(const JointData& joint, const JointState& state, const double* x);

  AttachmentPose a;
  AttachmentPose b;
  Mat3 axes;  ///< From that frame to the world.
  Quat turn;
  Vec3 spin;
  Vec3 axis;  ///< The second body's.

  // The errors that the holding springs act on.
  Vec3 gap;
  Vec3 gap_rate;
  double tilt2 = 0;          ///< About the square of the angle,
  Vec3 tilt = Vec3::Zero();  ///< and the gradient of its half.
  Vec3 tilt_rate = Vec3::Zero();

  double position = 0;
  double rate = 0;
  Vec3 line = Vec3::UnitZ();  ///< A force or torque along this works on the position alone.

  [[nodiscard]] double swing() const { return std::atan2(axis.head<2>().norm(), axis.z()); }
  [[nodiscard]] Vec3 swing_line() const { return Vec3(-axis.y(), axis.x(), 0).normalized(); }
  /// The arm of the second body's point, from the first's centre of mass.
  [[nodiscard]] Vec3 far_arm() const { return a.arm + (b.position - a.position); }
};

/// A stop's coordinate and its rate, given those of the free motion that it limits.
inline std::pair<double, double> felt_by_stop(const Stop& stop, const JointState& state,
                                              const JointPose& pose, double position, double rate) {
  return {
      position + stop.force.dot(pose.gap - state.first_gap) + stop.torque.dot(pose.tilt - state.first_tilt),
      rate + stop.force.dot(pose.gap_rate) + stop.torque.dot(pose.tilt_rate)};
}

void aim_stops(const Mechanism& mechanism, const JointData& joint, const JointPose& pose, JointState& state);

struct JointLoad {
  Wrench wrench;  ///< On the second body, about its point, in world axes.
  double power = 0;
  double springs = 0;
  double anchors = 0;
};

JointLoad joint_load(const Joint& joint, const JointData& data, const JointState& state,
                     const JointPose& pose, double onset_rate);
/// Counts the turns, and drags friction's anchor as far as it has slipped.
void advance_joint(const Joint& joint, const JointData& data, const JointPose& pose, JointState& state);

/// The straight line between two attachments.
struct LinePose {
  LinePose() = default;
  LinePose(const AttachmentPose& from, const AttachmentPose& to)
      : length((to.position - from.position).norm()),
        direction(length > 0 ? Vec3((to.position - from.position) / length)
                             : Vec3((to.velocity - from.velocity).normalized())),
        speed(direction.dot(to.velocity - from.velocity)) {}

  double length = 0;
  Vec3 direction = Vec3::Zero();
  double speed = 0;
};

struct SpringLoad {
  double tension = 0;
  double power = 0;
  double energy = 0;
};

SpringLoad spring_load(const Spring& spring, const SpringData& data, const LinePose& line, double onset_rate);

/// A belt at a stage, once it has slipped, paid out and been drawn in as far as it must.
struct BeltLoad {
  BeltLoad(const Belt& belt, const BeltData& data, const BeltState& before, const double* x, double time,
           double onset_rate);

  std::size_t segments = 0;
  std::array<Vec3, most_belt_points> arms;
  std::array<LinePose, most_belt_points> lines;
  std::array<double, most_belt_points> tensions{};  ///< Of each segment.
  double stretch = 0;                               ///< Negative while slack.
  double speed = 0;
  double power = 0;  ///< Of the damper.
  double energy = 0;

  BeltState after;
  // Since `before`.
  double slip_loss = 0;
  double pull_work = 0;
};

/// Maps impulse and angular impulse to velocity and angular velocity.
using InverseMassMatrix = Eigen::Matrix<double, 6, 6>;
/// The inverse mass matrix at `arm` and along `axes`, both in the body's axes.
InverseMassMatrix inverse_mass_matrix_at(const InverseInertia& body, const Vec3& arm, const Mat3& axes);
/// The greatest inverse effective mass, over all directions, at `arm` in the body's axes.
double max_inverse_mass_at(const InverseInertia& body, const Vec3& arm);
/// axis . I^-1 axis, for `axis` in the body's axes.
inline double turning_about(const InverseInertia& body, const Vec3& axis) {
  return body.tensor == nullptr ? body.max_inverse_moment * axis.squaredNorm()
                                : axis.dot(body.tensor->inverse * axis);
}

}  // namespace jounce::detail
