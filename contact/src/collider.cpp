#include "jounce/contact/detail/collider.hpp"

#include <cmath>

namespace jounce::detail {

Collider::Collider(Shape solid, const Vec3& centre_of_mass)
    : shape(std::move(solid)), centre(centre_of_mass), thickness(geometry().thickness()), size(infinity) {
  if (geometry().is_empty() || geometry().is_plane()) return;
  core_radius = geometry().core_radius_about(centre);
  for (const auto& leaf : geometry().leaves()) {
    outer_radius = std::max(outer_radius, core_radius + leaf.rounding() + leaf.mesh.deviation());
    size = std::min(
        size, std::sqrt(leaf.thickness() * collision::detail::Placed(leaf, {}).bounds().size().maxCoeff()));
  }
  const auto& first = geometry().leaves().front();
  if (geometry().leaves().size() > 1) return;
  if (core_radius == 0) ball_radius = first.radius;
  if (first.kind == collision::detail::Kind::box && first.pose.position.isZero(0) &&
      first.pose.orientation.vec().isZero(0))
    box_half_size = first.half_size;
}

}  // namespace jounce::detail
