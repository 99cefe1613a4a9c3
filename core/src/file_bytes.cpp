#include "jounce/core/detail/file_bytes.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <fstream>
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

std::string to_utf8(std::string bytes, const char* encoding) {
  std::string text(bytes.size() / 2 * 3, '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) != -1) {
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
  }
  if (unread > 0) throw InputError("begins like UTF-16 text, but is not. Save it as UTF-8.");
  text.resize(text.size() - room);
  return text;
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

std::string as_utf8(std::string bytes) {
  if (const char* encoding = wide_encoding(bytes)) bytes = to_utf8(std::move(bytes), encoding);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

}  // namespace jounce::detail
