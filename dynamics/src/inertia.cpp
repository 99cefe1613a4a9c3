#include <fmt/format.h>

#include <Eigen/Eigenvalues>

#include "jounce/core/error.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {
namespace {

/// In rising order.
Vec3 principal_moments(const Mat3& inertia) {
  if (inertia.isDiagonal(0)) {
    Vec3 moments = inertia.diagonal();
    std::sort(moments.begin(), moments.end());
    return moments;
  }
  return Eigen::SelfAdjointEigenSolver<Mat3>(inertia, Eigen::EigenvaluesOnly).eigenvalues();
}

}  // namespace

void check_inertia(const Mat3& inertia) {
  if (!inertia.allFinite() || (inertia - inertia.transpose()).norm() > 1e-6 * inertia.norm()) {
    throw InputError("the tensor is not symmetric. Make row i, column j equal row j, column i.");
  }
  const Vec3 moments = principal_moments(inertia);
  // A flat plate meets the bound exactly, so leave room for values that were rounded to three digits.
  if (!(moments[0] > 0) || moments[2] > 1.01 * (moments[0] + moments[1])) {
    throw InputError(
        fmt::format("no body has the principal moments {:g}, {:g} and {:g} kg m^2. Each must be "
                    "positive, and none may exceed the sum of the other two.",
                    moments[0], moments[1], moments[2]));
  }
}

InverseInertia inverse_inertia_of(const MassProperties& body, InertiaTensor& tensor) {
  const Vec3 moments = principal_moments(body.inertia);
  const bool is_isotropic = moments[2] - moments[0] <= 1e-14 * moments[2];
  tensor = {body.inertia, body.inertia.inverse()};
  return {1 / body.mass, 1 / moments[0], is_isotropic ? nullptr : &tensor};
}

namespace {

[[gnu::flatten]] Mat6 in_world_axes(const RigidState& state, double linear, double angular,
                                    const Mat3* tensor) {
  Mat3 turning = angular * Mat3::Identity();
  if (tensor != nullptr) {
    const Mat3 R_WB = unit_orientation(state).toRotationMatrix();
    turning = R_WB * *tensor * R_WB.transpose();
  }
  Mat6 matrix;
  for (int j = 0; j < 3; ++j) {
    for (int i = 0; i < 3; ++i) {
      matrix(i, j) = i == j ? linear : 0;
      matrix(3 + i, j) = matrix(i, 3 + j) = 0;
      matrix(3 + i, 3 + j) = turning(i, j);
    }
  }
  return matrix;
}

}  // namespace

Mat6 mass_matrix(const RigidState& state, const InverseInertia& inverse) {
  return in_world_axes(state, 1 / inverse.inverse_mass, 1 / inverse.max_inverse_moment,
                       inverse.tensor != nullptr ? &inverse.tensor->inertia : nullptr);
}

Mat6 inverse_mass_matrix(const RigidState& state, const InverseInertia& inverse) {
  return in_world_axes(state, inverse.inverse_mass, inverse.max_inverse_moment,
                       inverse.tensor != nullptr ? &inverse.tensor->inverse : nullptr);
}

[[gnu::flatten]] Vec3 angular_acceleration(const RigidState& state, const InertiaTensor& tensor,
                                           const Vec3& torque) {
  // Within a step the quaternion is not quite of unit length.
  const Mat3 R_WB = state.orientation().normalized().toRotationMatrix();
  const Vec3 w_B = R_WB.transpose() * state.spin();
  return R_WB * (tensor.inverse * (R_WB.transpose() * torque - w_B.cross(tensor.inertia * w_B)));
}

}  // namespace jounce::detail
