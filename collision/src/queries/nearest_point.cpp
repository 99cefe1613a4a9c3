#include <algorithm>

#include "../curved/closest_point.hpp"
#include "../shapes/lengths.hpp"
#include "leaves.hpp"

namespace jounce::collision {

SurfacePoint nearest_point(const Shape& shape, const Pose& X_WS, const Vec3& point) {
  const Pose pose = detail::checked_pose("X_WS", X_WS);
  detail::require_point("point", point);
  const detail::Geometry& geometry = shape.geometry();
  SurfacePoint best{.distance = jounce::detail::infinity};
  const auto attempt = [&](std::uint32_t part) {
    const detail::ClosestPoint closest = closest_point_on(geometry.place(part, pose), point);
    if (closest.distance < best.distance) best = {closest.distance, closest.point, closest.normal, part};
  };
  if (geometry.leaves().size() == 1) {
    attempt(0);
    return best;
  }
  const Vec3 local = inverse(pose) * point;
  geometry.tree().search(
      [&](const auto& box) {
        return (box.low - local).cwiseMax(local - box.high).cwiseMax(0).norm() <=
               std::max(best.distance, 0.0);
      },
      attempt);
  return best;
}

}  // namespace jounce::collision
