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

TriangleMesh parse_any_mesh(std::string bytes, std::string_view extension) {
  if (has_binary_stl_size(bytes)) return parse_binary_stl(bytes);
  bytes = jounce::detail::as_utf8(std::move(bytes));
  const std::string_view first = Scanner(bytes, {.comments = true}).any_word();
  if (is_keyword(first, "ply")) return parse_ply(bytes);
  const bool is_stl = is_keyword(first, "solid") || is_keyword(extension, ".stl");
  // The count of a binary STL always has a zero byte.
  const bool is_text = std::string_view(bytes).substr(0, 84).find('\0') == std::string_view::npos;
  if (is_stl && !is_text) return parse_binary_stl(bytes);
  if (is_off_keyword(first)) return parse_off(bytes);
  if (is_keyword(first, "polyhedron")) {
    throw InputError(
        "this is an I-COLLIDE file. Read it as the type \"polyhedron\", or with read_polyhedra.");
  }
  if (is_stl) return parse_ascii_stl(bytes);
  if (is_text) {
    if (is_keyword(extension, ".ply")) return parse_ply(bytes);
    if (is_keyword(extension, ".off")) return parse_off(bytes);
    if (is_keyword(extension, ".obj") || has_obj_vertex(bytes)) return parse_obj(bytes);
  }
  throw InputError("this is not STL, OBJ, PLY or OFF. Export the part as one of them, uncompressed.");
}

}  // namespace

TriangleMesh read_mesh_or_points(const std::filesystem::path& file) {
  return parse_file(
      file, [&](std::string bytes) { return parse_any_mesh(std::move(bytes), file.extension().string()); });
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
  return detail::parse_file(file, [](std::string bytes) {
    return detail::parse_polyhedra(jounce::detail::as_utf8(std::move(bytes)));
  });
}

}  // namespace jounce::collision
