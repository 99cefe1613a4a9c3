#pragma once

#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail {

/// A curved leaf's surface, made larger by a factor above 0.
std::shared_ptr<const Curved> scaled_surface(const Leaf& leaf, double factor);

}  // namespace jounce::collision::detail
