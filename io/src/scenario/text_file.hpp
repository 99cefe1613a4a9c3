#pragma once

#include <filesystem>
#include <string>

namespace jounce::io {

/// A text file as UTF-8 with no byte-order mark and with line feeds, from any line ends. Throws InputError,
/// without the file's name.
std::string read_text(const std::filesystem::path& file);

}  // namespace jounce::io
