#include "crush_strips.hpp"

#include <algorithm>
#include <cmath>

#include "../manifold_spring.hpp"
#include "../sampling.hpp"

namespace jounce::detail {
namespace {

using collision::detail::ManifoldPoint;
using StripEnds = std::array<ManifoldPoint, 2>;

/// For a manifold that is alone. Its force is then right to 0.5% on a round or a slanting hit.
constexpr int most_strips = 16;

/// `ends_at(t)` gives the ends of the strip at the fraction t of the width. Each bears half, so a strip along
/// a face that slopes by the angle a bears cos^2 a, and the two faces beside an edge together as one would.
template <class EndsAt>
void add_strips_over(double width, int count, const Vec3& normal, const EndsAt& ends_at,
                     std::vector<AreaSample>& out) {
  for (int i = 0; i < count && width > 0; ++i) {
    const StripEnds ends = ends_at((i + 0.5) / count);
    const double height2 = normal.cross(ends[1].position - ends[0].position).squaredNorm();
    const double facing = height2 > 0 ? height2 / (height2 + square(ends[1].depth - ends[0].depth)) : 1;
    for (const ManifoldPoint& end : ends)
      out.push_back({end.position, end.depth, facing / 2 / count, 0, width, width / count});
  }
}

/// The width that is pressed gets `count` strips, and so does what is left on each side of it.
void add_face_strips(std::span<const ManifoldPoint> outline, const Vec3& normal, const Vec3& axis, int count,
                     std::vector<AreaSample>& out) {
  if (outline.size() < 3) return;
  const auto across = [&](const ManifoldPoint& point) { return axis.dot(point.position); };
  const auto span_of = [&](std::span<const ManifoldPoint> points) {
    const auto [first, last] = std::ranges::minmax(points, {}, across);
    return std::array{across(first), across(last)};
  };
  const auto pressed = part_where(outline, [](const ManifoldPoint& point) { return point.depth; });
  const std::array whole = span_of(outline);
  const std::array inner = pressed.empty() ? whole : span_of(pressed);
  const std::array bounds{whole[0], inner[0], inner[1], whole[1]};
  for (std::size_t part = 0; part < 3; ++part) {
    const double width = bounds[part + 1] - bounds[part];
    const auto ends_at = [&](double t) {
      StripEnds ends{outline[0], outline[0]};
      for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
        const double from = across(outline[j]) - bounds[part] - t * width;
        const double to = across(outline[i]) - bounds[part] - t * width;
        if ((from > 0) != (to > 0))
          ends[to > 0 ? 1 : 0] = between(outline[j], outline[i], from / (from - to));
      }
      return ends;
    };
    if (width > 1e-9 * (whole[1] - whole[0])) add_strips_over(width, count, normal, ends_at, out);
  }
}

/// A ball, or a cylinder along `line`.
void add_round_strips(const StripEnds& line, const collision::detail::Manifold& manifold,
                      const CrushSampling& sampling, int count, std::vector<AreaSample>& out) {
  const double radius = 1 / gap_curvatures(manifold, sampling.thickness).greatest;
  const double sunk = std::clamp(std::max(line[0].depth, line[1].depth), 0.0, radius);
  const double chord = 2 * std::sqrt(sunk * (2 * radius - sunk));
  const double length = std::abs(sampling.width_axis.dot(line[1].position - line[0].position));
  const auto along_it = [&](double t) {
    return StripEnds{between(line[0], line[1], t), between(line[0], line[1], t)};
  };
  const auto across_it = [&](double t) {
    const double aside = (t - 0.5) * chord;
    const double rise = radius - std::sqrt(square(radius) - square(aside));
    const Vec3 shift = aside * sampling.width_axis + (manifold.b.radius > 0 ? rise : 0) * manifold.normal;
    return StripEnds{ManifoldPoint{line[0].position + shift, line[0].depth - rise, 0},
                     ManifoldPoint{line[1].position + shift, line[1].depth - rise, 0}};
  };
  if (length > chord) {
    add_strips_over(length, count, manifold.normal, along_it, out);
  } else {
    add_strips_over(chord, count, manifold.normal, across_it, out);
  }
}

}  // namespace

void add_strips(const collision::detail::Manifolds& found, const collision::detail::Manifold& manifold,
                const CrushSampling& sampling, std::vector<AreaSample>& out) {
  const int count = std::clamp(4 * most_strips / static_cast<int>(found.pieces.size()), 2, most_strips);
  std::vector<ManifoldPoint> outline;
  const auto deepened = [&](std::span<const ManifoldPoint> points) {
    outline.assign(points.begin(), points.end());
    for (ManifoldPoint& point : outline) point.depth += sampling.deeper;
  };
  if (manifold.extent != collision::detail::Extent::face) {
    deepened(found.points_of(manifold));
    add_round_strips({outline.front(), outline.back()}, manifold, sampling, count, out);
    return;
  }
  for (const auto& piece : found.pieces_of(manifold)) {
    deepened(found.points_of(piece));
    add_face_strips(outline, manifold.normal, sampling.width_axis, count, out);
  }
}

}  // namespace jounce::detail
