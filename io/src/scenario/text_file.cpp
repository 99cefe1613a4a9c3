#include "text_file.hpp"

#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {

std::string read_text(const std::filesystem::path& file) {
  std::string text = jounce::detail::as_utf8(jounce::detail::read_bytes(file));
  if (text.find('\0') != std::string::npos)
    throw InputError("is not a text file. Give a scenario in JSON, saved as UTF-8.");
  for (std::size_t i = text.find('\r'); i != std::string::npos; i = text.find('\r', i + 1)) {
    text[i] = i + 1 < text.size() && text[i + 1] == '\n' ? ' ' : '\n';
  }
  return text;
}

}  // namespace jounce::io
