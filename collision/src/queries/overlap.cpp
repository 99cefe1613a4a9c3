// The centroid, area and volume that two shapes share.
#include <algorithm>

#include "columns.hpp"
#include "facets.hpp"
#include "leaves.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// Adds the part of a ball that reaches `height` along `out`.
void add_cap(const Placed& ball, const Vec3& out, double height, Shared& sum) {
  const double radius = ball.leaf->radius;
  const double h = std::clamp(height, 0.0, 2 * radius);
  const double volume = pi * square(h) * (radius - h / 3);
  sum.volume += volume;
  sum.volume_moment += volume * ball.origin + pi / 4 * square(h * (2 * radius - h)) * out;
}

/// B is a sphere, and A a plane or a sphere that is no smaller.
Shared share_with_ball(const Placed& a, const Placed& b, const Proximity& gap) {
  const double radius = b.leaf->radius;
  const double depth = std::max(-gap.distance, 0.0);
  Shared sum;
  double height = std::min(depth, 2 * radius);
  if (a.leaf->kind == Kind::sphere && depth < 2 * radius) {
    height = depth * (a.leaf->radius - depth / 2) / (a.leaf->radius + radius - depth);
    add_cap(a, gap.normal, depth - height, sum);
  }
  add_cap(b, -gap.normal, height, sum);
  sum.area = pi * (height < radius ? height * (2 * radius - height) : square(radius));
  return sum;
}

Shared share_leaves(const Placed& a, const Placed& b, double noise) {
  const Kind kind_a = a.leaf->kind;
  const Kind kind_b = b.leaf->kind;
  if (a.leaf->is_sheet() && b.leaf->is_sheet()) return {};
  if (b.leaf->is_sheet() ||
      (kind_a == Kind::sphere &&
       (kind_b == Kind::plane || (kind_b == Kind::sphere && a.leaf->radius < b.leaf->radius)))) {
    return share_leaves(b, a, noise);
  }
  WarmStart warm;
  if (!leaves_touch(a, b, noise, noise, warm) && !leaves_nest(a, b)) return {};
  const bool has_normal = kind_a == Kind::plane || kind_b == Kind::plane || (!a.leaf->mesh && !b.leaf->mesh);
  Proximity gap;
  if (has_normal) leaf_gap(a, b, infinity, noise, warm, gap);
  if (kind_b == Kind::sphere && (kind_a == Kind::sphere || kind_a == Kind::plane))
    return share_with_ball(a, b, gap);

  Vec3 up = has_normal ? gap.normal : unit_or(b.bounds().centre() - a.bounds().centre(), Vec3::UnitZ());
  const std::vector<TriangleCore> facets_a = facets_of(a, up, b);
  const std::vector<TriangleCore> facets_b = facets_of(b, up, a);
  // Turning the facets to the columns' axes rounds them again.
  const auto share_along = [&](const Vec3& way) {
    return share_by_columns(facets_a, !a.leaf->is_sheet(), facets_b, way, 8 * noise);
  };
  if (!has_normal) {
    // An oblique direction, so that no face of a typical part is seen edge on.
    const Shared first =
        share_along((up + 0.1 * Vec3(std::numbers::sqrt2, std::numbers::e, pi)).normalized());
    if (first.parting.norm() > 1e-6 * std::abs(first.area)) up = unit_or(first.parting, up);
  }
  return share_along(up);
}

Overlap overlap_of(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB) {
  WarmStart warm;
  const std::optional<Proximity> gap = proximity(a, X_WA, b, X_WB, {.within = 0}, warm);
  if (!gap || !gap->colliding) return {};
  const Vec3 origin = (gap->points[0] + gap->points[1]) / 2;
  const double noise = rounding_noise(a, X_WA, b, X_WB);
  if (a.is_plane() && b.is_plane()) {
    const Vec3 ups = X_WA.orientation * Vec3::UnitZ() + X_WB.orientation * Vec3::UnitZ();
    return {origin, infinity, gap->distance == 0 && ups.norm() <= 1e-14 ? 0 : infinity};
  }
  // About a point of the contact, so that the moments do not cancel.
  const Pose X_CA{X_WA.position - origin, X_WA.orientation};
  const Pose X_CB{X_WB.position - origin, X_WB.orientation};
  Shared sum;
  each_leaf_pair(a, X_CA, b, X_CB, noise, [&](Index i, Index j) {
    const Shared part = share_leaves(a.place(i, X_CA), b.place(j, X_CB), noise);
    sum.volume += part.volume;
    sum.volume_moment += part.volume_moment;
    sum.area += part.area;
    sum.area_moment += part.area_moment;
  });
  // The terms cancel only as well as rounding lets them, and the noise goes with the coordinates' size.
  const double width = std::min(a.is_plane() ? infinity : a.tree().bounds().size().norm(),
                                b.is_plane() ? infinity : b.tree().bounds().size().norm());
  const double area = sum.area > 64 * noise * width ? sum.area : 0;
  if (sum.volume > 16 * noise * square(width))
    return {origin + sum.volume_moment / sum.volume, area, sum.volume};
  return {area > 0 ? Vec3(origin + sum.area_moment / area) : origin, area, 0};
}

}  // namespace
}  // namespace jounce::collision::detail::queries

namespace jounce::collision {

Overlap overlap(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB) {
  return detail::queries::overlap_of(a.geometry(), detail::checked_pose("X_WA", X_WA), b.geometry(),
                                     detail::checked_pose("X_WB", X_WB));
}

}  // namespace jounce::collision
