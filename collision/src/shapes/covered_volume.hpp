#pragma once

#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {

/// For each leaf that overlaps earlier ones, the part of it that lies within them, in the shape's frame. It
/// is integrated along rays, to about 1e-4 of that part.
std::vector<Volume> covered_volumes(const Geometry& geometry);

}  // namespace jounce::collision::detail
