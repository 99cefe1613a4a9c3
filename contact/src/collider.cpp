#include "jounce/contact/detail/collider.hpp"

#include <cmath>

namespace jounce::detail {

Collider::Collider(Shape solid, const Vec3& centre_of_mass)
    : shape(std::move(solid)), centre(centre_of_mass), thickness(geometry().thickness()), size(infinity) {
  if (geometry().is_empty() || geometry().is_plane()) return;
  core_radius = geometry().core_radius_about(centre);
  for (const auto& leaf : geometry().leaves()) {
    size = std::min(
        size, std::sqrt(leaf.thickness * collision::detail::Placed(leaf, {}).bounds().size().maxCoeff()));
  }
  const auto& first = geometry().leaves().front();
  if (geometry().leaves().size() == 1 && core_radius == 0) ball_radius = first.radius;
}

}  // namespace jounce::detail
