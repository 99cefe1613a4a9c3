#include <algorithm>

#include "jounce/core/error.hpp"
#include "nearest.hpp"
#include "ray.hpp"

namespace jounce::collision {
namespace detail::csg {
namespace {

InputError emptiness() {
  return InputError(
      "the solid is empty. Check that the parts of an intersection overlap, and that a "
      "difference leaves some of its first part.");
}

Aabb bounds_of_contour(const implicit::Contour& contour) {
  Aabb box;
  for (const Vec3& vertex : contour.tessellation.mesh.vertices) box.include(vertex);
  return box.grown(contour.tessellation.deviation);
}

/// For a solid that only half-spaces can bound: what a vast box leaves of it must keep off the box.
Aabb bounds_by_trial(const Csg& solid) {
  Aabb known = bounds_of_primitives(solid);
  const double reach = 300 * (known.size().isZero(0) ? 1 : known.size().norm());
  const Csg clipped =
      Csg::intersection_of({solid, Csg::box(Vec3::Constant(2 * reach)).placed({known.centre()})});
  const Aabb vast = Aabb::around(known.centre(), Vec3::Constant(reach));
  const Aabb found = bounds_of_contour(contour(Assembly(clipped, vast).solid(), vast, {}));
  if (!vast.grown(-0.01 * reach).contains(found)) {
    throw InputError(
        "the solid has no bounds. A plane is solid on all of one side: intersect it with a "
        "bounded part, or subtract it from one.");
  }
  known.include(found);
  return known;
}

class CsgSurface final : public CsgCurved {
 public:
  CsgSurface(const Csg& solid, const CurvedOptions& settings, const Aabb& bounds, implicit::Contour contour)
      : CsgCurved(solid, settings), assembly_(recipe, bounds), boundary_(assembly_, std::move(contour)) {}

  [[nodiscard]] const implicit::Contour& contour() const { return boundary_.contour(); }
  [[nodiscard]] ClosestPoint nearest(const Vec3& point) const override { return boundary_.nearest(point); }
  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray) const override {
    return first_hit(assembly_, ray);
  }
  [[nodiscard]] Volume measure() const override { return contour().volume; }

 private:
  Assembly assembly_;
  Boundary boundary_;
};

Shape shape_within(const Csg& solid, const CurvedOptions& options, const Aabb& bounds, int tries) {
  if (!(bounds.size().minCoeff() > 1e-9 * bounds.size().norm())) throw emptiness();
  implicit::Contour found = contour(Assembly(solid, bounds).solid(), bounds, options.tolerance);
  const bool is_empty = found.tessellation.mesh.triangles.empty();
  // The mesh should suit what is left, not the parts that it was cut from. It may even have missed it.
  const Aabb left = is_empty ? found.searched : bounds_of_contour(found);
  if (tries > 1 && left.size().norm() < 0.6 * bounds.size().norm())
    return shape_within(solid, options, left.grown(0.03 * left.size().norm()), tries - 1);
  if (is_empty) throw emptiness();
  const auto surface = std::make_shared<const CsgSurface>(solid, options, bounds, std::move(found));
  return curved_shape(surface, surface->contour().tessellation);
}

}  // namespace
}  // namespace detail::csg

Shape Shape::csg(const Csg& solid, const CurvedOptions& options) {
  detail::Aabb bounds = detail::csg::bounds_of(solid);
  if ((bounds.size().array() == detail::infinity).any()) bounds = detail::csg::bounds_by_trial(solid);
  return detail::csg::shape_within(solid, options, bounds, 4);
}

}  // namespace jounce::collision
