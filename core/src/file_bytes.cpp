#include "jounce/core/detail/file_bytes.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>

#include "jounce/core/error.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t largest_file = std::size_t{1} << 30U;

std::size_t checked_file_size(std::uintmax_t size) {
  if (size <= largest_file) return size;
  throw InputError("is larger than 1 GiB. Use 'repeat' for many like bodies, or coarsen a mesh.");
}

/// By the byte-order mark, or by which byte of the first character is zero. Null for UTF-8.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) throw InputError("this is a folder. Name a file in it.");
  std::ifstream stream(file, std::ios::binary);
  if (!stream)
    throw InputError(
        fmt::format("cannot be read: {}. Check the path.", std::generic_category().message(errno)));
  std::string bytes;
  // A pipe has no size, so it is measured as it is read.
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(file, no_size); !no_size)
    bytes.reserve(checked_file_size(size));
  std::array<char, 1U << 16U> buffer{};
  while (stream.read(buffer.data(), buffer.size()) || stream.gcount() > 0) {
    const auto count = static_cast<std::size_t>(stream.gcount());
    checked_file_size(bytes.size() + count);
    bytes.append(buffer.data(), count);
  }
  if (stream.bad()) throw InputError("cannot be read to its end. Check the disk, or copy the file again.");
  return bytes;
}

bool recode(std::string& bytes, const char* encoding, const std::function<void(std::string_view)>& take) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return false;
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
  std::string piece(std::size_t{1} << 16U, '\0');
  char* from = bytes.data();
  for (std::size_t unread = bytes.size(); unread > 0;) {
    char* to = piece.data();
    std::size_t room = piece.size();
    iconv(converter, &from, &unread, &to, &room);
    if (to == piece.data()) return false;
    take(std::string_view(piece.data(), to));
  }
  return true;
}

std::string as_utf8(std::string bytes) {
  if (const char* encoding = wide_encoding(bytes)) {
    std::string text;
    if (!recode(bytes, encoding, [&](std::string_view piece) { text += piece; }))
      throw InputError("begins like UTF-16 text, but is not. Save it as UTF-8.");
    bytes = std::move(text);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

}  // namespace jounce::detail
