// A sphere of rational quadratic arcs (Piegl and Tiller, The NURBS Book, 8.5), stretched along its axes.
#include <cmath>

#include "jounce/collision/patches.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision {

Shape Shape::ellipsoid(const Vec3& size) {
  if (!(size.minCoeff() >= 1e-12 && size.maxCoeff() <= 1e12))
    throw InputError("size", "it makes no solid. Write three positive lengths in metres.");
  // A control point of the unit circle, and its weight.
  const auto corner = [](int eighth) {
    const double angle = eighth * jounce::detail::pi / 4;
    return Vec3(std::round(std::cos(angle)), std::round(std::sin(angle)),
                eighth % 2 == 0 ? 1 : std::sqrt(0.5));
  };
  Patch patch{.knots = {{{0, 0, 0, 1, 1, 2, 2, 2}, {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}}}};
  for (int row = -2; row <= 2; ++row) {
    const Vec3 latitude = corner(row);
    patch.points.emplace_back();
    patch.weights.emplace_back();
    for (int column = 0; column <= 8; ++column) {
      const Vec3 longitude = corner(column);
      patch.points.back().emplace_back(
          size.cwiseProduct(Vec3(latitude.x() * longitude.x(), latitude.x() * longitude.y(), latitude.y())) /
          2);
      patch.weights.back().push_back(latitude.z() * longitude.z());
    }
  }
  return patches({patch});
}

}  // namespace jounce::collision
