#include <fmt/format.h>

#include "formats.hpp"
#include "limits.hpp"
#include "scanner.hpp"

namespace jounce::collision::detail {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// Some collections have the first count hard against the keyword, as in "OFF490".
std::string_view without_count(std::string_view word) {
  return word.substr(0, word.find_last_not_of(decimal_digits) + 1);
}

/// Reads the keyword, which may be absent, and the count of vertices.
std::int64_t read_off_start(Scanner& in) {
  std::string_view word = in.any_word();
  if (is_off_keyword(word)) {
    const std::string_view keyword = without_count(word);
    if (keyword.find('4') != std::string_view::npos || keyword.ends_with("nOFF")) {
      in.fail(
          fmt::format("{} is not plain three-dimensional OFF. Export it as OFF, STL, OBJ or PLY.", keyword));
    }
    word = keyword == word ? in.any_word() : word.substr(keyword.size());
  }
  if (is_keyword(word, "binary")) in.fail("this is binary OFF. Export it as text, or as STL or PLY.");
  const std::int64_t count = in.integer(word, "the count of vertices");
  if (count < 0) in.expected("the count of vertices", word);
  return vertex_limit.check(in, count);
}

}  // namespace

bool is_off_keyword(std::string_view word) {
  word = without_count(word);
  return is_keyword(word.substr(std::min(word.find_first_not_of("STCN4stcn"), word.size())), "off");
}

TriangleMesh parse_off(std::string_view text) {
  Scanner in(text, {.comments = true});
  const std::int64_t vertex_count = read_off_start(in);
  const Index face_count = triangle_limit.check(in, in.count("the count of faces"));
  // What follows on each line is a count of edges, a normal or a colour.
  const auto next_item = [&](std::int64_t done, std::int64_t stated, const char* items) {
    in.rest_of_line();
    if (in.seek_word()) return;
    in.fail(fmt::format("the file ends after {} of the {} {} that its header states. {}", done, stated, items,
                        truncated_advice));
  };
  TriangleMesh mesh;
  for (std::int64_t vertex = 0; vertex < vertex_count; ++vertex) {
    next_item(vertex, vertex_count, "vertices");
    mesh.vertices.push_back(in.point());
  }
  PendingFaces faces;
  for (Index face = 0; face < face_count; ++face) {
    next_item(face, face_count, "faces");
    const Index size = corner_limit.check(in, in.count("a face's count of corners"));
    for (Index left = size; left > 0; --left) {
      const Index corner = in.count("the number of a vertex");
      if (corner >= vertex_count) {
        in.fail(fmt::format("there is no vertex {}: the file has {}, counted from 0. {}", corner,
                            vertex_count, malformed_advice));
      }
      // The format allows points and lines among the faces.
      if (size >= 3) faces.corners.push_back(corner);
    }
    if (size >= 3) faces.sizes.push_back(size);
    triangle_limit.check(in, faces.triangle_count());
  }
  in.rest_of_line();
  if (in.seek_word()) {
    in.fail(fmt::format("there is more than the {} vertices and {} faces that the header states. {}",
                        vertex_count, face_count, malformed_advice));
  }
  faces.add_to(mesh);
  return mesh;
}

}  // namespace jounce::collision::detail
