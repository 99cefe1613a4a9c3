#include "jounce/contact/detail/crush_samples.hpp"

#include <algorithm>
#include <cmath>

#include "../manifold_spring.hpp"
#include "../sampling.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Extent;
using collision::detail::Manifold;
using collision::detail::ManifoldPoint;
using collision::detail::Manifolds;

/// Calls `visit(t, weight)` at the points of Gauss's two-point rule in each of `parts` equal parts of [0, 1].
template <class Visit>
void for_gauss_points(int parts, const Visit& visit) {
  for (int part = 0; part < parts; ++part) {
    for (const double side : {-1.0, 1.0}) visit((part + 0.5 + side / std::sqrt(12.0)) / parts, 0.5 / parts);
  }
}

void spread_over_face(std::vector<ManifoldPoint> outline, const Vec3& normal, double area, double deeper,
                      bool is_one_of_many, std::vector<AreaSample>& out) {
  for (ManifoldPoint& corner : outline) corner.depth += deeper;
  NewContacts::Cutting cutting;
  cut_face(outline, normal, area, is_one_of_many || outline.size() > 8 ? 1 : 2, std::array{0.0}, cutting);
  for (const Cell& cell : cutting.cells) {
    // Midway from the centroid to each corner: exact for a pressure that is quadratic.
    const ManifoldPoint& centroid = cell.points[3];
    for (const ManifoldPoint& corner : std::span(cell.points).first(3)) {
      out.push_back({(corner.position + centroid.position) / 2, (corner.depth + centroid.depth) / 2, 0,
                     4 * corner.weight});
    }
  }
}

/// Strips on both sides of a line, as on a cylinder of that radius.
void spread_beside_line(const ManifoldPoint& from, const ManifoldPoint& to, const Manifold& manifold,
                        double radius, double deeper, std::vector<AreaSample>& out) {
  for_gauss_points(3, [&](double along, double length_share) {
    const Vec3 position = from.position + along * (to.position - from.position);
    const double depth = from.depth + along * (to.depth - from.depth) + deeper;
    const double sunk = std::clamp(depth, 0.0, radius);
    const double half_width = std::sqrt(sunk * (2 * radius - sunk));
    for_gauss_points(3, [&](double across, double width_share) {
      const double rise = radius - std::sqrt(square(radius) - square(across * half_width));
      out.push_back({position + rise * manifold.normal, depth - rise, 0,
                     length_share * manifold.measure * width_share * 2 * half_width});
    });
  });
}

/// Rings about a point, as on a ball of that radius.
void spread_about_point(const ManifoldPoint& tip, const Vec3& normal, double radius, double deeper,
                        std::vector<AreaSample>& out) {
  const double sunk = std::clamp(tip.depth + deeper, 0.0, radius);
  for_gauss_points(8, [&](double t, double share) {
    out.push_back({tip.position + t * sunk * normal, tip.depth + deeper - t * sunk, 0,
                   2 * pi * (radius - t * sunk) * share * sunk});
  });
}

}  // namespace

std::vector<AreaSample> crush_samples(const Manifolds& found, const Manifold& manifold, double deeper,
                                      bool for_foam, double thickness) {
  std::vector<AreaSample> out;
  const std::span<const ManifoldPoint> outline = found.points_of(manifold);
  if (!for_foam) {
    // A tilted outline's weights count on few of its corners touching, but a deep crush takes in them all.
    double total = 0;
    for (const ManifoldPoint& sample : outline) total += sample.weight;
    const double share = manifold.share / std::max(total, 1.0);
    for (const ManifoldPoint& sample : outline)
      out.push_back({sample.position, sample.depth + deeper, share * sample.weight, 0});
    return out;
  }
  // It bears nothing, but says when the touch comes and how deep the crush goes.
  const ManifoldPoint& deepest = deepest_of(outline);
  out.push_back({deepest.position, deepest.depth + deeper, 0, 0});
  const Curvatures gap = gap_curvatures(manifold, thickness);
  if (manifold.extent == Extent::face) {
    for (const auto& piece : found.pieces_of(manifold)) {
      const std::span<const ManifoldPoint> corners = found.points_of(piece);
      spread_over_face({corners.begin(), corners.end()}, manifold.normal, piece.measure, deeper,
                       found.pieces.size() > 16, out);
    }
  } else if (manifold.extent == Extent::line) {
    spread_beside_line(outline.front(), outline.back(), manifold, 1 / gap.greatest, deeper, out);
  } else {
    spread_about_point(deepest, manifold.normal, 1 / std::sqrt(gap.greatest * gap.least), deeper, out);
  }
  // A curve of force in series with the foam is spread over what is pressed.
  double pressed = 0;
  double all = 0;
  for (const AreaSample& sample : out) {
    pressed += sample.depth > 0 ? sample.area : 0;
    all += sample.area;
  }
  for (AreaSample& sample : out) {
    if (sample.area > 0) sample.weight = manifold.share * sample.area / (sample.depth > 0 ? pressed : all);
  }
  return out;
}

}  // namespace jounce::detail
