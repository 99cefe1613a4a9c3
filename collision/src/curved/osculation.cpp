// Between detections, the contact kernel models each surface as a sphere, a cylinder or a plane. This picks
// the osculating ones: those with the exact surfaces' curvature in the direction in which the contact
// travels.
#include <algorithm>
#include <cmath>

#include "curved_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

using Across = Eigen::Matrix<double, 3, 2>;
using PlaneCurvature = Eigen::Matrix2d;

/// Limits on the two radii, in diagonals of the smaller shape. With a larger incident radius, an unforeseen
/// rotation would move the contact point too far.
constexpr double largest_incident = 4;
constexpr double largest_reference = 1e4;

Across across_of(const Tangency& at) {
  Across across;
  across << at.axes[0].direction, at.axes[1].direction;
  return across;
}

PlaneCurvature curvature_across(const ClosestPoint& closest, const Across& across, double sharpest) {
  return across.transpose() * rounded_curvature(closest, sharpest) * across;
}

/// Treats an edge that merely ends a line contact as a face, since it does not affect the line's curvature.
Tangency without_ends(Tangency at, const Vec3& along) {
  for (ClosestPoint& closest : at.points) {
    if (closest.type == ClosestPoint::Type::edge && !along.isZero(0) &&
        std::abs(closest.tangent.dot(along)) < 0.7)
      closest.type = ClosestPoint::Type::face;
  }
  return at;
}

GapCurvatures gap_curvatures_at(const Tangency& at, double scale) {
  // Hertz's theory is singular at a sharp vertex or edge, so these get a small radius.
  const double blunt = 0.05 * scale;
  const PlaneCurvature gap = curvature_across(at.points[0], across_of(at), blunt) +
                             curvature_across(at.points[1], across_of(at), blunt);
  const double split = std::hypot((gap(0, 0) - gap(1, 1)) / 2, gap(0, 1));
  const double greatest = std::max(gap.trace() / 2 + split, 1e-3 / scale);
  return {greatest, std::max(gap.trace() / 2 - split, 1e-3 * greatest)};
}

/// The direction in which the contact point travels over each surface.
std::array<Eigen::Vector2d, 2> travel_of(const Tangency& at, const std::array<PlaneCurvature, 2>& curvatures,
                                         const CollideOptions& options) {
  const Across across = across_of(at);
  const Eigen::Vector2d slip = across.transpose() * (options.velocity + options.spin.cross(at.position()));
  const Eigen::Vector2d on_a = (curvatures[0] + curvatures[1]).inverse() *
                               (curvatures[1] * slip + across.transpose() * options.spin.cross(at.normal));
  const auto or_any = [](const Eigen::Vector2d& axis) {
    return axis.norm() > 0 && axis.allFinite() ? axis.normalized() : Eigen::Vector2d::UnitX().eval();
  };
  return {or_any(on_a), or_any(on_a - slip)};
}

/// The incident side is the more sharply curved. Ties go to B, so that rounding does not choose.
std::size_t sharper_side(const Tangency& at, const TangencyFinder& finder) {
  const auto& [a, b] = at.points;
  if (a.type != b.type) return b.type < a.type ? 1 : 0;
  return b.shape_operator.trace() >= a.shape_operator.trace() - 1e-3 / finder.span() ? 1 : 0;
}

/// In a tight groove the normal turns fastest across the groove, so that curvature is modelled whichever way
/// the contact travels. Returns false if this is no such groove.
bool describe_groove(const Tangency& at, const PlaneCurvature& incident_curvature,
                     const PlaneCurvature& reference_curvature, Surface& incident, Surface& reference) {
  // How the path of the incident side's centre curves.
  const auto swing = [&](int axis) {
    return reference_curvature(axis, axis) * incident_curvature(axis, axis) / at.axes.at(axis).curvature;
  };
  if (incident_curvature(1, 1) <= 0 || reference_curvature(1, 1) > -0.5 * incident_curvature(1, 1) ||
      std::abs(swing(1)) < 4 * std::abs(swing(0)))
    return false;
  incident.radius = 1 / incident_curvature(1, 1);
  reference = {.straight = 1, .axis = at.axes[0].direction, .radius = 1 / reference_curvature(1, 1)};
  return true;
}

}  // namespace

void describe_surfaces(const Tangency& primary, const Vec3& along, const CollideOptions& options,
                       const TangencyFinder& finder, Manifold& manifold) {
  const Tangency deepest = without_ends(primary, along);
  manifold.curvatures = gap_curvatures_at(deepest, finder.scale());
  const Across across = across_of(deepest);
  const double sharpest = 1e-6 * finder.scale();
  const auto curvature_of = [&](const ClosestPoint& closest) {
    return curvature_across(closest, across, sharpest);
  };
  const std::array<PlaneCurvature, 2> curvatures{curvature_of(deepest.points[0]),
                                                 curvature_of(deepest.points[1])};
  const std::size_t incident_side = sharper_side(deepest, finder);
  Surface& incident = incident_side == 1 ? manifold.b : manifold.a;
  Surface& reference = incident_side == 1 ? manifold.a : manifold.b;
  incident = {.straight = 0};
  reference = {};
  if (manifold.extent == Extent::face) return;

  const bool is_line = manifold.extent == Extent::line;
  const Eigen::Vector2d sideways =
      is_line ? (across.transpose() * deepest.normal.cross(along)).normalized() : Eigen::Vector2d::UnitX();
  const auto travel = !is_line && deepest.is_isolated() ? travel_of(deepest, curvatures, options)
                                                        : std::array{sideways, sideways};
  const Eigen::Vector2d turning = curvatures[incident_side] * travel[incident_side];
  double radius =
      is_line ? 1 / turning.dot(sideways) : turning.dot(travel[incident_side]) / turning.squaredNorm();
  // On a straight edge, `radius` is a ratio of two rounding errors.
  if (const ClosestPoint& closest = deepest.points[incident_side];
      closest.type != ClosestPoint::Type::face && finder.is_flat(closest))
    radius = sharpest;
  if (is_line) incident = {.straight = 1, .axis = along};
  const bool is_isolated = !is_line && deepest.is_isolated();
  if (is_isolated) {
    // A small rotation can move the contact far, as it does the lowest point of a slightly tilted rim.
    manifold.narrowest =
        0.2 * std::max(square(finder.span() / 2) * deepest.axes[1].curvature, 4 * std::abs(deepest.depth));
  }
  if (!(radius > 0 && radius < (is_isolated ? 1 / flat_curvature : largest_incident) * finder.span())) return;
  incident.radius = radius;
  if (is_isolated &&
      describe_groove(deepest, curvatures[incident_side], curvatures[1 - incident_side], incident, reference))
    return;

  const double curvature =
      travel[1 - incident_side].dot(curvatures[1 - incident_side] * travel[1 - incident_side]);
  // In a conforming contact the normal would turn too fast for the time step, so the reference stays a plane.
  const bool is_conforming =
      (is_line ? deepest.axes[0].is_degenerate : !is_isolated) || curvature * radius < -0.99;
  if (is_conforming || std::abs(curvature) * largest_reference * finder.span() < 1) return;
  reference = incident;
  reference.radius = 1 / curvature;
}

}  // namespace jounce::collision::detail
