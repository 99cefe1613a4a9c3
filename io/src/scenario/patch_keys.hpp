#pragma once

#include "jounce/collision/detail/geometry.hpp"
#include "scenario_format.hpp"

namespace jounce::io {

/// Of the type "bezier" or "nurbs".
Shape read_patch_shape(const Node& node, const std::filesystem::path& folder);
/// Empty unless the leaf is made of patches.
std::optional<Ordered> write_patch_shape(const collision::detail::Leaf& leaf);

}  // namespace jounce::io
