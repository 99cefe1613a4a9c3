#pragma once

#include <vector>

#include "../convex/support_maps.hpp"

namespace jounce::collision::detail::queries {

/// Integrals over the intersection of two leaves.
struct Shared {
  double volume = 0;
  Vec3 volume_moment = Vec3::Zero();
  double area = 0;  ///< Projected along `up`; each layer of the overlap counts.
  Vec3 area_moment = Vec3::Zero();
  Vec3 parting =
      Vec3::Zero();  ///< The vector area of A's surface within B: the way that the volume falls fastest.
};

/// B is a solid, and A a solid or a sheet. `up` is the unit direction of projection.
Shared share_by_columns(const std::vector<TriangleCore>& a, bool is_a_solid,
                        const std::vector<TriangleCore>& b, const Vec3& up, double noise);

}  // namespace jounce::collision::detail::queries
