// Where a crushed manifold is sampled.
#pragma once

#include <functional>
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
  // One sample of a round surface stands for a ring about its lowest point, or a strip on each side of its
  // lowest line.
  double rise = 0;
  Vec3 aside = Vec3::Zero();
  int places = 0;  ///< Spread evenly round the normal, from `aside`; 0 on a flat face.
};

struct CrushSampling {
  CrushSides sides;
  double deeper;  ///< Than the manifold was found.
  Vec3 width_axis;
  double thickness;
  std::optional<collision::detail::Placed> rod = {};  ///< A cylinder or a capsule that meets a flat.
  bool is_rod_b = false;
  /// Whether a point of A's or of B's surface is inside another of its parts.
  std::function<bool(std::size_t side, const Vec3& position, bool is_on_face)> is_buried = {};
};

/// A plain curve of force has the manifold's own points. A foam's are spread over the area that overlaps, and
/// those of a curve with a width over that width.
std::vector<AreaSample> crush_samples(const collision::detail::Manifolds& found,
                                      const collision::detail::Manifold& manifold,
                                      const CrushSampling& sampling);

}  // namespace jounce::detail
