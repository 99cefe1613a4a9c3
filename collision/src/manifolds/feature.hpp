#pragma once

#include <array>
#include <vector>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// A leaf's support feature in some direction: a face, a line or a point. Its vertices go in a separate list,
/// anticlockwise for a face and empty for a plane.
struct Feature {
  Extent extent;
  Vec3 normal;  ///< Outward; that of the face, or else the direction itself.
  Surface surface;
  double arc_area = 0;  ///< For a cylinder's cap, the area of its inscribed polygon.
};

/// `arc_corners` is the number of corners for a cylinder's cap; one lies at the deepest point.
Feature feature_toward(const Placed& solid, const Vec3& direction, int arc_corners,
                       std::vector<Vec3>& points);

/// Classifies a polytope's support feature along `direction` as a face, an edge or a vertex. For an edge,
/// `edge` receives its ends.
Surface polytope_surface(const Placed& solid, const Vec3& direction, std::array<Vec3, 2>& edge);

}  // namespace jounce::collision::detail
