// A solid from a function of your own: an ellipsoidal pebble, with a hole drilled through it.
#include <iostream>
#include <jounce/collision/csg.hpp>
#include <jounce/collision/query.hpp>

int main() try {
  using namespace jounce;
  using namespace jounce::collision;
  const Vec3 radii(0.03, 0.02, 0.01);
  // Not the distance itself, but it has the right sign and changes no faster.
  const auto ellipsoid = [radii](const Vec3& point) {
    return (point.cwiseQuotient(radii).norm() - 1) * radii.minCoeff();
  };
  const Pose at_hole{{0.015, 0, 0}};
  const Shape pebble = Shape::csg(Csg::difference_of(
      {Csg::function(ellipsoid, -radii, radii), Csg::cylinder(0.004, 0.1).placed(at_hole)}));

  std::cout << "the top is " << nearest_point(pebble, {}, {0, 0, 0.05}).point.z() << " m up\n";
  std::cout << "the gap between a cord and the bore is "
            << proximity(pebble, {}, Shape::capsule(0.003, 0.1), at_hole).distance << " m\n";
  const bool is_blocked = cast_ray(pebble, {}, Ray::segment({0.015, 0, 1}, {0.015, 0, -1})).has_value();
  std::cout << "a ray down the hole " << (is_blocked ? "is blocked\n" : "passes through\n");
  return 0;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
