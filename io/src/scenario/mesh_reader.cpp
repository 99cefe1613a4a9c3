// The scenario's shapes that are made of vertices: meshes, hulls and I-COLLIDE polyhedra.
#include <fmt/format.h>

#include <algorithm>

#include "file_keys.hpp"
#include "jounce/collision/detail/mesh_hull.hpp"
#include "jounce/collision/detail/polygon.hpp"
#include "jounce/collision/mesh_file.hpp"
#include "jounce/core/detail/text.hpp"
#include "scene_file.hpp"
#include "shape_reader.hpp"

namespace jounce::io {
namespace {

using collision::Polyhedron;
using collision::TriangleMesh;
using collision::detail::hull_if_convex;
using collision::detail::hull_of;

TriangleMesh scaled(TriangleMesh mesh, const std::optional<Vec3>& scale) {
  if (!scale) return mesh;
  for (Vec3& vertex : mesh.vertices) vertex = vertex.cwiseProduct(*scale);
  return mesh;
}

TriangleMesh read_listed_vertices(const Node& shape) {
  TriangleMesh mesh;
  shape.at("vertices", R"([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]; or name a "file")")
      .for_each([&](const Node& item) { mesh.vertices.push_back(item.vector()); });
  return mesh;
}

void read_listed_face(const Node& face, TriangleMesh& mesh) {
  if (!face.json().is_array() || face.json().size() < 3)
    face.expected("three or more vertices, as in [0, 1, 2]");
  std::vector<detail::Index> corners;
  face.for_each([&](const Node& item) {
    const std::int64_t corner = item.whole_number();
    if (corner < 0 || corner >= std::ssize(mesh.vertices)) {
      item.expected(
          fmt::format("the number of one of the {} vertices, counted from 0", mesh.vertices.size()));
    }
    corners.push_back(static_cast<detail::Index>(corner));
  });
  collision::detail::add_polygon(mesh, corners);
}

/// Makes a shape of one leaf from a file's mesh, and has it remember where it came from.
Shape from_file(const Node& shape, const FileOrigin& origin, TriangleMesh mesh,
                Shape (*make)(const TriangleMesh&)) {
  return made_from_file(shape, origin, [&] { return make(scaled(std::move(mesh), origin.scale)); });
}

Shape from_mesh_file(const Node& shape, const std::filesystem::path& folder,
                     TriangleMesh (*read)(const std::filesystem::path&), Shape (*make)(const TriangleMesh&)) {
  FileOrigin origin = read_origin(shape, folder);
  if (!is_scene_file(origin.file)) return from_file(shape, origin, read_file_of(shape, origin, read), make);
  if (const std::optional<Node> units = shape.find("units"))
    throw InputError(units->key(),
                     "this file states its own. Remove this key; a 'scale' corrects a wrong one.");
  origin.scale = origin.scale.value_or(Vec3::Ones());
  return from_file(shape, origin, read_file_of(shape, origin, read_scene_file), make);
}

const Polyhedron& choose_polyhedron(const Node& shape, const std::vector<Polyhedron>& solids,
                                    const std::string& file) {
  if (solids.size() == 1 && !shape.find("name")) return solids.front();
  const Node key =
      shape.at("name", Json(solids.front().name).dump(-1, ' ', false, Json::error_handler_t::replace));
  const std::string name = key.text();
  const auto count = std::ranges::count(solids, name, &Polyhedron::name);
  if (count == 1) return *std::ranges::find(solids, name, &Polyhedron::name);
  std::vector<std::string_view> known;
  known.reserve(solids.size());
  for (const Polyhedron& solid : solids) known.emplace_back(solid.name);
  throw InputError(key.key(),
                   fmt::format("{} has {} polyhedra called {}. {}", file, count, detail::in_quotes(name),
                               count == 0 ? detail::suggestion(name, known) : "Rename all but one."));
}

}  // namespace

Shape read_convex_shape(const Node& node, const std::filesystem::path& folder) {
  node.allow({"type", "file", "vertices", "scale", "units"});
  if (node.find("file")) {
    return from_mesh_file(node, folder, collision::detail::read_mesh_or_points, hull_of);
  }
  const TriangleMesh points = scaled(read_listed_vertices(node), read_scale(node));
  return node.blame([&] { return Shape::convex(points.vertices); });
}

Shape read_mesh_shape(const Node& node, const std::filesystem::path& folder) {
  node.allow({"type", "file", "vertices", "faces", "scale", "units"});
  if (node.find("file")) {
    return from_mesh_file(node, folder, collision::read_mesh,
                          [](const TriangleMesh& mesh) { return Shape::mesh(mesh); });
  }
  TriangleMesh mesh = scaled(read_listed_vertices(node), read_scale(node));
  node.at("faces", "[[0, 2, 1], [0, 1, 3]]").for_each([&](const Node& face) {
    read_listed_face(face, mesh);
  });
  return node.blame([&] { return Shape::mesh(mesh); });
}

Shape read_polyhedron_shape(const Node& node, const std::filesystem::path& folder) {
  node.allow({"type", "file", "name", "scale", "units"});
  FileOrigin origin = read_origin(node, folder);
  const std::vector<Polyhedron> solids = read_file_of(node, origin, collision::read_polyhedra);
  const Polyhedron& solid = choose_polyhedron(node, solids, origin.file);
  origin.polyhedron = solid.name;
  return from_file(node, origin, solid.mesh, hull_if_convex);
}

}  // namespace jounce::io
