#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace jounce::detail {

/// Throws InputError, without the file's name.
std::string read_bytes(const std::filesystem::path& file);

/// From UTF-8, UTF-16 or Windows-1252, with no byte-order mark. Throws InputError for broken Unicode.
std::string as_utf8(std::string_view bytes);

}  // namespace jounce::detail
