#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace jounce::detail {

/// Throws InputError, without the file's name.
std::string read_bytes(const std::filesystem::path& file);

/// Whether all of `bytes` is in that encoding. It goes to `take` as UTF-8, piece by piece.
bool recode(std::string& bytes, const char* encoding, const std::function<void(std::string_view)>& take);

/// From UTF-8 or UTF-16, with no byte-order mark. Throws InputError for broken UTF-16.
std::string as_utf8(std::string bytes);

}  // namespace jounce::detail
