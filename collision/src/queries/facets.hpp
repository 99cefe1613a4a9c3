#pragma once

#include <vector>

#include "../convex/support_maps.hpp"

namespace jounce::collision::detail::queries {

/// A leaf's surface as triangles in the world's frame, wound outward. A round one is inscribed, and a sphere
/// is finest at the ends of `pole`. A plane gives a block that takes in as much of `other` as it does.
std::vector<TriangleCore> facets_of(const Placed& placed, const Vec3& pole, const Placed& other);

}  // namespace jounce::collision::detail::queries
