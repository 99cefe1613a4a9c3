#include <algorithm>

#include "jounce/core/error.hpp"
#include "nearest.hpp"
#include "ray.hpp"

namespace jounce::collision {
namespace detail::csg {
namespace {

InputError emptiness() {
  return InputError("the solid is empty. Check that the parts of an intersection overlap, and that a "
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
  const Csg clipped = Csg::intersection_of({solid, Csg::box(Vec3::Constant(2 * reach)).placed({known.centre()})});
  const Aabb vast = Aabb::around(known.centre(), Vec3::Constant(reach));
  const Aabb found = bounds_of_contour(contour(Assembly(clipped, vast).solid(), vast, {}));
  if (!vast.grown(-0.01 * reach).contains(found)) {
    throw InputError("the solid has no bounds. A plane is solid on all of one side: intersect it with a "
                     "bounded part, or subtract it from one.");
  }
  known.include(found);
  return known;
}

class Carved final : public CsgCurved {
 public:
  Carved(const Csg& solid, const CurvedOptions& settings, const Aabb& bounds)
      : CsgCurved(solid, settings), assembly_(recipe, bounds), boundary_(assembly_, mesh_it()) {}

  [[nodiscard]] const implicit::Contour& contour() const { return boundary_.contour(); }
  [[nodiscard]] Foot nearest(const Vec3& point) const override { return boundary_.nearest(point); }
  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray) const override { return first_hit(assembly_, ray); }
  [[nodiscard]] Volume measure() const override { return contour().volume; }

 private:
  [[nodiscard]] implicit::Contour mesh_it() const {
    implicit::Contour found = implicit::contour(assembly_.solid(), assembly_.bounds(), options.tolerance);
    if (found.tessellation.mesh.triangles.empty()) throw emptiness();
    return found;
  }

  Assembly assembly_;
  Boundary boundary_;
};

}  // namespace
}  // namespace detail::csg

Shape Shape::csg(const Csg& solid, const CurvedOptions& options) {
  using namespace detail::csg;
  detail::Aabb bounds = bounds_of(solid);
  if ((bounds.size().array() == detail::infinity).any()) bounds = bounds_by_trial(solid);
  if (!(bounds.size().minCoeff() > 1e-9 * bounds.size().norm())) throw emptiness();
  auto surface = std::make_shared<const Carved>(solid, options, bounds);
  // The mesh should suit what is left, not the parts that it was cut from.
  const detail::Aabb left = bounds_of_contour(surface->contour());
  if (left.size().norm() < 0.6 * bounds.size().norm())
    surface = std::make_shared<const Carved>(solid, options, left.grown(0.03 * left.size().norm()));
  return detail::curved_shape(surface, surface->contour().tessellation);
}

}  // namespace jounce::collision
