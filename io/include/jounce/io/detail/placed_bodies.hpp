#pragma once

#include <filesystem>

#include "jounce/engine/detail/placed_bodies.hpp"

namespace jounce::io {

/// The bodies of a scenario file, which needs neither a duration nor masses. Otherwise as load_model.
std::vector<jounce::detail::PlacedBody> load_placed_bodies(const std::filesystem::path& file,
                                                           const std::vector<std::string>& overrides = {});

}  // namespace jounce::io
