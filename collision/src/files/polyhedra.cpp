// I-COLLIDE's format: "polyhedron NAME", a line for each vertex, "*", a line for each face, "*".
#include <fmt/format.h>

#include <unordered_map>

#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "limits.hpp"
#include "scanner.hpp"

namespace jounce::collision::detail {
namespace {

using VertexNumbers = std::unordered_map<std::string_view, Index>;

/// Over all the solids of a file.
struct PolyhedraTally {
  std::size_t vertices = 0;
  std::size_t triangles = 0;
};

/// The name that begins the next line of a list; empty at the star that closes it.
std::string_view next_listed(Scanner& in, std::string_view items) {
  const std::string_view name = in.any_word();
  if (name.empty() || name == "polyhedron") in.expected(fmt::format("the '*' after the {}", items), name);
  return name == "*" ? std::string_view() : name;
}

VertexNumbers read_named_vertices(Scanner& in, Polyhedron& solid, PolyhedraTally& tally) {
  VertexNumbers numbers;
  for (auto name = next_listed(in, "vertices"); !name.empty(); name = next_listed(in, "vertices")) {
    named_vertex_limit.check(in, ++tally.vertices);
    solid.mesh.vertices.push_back(in.point());
    in.end_line();
    if (!numbers.emplace(name, count_of(solid.vertex_names)).second) {
      in.fail(fmt::format("another vertex is called {} too. Give each a name of its own.",
                          jounce::detail::in_quotes(name)));
    }
    solid.vertex_names.emplace_back(name);
  }
  return numbers;
}

void read_named_faces(Scanner& in, const VertexNumbers& numbers, Polyhedron& solid, PolyhedraTally& tally) {
  for (auto name = next_listed(in, "faces"); !name.empty(); name = next_listed(in, "faces")) {
    solid.face_names.emplace_back(name == "-" ? "" : name);
    std::vector<Index>& corners = solid.faces.emplace_back();
    for (std::string_view word = in.word(); !word.empty(); word = in.word()) {
      const auto vertex = numbers.find(word);
      if (vertex == numbers.end()) {
        in.fail(fmt::format(
            "no vertex is called {}. {}", jounce::detail::in_quotes(word),
            jounce::detail::suggestion(word, {solid.vertex_names.begin(), solid.vertex_names.end()})));
      }
      corners.push_back(vertex->second);
      corner_limit.check(in, corners.size());
    }
    if (corners.size() < 3) in.expected("a third vertex, after the face's name or '-',", "");
    tally.triangles = named_triangle_limit.check(in, tally.triangles + corners.size() - 2);
    add_polygon(solid.mesh, corners);
  }
  if (solid.faces.empty()) in.fail("this polyhedron has no faces. List them between the two stars.");
}

}  // namespace

std::vector<Polyhedron> parse_polyhedra(std::string_view text) {
  Scanner in(text);
  std::vector<Polyhedron> solids;
  PolyhedraTally tally;
  do {
    if (const std::string_view word = in.any_word(); !is_keyword(word, "polyhedron"))
      in.expected("'polyhedron'", word);
    Polyhedron& solid = solids.emplace_back();
    solid.name = in.rest_of_line();
    if (solid.name.empty()) in.expected("the polyhedron's name", "");
    read_named_faces(in, read_named_vertices(in, solid, tally), solid, tally);
  } while (in.seek_word());
  return solids;
}

}  // namespace jounce::collision::detail
