#include "jounce/collision/continuous.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "../convex/gjk.hpp"
#include "jounce/core/error.hpp"
#include "touch.hpp"

namespace jounce::collision {
namespace detail::deforming {
namespace {

void require_finite_points(const char* key, std::span<const Vec3> points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec3& point = points[i];
    if (point.allFinite()) continue;
    throw InputError(
        points.size() > 1 ? fmt::format("{}.{}", key, i) : key,
        fmt::format("found [{:g}, {:g}, {:g}]. Give finite numbers.", point.x(), point.y(), point.z()));
  }
}

std::optional<double> checked_touch(const Pairing& pairing, const Points& start, const Points& end) {
  require_finite_points("start", start);
  require_finite_points("end", end);
  return first_touch(pairing, start, end);
}

/// For a segment that first meets the triangle less than one step of time after `early`.
SegmentHit describe_hit(const Vec3& from, const Vec3& to, const std::array<Vec3, 3>& triangle, double early) {
  // In units of the largest coordinate, so that no product overflows.
  double largest = std::max({from.cwiseAbs().maxCoeff(), to.cwiseAbs().maxCoeff(), 1e-300});
  for (const Vec3& corner : triangle) largest = std::max(largest, corner.cwiseAbs().maxCoeff());
  const double scale = std::ldexp(1.0, -std::ilogb(largest));
  const auto arm = [&](const Vec3& point) { return Vec3(scale * point - scale * from); };

  const Vec3 normal = (arm(triangle[1]) - arm(triangle[0])).cross(arm(triangle[2]) - arm(triangle[0]));
  const double crossing = normal.dot(arm(triangle[0])) / normal.dot(arm(to));
  const double fraction = crossing > early && crossing < early + time_step ? std::min(crossing, 1.0) : early;

  // A convex combination of the unit vectors equals its own barycentric weights.
  std::array<SimplexVertex, 3> vertices;
  for (Index k = 0; k < 3; ++k) vertices[k] = {arm(triangle[k]) - fraction * arm(to), Vec3::Unit(k), {k, 0}};
  Simplex nearest;
  nearest.start(vertices, 3);
  const Vec3 weights = nearest.on_a();
  return {fraction, weights[0] * triangle[0] + weights[1] * triangle[1] + weights[2] * triangle[2], weights};
}

}  // namespace
}  // namespace detail::deforming

std::optional<double> vertex_face_impact(const Points& start, const Points& end) {
  return detail::deforming::checked_touch(detail::deforming::vertex_and_face, start, end);
}

std::optional<double> edge_edge_impact(const Points& start, const Points& end) {
  return detail::deforming::checked_touch(detail::deforming::edge_and_edge, start, end);
}

std::optional<SegmentHit> segment_triangle_hit(const Eigen::Vector3d& from, const Eigen::Vector3d& to,
                                               const std::array<Eigen::Vector3d, 3>& triangle) {
  namespace deforming = detail::deforming;
  deforming::require_finite_points("from", {&from, 1});
  deforming::require_finite_points("to", {&to, 1});
  deforming::require_finite_points("triangle", triangle);
  const auto& [a, b, c] = triangle;
  const std::optional<double> early = first_touch(deforming::vertex_and_face, {from, a, b, c}, {to, a, b, c});
  if (!early) return std::nullopt;
  return deforming::describe_hit(from, to, triangle, *early);
}

}  // namespace jounce::collision
