#pragma once

#include <array>
#include <vector>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// The face, line or point that a leaf turns toward a direction. Its points go in a separate list:
/// anticlockwise for a face, and none for a plane.
struct Feature {
  Extent extent;
  Vec3 normal;  ///< Outward; that of the face, or else the direction itself.
  Surface surface;
  double arc_area = 0;  ///< For a cylinder's cap, the area of the polygon that stands for it.
};

/// `arc_corners` is the number of corners for a cylinder's cap; one lies at the deepest point.
Feature feature_toward(const Placed& solid, const Vec3& direction, int arc_corners,
                       std::vector<Vec3>& points);

/// How a polytope's surface runs where it reaches farthest along `direction`. On an edge, `edge`
/// becomes its two ends.
Surface polytope_surface(const Placed& solid, const Vec3& direction, std::array<Vec3, 2>& edge);

}  // namespace jounce::collision::detail
