// The motion of a body and of a point on it, at the end of a step and within one.
#pragma once

#include "jounce/core/pose.hpp"

namespace jounce::detail {

/// Of a body's centre of mass, in world axes and from the model's origin. The default is the world's.
struct Kinematics {
  Vec3 position = Vec3::Zero();
  Vec3 velocity = Vec3::Zero();
  Vec3 acceleration = Vec3::Zero();
  Quat orientation = Quat::Identity();
  Vec3 spin = Vec3::Zero();
  Vec3 spin_rate = Vec3::Zero();

  // Of the point at `arm`, which is in the body's axes.
  [[nodiscard]] Vec3 position_of(const Vec3& arm) const { return position + orientation * arm; }
  [[nodiscard]] Vec3 velocity_of(const Vec3& arm) const { return velocity + spin.cross(orientation * arm); }
  [[nodiscard]] Vec3 acceleration_of(const Vec3& arm) const {
    const Vec3 arm_W = orientation * arm;
    return acceleration + spin_rate.cross(arm_W) + spin.cross(spin.cross(arm_W));
  }
};

/// The cubic with the given values and rates at the ends of a step, at `share` of the way.
template <class Vector>
Vector hermite(const Vector& start, const Vector& start_rate, const Vector& end, const Vector& end_rate,
               double step, double share) {
  const double rest = 1 - share;
  return start + share * share * (1 + 2 * rest) * (end - start) +
         step * share * rest * (rest * start_rate - share * end_rate);
}

inline Quat orientation_between(const Kinematics& start, const Kinematics& end, double step, double share) {
  const auto rate = [](const Kinematics& body) -> Eigen::Vector4d {
    return 0.5 * (Quat(0, body.spin.x(), body.spin.y(), body.spin.z()) * body.orientation).coeffs();
  };
  return Quat(hermite<Eigen::Vector4d>(start.orientation.coeffs(), rate(start), end.orientation.coeffs(),
                                       rate(end), step, share))
      .normalized();
}

/// Halfway through a step. Its accelerations are those with which Simpson's rule gives the change of
/// velocity that the step really made.
inline Kinematics midway(const Kinematics& start, const Kinematics& end, double step) {
  const auto middle_rate = [&](const Vec3& from, const Vec3& from_rate, const Vec3& to,
                               const Vec3& to_rate) -> Vec3 {
    const Vec3 average = (from_rate + to_rate) / 2;
    const Vec3 surplus = to - from - step * average;
    // In a very short step the change of velocity is all rounding.
    return surplus.squaredNorm() > 1e-29 * to.squaredNorm() ? average + 1.5 / step * surplus : average;
  };
  return {hermite(start.position, start.velocity, end.position, end.velocity, step, 0.5),
          hermite(start.velocity, start.acceleration, end.velocity, end.acceleration, step, 0.5),
          middle_rate(start.velocity, start.acceleration, end.velocity, end.acceleration),
          orientation_between(start, end, step, 0.5),
          hermite(start.spin, start.spin_rate, end.spin, end.spin_rate, step, 0.5),
          middle_rate(start.spin, start.spin_rate, end.spin, end.spin_rate)};
}

}  // namespace jounce::detail
