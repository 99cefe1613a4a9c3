// Between two searches the kernel follows balls, rollers and planes. This picks those that bend as the true
// surfaces do, along the way that the contact is travelling.
#include <algorithm>
#include <cmath>

#include "curved_regions.hpp"

namespace jounce::collision::detail {
namespace {

using Across = Eigen::Matrix<double, 3, 2>;
using PlaneBend = Eigen::Matrix2d;

/// Of the smaller shape's diagonal. A rider of a larger radius would swing wide on an unforeseen turn.
constexpr double largest_rider = 4;
constexpr double largest_carrier = 1e4;

Across across_of(const Tangency& at) {
  Across across;
  across << at.ways[0].direction, at.ways[1].direction;
  return across;
}

PlaneBend bend_across(const Foot& foot, const Across& across, double sharpest) {
  return across.transpose() * rounded_bend(foot, sharpest) * across;
}

/// An edge that only ends a line says nothing of how that bends.
Tangency without_ends(Tangency at, const Vec3& along) {
  for (Foot& foot : at.feet) {
    if (foot.type == Foot::Type::edge && !along.isZero(0) && std::abs(foot.tangent.dot(along)) < 0.7)
      foot.type = Foot::Type::face;
  }
  return at;
}

GapCurvatures gap_curvatures_at(const Tangency& at, double scale) {
  // Elasticity has no answer for a sharp tip or edge, so it is taken as blunt.
  const double blunt = 0.05 * scale;
  const PlaneBend gap =
      bend_across(at.feet[0], across_of(at), blunt) + bend_across(at.feet[1], across_of(at), blunt);
  const double split = std::hypot((gap(0, 0) - gap(1, 1)) / 2, gap(0, 1));
  const double greatest = std::max(gap.trace() / 2 + split, 1e-3 / scale);
  return {greatest, std::max(gap.trace() / 2 - split, 1e-3 * greatest)};
}

/// Along which the contact point runs over each surface.
std::array<Eigen::Vector2d, 2> travel_of(const Tangency& at, const std::array<PlaneBend, 2>& bends,
                                         const CollideOptions& options) {
  const Across across = across_of(at);
  const Eigen::Vector2d slip = across.transpose() * (options.velocity + options.spin.cross(at.position()));
  const Eigen::Vector2d on_a = (bends[0] + bends[1]).inverse() *
                               (bends[1] * slip + across.transpose() * options.spin.cross(at.normal));
  const auto or_any = [](const Eigen::Vector2d& way) {
    return way.norm() > 0 && way.allFinite() ? way.normalized() : Eigen::Vector2d::UnitX().eval();
  };
  return {or_any(on_a), or_any(on_a - slip)};
}

/// Of two that are alike it is B, so that rounding does not choose.
std::size_t sharper_side(const Tangency& at, const TangencyFinder& finder) {
  const auto& [a, b] = at.feet;
  if (a.type != b.type) return b.type < a.type ? 1 : 0;
  return b.bend.trace() >= a.bend.trace() - 1e-3 / finder.span() ? 1 : 0;
}

/// Across a snug groove the normal swings so fast that it must be followed, whichever way the contact
/// travels.
bool describe_groove(const Tangency& at, const PlaneBend& riding, const PlaneBend& carrying, Surface& rider,
                     Surface& carrier) {
  // How the path of the rider's centre curves.
  const auto swing = [&](int way) {
    return carrying(way, way) * riding(way, way) / at.ways.at(way).curvature;
  };
  if (riding(1, 1) <= 0 || carrying(1, 1) > -0.5 * riding(1, 1) ||
      std::abs(swing(1)) < 4 * std::abs(swing(0)))
    return false;
  rider.radius = 1 / riding(1, 1);
  carrier = {.straight = 1, .axis = at.ways[0].direction, .radius = 1 / carrying(1, 1)};
  return true;
}

}  // namespace

void describe_surfaces(const Tangency& lead, const Vec3& along, const CollideOptions& options,
                       const TangencyFinder& finder, Manifold& manifold) {
  const Tangency deepest = without_ends(lead, along);
  manifold.curvatures = gap_curvatures_at(deepest, finder.scale());
  const Across across = across_of(deepest);
  const double sharpest = 1e-6 * finder.scale();
  const auto bend_of = [&](const Foot& foot) { return bend_across(foot, across, sharpest); };
  const std::array<PlaneBend, 2> bends{bend_of(deepest.feet[0]), bend_of(deepest.feet[1])};
  const std::size_t rides = sharper_side(deepest, finder);
  Surface& rider = rides == 1 ? manifold.b : manifold.a;
  Surface& carrier = rides == 1 ? manifold.a : manifold.b;
  rider = {.straight = 0};
  carrier = {};
  if (manifold.extent == Extent::face) return;

  const bool is_line = manifold.extent == Extent::line;
  const Eigen::Vector2d sideways =
      is_line ? (across.transpose() * deepest.normal.cross(along)).normalized() : Eigen::Vector2d::UnitX();
  const auto travel =
      !is_line && deepest.is_isolated() ? travel_of(deepest, bends, options) : std::array{sideways, sideways};
  const Eigen::Vector2d turning = bends[rides] * travel[rides];
  double radius = is_line ? 1 / turning.dot(sideways) : turning.dot(travel[rides]) / turning.squaredNorm();
  // Along a straight edge, that is a ratio of two rounding errors.
  if (const Foot& foot = deepest.feet[rides]; foot.type != Foot::Type::face && finder.is_flat(foot))
    radius = sharpest;
  if (is_line) rider = {.straight = 1, .axis = along};
  const bool is_isolated = !is_line && deepest.is_isolated();
  if (is_isolated) {
    // As on a tilted rim, whose lowest point runs round it at the least turn.
    manifold.narrowest =
        0.2 * std::max(square(finder.span() / 2) * deepest.ways[1].curvature, 4 * std::abs(deepest.depth));
  }
  if (!(radius > 0 && radius < (is_isolated ? 1 / level_for_span : largest_rider) * finder.span())) return;
  rider.radius = radius;
  if (is_isolated && describe_groove(deepest, bends[rides], bends[1 - rides], rider, carrier)) return;

  const double curvature = travel[1 - rides].dot(bends[1 - rides] * travel[1 - rides]);
  // In a close fit the normal would swing faster than the step could follow.
  const bool is_close_fit = (is_line ? deepest.ways[0].is_level : !is_isolated) || curvature * radius < -0.99;
  if (is_close_fit || std::abs(curvature) * largest_carrier * finder.span() < 1) return;
  carrier = rider;
  carrier.radius = 1 / curvature;
}

}  // namespace jounce::collision::detail
