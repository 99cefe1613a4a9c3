#include <fmt/format.h>

#include "formats.hpp"
#include "jounce/core/error.hpp"
#include "limits.hpp"
#include "scanner.hpp"

namespace jounce::collision::detail {
namespace {

constexpr std::size_t stl_header_size = 84;
constexpr std::size_t stl_facet_size = 50;

std::size_t stated_facets(std::string_view bytes) {
  return from_bytes<std::uint32_t>(&bytes[stl_header_size - 4], std::endian::little);
}

std::size_t binary_facet_count(std::string_view bytes) {
  if (bytes.size() < stl_header_size) {
    throw InputError(fmt::format("byte {}: the file ends within the header of a binary STL. {}", bytes.size(),
                                 truncated_advice));
  }
  const std::size_t stated = stated_facets(bytes);
  const std::size_t present = (bytes.size() - stl_header_size) / stl_facet_size;
  // A program that writes to a stream cannot go back to fill in the count.
  if (stated == 0 && (bytes.size() - stl_header_size) % stl_facet_size == 0) return present;
  if (stated > present) {
    throw InputError(
        fmt::format("byte {}: the file ends after {} of the {} triangles that its header states. {}",
                    bytes.size(), present, stated, truncated_advice));
  }
  const std::size_t end = stl_header_size + stated * stl_facet_size;
  if (stated < present && bytes.find_first_not_of('\0', end) != std::string_view::npos) {
    throw InputError(fmt::format("byte {}: the header states {} triangles, but the file holds {}. {}", end,
                                 stated, present, malformed_advice));
  }
  return stated;
}

void read_ascii_facet(Scanner& in, TriangleMesh& mesh, std::vector<Index>& corners) {
  const auto require = [&](std::string_view found, std::string_view keyword) {
    if (!is_keyword(found, keyword)) in.expected(fmt::format("'{}'", keyword), found);
  };
  // The normal is often absent or not a number, and the winding says the same.
  std::string_view word = in.any_word();
  for (int skipped = 0; skipped < 4 && !is_keyword(word, "outer"); ++skipped) word = in.any_word();
  require(word, "outer");
  require(in.any_word(), "loop");
  corners.clear();
  for (word = in.any_word(); is_keyword(word, "vertex"); word = in.any_word()) {
    corners.push_back(count_of(mesh.vertices));
    corner_limit.check(in, corners.size());
    mesh.vertices.push_back(in.point());
  }
  require(word, corners.size() < 3 ? "vertex" : "endloop");
  require(in.any_word(), "endfacet");
  triangle_limit.check(in, mesh.triangles.size() + corners.size() - 2);
  add_polygon(mesh, corners);
}

}  // namespace

bool has_binary_stl_size(std::string_view bytes) {
  return bytes.size() >= stl_header_size &&
         (bytes.size() - stl_header_size) / stl_facet_size == stated_facets(bytes);
}

TriangleMesh parse_binary_stl(std::string_view bytes) {
  const std::size_t count = binary_facet_count(bytes);
  if (count > triangle_limit.most)
    throw InputError(fmt::format("byte {}: {}", stl_header_size - 4, triangle_limit.refusal(count)));
  TriangleMesh mesh;
  mesh.vertices.reserve(3 * count);
  mesh.triangles.reserve(count);
  for (Index facet = 0; facet < count; ++facet) {
    // The normal comes first, and is passed over.
    for (std::size_t corner = 1; corner <= 3; ++corner) {
      const std::size_t at = stl_header_size + facet * stl_facet_size + 12 * corner;
      const auto number = [&](std::size_t k) {
        return from_bytes<float>(&bytes[at + 4 * k], std::endian::little);
      };
      if (!mesh.vertices.emplace_back(number(0), number(1), number(2)).allFinite()) {
        throw InputError(fmt::format("byte {}: a coordinate is not finite. {}", at, malformed_advice));
      }
    }
    mesh.triangles.push_back({3 * facet, 3 * facet + 1, 3 * facet + 2});
  }
  return mesh;
}

TriangleMesh parse_ascii_stl(std::string_view text) {
  Scanner in(text, {.comments = true});
  TriangleMesh mesh;
  std::vector<Index> corners;
  bool is_open = false;
  while (in.seek_word()) {
    const std::string_view word = in.word();
    if (is_open && is_keyword(word, "facet")) {
      read_ascii_facet(in, mesh, corners);
      continue;
    }
    if (is_keyword(word, "solid")) {
      is_open = true;
    } else if (is_keyword(word.substr(0, 8), "endsolid") ||
               (is_keyword(word, "end") && is_keyword(in.word(), "solid"))) {
      is_open = false;
    } else if (!is_keyword(word, "color")) {
      in.expected(is_open ? "'facet' or 'endsolid'" : "'solid'", word);
    }
    in.rest_of_line();
  }
  if (is_open) in.expected("'facet' or 'endsolid'", "");
  return mesh;
}

}  // namespace jounce::collision::detail
