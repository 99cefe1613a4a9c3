#pragma once

#include <filesystem>

#include "jounce/core/error.hpp"

namespace jounce::cli {

/// A missing folder is bad input, and is found before the work begins.
inline void require_folder_of(const std::filesystem::path& output) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(output.parent_path() / ".", ignored))
    throw InputError(output.string(), "there is no such folder. Make it, or give another name.");
}

}  // namespace jounce::cli
