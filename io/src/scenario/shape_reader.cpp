#include "shape_reader.hpp"

#include "csg_keys.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "medial_keys.hpp"
#include "patch_keys.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

using collision::detail::Kind;

Shape read_compound(const Node& node, ShapeReader& shapes) {
  node.allow({"type", "parts"});
  std::vector<collision::Part> parts;
  node.at("parts", R"([{"shape": {...}, "position": [0, 0, 0]}])").for_each([&](const Node& item) {
    item.allow({"shape", "position", "orientation"});
    collision::Part part{shapes.read(item.at("shape", R"({"type": "box", "size": [1, 1, 1]})")), {}};
    item.read("position", part.pose.position, &Node::vector);
    item.read("orientation", part.pose.orientation, &Node::orientation);

    parts.push_back(std::move(part));
  });
  return node.blame([&] { return Shape::compound(parts); });
}

Shape read_round(const Node& node, Kind kind) {
  node.allow(kind == Kind::sphere ? Node::Words{"type", "radius"} : Node::Words{"type", "radius", "length"});
  const double radius = node.at("radius", "0.1").number();
  if (kind == Kind::sphere) return node.blame([&] { return Shape::sphere(radius); });
  const double length = node.at("length", "0.5").number();
  return node.blame([&] {
    return kind == Kind::capsule ? Shape::capsule(radius, length) : Shape::cylinder(radius, length);
  });
}

}  // namespace

Shape ShapeReader::read(const Node& node) {
  if (const auto found = known_.find(node.json()); found != known_.end()) return found->second;
  return known_.emplace(node.json(), read_new(node)).first->second;
}

Shape ShapeReader::read_new(const Node& node) {
  if (node.json().is_object() && !node.find("type"))
    node.allow({"type",  "radius", "length", "size",         "vertices",   "faces",      "file",
                "name",  "scale",  "units",  "parts",        "patches",    "tolerance",  "spheres",
                "cones", "slabs",  "union",  "intersection", "difference", "top_radius", "tube_radius"});
  const std::size_t type = node.at("type", "\"box\"").choice(shape_names);
  if (shape_names.at(type) == "compound") return read_compound(node, *this);
  if (shape_names.at(type) == "polyhedron") return read_polyhedron_shape(node, folder_);
  if (shape_names.at(type) == "bezier" || shape_names.at(type) == "nurbs")
    return read_patch_shape(node, folder_);
  if (shape_names.at(type) == "medial") return read_medial_shape(node, folder_);
  if (shape_names.at(type) == "csg" || shape_names.at(type) == "cone" || shape_names.at(type) == "torus")
    return read_csg_shape(node);
  const auto kind = static_cast<Kind>(type);
  if (kind == Kind::plane) {
    node.allow({"type"});
    return Shape::plane();
  }
  if (kind == Kind::box || shape_names.at(type) == "ellipsoid") {
    node.allow({"type", "size"});
    const Vec3 size = node.at("size", "[0.1, 0.1, 0.1]").vector();
    return node.blame([&] { return kind == Kind::box ? Shape::box(size) : Shape::ellipsoid(size); });
  }
  if (kind == Kind::hull) return read_convex_shape(node, folder_);
  if (kind == Kind::mesh) return read_mesh_shape(node, folder_);
  return read_round(node, kind);
}

}  // namespace jounce::io
