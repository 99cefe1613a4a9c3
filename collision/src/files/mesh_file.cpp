// Tells the formats apart: by what a file begins with, and failing that by its extension.
#include "jounce/collision/mesh_file.hpp"

#include <fmt/format.h>

#include "formats.hpp"
#include "jounce/collision/detail/file_origin.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/error.hpp"
#include "parse_file.hpp"
#include "scanner.hpp"

namespace jounce::collision {
namespace detail {
namespace {

bool has_obj_vertex(std::string_view text) {
  for (Scanner in(text); in.seek_word(); in.rest_of_line()) {
    if (in.word() == "v") return true;
  }
  return false;
}

TriangleMesh parse_any_mesh(std::string_view bytes, std::string_view extension) {
  // The binary formats are parsed from `bytes`, never from `text`.
  if (has_binary_stl_size(bytes)) return parse_binary_stl(bytes);
  const std::string_view unmarked = bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  if (is_keyword(Scanner(unmarked, {.comments = true}).any_word(), "ply")) return parse_ply(unmarked);
  const std::string text = jounce::detail::as_utf8(bytes);
  const std::string_view first = Scanner(text, {.comments = true}).any_word();
  if (is_keyword(first, "ply")) return parse_ply(text);
  const bool is_stl = is_keyword(first, "solid") || is_keyword(extension, ".stl");
  // The count of a binary STL always has a zero byte. Decoding at most triples the length of its header.
  const bool is_text =
      std::string_view(text).substr(0, 3 * std::size_t{84}).find('\0') == std::string_view::npos;
  if (is_stl && !is_text) return parse_binary_stl(bytes);
  if (is_off_keyword(first)) return parse_off(text);
  if (is_keyword(first, "polyhedron")) {
    throw InputError(
        "this is an I-COLLIDE file. Read it as the type \"polyhedron\", or with read_polyhedra.");
  }
  if (is_stl) return parse_ascii_stl(text);
  if (is_text) {
    if (is_keyword(extension, ".ply")) return parse_ply(text);
    if (is_keyword(extension, ".off")) return parse_off(text);
    if (is_keyword(extension, ".obj") || has_obj_vertex(text)) return parse_obj(text);
  }
  throw InputError("this is not STL, OBJ, PLY or OFF. Export the part as one of them, uncompressed.");
}

}  // namespace

TriangleMesh read_mesh_or_points(const std::filesystem::path& file) {
  return parse_file(file,
                    [&](std::string_view bytes) { return parse_any_mesh(bytes, file.extension().string()); });
}

}  // namespace detail

TriangleMesh read_mesh(const std::filesystem::path& file) {
  TriangleMesh mesh = detail::read_mesh_or_points(file);
  if (mesh.triangles.empty()) {
    throw InputError(
        fmt::format("{}: there are {} vertices and no faces. Export the part as a surface; or, if the file "
                    "is truncated, copy it again.",
                    file.string(), mesh.vertices.size()));
  }
  return mesh;
}

std::vector<Polyhedron> read_polyhedra(const std::filesystem::path& file) {
  return detail::parse_file(
      file, [](std::string_view bytes) { return detail::parse_polyhedra(jounce::detail::as_utf8(bytes)); });
}

}  // namespace jounce::collision
