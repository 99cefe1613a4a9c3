// Where a crushed manifold is sampled.
#pragma once

#include <vector>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::detail {

struct AreaSample {
  Vec3 position;  ///< On the surface of B.
  double depth;
  double weight;
  double area;
};

/// The manifold's own samples, each `deeper` than it was found. A foam's pressure follows the depth from
/// place to place, so for one they are spread over all that overlaps, and have areas.
std::vector<AreaSample> crush_samples(const collision::detail::Manifolds& found,
                                      const collision::detail::Manifold& manifold, double deeper,
                                      bool for_foam, double thickness);

/// The radius with which the surfaces roll on each other; 0 if neither is round.
double rolling_radius(const collision::detail::Manifold& manifold);

}  // namespace jounce::detail
