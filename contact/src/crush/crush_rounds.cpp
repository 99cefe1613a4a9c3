#include "crush_rounds.hpp"

#include <algorithm>
#include <cmath>

#include "../manifold_spring.hpp"
#include "../sampling.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Extent;
using collision::detail::ManifoldPoint;

/// Calls `visit(t, weight)` at the points of Gauss's two-point rule in each of `parts` equal parts of [0, 1].
template <class Visit>
void for_gauss_points(int parts, const Visit& visit) {
  for (int part = 0; part < parts; ++part) {
    for (const double side : {-1.0, 1.0}) visit((part + 0.5 + side / std::sqrt(12.0)) / parts, 0.5 / parts);
  }
}

/// Strips on both sides of the lowest line of a cylinder's side.
void spread_beside_line(ManifoldPoint low, ManifoldPoint high, const Vec3& normal, double radius,
                        std::vector<AreaSample>& out) {
  if (low.depth < high.depth) std::swap(low, high);
  if (low.depth <= 0) return;
  if (high.depth < 0) high = between(low, high, low.depth / (low.depth - high.depth));
  const Vec3 plan = normal.cross(low.position - high.position).cross(normal);
  const double length = std::hypot(plan.norm(), low.depth - high.depth);
  if (!(plan.norm() > 1e-6 * length)) return;
  const double cosine = plan.norm() / length;
  const Vec3 inward = cosine * normal + (low.depth - high.depth) / length * plan.normalized();
  for_gauss_points(3, [&](double along, double length_share) {
    const ManifoldPoint middle = between(low, high, along);
    const double sunk = std::min(middle.depth / cosine, radius);
    const double half_width = std::sqrt(sunk * (2 * radius - sunk));
    for_gauss_points(3, [&](double across, double width_share) {
      const double rise = radius - std::sqrt(square(radius) - square(across * half_width));
      out.push_back({middle.position + rise * inward, middle.depth - cosine * rise, 0,
                     length_share * plan.norm() * width_share * 2 * half_width, 0, 0, cosine * rise,
                     across * half_width * normal.cross(plan).normalized(), 2});
    });
  });
}

/// Rings about the lowest point of a ball. `part(c)` is how much there is of the ring whose angle from that
/// point has the cosine c.
template <class Part>
void spread_about_point(const ManifoldPoint& tip, const Vec3& normal, double radius, const Part& part,
                        std::vector<AreaSample>& out) {
  const double sunk = std::min(tip.depth, radius);
  if (sunk <= 0) return;
  const Vec3 across = normal.unitOrthogonal();
  for_gauss_points(8, [&](double t, double share) {
    out.push_back({tip.position + t * sunk * normal, tip.depth - t * sunk, 0,
                   2 * pi * (radius - t * sunk) * share * sunk * part(1 - t * sunk / radius), 0, 0, t * sunk,
                   std::sqrt(t * sunk * (2 * radius - t * sunk)) * across, 12});
  });
}

/// A cylinder or a capsule against a flat. Its manifold shows the side or an end, but a deep crush takes in
/// both.
class Rod {
 public:
  Rod(const ManifoldPoint& tip, const Vec3& normal, const CrushSampling& sampling)
      : solid_(*sampling.rod),
        is_b_(sampling.is_rod_b),
        normal_(normal),
        down_(is_b_ ? Vec3(-normal) : normal),
        axis_(std::copysign(1.0, down_.dot(solid_.axes.col(2))) * solid_.axes.col(2)),
        sine_(axis_.dot(down_)),
        cosine_(axis_.cross(down_).norm()),
        radius_(solid_.leaf->radius),
        half_(solid_.leaf->half_size.z()),
        tip_(tip),
        deeper_(sampling.deeper) {}

  void spread(std::span<const ManifoldPoint> outline, Extent extent, std::vector<AreaSample>& out) const {
    const bool is_capsule = solid_.leaf->kind == collision::detail::Kind::capsule;
    const Vec3 radial = axis_.cross(down_).cross(axis_).normalized();
    // Where the flat ends, so does a line.
    std::array ends{-half_, half_};
    if (extent == Extent::line) {
      const auto along = [&](const ManifoldPoint& point) {
        return axis_.dot(on_rod(point) - solid_.origin) - (is_capsule ? radius_ * sine_ : 0);
      };
      const auto [first, last] = std::ranges::minmax(outline, {}, along);
      ends = {along(first), along(last)};
    }
    spread_beside_line(at(ends[0] * axis_ + radius_ * radial), at(ends[1] * axis_ + radius_ * radial),
                       normal_, radius_, out);
    for (const double way : {-1.0, 1.0}) {
      if (way * ends[way > 0 ? 1 : 0] < half_ - 1e-6 * radius_) continue;
      const auto beyond_side = [&](double c) {
        return std::acos(std::clamp(-way * sine_ * c / (cosine_ * std::sqrt(1 - c * c)), -1.0, 1.0)) / pi;
      };
      if (is_capsule) {
        spread_about_point(at(way * half_ * axis_ + radius_ * down_), normal_, radius_, beyond_side, out);
      } else if (way > 0 && extent != Extent::face) {
        spread_over_cap(radial, out);
      }
    }
  }

 private:
  [[nodiscard]] Vec3 on_rod(const ManifoldPoint& point) const {
    return point.position + (is_b_ ? 0 : point.depth) * normal_;
  }

  /// `arm` is from its centre.
  [[nodiscard]] ManifoldPoint at(const Vec3& arm) const {
    const double depth = tip_.depth + down_.dot(solid_.origin + arm - on_rod(tip_));
    return {solid_.origin + arm - (is_b_ ? 0 : depth) * normal_, depth + deeper_, 0};
  }

  /// Level chords, from the lowest point of the rim.
  void spread_over_cap(const Vec3& radial, std::vector<AreaSample>& out) const {
    const double depth = at(half_ * axis_ + radius_ * radial).depth;
    if (depth <= 0) return;
    const double arc = std::acos(std::max(1 - depth / (cosine_ * radius_), -1.0));
    for_gauss_points(4, [&](double t, double share) {
      const ManifoldPoint middle = at(half_ * axis_ + radius_ * std::cos(t * arc) * radial);
      out.push_back(
          {middle.position, middle.depth, 0, 2 * square(radius_ * std::sin(t * arc)) * sine_ * share * arc});
    });
  }

  const collision::detail::Placed& solid_;
  bool is_b_;
  Vec3 normal_;
  Vec3 down_;
  Vec3 axis_;    ///< Toward the lower end.
  double sine_;  ///< Of the axis's slope.
  double cosine_;
  double radius_;
  double half_;
  ManifoldPoint tip_;
  double deeper_;
};

}  // namespace

void add_round_samples(std::span<const ManifoldPoint> outline, const collision::detail::Manifold& manifold,
                       const CrushSampling& sampling, std::vector<AreaSample>& out) {
  if (sampling.rod) {
    Rod(deepest_of(outline), manifold.normal, sampling).spread(outline, manifold.extent, out);
    return;
  }
  const auto deepened = [&](const ManifoldPoint& point) {
    return ManifoldPoint{point.position, point.depth + sampling.deeper, 0};
  };
  const Curvatures gap = gap_curvatures(manifold, sampling.thickness);
  if (manifold.extent == Extent::line) {
    spread_beside_line(deepened(outline.front()), deepened(outline.back()), manifold.normal, 1 / gap.greatest,
                       out);
  } else if (manifold.extent == Extent::point) {
    spread_about_point(
        deepened(deepest_of(outline)), manifold.normal, 1 / std::sqrt(gap.greatest * gap.least),
        [](double) { return 1.0; }, out);
  }
}

}  // namespace jounce::detail
