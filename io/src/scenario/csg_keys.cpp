#include "csg_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "jounce/collision/detail/csg_node.hpp"

namespace jounce::io {
namespace csg_keys {
namespace {

using collision::Csg;
using collision::detail::CsgNode;

// Together, in the order of CsgNode::Type.
constexpr std::array<const char*, 3> operations{"union", "intersection", "difference"};
constexpr std::array<std::string_view, 8> part_types{"plane",   "box",  "sphere", "cylinder",
                                                     "capsule", "cone", "torus",  "csg"};
/// Each level takes three of the hundred that a document may have.
constexpr std::size_t deepest_written = 29;

Csg read_solid(const Node& node, Node::Words keys);

Csg read_operation(const Node& node) {
  const auto is_given = [&](const char* key) { return node.find(key).has_value(); };
  if (std::ranges::count_if(operations, is_given) != 1) {
    throw InputError(node.key(),
                     "a csg needs just one of \"union\", \"intersection\" and \"difference\", with a list of "
                     "parts. For more, make a part a csg of its own.");
  }
  const std::string operation = *std::ranges::find_if(operations, is_given);
  std::vector<Csg> parts;
  node.at(operation, "").for_each([&](const Node& item) {
    item.allow({"shape", "position", "orientation"});
    const Csg part = read_solid(item.at("shape", R"({"type": "box", "size": [1, 1, 1]})"), {"type"});
    Pose pose;
    item.read("position", pose.position, &Node::vector);
    item.read("orientation", pose.orientation, &Node::orientation);
    parts.push_back(item.blame([&] { return part.placed(pose); }));
  });
  return node.blame([&] {
    if (operation == "union") return Csg::union_of(parts);
    return operation == "intersection" ? Csg::intersection_of(parts) : Csg::difference_of(parts);
  });
}

std::string_view read_part_type(const Node& node) {
  const std::string type = node.text();
  if (std::ranges::count(shape_names, type) > std::ranges::count(part_types, type)) {
    throw InputError(node.key(),
                     fmt::format("a '{}' cannot be part of a csg. Use one of {}, or put both shapes in a "
                                 "'compound'.",
                                 type, fmt::join(part_types, ", ")));
  }
  return part_types.at(node.choice(part_types));
}

/// `keys` are those that it may have besides its type's own.
Csg read_solid(const Node& node, Node::Words keys) {
  const std::string_view type = read_part_type(node.at("type", "\"box\""));
  const auto allow = [&](const Node::Words& own) {
    keys.insert(keys.end(), own.begin(), own.end());
    node.allow(keys);
  };
  if (type == "csg") {
    allow({operations.begin(), operations.end()});
    return read_operation(node);
  }
  if (type == "plane") {
    allow({});
    return Csg::half_space();
  }
  if (type == "box") {
    allow({"size"});
    const Vec3 size = node.at("size", "[0.1, 0.1, 0.1]").vector();
    return node.blame([&] { return Csg::box(size); });
  }
  if (type == "cone") keys.emplace_back("top_radius");
  if (type != "sphere") keys.emplace_back(type == "torus" ? "tube_radius" : "length");
  allow({"radius"});
  const double radius = node.at("radius", "0.1").number();
  if (type == "sphere") return node.blame([&] { return Csg::sphere(radius); });
  if (type == "torus") {
    const double tube_radius = node.at("tube_radius", "0.02").number();
    return node.blame([&] { return Csg::torus(radius, tube_radius); });
  }
  const double length = node.at("length", "0.5").number();
  double top_radius = 0;
  node.read("top_radius", top_radius, &Node::number);
  return node.blame([&] {
    if (type == "cone") return Csg::cone(radius, top_radius, length);
    return type == "capsule" ? Csg::capsule(radius, length) : Csg::cylinder(radius, length);
  });
}

Ordered write_part(const Csg& part);

Ordered write_node(const CsgNode& node) {
  const auto type = static_cast<std::size_t>(node.type);
  if (type < operations.size()) {
    Ordered out{{"type", "csg"}};
    for (const Csg& part : node.parts) out[operations.at(type)].push_back(write_part(part));
    return out;
  }
  Ordered out{{"type", part_types.at(type - operations.size())}};
  if (node.type == CsgNode::Type::box) out["size"] = list(node.box.size());
  if (node.radius > 0 || node.type == CsgNode::Type::cone) out["radius"] = node.radius;
  if (node.type == CsgNode::Type::cone) out["top_radius"] = node.second_radius;
  if (node.type == CsgNode::Type::torus) out["tube_radius"] = node.second_radius;
  if (node.length > 0) out["length"] = node.length;
  return out;
}

Ordered write_part(const Csg& part) {
  Ordered out = Ordered::object();
  out["shape"] = write_node(part.node());
  if (!part.pose().position.isZero(0)) out["position"] = list(part.pose().position);
  if (!part.pose().orientation.vec().isZero(0)) out["orientation"] = list(part.pose().orientation);
  return out;
}

}  // namespace
}  // namespace csg_keys

Shape read_csg_shape(const Node& node) {
  const collision::Csg solid = csg_keys::read_solid(node, {"type", "tolerance"});
  collision::CurvedOptions options;
  node.read("tolerance", options.tolerance, &Node::number);
  return node.blame([&] { return Shape::csg(solid, options); });
}

std::optional<Ordered> write_csg_shape(const collision::detail::Leaf& leaf) {
  const auto* surface = dynamic_cast<const collision::detail::CsgCurved*>(leaf.curved.get());
  if (surface == nullptr) return {};
  const collision::Csg& solid = surface->recipe;
  if (solid.node().has_function || solid.node().depth > csg_keys::deepest_written) return {};
  // A shape has no pose, and a bare sphere would read back as a plain one.
  const bool stands_alone =
      !collision::detail::is_placed(solid) && (!solid.node().parts.empty() || surface->type() != "csg");
  Ordered out = csg_keys::write_node((stands_alone ? solid : collision::Csg::union_of({solid})).node());
  if (surface->options.tolerance) out["tolerance"] = *surface->options.tolerance;
  return out;
}

}  // namespace jounce::io
