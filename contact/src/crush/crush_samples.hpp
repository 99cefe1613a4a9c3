// Where a crushed manifold is sampled.
#pragma once

#include <optional>
#include <vector>

#include "jounce/collision/detail/manifolds.hpp"
#include "jounce/contact/detail/crush_curve.hpp"

namespace jounce::detail {

struct AreaSample {
  Vec3 position;  ///< On the surface of B.
  double depth;
  double weight;
  double area;
  double pressed_width = 0;  ///< See CrushSample.
  double strip_width = 0;
};

struct CrushSampling {
  CrushSides sides;
  double deeper;  ///< Than the manifold was found.
  Vec3 width_axis;
  double thickness;
  std::optional<collision::detail::Placed> rod = {};  ///< A cylinder or a capsule that meets a flat.
  bool is_rod_b = false;
};

/// A plain curve of force has the manifold's own points. A foam's are spread over the area that overlaps, and
/// those of a curve with a width over that width.
std::vector<AreaSample> crush_samples(const collision::detail::Manifolds& found,
                                      const collision::detail::Manifold& manifold,
                                      const CrushSampling& sampling);

}  // namespace jounce::detail
