// A joint's springs derive from a potential in the two bodies' relative pose, and its force acts on both at
// one point, so it keeps momentum and angular momentum whatever its gap.
#include <cmath>
#include <utility>

#include "jounce/dynamics/detail/element_loads.hpp"

namespace jounce::detail {
namespace {

/// The rotation's axis times 2 sin(angle / 2), taken the shorter way round.
Vec3 chord_of(const Quat& turn) { return (turn.w() < 0 ? -2 : 2) * turn.vec(); }

Vec3 ball_grip(const JointState& state, const JointPose& pose) {
  return chord_of(pose.turn * state.gripped_turn.conjugate());
}

/// How hard a stop pushes back. It never pulls.
double stop_push(const HardeningSpring& stop, double beyond, double speed, double onset_rate,
                 JointLoad& load) {
  const double engaged = onset_share(beyond, speed, onset_rate);
  if (engaged == 0) return 0;
  const double depth = std::max(beyond, 0.0);
  const double elastic = stop.secant(square(depth)) * depth;
  const double push = std::max(elastic + engaged * stop.damper(square(depth)) * speed, 0.0);
  load.springs += stop.energy(square(depth));
  load.power += (push - elastic) * speed;
  return push;
}

/// The spring, the damper and the friction of a hinge or a slider.
double resistance(const Joint& joint, const JointData& data, const JointState& state, const JointPose& pose,
                  JointLoad& load) {
  const double wound = pose.position - joint.rest;
  const double gripped = pose.position - state.gripped;
  const double friction = std::clamp(data.grip.stiffness * gripped + data.grip.damping * pose.rate,
                                     -joint.friction, joint.friction);
  const double losing = joint.damping * pose.rate + friction;
  load.springs += joint.stiffness * square(wound) / 2;
  load.anchors += data.grip.energy(square(gripped));
  load.power += losing * pose.rate;
  return joint.stiffness * wound + losing;
}

/// The same for a ball joint, equal about every axis.
Vec3 ball_resistance(const Joint& joint, const JointData& data, const JointState& state,
                     const JointPose& pose, JointLoad& load) {
  Vec3 losing = joint.damping * pose.spin;
  if (joint.friction > 0) {
    const Vec3 gripped = ball_grip(state, pose);
    const Vec3 trial = data.grip.stiffness * gripped + data.grip.damping * pose.spin;
    losing += joint.friction / std::max(trial.norm(), joint.friction) * trial;
    load.anchors += data.grip.energy(gripped.squaredNorm());
  }
  load.power += losing.dot(pose.spin);
  if (joint.stiffness == 0) return losing;
  const double angle = 2 * std::atan2(pose.turn.vec().norm(), std::abs(pose.turn.w()));
  load.springs += joint.stiffness * square(angle) / 2;
  return losing + joint.stiffness * angle * chord_of(pose.turn).normalized();
}

}  // namespace

JointPose::JointPose(const JointData& joint, const JointState& state, const double* x)
    : a(x, joint.ends[0].body, state.arm), b(x, joint.ends[1]) {
  const Quat frame = a.orientation * state.frame;
  const Vec3 apart = b.position - a.position;
  axes = frame.toRotationMatrix();
  turn = frame.conjugate() * (b.orientation * joint.frames[1]);
  spin = axes.transpose() * (b.spin - a.spin);
  axis = turn * Vec3::UnitZ();
  gap = axes.transpose() * apart;
  gap_rate = axes.transpose() * (b.velocity - a.velocity - a.spin.cross(apart));

  if (joint.type == JointType::slider || joint.type == JointType::weld) {
    tilt2 = 4 * turn.vec().squaredNorm();
    tilt = 2 * turn.w() * turn.vec();
    tilt_rate = spin;
    if (joint.type == JointType::weld) return;
    position = std::exchange(gap.z(), 0);
    rate = std::exchange(gap_rate.z(), 0);
    return;
  }
  // The twist that is left once the axis has swung back the shortest way. A quaternion repeats every two
  // turns.
  const double twist = 2 * std::atan2(turn.z(), turn.w());
  position = twist + 4 * pi * std::round((state.position - twist) / (4 * pi));
  line = (axis + Vec3::UnitZ()) / std::max(1 + axis.z(), 1e-9);
  rate = line.dot(spin);
  if (joint.type == JointType::ball) return;
  tilt2 = 4 * turn.vec().head<2>().squaredNorm();
  tilt = {-axis.y(), axis.x(), 0};
  tilt_rate = spin - rate / std::max(line.squaredNorm(), 1.0) * line;
}

JointLoad joint_load(const Joint& joint, const JointData& data, const JointState& state,
                     const JointPose& pose, double onset_rate) {
  JointLoad load;
  if (state.broken) return load;
  const double gap2 = pose.gap.squaredNorm();
  const Vec3 gap_damper = data.gap_easing(pose.position) * data.gap.damper(gap2) * pose.gap_rate;
  Vec3 force = data.gap.secant(gap2) * pose.gap + gap_damper;
  load.springs = data.gap.energy(gap2);
  load.power = gap_damper.dot(pose.gap_rate);

  Vec3 torque;
  double along = 0;
  if (data.type == JointType::ball) {
    torque = ball_resistance(joint, data, state, pose, load);
  } else {
    const Vec3 tilt_damper = data.tilt.damper(pose.tilt2) * pose.tilt_rate;
    torque = data.tilt.secant(pose.tilt2) * pose.tilt + tilt_damper;
    load.springs += data.tilt.energy(pose.tilt2);
    load.power += tilt_damper.dot(pose.tilt_rate);
    along = resistance(joint, data, state, pose, load);
  }
  if (data.has_limits()) {
    const Stop& stop = state.limit;
    const auto [position, rate] = felt_by_stop(stop, state, pose, pose.position, pose.rate);
    const double push = stop_push(stop.spring, position - data.most, rate, onset_rate, load) -
                        stop_push(stop.spring, data.least - position, -rate, onset_rate, load);
    along += push;
    force += push * stop.force;
    torque += push * stop.torque;
  }
  if (data.has_cone()) {
    const Vec3 line = pose.swing_line();
    const auto [swing, rate] = felt_by_stop(state.cone, state, pose, pose.swing(), line.dot(pose.spin));
    const double push = stop_push(state.cone.spring, swing - data.cone, rate, onset_rate, load);
    force += push * state.cone.force;
    torque += push * line;
  }
  (data.type == JointType::slider ? force : torque) += along * pose.line;
  load.wrench = {-(pose.axes * force), -(pose.axes * torque)};
  return load;
}

void advance_joint(const Joint& joint, const JointData& data, const JointPose& pose, JointState& state) {
  state.position = pose.position;
  if (joint.friction == 0) return;
  const double give = joint.friction / data.grip.stiffness;
  if (data.type != JointType::ball) {
    state.gripped = std::clamp(state.gripped, pose.position - give, pose.position + give);
    return;
  }
  const Vec3 gripped = ball_grip(state, pose);
  if (gripped.norm() <= give) return;
  const Vec3 half = give / 2 * gripped.normalized();
  const Quat kept(std::sqrt(1 - half.squaredNorm()), half.x(), half.y(), half.z());
  state.gripped_turn = kept.conjugate() * pose.turn;
}

double max_inverse_mass_at(const InverseInertia& body, const Vec3& arm) {
  if (body.tensor == nullptr || arm.isZero(0))
    return body.inverse_mass + body.max_inverse_moment * arm.squaredNorm();
  // Only a push across the arm turns the body, which leaves a 2 x 2 matrix.
  const Vec3 u = arm.norm() * arm.unitOrthogonal();
  const Vec3 v = arm.normalized().cross(u);
  const double uu = turning_about(body, u);
  const double vv = turning_about(body, v);
  return body.inverse_mass + (uu + vv) / 2 + std::hypot((uu - vv) / 2, u.dot(body.tensor->inverse * v));
}

}  // namespace jounce::detail
