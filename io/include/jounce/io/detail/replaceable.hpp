// Which files an output may take the place of. These throw InputError for one that it may not.
#pragma once

#include <filesystem>

namespace jounce::io {

/// Renaming a new file over it would succeed whatever its permissions are.
void require_unprotected(const std::filesystem::path& file);

/// Whether jounce wrote it as a trajectory, even if it is damaged now.
bool is_trajectory(const std::filesystem::path& file);

/// A trajectory replaces only another, or an empty file.
void require_replaceable_by_trajectory(const std::filesystem::path& output);

}  // namespace jounce::io
