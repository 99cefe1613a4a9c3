#pragma once

#include <filesystem>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce::io {

/// The rows of a table with the columns x, y and z, in metres. Throws InputError with the file and line.
std::vector<Vec3> read_path(const std::filesystem::path& file);

}  // namespace jounce::io
