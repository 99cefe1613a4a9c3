#pragma once

#include "jounce/collision/detail/regions.hpp"
#include "jounce/contact/detail/crush_samples.hpp"
#include "jounce/contact/detail/law.hpp"

namespace jounce::detail {

/// What a law makes of a region: a sample of weight w at depth d pushes with w `stiffness` d^`exponent`.
struct RegionSpring {
  double stiffness;
  double exponent = 1;
  bool weighted = true;  ///< Otherwise each sample is a contact of its own, and has weight 1.
};

/// `thickness` is that of the thinner body.
RegionSpring spring_for(const ContactLaw& law, const collision::detail::Regions& found,
                        const collision::detail::Region& region, double thickness);

using Curvatures = collision::detail::GapCurvatures;
Curvatures gap_curvatures(const collision::detail::Region& region, double thickness);

}  // namespace jounce::detail
