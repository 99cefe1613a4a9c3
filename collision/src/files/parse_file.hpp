#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <string>

#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail {

/// Runs `parse` on the file's bytes, and puts its name before any InputError.
template <class Parse>
auto parse_file(const std::filesystem::path& file, const Parse& parse) {
  try {
    std::string bytes = jounce::detail::read_bytes(file);
    if (bytes.empty()) throw InputError("the file is empty. Copy or export it again.");
    return parse(std::move(bytes));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.problem()));
  }
}

}  // namespace jounce::collision::detail
