#pragma once

#include "skeleton.hpp"

namespace jounce::collision::detail::medial {

/// Null unless Shape::medial made the leaf.
const Skeleton* skeleton_of(const Leaf& leaf);

}  // namespace jounce::collision::detail::medial
