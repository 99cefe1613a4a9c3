#pragma once

#include <filesystem>
#include <string>

namespace jounce::detail {

/// Throws InputError, without the file's name.
std::string read_bytes(const std::filesystem::path& file);

/// From UTF-8 or UTF-16, with no byte-order mark. Throws InputError for broken UTF-16.
std::string as_utf8(std::string bytes);

}  // namespace jounce::detail
