#include "jounce/dynamics/detail/joint_loads.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

namespace jounce::detail {
namespace {

/// The rotation's axis times 2 sin(angle / 2), taken the shorter way round.
Vec3 chord_of(const Quat& turn) { return (turn.w() < 0 ? -2 : 2) * turn.vec(); }

/// How far the joint is from the anchor of its friction.
Vec3 grip_stretch(const JointData& data, const JointState& state, const JointPose& pose) {
  if (data.type == JointType::ball)
    return as_ball_coordinates(chord_of(pose.turn * state.gripped_turn.conjugate()));
  return pose.values.head<3>() - state.gripped;
}

/// Without the coordinates that the joint's spring, damper and friction leave alone.
Vec3 resisted_part(const JointData& data, Vec3 vector) {
  vector.tail(3 - data.kind.resisted).setZero();
  return vector;
}

/// Shortens `vector` to `most`. A universal joint has two bearings, each with that limit.
Vec3 capped(const JointData& data, const Vec3& vector, double most) {
  if (data.type == JointType::universal) return vector.cwiseMax(-most).cwiseMin(most);
  return most / std::max(vector.norm(), most) * vector;
}

void add_bushing(const HardeningSpring& spring, Coordinates set, const JointPose& pose, JointLoad& load) {
  if (spring.stiffness == 0) return;
  const double open2 = squared_norm(pose.values, set);
  const double stiffness = spring.secant(open2);
  const double damping = spring.damper(open2);
  for (int i = 0; i < 6; ++i) {
    if (contains(set, i)) load.efforts[i] -= stiffness * pose.values[i] + damping * pose.rates[i];
  }
  load.energy.springs += spring.energy(open2);
  load.power += damping * squared_norm(pose.rates, set);
}

void add_spring(const Joint& joint, const JointData& data, const JointPose& pose, JointLoad& load) {
  Vec3 wound = resisted_part(data, pose.values.head<3>() - joint.rest * Vec3::UnitX());
  if (data.type == JointType::ball) {
    const double angle = 2 * std::atan2(pose.turn.vec().norm(), std::abs(pose.turn.w()));
    wound = angle * as_ball_coordinates(chord_of(pose.turn)).normalized();
  }
  load.efforts.head<3>() -= joint.stiffness * wound;
  load.energy.springs += joint.stiffness * wound.squaredNorm() / 2;
}

/// Friction is a spring and damper to an anchor, with a cap, as in a contact.
void add_losses(const Joint& joint, const JointData& data, const JointState& state, const JointPose& pose,
                double time, JointLoad& load) {
  const Vec3 rates = resisted_part(data, pose.rates.head<3>());
  Vec3 losing = joint.damping * rates;
  if (const double most = friction_at(joint, time); most > 0) {
    const Vec3 stretch = resisted_part(data, grip_stretch(data, state, pose));
    losing += capped(data, data.grip * stretch + state.grip_damping * rates, most);
    load.energy.anchors += data.grip * stretch.squaredNorm() / 2;
  }
  load.efforts.head<3>() -= losing;
  load.power += losing.dot(rates);
}

/// Hunt and Crossley's (1975) damper, which gives the restitution whatever the spring and the inertia.
void add_stops(const JointData& data, const JointState& state, const JointPose& pose, JointLoad& load) {
  const std::array<StopPose, 2> stops = stop_poses(data, pose);
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const auto& [depth, closing, line] = stops[i];
    if (depth <= 0) continue;
    const double speed = stop_speed(data.stop, depth, std::max(state.closing[i], closing),
                                    line.dot(state.inverse_inertia * line));
    const double elastic = data.stop.force(depth);
    const double push = elastic * std::max(1 + closing / speed, 0.0);
    load.efforts.head<3>() -= push * line;
    load.energy.springs += data.stop.energy(depth);
    load.power += (push - elastic) * closing;
  }
}

}  // namespace

std::array<StopPose, 2> stop_poses(const JointData& data, const JointPose& pose) {
  std::array<StopPose, 2> stops;
  const auto along = [&](double depth, const Vec3& line) {
    return StopPose{depth, line.dot(pose.rates.head<3>()), line};
  };
  if (data.has_limits()) {
    const double over = pose.values[0] - data.most;
    const double under = data.least - pose.values[0];
    stops[0] = over > under ? along(over, pose.limit_line) : along(under, -pose.limit_line);
  }
  if (data.has_cone()) stops[1] = along(pose.swing() - data.cone, pose.swing_line());
  return stops;
}

double stop_speed(const Stop& stop, double depth, double fastest_closing, double inverse_inertia) {
  // A load that comes on slowly has no speed of impact, and its damper would have no bound. So the speed
  // becomes the one that the spring's energy is worth, once that is well beyond what an impact could store.
  constexpr double beyond_impact = 4;
  const double settling = stop.force(depth) * std::sqrt(std::max(stop.hysteresis / 2, 1.0) * inverse_inertia /
                                                        stop.tangent(depth));
  const double floor =
      settling * std::min(1.0, settling / (square(beyond_impact) * fastest_closing + 1e-300));
  return std::max({fastest_closing, floor, 1e-300}) / stop.hysteresis;
}

std::pair<double, double> inverse_inertia_range(const JointData& data, const Mat3& inverse_inertia) {
  if (data.type != JointType::ball)
    return std::minmax({inverse_inertia(0, 0), inverse_inertia.diagonal()[data.kind.resisted - 1]});
  const Vec3 principal = Eigen::SelfAdjointEigenSolver<Mat3>()
                             .computeDirect(inverse_inertia, Eigen::EigenvaluesOnly)
                             .eigenvalues();
  return {std::max(principal[0], 1e-9 * principal[2]), principal[2]};
}

JointLoad joint_load(const Joint& joint, const JointData& data, const JointState& state,
                     const JointPose& pose, const Stage& stage) {
  JointLoad load;
  if (state.broken) return load;
  add_bushing(data.gap, data.kind.gap_set(), pose, load);
  add_bushing(data.tilt, data.kind.tilt_set(), pose, load);
  if (!data.is_resisted) return load;
  if (joint.stiffness > 0) add_spring(joint, data, pose, load);
  add_losses(joint, data, state, pose, stage.time, load);
  add_stops(data, state, pose, load);
  if (motor_action(data, state) == MotorAction::force) {
    load.motor = motor_force(*data.motor, motor_target(data, state, stage.time, stage.table_time), pose);
    load.efforts[0] += load.motor;
  }
  return load;
}

void advance_joint(const Joint& joint, const JointData& data, const JointPose& pose, double time,
                   JointState& state) {
  for (int i = 0; i < data.kind.free; ++i) {
    state.position[i] = pose.values[i];
    state.velocity[i] = pose.rates[i];
  }
  const std::array<StopPose, 2> stops = stop_poses(data, pose);
  for (std::size_t i = 0; i < stops.size(); ++i)
    state.closing[i] = std::max(stops[i].closing, stops[i].depth > 0 ? state.closing[i] : 0);
  if (data.grip == 0) return;
  const double reach = friction_at(joint, time) / data.grip;
  const Vec3 kept =
      reach > 0 ? capped(data, resisted_part(data, grip_stretch(data, state, pose)), reach) : Vec3::Zero();
  state.gripped = state.position - kept;
  if (data.type != JointType::ball) return;
  const Vec3 half = kept / 2;
  state.gripped_turn = Quat(std::sqrt(1 - half.squaredNorm()), -half[1], -half[2], -half[0]) * pose.turn;
}

}  // namespace jounce::detail
