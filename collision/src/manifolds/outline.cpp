#include "outline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jounce::collision::detail {
namespace {

/// The angle between two vectors to 2e-4 rad, exact at multiples of 45 degrees. Unlike the library's
/// atan2 it is quick, and gives the same bits on every processor.
double angle_between(const Vec3& u, const Vec3& v) {
  const double cosine = u.dot(v);
  const double sine = u.cross(v).norm();
  const double t = (sine - std::abs(cosine)) / (sine + std::abs(cosine));
  const double t2 = t * t;
  const double acute = pi / 4 + t * (pi / 4 + (1 - t2) * (0.21378 + t2 * (-0.10738 + t2 * 0.03898)));
  return cosine < 0 ? pi - acute : acute;
}

}  // namespace

double mean_distance_along(const Vec3& from, const Vec3& to) {
  // Simpson's rule on either side of the nearest point, where the distance may have a kink.
  const Vec3 along = to - from;
  const double length2 = along.squaredNorm();
  const double start2 = from.squaredNorm();
  const double lean = from.dot(along);
  const auto at = [&](double t) { return std::sqrt(std::max(0.0, start2 + t * (2 * lean + t * length2))); };
  const double nearest = length2 > 0 ? std::clamp(-lean / length2, 0.0, 1.0) : 0;
  return (at(nearest) + nearest * (at(0) + 4 * at(nearest / 2)) +
          (1 - nearest) * (at(1) + 4 * at((1 + nearest) / 2))) /
         6;
}

void clip_polygon(std::vector<Vec3>& polygon, std::span<const Vec3> window, const Vec3& view,
                  double tolerance, std::vector<Vec3>& scratch) {
  for (std::size_t i = 0, j = window.size() - 1; i < window.size() && !polygon.empty(); j = i++) {
    const Vec3 outward = (window[i] - window[j]).cross(view);
    const double level = outward.dot(window[i]);
    const double slack = tolerance * outward.norm();
    const auto outside = [&](const Vec3& point) { return outward.dot(point) - level; };
    if (std::ranges::all_of(polygon, [&](const Vec3& point) { return outside(point) <= slack; })) continue;
    scratch.clear();
    const Vec3* from = &polygon.back();
    double from_outside = outside(*from);
    for (const Vec3& to : polygon) {
      const double to_outside = outside(to);
      // A vertex within the tolerance serves as the intersection point.
      if (std::min(from_outside, to_outside) < -slack && std::max(from_outside, to_outside) > slack) {
        scratch.emplace_back(*from + from_outside / (from_outside - to_outside) * (to - *from));
      }
      if (to_outside <= slack) scratch.push_back(to);
      from = &to;
      from_outside = to_outside;
    }
    polygon.swap(scratch);
  }
}

bool clip_segment(std::array<Vec3, 2>& segment, std::span<const Vec3> window, const Vec3& view,
                  double tolerance) {
  for (std::size_t i = 0, j = window.size() - 1; i < window.size(); j = i++) {
    const Vec3 outward = (window[i] - window[j]).cross(view);
    const double slack = tolerance * outward.norm();
    const double first = outward.dot(segment[0] - window[i]) - slack;
    const double second = outward.dot(segment[1] - window[i]) - slack;
    if (first > 0 && second > 0) return false;
    if (first > 0 || second > 0) {
      segment[first > 0 ? 0 : 1] = (segment[0] + first / (first - second) * (segment[1] - segment[0])).eval();
    }
  }
  return true;
}

void weigh_by_turning(std::span<ManifoldPoint> outline) {
  if (outline.size() == 1) {
    outline[0].weight = 1;
    return;
  }
  double total = 0;
  Vec3 arriving = outline.front().position - outline.back().position;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec3 leaving = outline[i + 1 == outline.size() ? 0 : i + 1].position - outline[i].position;
    const double turn = angle_between(arriving, leaving);
    outline[i].weight = turn > 0 ? turn : 0;
    total += outline[i].weight;
    arriving = leaving;
  }
  for (ManifoldPoint& point : outline) {
    point.weight = total > 0 ? point.weight / total : 1 / static_cast<double>(outline.size());
  }
}

void weigh_as_corners(std::span<ManifoldPoint> outline, double tilt) {
  const double steepness = steepness_of(tilt);
  if (steepness == 0) return;
  for (ManifoldPoint& point : outline) {
    double nearest2 = infinity;
    int deeper = 0;
    for (const ManifoldPoint& other : outline) {
      if (std::pair(other.depth, &other) > std::pair(point.depth, &std::as_const(point))) {
        ++deeper;
        nearest2 = std::min(nearest2, (other.position - point.position).squaredNorm());
      }
    }
    double corner = nearest2 == infinity ? 0.25 : std::min(4 * point.weight, 0.25);
    const double apart2 = square(20 * std::max(point.depth, 0.0));
    if (nearest2 < apart2) corner *= nearest2 / apart2;
    if (deeper >= 4) corner = 0;
    point.weight += steepness * (corner - point.weight);
  }
}

void weigh_as_square(std::span<ManifoldPoint> rim) {
  for (std::size_t i = 0; i < rim.size(); ++i) rim[i].weight = 4 * i % rim.size() == 0 ? 0.25 : 0;
}

void keep_hull(std::vector<ManifoldPoint>& points, const Vec3& view, double tolerance) {
  const auto flat = [&](const Vec3& v) -> Vec3 { return v - v.dot(view) * view; };
  // Gift wrapping (Jarvis 1973) in place. The point farthest from any other is on the hull, so start there.
  const Vec3 any = points.front().position;
  std::iter_swap(points.begin(), std::ranges::max_element(points, {}, [&](const ManifoldPoint& point) {
                   return flat(point.position - any).squaredNorm();
                 }));
  std::size_t size = 1;
  for (; size < points.size(); ++size) {
    const Vec3 here = points[size - 1].position;
    std::size_t next = 0;
    Vec3 heading = flat(points[0].position - here);
    for (std::size_t i = size; i < points.size(); ++i) {
      const Vec3 other = flat(points[i].position - here);
      const double left = heading.cross(other).dot(view);
      const double slack = tolerance * std::max(heading.norm(), other.norm());
      const bool in_line = std::abs(left) <= slack;
      if (in_line ? other.norm() > heading.norm() + tolerance : left < 0) {
        next = i;
        heading = other;
      }
    }
    if (next == 0) break;
    std::swap(points[size], points[next]);
  }
  points.resize(size);
}

std::size_t merge_by_sector(std::span<ManifoldPoint> points, const Vec3& view) {
  Vec3 centre = Vec3::Zero();
  for (const ManifoldPoint& point : points) centre += point.position / static_cast<double>(points.size());
  // Counted from the first point, so that the sectors turn with the bodies.
  const Vec3 v = view.cross(points.front().position - centre);
  const Vec3 u = v.cross(view);
  std::array<std::size_t, most_sectors> holders{};
  std::array<ManifoldPoint, most_sectors> means;
  std::size_t kept = 0;
  for (const ManifoldPoint& point : points) {
    const double turns =
        std::atan2(v.dot(point.position - centre), u.dot(point.position - centre)) / (2 * pi);
    std::size_t& holder =
        holders.at(static_cast<std::size_t>(std::lround((turns + 1) * most_sectors)) % most_sectors);
    if (holder == 0) {
      means[kept] = points[kept] = point;
      holder = ++kept;
      continue;
    }
    ManifoldPoint& mean = means[holder - 1];
    mean.weight += point.weight;
    mean.position += point.weight / mean.weight * (point.position - mean.position);
    mean.depth += point.weight / mean.weight * (point.depth - mean.depth);
  }
  // Under even pressure the mean point gives the same force and moment. Under tilt the deepest point touches
  // first, so blend toward it.
  for (std::size_t i = 0; i < kept; ++i) {
    const double scale = std::abs(points[i].depth) + 1e-6 * u.norm();
    const double tilt = scale > 0 ? std::min(4 * (points[i].depth - means[i].depth) / scale, 1.0) : 1;
    points[i] = {means[i].position + tilt * (points[i].position - means[i].position),
                 means[i].depth + tilt * (points[i].depth - means[i].depth), means[i].weight};
  }
  return kept;
}

OutlineMeasures measure_outline(std::span<const ManifoldPoint> outline, const Vec3& normal) {
  const Vec3& first = outline.front().position;
  double area = 0;
  Vec3 moment = Vec3::Zero();
  for (std::size_t i = 1; i + 1 < outline.size(); ++i) {
    const Vec3 u = outline[i].position - first;
    const Vec3 v = outline[i + 1].position - first;
    const double part = std::abs(u.cross(v).dot(normal)) / 2;
    area += part;
    moment += part / 3 * (u + v);
  }
  if (!(area > 0))
    return {0, (first + outline.back().position) / 2, (outline.back().position - first).norm() / 4};

  // Over a triangle with its tip at the centroid, the mean distance is 2/3 of that along its base.
  const Vec3 centroid = first + moment / area;
  double weighted = 0;
  Vec3 from = outline.back().position - centroid;
  for (const ManifoldPoint& point : outline) {
    const Vec3 to = point.position - centroid;
    weighted += std::abs(from.cross(to).dot(normal)) * mean_distance_along(from, to) / 3;
    from = to;
  }
  return {area, centroid, weighted / area};
}

}  // namespace jounce::collision::detail
