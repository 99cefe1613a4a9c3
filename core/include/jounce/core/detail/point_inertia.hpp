#pragma once

#include "jounce/core/pose.hpp"

namespace jounce::detail {

/// The inertia of a unit mass at `offset`: the term of the parallel axis theorem.
inline Mat3 point_inertia(const Vec3& offset) {
  return offset.squaredNorm() * Mat3::Identity() - offset * offset.transpose();
}

}  // namespace jounce::detail
