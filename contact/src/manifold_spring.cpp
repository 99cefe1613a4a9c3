#include "manifold_spring.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Extent;
using collision::detail::Manifold;
using collision::detail::Surface;

/// The approximate width of a point contact's spot in an impact, as a fraction of the thickness.
constexpr double spot_width = 0.1;

/// The rim of a cylinder that stands on it counts as sharp.
double own_radius(const Surface& surface) { return surface.rim_rise > 0 ? 0 : surface.radius; }

/// F / (E* d^1.5) for an elliptical Hertz contact, by Hamrock and Anderson's iteration. For a circular one it
/// is 4/3 sqrt(R).
double hertz_factor(const Curvatures& gap) {
  const double ratio = gap.greatest / gap.least;
  if (ratio < 1.001) return 4.0 / 3 / std::sqrt((gap.greatest + gap.least) / 2);
  const double difference = (ratio - 1) / (ratio + 1);
  double ellipticity = std::pow(ratio, 2 / pi);
  double first_kind = 0;
  double second_kind = 0;
  for (int i = 0; i < 6; ++i) {
    const double modulus = std::sqrt(1 - 1 / square(ellipticity));
    first_kind = std::comp_ellint_1(modulus);
    second_kind = std::comp_ellint_2(modulus);
    ellipticity =
        std::sqrt((2 * first_kind - second_kind * (1 + difference)) / (second_kind * (1 - difference)));
  }
  return 2 * pi * ellipticity * std::sqrt(2 * second_kind / (9 * (gap.greatest + gap.least))) /
         std::pow(first_kind, 1.5);
}

bool lies_along_its_length(std::span<const collision::detail::ManifoldPoint> ends, const Manifold& manifold) {
  return manifold.extent == Extent::line &&
         std::abs(ends.front().depth - ends.back().depth) < 0.05 * manifold.measure;
}

/// Where a corner meets a face near its edge, the outline is a sliver, which as a flat punch would have
/// almost no stiffness. So a face that is tilted by more than a few degrees gets a radius of at least
/// `spot_width` times the thickness.
double punch_radius(std::span<const collision::detail::ManifoldPoint> outline, const Manifold& manifold,
                    double thickness) {
  const double own = std::sqrt(manifold.measure / pi);
  const double spot = spot_width * thickness;
  if (own >= spot) return own;
  const auto [high, low] = std::ranges::minmax(outline, {}, &collision::detail::ManifoldPoint::depth);
  const double distance = (low.position - high.position).norm();
  const double tilt = distance > 0 ? (low.depth - high.depth) / distance : 1;
  return std::lerp(own, spot, collision::detail::steepness_of(tilt));
}

}  // namespace

std::array<Surface, 2> surfaces_of(const Manifold& manifold, double greatest_radius) {
  std::array<Surface, 2> surfaces{manifold.a, manifold.b};
  if (manifold.curvatures.greatest == 0 || manifold.a.straight == 2 || manifold.b.straight == 2)
    return surfaces;
  Surface& flatter = surfaces[std::abs(manifold.b.radius) > std::abs(manifold.a.radius) ? 1 : 0];
  if (std::abs(flatter.radius) > greatest_radius) flatter = {};
  return surfaces;
}

bool is_reference(const Surface& surface, const Surface& other) {
  return std::tuple(surface.straight, !surface.rim, -surface.radius) >
         std::tuple(other.straight, !other.rim, -other.radius);
}

Curvatures gap_curvatures(const Manifold& manifold, double thickness) {
  if (manifold.curvatures.greatest > 0) return manifold.curvatures;
  // Hertz's theory is singular at a sharp tip or edge, so that is given the radius of the other surface.
  const double blunt = std::max({own_radius(manifold.a), own_radius(manifold.b), 0.05 * thickness});
  const auto bend = [&](const Surface& surface) {
    return surface.straight == 2 ? 0 : 1 / (surface.radius > 0 && !surface.rim ? surface.radius : blunt);
  };
  const auto has_axis = [](const Surface& surface) { return surface.straight == 1 && !surface.rim; };
  const double a = has_axis(manifold.a) ? bend(manifold.a) : 0;
  const double b = has_axis(manifold.b) ? bend(manifold.b) : 0;
  const double all_round = bend(manifold.a) - a + bend(manifold.b) - b;
  const double split =
      std::sqrt(std::max(0.0, square(a - b) + 4 * a * b * square(manifold.a.axis.dot(manifold.b.axis))));
  const double greatest = std::max(all_round + (a + b + split) / 2, 1e-3 / blunt);
  // A longer ellipse than this would outgrow the bodies.
  return {greatest, std::max(all_round + (a + b - split) / 2, 1e-3 * greatest)};
}

ManifoldSpring spring_for(const ContactLaw& law, const collision::detail::Manifolds& found,
                          const Manifold& manifold, double thickness) {
  if (law.law == Law::linear || law.law == Law::crush) return {law.stiffness};
  const bool is_level = lies_along_its_length(found.points_of(manifold), manifold);
  // A line across a tip is so short that it would have no stiffness, so it is treated as a point.
  const bool is_line = is_level && manifold.measure > spot_width * thickness;
  if (law.law == Law::hertz) {
    // Boussinesq's flat punch of radius a, k = 2 E* a; and the usual linear fit for parallel cylinders of
    // length L, k = pi/4 E* L (Johnson, Contact Mechanics, 1985).
    if (manifold.extent == Extent::face)
      return {2 * law.stiffness * punch_radius(found.points_of(manifold), manifold, thickness)};
    if (is_line) return {pi / 4 * law.stiffness * manifold.measure};
    return {law.stiffness * hertz_factor(gap_curvatures(manifold, thickness)), 1.5, is_level};
  }
  // Winkler foundation: force = stiffness * volume of the overlap.
  if (manifold.extent == Extent::face) return {law.stiffness * manifold.measure};
  const Curvatures gap = gap_curvatures(manifold, thickness);
  if (is_line) return {law.stiffness * manifold.measure * 4 / 3 * std::sqrt(2 / gap.greatest), 1.5};
  return {law.stiffness * pi / std::sqrt(gap.greatest * gap.least), 2, is_level};
}

double rolling_radius(const Manifold& manifold) {
  if (manifold.curvatures.greatest > 0)
    return std::max(manifold.a.radius, manifold.b.radius) > 0 ? 1 / manifold.curvatures.greatest : 0;
  // On a rim, the cylinder's own radius: the geometric mean of its rolling radius and its rise.
  const auto radius = [](const Surface& surface) {
    return surface.rim_rise > 0 ? std::sqrt(surface.radius * surface.rim_rise) : surface.radius;
  };
  const double a = radius(manifold.a);
  const double b = radius(manifold.b);
  if (manifold.extent == Extent::face && !manifold.a.rim && !manifold.b.rim) return 0;
  return a > 0 && b > 0 ? a * b / (a + b) : a + b;
}

}  // namespace jounce::detail
