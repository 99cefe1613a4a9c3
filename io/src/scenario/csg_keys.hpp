#pragma once

#include "jounce/collision/detail/geometry.hpp"
#include "scenario_format.hpp"

namespace jounce::io {

/// Of the type "csg", "cone" or "torus".
Shape read_csg_shape(const Node& node);
/// Empty unless the leaf is such a shape, and a scenario can hold its recipe.
std::optional<Ordered> write_csg_shape(const collision::detail::Leaf& leaf);

}  // namespace jounce::io
