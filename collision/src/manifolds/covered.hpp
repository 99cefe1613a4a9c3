// A compound is the union of its parts, so where round parts blend into others, only the outermost bears.
#pragma once

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// Removes each point or line that another part of the same shape stands for, with a manifold of its own.
void drop_covered(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB, Manifolds& found);

}  // namespace jounce::collision::detail
