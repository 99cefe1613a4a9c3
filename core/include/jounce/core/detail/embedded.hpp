#pragma once

#include <span>
#include <string_view>

namespace jounce::detail {

/// A file that cmake/Embed.cmake has put into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace jounce::detail
