// A stop that applied only a torque would also load the joint's holding springs, which would deflect in
// series with it and spoil its restitution. So a stop also applies the reaction that an ideal joint would, as
// if it struck at the centre of percussion, and its coordinate includes the joint's gap in the same
// proportion.
#include <Eigen/Cholesky>

#include "jounce/dynamics/detail/element_loads.hpp"

namespace jounce::detail {
namespace {

using JointVector = Eigen::Matrix<double, 6, 1>;

class StopAimer {
 public:
  StopAimer(const Mechanism& mechanism, const JointData& joint, const JointPose& pose) : joint_(joint) {
    for (std::size_t side = 0; side < 2; ++side) {
      const Index body = joint.ends[side].body;
      sides_[side].setZero();
      if (!mechanism.is_free(body)) continue;
      const Mat3 to_own = (side == 0 ? pose.a : pose.b).orientation.conjugate().toRotationMatrix();
      sides_[side] =
          inverse_mass_matrix_at(mechanism.inverse_inertias[body],
                                 to_own * (side == 0 ? pose.far_arm() : pose.b.arm), to_own * pose.axes);
      ++coupling_;
    }
    InverseMassMatrix held = sides_[0] + sides_[1];
    for (int i = 0; i < 6; ++i) {
      if (joint.holds(i)) continue;
      held.row(i).setZero();
      held.col(i).setZero();
      held(i, i) = 1;
    }
    held_.compute(held);
  }

  [[nodiscard]] Stop aim(const Vec3& force, const Vec3& torque) const {
    JointVector push;
    push << force, torque;
    JointVector opening = (sides_[0] + sides_[1]) * push;
    for (int i = 0; i < 6; ++i) opening[i] = joint_.holds(i) ? opening[i] : 0;
    JointVector reaction = -held_.solve(opening);
    double inverse_effective_mass = inverse_effective_mass_of_both(push + reaction);
    if (held_.info() != Eigen::Success || !(inverse_effective_mass > 0)) {
      reaction.setZero();
      inverse_effective_mass = inverse_effective_mass_of_both(push);
    }
    // Linear springs are the user's own bushing, which must feel the reaction.
    if (joint_.gap.per_knee2 == 0 || (joint_.type != JointType::ball && joint_.tilt.per_knee2 == 0))
      reaction.setZero();
    push += reaction;
    Stop stop{joint_.stop,
              reaction.head<3>(),
              reaction.tail<3>(),
              1 / inverse_effective_mass,
              {coupling_ * push.dot(sides_[0] * push), coupling_ * push.dot(sides_[1] * push)}};
    stop.spring.damping =
        std::min(2 * joint_.stop_ratio * std::sqrt(joint_.stop.stiffness / inverse_effective_mass),
                 joint_.most_stop_rate / std::max(stop.sides[0], stop.sides[1]));
    return stop;
  }

 private:
  [[nodiscard]] double inverse_effective_mass_of_both(const JointVector& push) const {
    return push.dot(sides_[0] * push) + push.dot(sides_[1] * push);
  }

  const JointData& joint_;
  std::array<InverseMassMatrix, 2> sides_;
  Eigen::LLT<InverseMassMatrix> held_;
  double coupling_ = 0;
};

}  // namespace

InverseMassMatrix inverse_mass_matrix_at(const InverseInertia& body, const Vec3& arm, const Mat3& axes) {
  Eigen::Matrix<double, 3, 6> levers;
  for (int i = 0; i < 3; ++i) levers.col(i) = arm.cross(axes.col(i));
  levers.rightCols<3>() = axes;
  const Mat3 turning =
      body.tensor == nullptr ? body.max_inverse_moment * Mat3::Identity() : body.tensor->inverse;
  InverseMassMatrix inverse_effective_mass = levers.transpose() * (turning * levers);
  inverse_effective_mass.diagonal().head<3>().array() += body.inverse_mass;
  return inverse_effective_mass;
}

void aim_stops(const Mechanism& mechanism, const JointData& joint, const JointPose& pose, JointState& state) {
  if (state.broken || (!joint.has_limits() && !joint.has_cone())) return;
  const StopAimer aimer(mechanism, joint, pose);
  if (joint.has_limits()) {
    state.limit = joint.type == JointType::slider ? aimer.aim(pose.line, Vec3::Zero())
                                                  : aimer.aim(Vec3::Zero(), pose.line);
  }
  if (joint.has_cone()) {
    const Vec3 line = pose.swing_line();
    state.cone = aimer.aim(Vec3::Zero(), line.norm() < 0.5 ? Vec3::UnitX() : line);
  }
}

}  // namespace jounce::detail
