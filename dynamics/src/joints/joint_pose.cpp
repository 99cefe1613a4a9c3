// Each type of joint defines its coordinates from the gap p and the turn R of its second frame in its first.
// A coordinate's rate is s . (p', w) for some line s, where w is the relative angular velocity. Terms of its
// acceleration that vanish while the joint holds are left out.
#include "jounce/dynamics/detail/joint_pose.hpp"

namespace jounce::detail {
namespace {

double nearest_equivalent(double angle, double earlier, double period) {
  return angle + period * std::round((earlier - angle) / period);
}

class CoordinateWriter {
 public:
  CoordinateWriter(const JointData& joint, const Vec3& earlier, JointPose& pose)
      : joint_(joint), earlier_(earlier), pose_(pose), far_arm_(pose.far_arm()) {
    const auto& [a, b] = std::tie(pose.a, pose.b);
    const Vec3 apart = b.position - a.position;
    const Vec3 sliding = b.velocity - a.velocity - a.spin.cross(apart);
    const auto to_frame = pose.axes.transpose();
    gap_ = to_frame * apart;
    gap_rate_ = to_frame * sliding;
    gap_bias_ =
        to_frame * (b.spin.cross(b.spin.cross(b.arm)) - a.spin.cross(a.spin.cross(far_arm_) + 2 * sliding));
    spin_bias_ = to_frame * b.spin.cross(a.spin);
  }

  void write(bool all_angles) {
    switch (joint_.type) {
      case JointType::ball:
        add_ball_turn(all_angles);
        add_gaps(0, 3);
        break;
      case JointType::hinge:
        add_twist();
        add_gaps(0, 3);
        add_swing();
        break;
      case JointType::slider:
        add_gaps(2, 3);
        add_gaps(0, 2);
        add_turn();
        break;
      case JointType::weld:
        add_gaps(0, 3);
        add_turn();
        break;
      case JointType::screw:
        add_twist();
        add_gaps(0, 2);
        add(gap_.z() - joint_.pitch * pose_.values[0], Vec3::UnitZ(), -joint_.pitch * twist_line(),
            -joint_.pitch * twist_bias());
        add_swing();
        break;
      case JointType::universal:
        add_cross();
        break;
      case JointType::cylindrical:
        add_twist();
        add_gaps(2, 3);
        add_gaps(0, 2);
        add_swing();
        break;
      case JointType::planar:
        add_gaps(0, 2);
        add_twist();
        add_gaps(2, 3);
        add_swing();
        break;
      case JointType::distance:
        add_distance();
        break;
    }
  }

 private:
  /// `bias` is s' . (p', w).
  void add(double value, const Vec3& force, const Vec3& torque, double bias = 0) {
    pose_.values[next_] = value;
    pose_.rates[next_] = force.dot(gap_rate_) + torque.dot(pose_.spin);
    pose_.biases[next_] = force.dot(gap_bias_) + torque.dot(spin_bias_) + bias;
    set_line(pose_.axes * force, pose_.axes * torque);
  }

  void add_angle(double value, const Vec3& torque, double bias = 0) {
    add(value, Vec3::Zero(), torque, bias);
  }

  /// The force acts on both bodies at one point, so it keeps their angular momentum whatever the gap.
  void set_line(const Vec3& force, const Vec3& torque) {
    const Vec3 on_a = force.cross(far_arm_) - torque;
    const Vec3 on_b = pose_.b.arm.cross(force) + torque;
    for (int i = 0; i < 3; ++i) {
      pose_.wrenches[0](i, next_) = -force[i];
      pose_.wrenches[0](3 + i, next_) = on_a[i];
      pose_.wrenches[1](i, next_) = force[i];
      pose_.wrenches[1](3 + i, next_) = on_b[i];
    }
    ++next_;
  }

  void add_gaps(int first, int end) {
    for (int i = first; i < end; ++i) {
      pose_.values[next_] = gap_[i];
      pose_.rates[next_] = gap_rate_[i];
      pose_.biases[next_] = gap_bias_[i];
      set_line(pose_.axes.col(i), Vec3::Zero());
    }
  }

  /// The turn about z that is left once the axis has swung back the shortest way. A quaternion repeats every
  /// two turns.
  [[nodiscard]] double twist() const {
    return nearest_equivalent(2 * std::atan2(pose_.turn.z(), pose_.turn.w()), earlier_[next_], 4 * pi);
  }
  [[nodiscard]] double alignment() const { return std::max(1 + pose_.axis.z(), 1e-9); }
  [[nodiscard]] Vec3 twist_line() const { return (pose_.axis + Vec3::UnitZ()) / alignment(); }
  [[nodiscard]] double twist_bias() const {
    return -pose_.spin.cross(pose_.axis).z() * twist_line().dot(pose_.spin) / alignment();
  }
  void add_twist() { add_angle(twist(), twist_line(), twist_bias()); }

  /// The second body's axis, swung about x and y by 2 sin(angle / 2).
  void add_swing() {
    const Vec3& axis = pose_.axis;
    const double scale = std::sqrt(2 / alignment());
    const Vec3 scaling = axis.cross(Vec3::UnitZ()) / (-2 * alignment());
    add_angle(-scale * axis.y(), -scale * (axis.cross(Vec3::UnitY()) + axis.y() * scaling));
    add_angle(scale * axis.x(), scale * (axis.cross(Vec3::UnitX()) + axis.x() * scaling));
  }

  /// The whole turn, as its axis times 2 sin(angle / 2).
  void add_turn() {
    const double sign = pose_.turn.w() < 0 ? -1 : 1;
    const Vec3 half = sign * pose_.turn.vec();
    for (int i = 0; i < 3; ++i)
      add_angle(2 * half[i], sign * pose_.turn.w() * Vec3::Unit(i) + half.cross(Vec3::Unit(i)));
  }

  void add_ball_turn(bool with_angles) {
    Vec3 angles = Vec3::Zero();
    if (with_angles) {
      const Vec3& axis = pose_.axis;
      const double sine = axis.head<2>().norm();
      const double per_sine = sine > 0 ? std::atan2(sine, axis.z()) / sine : 1;
      angles = {twist(), -per_sine * axis.y(), per_sine * axis.x()};
      pose_.limit_line = as_ball_coordinates(twist_line());
    }
    for (const int axis : {2, 0, 1}) {
      pose_.values[next_] = angles[next_];
      pose_.rates[next_] = pose_.spin[axis];
      pose_.biases[next_] = spin_bias_[axis];
      set_line(Vec3::Zero(), pose_.axes.col(axis));
    }
  }

  /// A turn about z, and then one about the second body's x.
  void add_cross() {
    const Mat3 R = pose_.turn.toRotationMatrix();
    const Vec3 pin = R.col(0);
    add_angle(nearest_equivalent(std::atan2(pin.y(), pin.x()), earlier_[0], 2 * pi), Vec3::UnitZ());
    add_angle(nearest_equivalent(std::atan2(R(2, 1), R(2, 2)), earlier_[1], 2 * pi), pin);
    add_gaps(0, 3);
    add_angle(pin.z(), pin.cross(Vec3::UnitZ()), pose_.spin.dot(pose_.spin.cross(pin).cross(Vec3::UnitZ())));
  }

  void add_distance() {
    const double length = std::max(gap_.norm(), 1e-9 * joint_.length);
    const Vec3 along = gap_ / length;
    add(length - joint_.length, along, Vec3::Zero(), along.cross(gap_rate_).squaredNorm() / length);
    while (next_ < 6) add_angle(0, Vec3::Zero());
  }

  const JointData& joint_;
  const Vec3& earlier_;
  JointPose& pose_;
  Vec3 far_arm_;
  Vec3 gap_;
  Vec3 gap_rate_;
  // p'' and w' while neither body accelerates.
  Vec3 gap_bias_;
  Vec3 spin_bias_;
  int next_ = 0;
};

}  // namespace

[[gnu::flatten]] void JointPose::locate(const JointData& joint, const Vec3& earlier, const double* x,
                                        bool all_angles) {
  a = {x, joint.ends[0]};
  b = {x, joint.ends[1]};
  const Quat frame = a.orientation * joint.frames[0];
  axes = frame.toRotationMatrix();
  turn = frame.conjugate() * (b.orientation * joint.frames[1]);
  spin = axes.transpose() * (b.spin - a.spin);
  axis = turn * Vec3::UnitZ();
  CoordinateWriter(joint, earlier, *this).write(all_angles || joint.is_resisted);
}

Quat ball_turn(const Vec3& coordinates) {
  const Vec3 swing(coordinates[1], coordinates[2], 0);
  return Eigen::AngleAxisd(swing.norm(), swing.normalized()) *
         Eigen::AngleAxisd(coordinates[0], Vec3::UnitZ());
}

}  // namespace jounce::detail
