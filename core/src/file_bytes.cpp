#include "jounce/core/detail/file_bytes.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <span>
#include <system_error>

#include "jounce/core/error.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t largest_file = std::size_t{1} << 30U;

std::size_t checked_file_size(std::uintmax_t size) {
  if (size <= largest_file) return size;
  throw InputError("is larger than 1 GiB. Use 'repeat' for many like bodies, or coarsen a mesh.");
}

/// ICU's detector reads 40 MB a second, so it gets only the start and the first stretch beyond ASCII.
std::string detector_sample(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 32);
  bytes.remove_prefix(start.size());
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80U; };
  const std::string_view rest(std::ranges::find_if_not(bytes, is_ascii), bytes.end());
  return std::string(start).append(rest.substr(0, std::size_t{1} << 16U));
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

std::string as_utf8(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.empty()) return {};
  const std::string sample = detector_sample(bytes);
  const auto sample_size = static_cast<std::int32_t>(sample.size());
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), sample_size, &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);

  // ICU knows Unicode by its structure, but guesses code pages from letter frequencies: it ranks Latin-2
  // first for "m/s²" in a short Windows-1252 file, and Latin-1 above valid UTF-8 in English. So only its
  // Unicode matches count. ucsdet_setDetectableCharset has no effect on the matches in ICU 72 or 78.
  constexpr std::int32_t confidence_without_evidence = 10;
  const char* encoding = "windows-1252";
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    const char* name = ucsdet_getName(match, &status);
    const bool is_documented = name == "UTF-8"sv || name == "UTF-16LE"sv || name == "UTF-16BE"sv;
    if (is_documented && ucsdet_getConfidence(match, &status) > confidence_without_evidence) {
      encoding = name;
      break;
    }
  }

  std::int32_t mark_size = 0;
  ucnv_detectUnicodeSignature(sample.data(), sample_size, &mark_size, &status);
  const icu::LocalUConverterPointer from(ucnv_open(encoding, &status));
  const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
  // A substituted character could hide a unit.
  ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

  std::string text;
  text.reserve(bytes.size());
  std::array<char, 1U << 16U> piece{};
  std::array<UChar, 1024> pivot{};
  UChar* pivot_source = pivot.data();
  UChar* pivot_target = pivot.data();
  const char* source = bytes.data() + mark_size;
  for (bool has_more = true; has_more;) {
    char* end = piece.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &end, piece.data() + piece.size(), &source,
                   bytes.data() + bytes.size(), pivot.data(), &pivot_source, &pivot_target,
                   pivot.data() + pivot.size(), /*reset=*/0,
                   /*flush=*/1, &status);
    text.append(piece.data(), end);
    has_more = status == U_BUFFER_OVERFLOW_ERROR;
    if (has_more) status = U_ZERO_ERROR;
  }
  if (U_FAILURE(status) != 0)
    throw InputError(fmt::format("looks like {} text, but part of it is not. Save it as UTF-8.", encoding));
  return text;
}

}  // namespace jounce::detail
