// The scenario's medial meshes, listed or in a file.
#pragma once

#include <filesystem>

#include "jounce/collision/detail/medial_source.hpp"
#include "scenario_format.hpp"

namespace jounce::io {

Shape read_medial_shape(const Node& node, const std::filesystem::path& folder);
/// For a leaf that has a medial_source().
Ordered write_medial_shape(const collision::detail::Leaf& leaf);

}  // namespace jounce::io
