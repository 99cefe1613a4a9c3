#pragma once

#include "jounce/dynamics/detail/joint_model.hpp"

namespace jounce::detail {

/// A joint's six coordinates at one state, and how they change with the bodies' motion.
struct JointPose {
  /// `earlier` are the free coordinates a moment ago, from which whole turns are counted.
  /// Without `all_angles`, a ball that nothing resists has its three left at 0, which saves their arc
  /// tangents.
  void locate(const JointData& joint, const Vec3& earlier, const double* x, bool all_angles = true);

  AttachmentPose a;
  AttachmentPose b;
  Mat3 axes;  ///< From the joint's frame on the first body to the world.
  // Of the second body, relative to the first and in that frame.
  Quat turn;
  Vec3 spin;
  Vec3 axis;

  /// A ball's free coordinates are its twist and its swing about x and y. Their rates and efforts are those
  /// about the frame's z, x and y, which have no singular position.
  Vec6 values;
  Vec6 rates;
  Vec6 biases;  ///< The coordinates' accelerations while neither body accelerates.
  /// For each body, column i is the wrench about its centre of mass that a unit effort on coordinate i gives.
  /// It is the transposed Jacobian.
  std::array<Mat6, 2> wrenches;

  // The gradients of a limited coordinate and of the swing, among the free coordinates.
  Vec3 limit_line = Vec3::UnitX();
  [[nodiscard]] Vec3 swing_line() const { return Vec3(0, -axis.y(), axis.x()).normalized(); }
  [[nodiscard]] double swing() const { return values.segment<2>(1).norm(); }

  /// The arm of the second body's point, from the first's centre of mass.
  [[nodiscard]] Vec3 far_arm() const { return a.arm + (b.position - a.position); }
};

/// A vector in a ball's frame, in the order of its coordinates.
inline Vec3 as_ball_coordinates(const Vec3& v) { return {v.z(), v.x(), v.y()}; }

/// The turn that a ball has at these coordinates.
Quat ball_turn(const Vec3& coordinates);

}  // namespace jounce::detail
