#include "page.hpp"

#include <algorithm>
#include <bit>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <iterator>
#include <limits>

#include "../channels/staged_files.hpp"
#include "jounce/core/detail/embedded.hpp"
#include "jounce/core/error.hpp"

namespace jounce::detail {
std::span<const EmbeddedFile> viewer_files();
}

namespace jounce::io::report {
namespace {

static_assert(std::endian::native == std::endian::little, "the page reads its arrays as little-endian");

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>jounce report</title>
<style>
)";

constexpr std::string_view page_body = R"(</style>
</head>
<body>
<noscript>This jounce report needs JavaScript. Save the file, and open it in a browser.</noscript>
<script type="application/json" id="data">)";

std::string_view viewer_file(std::string_view name) {
  const auto files = jounce::detail::viewer_files();
  return std::ranges::find(files, name, &jounce::detail::EmbeddedFile::name)->bytes;
}

/// With no `<`, no text can end the script element or open a comment in it.
std::string inert_json(const Data& data) {
  std::string out;
  for (const char letter : data.dump(-1, ' ', false, Data::error_handler_t::replace)) {
    if (letter == '<') {
      out += "\\u003c";
    } else {
      out += letter;
    }
  }
  return out;
}

void append_base64(std::string& text, std::span<const std::byte> bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const auto* first = reinterpret_cast<const char*>(bytes.data());
  std::copy(Digits(first), Digits(first + bytes.size()), std::back_inserter(text));
  text.append((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace

float narrowed(double value) {
  constexpr double most = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(value, -most, most));
}

std::size_t room_left(std::size_t max_bytes, const Data& data, const Blocks& blocks) {
  constexpr std::size_t markup = 4096;
  const std::size_t text =
      markup + viewer_file("viewer.js").size() + viewer_file("viewer.css").size() + inert_json(data).size();
  const std::size_t room = (max_bytes - std::min(text, max_bytes)) / 4 * 3;
  return room - std::min(blocks.bytes().size(), room);
}

std::string page_text(const Data& data, const Blocks& blocks) {
  std::string text(page_head);
  text.append(viewer_file("viewer.css")).append(page_body).append(inert_json(data));
  text.reserve(text.size() + blocks.bytes().size() / 3 * 4 + viewer_file("viewer.js").size() + 256);
  text += "</script>\n<script type=\"application/octet-stream\" id=\"blocks\">";
  append_base64(text, blocks.bytes());
  text.append("</script>\n<script id=\"viewer\">\n").append(viewer_file("viewer.js"));
  text += "</script>\n</body>\n</html>\n";
  return text;
}

void save_page(const std::filesystem::path& file, const std::string& text,
               std::vector<std::filesystem::path> sources) {
  std::error_code unknown;
  if (std::filesystem::is_regular_file(file, unknown) && std::filesystem::file_size(file, unknown) > 0 &&
      file.extension() != ".html" && file.extension() != ".htm") {
    throw InputError(file.string() +
                     ": the report would replace a file that is no page. End the name in .html.");
  }
  StagedFiles staged(std::move(sources));
  staged.begin(file);
  constexpr std::size_t piece = std::size_t{1} << 20U;
  for (std::size_t first = 0; first < text.size(); first += piece)
    staged.write(std::string_view(text).substr(first, piece));
  staged.commit();
}

}  // namespace jounce::io::report
