#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

namespace jounce {

using Vec3 = Eigen::Vector3d;
using Mat3 = Eigen::Matrix3d;
using Quat = Eigen::Quaterniond;

static_assert(alignof(Quat) == 16,
              "jounce is built with EIGEN_MAX_STATIC_ALIGN_BYTES=16. Define the same wherever it is used.");

/// Where a frame is in its parent. `X_WB` names the pose of frame B in frame W.
struct Pose {
  Vec3 position = Vec3::Zero();         ///< [m]
  Quat orientation = Quat::Identity();  ///< Unit length.
};

inline Vec3 operator*(const Pose& X_WB, const Vec3& p_B) { return X_WB.position + X_WB.orientation * p_B; }

inline Pose operator*(const Pose& X_WA, const Pose& X_AB) {
  return {X_WA * X_AB.position, X_WA.orientation * X_AB.orientation};
}

inline Pose inverse(const Pose& X_AB) {
  const Quat back = X_AB.orientation.conjugate();
  return {-(back * X_AB.position), back};
}

}  // namespace jounce
