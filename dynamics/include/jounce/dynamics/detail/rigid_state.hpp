#pragma once

#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/pose.hpp"
#include "jounce/dynamics/detail/body_row.hpp"

namespace jounce::detail {

/// Reads one body's row of the flat state array.
class RigidState {
 public:
  RigidState(const double* state, std::size_t body) : row_(state + body * row::size) {}

  [[nodiscard]] Eigen::Map<const Vec3> position() const {
    return Eigen::Map<const Vec3>(row_ + row::position);
  }
  [[nodiscard]] Eigen::Map<const Vec3> velocity() const {
    return Eigen::Map<const Vec3>(row_ + row::velocity);
  }
  [[nodiscard]] Eigen::Map<const Vec3> spin() const { return Eigen::Map<const Vec3>(row_ + row::spin); }
  [[nodiscard]] Eigen::Map<const Quat> orientation() const {
    return Eigen::Map<const Quat>(row_ + row::orientation);
  }
  [[nodiscard]] double damping_cap() const { return row_[row::damping_cap]; }

  /// The velocity of the point at `arm` from the centre of mass.
  [[nodiscard]] Vec3 velocity_at(const Vec3& arm) const { return velocity() + spin().cross(arm); }

 private:
  const double* row_;
};

/// A trial state's quaternion is a little off unit length.
inline Quat unit_orientation(const RigidState& state) {
  const double* q = state.orientation().coeffs().data();
  const double scale = 1 / std::sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  return {scale * q[3], scale * q[0], scale * q[1], scale * q[2]};
}

/// Axes whose z is the unit vector `z`.
inline Mat3 axes_about(const Vec3& z) {
  const Vec3 x = z.unitOrthogonal();
  return (Mat3() << x, z.cross(x), z).finished();
}

inline Eigen::Map<Vec3> vector_at(double* numbers) { return Eigen::Map<Vec3>(numbers); }

/// A force, and a torque about the centre of mass, in world axes.
struct Wrench {
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
};

/// A row of the array of wrenches: a force, then a torque about the centre of mass.
inline constexpr std::size_t wrench_numbers = 6;

/// Linear, then angular: a body's velocity, a wrench, or one number for each of a joint's coordinates.
using Vec6 = Eigen::Matrix<double, 6, 1>;
using Mat6 = Eigen::Matrix<double, 6, 6>;

inline Vec6 stacked(const Vec3& linear, const Vec3& angular) {
  return {linear.x(), linear.y(), linear.z(), angular.x(), angular.y(), angular.z()};
}

/// In the body's axes.
struct InertiaTensor {
  Mat3 inertia;
  Mat3 inverse;
};

/// All zero for a fixed or driven body. It is read at every stage, so it is kept small.
struct InverseInertia {
  double inverse_mass = 0;
  double max_inverse_moment = 0;  ///< One over the least principal moment.
  /// Null if the inertia is the same about every axis, as for a ball or a cube.
  const InertiaTensor* tensor = nullptr;
};

/// The edge of the cube that has a free body's mass and mean moment of inertia: a size that needs no shape.
inline double gyration_size(const InverseInertia& body) {
  const double moment =
      body.tensor != nullptr ? body.tensor->inertia.trace() / 3 : 1 / body.max_inverse_moment;
  return std::sqrt(6 * moment * body.inverse_mass);
}

}  // namespace jounce::detail
