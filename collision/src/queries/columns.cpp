// A solid is the sum of the columns under its upward triangles, less those under its downward ones. So the
// overlap of two solids is a signed sum, over a triangle of each, of the space that is under A's and over
// B's. No term asks which side of a surface anything is on, so coplanar faces and nested solids are nothing
// special.
#include "columns.hpp"

#include <algorithm>

namespace jounce::collision::detail::queries {
namespace {

/// A clipped triangle.
struct Cutting {
  // Four cuts add four corners; rounding can make a sliver's cuts add half as many again each.
  std::array<Vec3, 16> corners;
  std::size_t size = 0;

  /// The part where `value(point)` is not negative.
  template <class Value>
  void keep(const Value& value, Cutting& kept) const {
    kept.size = 0;
    if (size == 0) return;
    const Vec3* from = &corners[size - 1];
    double before = value(*from);
    for (std::size_t i = 0; i < size; ++i) {
      const double here = value(corners[i]);
      if ((before < 0) != (here < 0))
        kept.corners[kept.size++] = *from + before / (before - here) * (corners[i] - *from);
      if (here >= 0) kept.corners[kept.size++] = corners[i];
      from = &corners[i];
      before = here;
    }
  }
};

double left_of(const Vec3& from, const Vec3& to, const Vec3& point) {
  return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
}

/// `t` is A's triangle and `u` B's, in axes whose z is up.
void add_column(const TriangleCore& t, bool is_solid, const TriangleCore& u, double noise, Shared& sum) {
  const std::array<Vec3, 3>& base = u.corners;
  const double base_area = left_of(base[0], base[1], base[2]);
  if (base_area == 0) return;
  const double u_sign = base_area > 0 ? 1 : -1;
  const auto weight = [&](std::size_t k, const Vec3& point) {
    return u_sign * left_of(base[(k + 1) % 3], base[(k + 2) % 3], point);
  };
  // Clamping the barycentric weights keeps the height bounded where `u` is seen edge on.
  const auto height = [&](const Vec3& point) {
    const Vec3 weights = Vec3(weight(0, point), weight(1, point), weight(2, point)).cwiseMax(1e-300);
    return point.z() - (weights / weights.sum()).dot(Vec3(base[0].z(), base[1].z(), base[2].z()));
  };
  Cutting one;
  Cutting piece;
  std::ranges::copy(t.corners, piece.corners.begin());
  piece.size = 3;
  piece.keep([&](const Vec3& point) { return weight(0, point); }, one);
  one.keep([&](const Vec3& point) { return weight(1, point); }, piece);
  piece.keep([&](const Vec3& point) { return weight(2, point); }, one);
  // B is grown by the noise, so that faces which only touch have an area.
  one.keep([&](const Vec3& point) { return height(point) - u_sign * noise; }, piece);

  const double t_sign = left_of(t.corners[0], t.corners[1], t.corners[2]) > 0 ? 1 : -1;
  for (std::size_t i = 2; i < piece.size; ++i) {
    const TriangleCore part{{piece.corners[0], piece.corners[i - 1], piece.corners[i]}};
    const Vec3 area = -u_sign / 2 * part.doubled_area();
    const Vec3 middle = (part.corners[0] + part.corners[1] + part.corners[2]) / 3;
    // The shadow is that of A's upward surface within B and B's within A, of which like pairs cancel.
    const double shadow = !is_solid || t_sign != u_sign ? t_sign * area.z() : 0;
    sum.parting += is_solid ? area : Vec3(t_sign * area);
    sum.area += shadow;
    sum.area_moment += shadow * middle;
    if (!is_solid) continue;
    // The midpoints of the sides integrate a quadratic exactly.
    for (std::size_t k = 0; k < 3; ++k) {
      const Vec3 point = (part.corners[k] + part.corners[(k + 1) % 3]) / 2;
      const double tall = height(point);
      sum.volume += area.z() / 3 * tall;
      sum.volume_moment += area.z() / 3 * tall * (point - Vec3(0, 0, tall / 2));
    }
  }
}

/// Triangles in the columns' axes, each with the bounds of its column toward the other solid.
struct ProjectedTriangles {
  std::vector<TriangleCore> facets;
  std::vector<Aabb> boxes;
  Aabb bounds;

  ProjectedTriangles(std::vector<TriangleCore> all, const Mat3& turn, bool casts_down, double noise)
      : facets(std::move(all)) {
    boxes.reserve(facets.size());
    for (TriangleCore& facet : facets) {
      Aabb box;
      for (Vec3& corner : facet.corners) {
        corner = turn * corner;
        box.include(corner);
      }
      (casts_down ? box.low : box.high).z() = casts_down ? -infinity : infinity;
      bounds.include(boxes.emplace_back(box.grown(noise)));
    }
  }

  void keep_within(const Aabb& other) {
    std::size_t kept = 0;
    bounds = {};
    for (std::size_t i = 0; i < facets.size(); ++i) {
      if (!boxes[i].overlaps(other)) continue;
      bounds.include(boxes[i]);
      facets[kept] = facets[i];
      boxes[kept++] = boxes[i];
    }
    facets.resize(kept);
    boxes.resize(kept);
  }
};

}  // namespace

Shared share_by_columns(const std::vector<TriangleCore>& a, bool is_a_solid,
                        const std::vector<TriangleCore>& b, const Vec3& up, double noise) {
  Mat3 axes;
  axes << up.unitOrthogonal(), up.cross(up.unitOrthogonal()), up;
  ProjectedTriangles over(a, axes.transpose(), true, noise);
  ProjectedTriangles under(b, axes.transpose(), false, noise);
  over.keep_within(under.bounds);
  under.keep_within(over.bounds);
  over.keep_within(under.bounds);
  Shared sum;
  if (over.facets.empty() || under.facets.empty()) return sum;

  const bool sorts_a = over.facets.size() < under.facets.size();
  const ProjectedTriangles& few = sorts_a ? over : under;
  const ProjectedTriangles& many = sorts_a ? under : over;
  std::vector<Aabb> shadows = few.boxes;
  for (Aabb& box : shadows) box.low.z() = box.high.z() = 0;
  const AabbTree tree(shadows);
  for (Index i = 0; i < many.facets.size(); ++i) {
    Aabb shadow = many.boxes[i];
    shadow.low.z() = shadow.high.z() = 0;
    tree.overlapping(shadow, [&](Index j) {
      if (!few.boxes[j].overlaps(many.boxes[i])) return;
      add_column(over.facets[sorts_a ? j : i], is_a_solid, under.facets[sorts_a ? i : j], noise, sum);
    });
  }
  return {sum.volume, axes * sum.volume_moment, sum.area, axes * sum.area_moment, axes * sum.parting};
}

}  // namespace jounce::collision::detail::queries
