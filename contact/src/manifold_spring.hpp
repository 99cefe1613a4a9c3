#pragma once

#include <array>

#include "jounce/collision/detail/manifolds.hpp"
#include "jounce/contact/detail/law.hpp"

namespace jounce::detail {

/// A manifold's normal spring under a law: a point of weight w at depth d pushes with w `stiffness`
/// d^`exponent`.
struct ManifoldSpring {
  double stiffness;
  double exponent = 1;
  bool weighted = true;  ///< Otherwise each point is a contact of its own, and has weight 1.
};

/// `thickness` is that of the thinner body.
ManifoldSpring spring_for(const ContactLaw& law, const collision::detail::Manifolds& found,
                          const collision::detail::Manifold& manifold, double thickness);

/// Those of A and B, for following through a step. A centre of curvature that is farther off than
/// `greatest_radius` would swing out of line with the normal, so such a surface is taken as flat.
std::array<collision::detail::Surface, 2> surfaces_of(const collision::detail::Manifold& manifold,
                                                      double greatest_radius);

/// Whether the normal goes with this surface rather than the other: it is the straighter, or else the
/// sharper.
bool is_reference(const collision::detail::Surface& surface, const collision::detail::Surface& other);

/// The radius with which the surfaces roll on each other; 0 if neither is round.
double rolling_radius(const collision::detail::Manifold& manifold);

using Curvatures = collision::detail::GapCurvatures;
Curvatures gap_curvatures(const collision::detail::Manifold& manifold, double thickness);

}  // namespace jounce::detail
