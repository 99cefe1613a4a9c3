#include <fmt/format.h>

#include <cctype>

#include "formats.hpp"
#include "jounce/core/error.hpp"
#include "limits.hpp"
#include "scanner.hpp"

namespace jounce::collision::detail {
namespace {

class ObjParser {
 public:
  explicit ObjParser(std::string_view text) : in_(text, {.comments = true, .continuations = true}) {}

  TriangleMesh parse() {
    while (in_.seek_word()) {
      read_statement(in_.word());
      in_.rest_of_line();
    }
    if (highest_ > std::ssize(mesh_.vertices)) {
      throw InputError(fmt::format("line {}: there is no vertex {}: the file has {}. {}", line_of_highest_,
                                   highest_, mesh_.vertices.size(), malformed_advice));
    }
    faces_.add_to(mesh_);
    return std::move(mesh_);
  }

 private:
  /// Normals, textures, groups, materials, lines and points do not bear on the surface.
  void read_statement(std::string_view keyword) {
    if (is_keyword(keyword, "v")) {
      vertex_limit.check(in_, mesh_.vertices.size() + 1);
      mesh_.vertices.push_back(in_.point());
    } else if (is_keyword(keyword, "f")) {
      read_face();
    } else if (is_keyword(keyword, "surf")) {
      in_.fail("this is a free-form surface. Export the part as polygons.");
    } else if (!std::ranges::all_of(keyword,
                                    [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }) ||
               std::isdigit(static_cast<unsigned char>(keyword[0])) != 0) {
      in_.expected("a keyword such as 'v' or 'f'", keyword);
    }
  }

  void read_face() {
    Index size = 0;
    for (std::string_view word = in_.word(); !word.empty() || size < 3; word = in_.word(), ++size) {
      corner_limit.check(in_, size + 1);
      const std::int64_t stated = in_.integer(word.substr(0, word.find('/')), "the number of a vertex");
      const std::int64_t number = stated < 0 ? std::ssize(mesh_.vertices) + 1 + stated : stated;
      if (number < 1) {
        in_.fail(
            fmt::format("there is no vertex {}: they count from 1, or back from -1 over the {} so far. {}",
                        stated, mesh_.vertices.size(), malformed_advice));
      }
      if (number > highest_) {
        highest_ = number;
        line_of_highest_ = in_.line();
      }
      faces_.corners.push_back(static_cast<Index>(number - 1));
    }
    faces_.sizes.push_back(size);
    triangle_limit.check(in_, faces_.triangle_count());
  }

  Scanner in_;
  TriangleMesh mesh_;
  PendingFaces faces_;
  std::int64_t highest_ = 0;
  std::size_t line_of_highest_ = 0;
};

}  // namespace

TriangleMesh parse_obj(std::string_view text) { return ObjParser(text).parse(); }

}  // namespace jounce::collision::detail
