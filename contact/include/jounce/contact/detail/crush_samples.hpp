// Where a crushed region is sampled.
#pragma once

#include <vector>

#include "jounce/collision/detail/regions.hpp"

namespace jounce::detail {

struct AreaSample {
  Vec3 position;  ///< On the surface of B.
  double depth;
  double weight;
  double area;
};

/// The region's own samples, each `deeper` than it was found. A foam's pressure follows the depth from place
/// to place, so for one they are spread over all that overlaps, and have areas.
std::vector<AreaSample> crush_samples(const collision::detail::Regions& found,
                                      const collision::detail::Region& region, double deeper, bool for_foam,
                                      double thickness);

/// The radius with which the surfaces roll on each other; 0 if neither is round.
double rolling_radius(const collision::detail::Region& region);

}  // namespace jounce::detail
