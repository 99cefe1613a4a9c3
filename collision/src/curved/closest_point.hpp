#pragma once

#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail {

/// The closest point of any leaf, in the frame of the query.
ClosestPoint closest_point_on(const Placed& placed, const Vec3& point);

/// The feature that contains a point of the leaf's surface. `outward` is the normal there.
collision::Feature feature_under(const Placed& placed, const Vec3& point, const Vec3& outward);

}  // namespace jounce::collision::detail
