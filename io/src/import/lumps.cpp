#include "lumps.hpp"

#include <Eigen/Eigenvalues>

#include "../scenario/shape_reader.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "jounce/core/detail/point_inertia.hpp"

namespace jounce::io {

MassProperties moved(const MassProperties& body, const Pose& X_AB) {
  const Mat3 turn = X_AB.orientation.toRotationMatrix();
  return {body.mass, X_AB * body.center_of_mass, turn * body.inertia * turn.transpose()};
}

MassProperties sum_of(const std::vector<MassProperties>& parts) {
  MassProperties whole{0, Vec3::Zero(), Mat3::Zero()};
  for (const MassProperties& part : parts) {
    whole.mass += part.mass;
    if (whole.mass > 0)
      whole.center_of_mass += part.mass / whole.mass * (part.center_of_mass - whole.center_of_mass);
  }
  for (const MassProperties& part : parts) {
    const Vec3 arm = part.center_of_mass - whole.center_of_mass;
    whole.inertia += part.inertia + part.mass * jounce::detail::point_inertia(arm);
  }
  return whole;
}

Mat3 possible_inertia(const MassProperties& body) {
  const auto solved = Eigen::SelfAdjointEigenSolver<Mat3>().computeDirect(body.inertia);
  Vec3 moments = solved.eigenvalues();
  if (moments[0] > 1e-7 * moments[2] && moments[2] <= 1.005 * (moments[0] + moments[1])) return body.inertia;
  if (!(moments[2] > 0)) return body.mass * 1e-4 * Mat3::Identity();  // A radius of gyration of 1 cm.
  moments = moments.cwiseMax(1e-3 * moments[2]);
  moments.head<2>().array() += std::max(moments[2] - moments[0] - moments[1], 0.0) / 2;
  return solved.eigenvectors() * moments.asDiagonal() * solved.eigenvectors().transpose();
}

const Shape& ShapeCache::of(const LinkShape& shape) {
  const std::string key = shape.shape.dump(-1, ' ', false, Ordered::error_handler_t::replace);
  if (const auto known = shapes_.find(key); known != shapes_.end()) return known->second;
  try {
    const Json keys(shape.shape);
    return shapes_.emplace(key, ShapeReader({}).read(Node(keys))).first->second;
  } catch (const InputError& error) {
    shape.source.refuse(error.what());
  }
}

MassProperties ShapeCache::mass_of(const LinkShape& shape, double density) {
  const collision::detail::Volume solid = measure(of(shape).geometry());
  return moved({density * solid.volume, solid.centroid, density * solid.inertia}, shape.X_LS);
}

}  // namespace jounce::io
