#pragma once

#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail {

/// The nearest point of any leaf, in the frame in which it is placed.
Foot foot_on(const Placed& placed, const Vec3& point);

/// What holds a point of the leaf's surface. `outward` is the normal there.
collision::Feature feature_under(const Placed& placed, const Vec3& point, const Vec3& outward);

}  // namespace jounce::collision::detail
