#include "medial_keys.hpp"

#include <fmt/format.h>

#include "file_keys.hpp"

namespace jounce::io {
namespace {

using collision::MedialMesh;
using collision::MedialSphere;

MedialSphere read_medial_sphere(const Node& item) {
  item.require_size(4, "a centre and a radius, [x, y, z, r]");
  return {{item.item(0).number(), item.item(1).number(), item.item(2).number()}, item.item(3).number()};
}

template <std::size_t size>
void read_medial_corners(const std::optional<Node>& listed, const MedialMesh& mesh,
                         std::vector<std::array<std::uint32_t, size>>& pieces) {
  if (!listed) return;
  listed->for_each([&](const Node& piece) {
    piece.require_size(size, size == 2 ? "two spheres, as in [0, 1]" : "three spheres, as in [0, 1, 2]");
    pieces.emplace_back();
    for (std::size_t i = 0; i < size; ++i) {
      const std::int64_t corner = piece.item(i).whole_number();
      if (corner < 0 || corner >= std::ssize(mesh.spheres)) {
        piece.item(i).expected(
            fmt::format("the number of one of the {} spheres, counted from 0", mesh.spheres.size()));
      }
      pieces.back()[i] = static_cast<std::uint32_t>(corner);
    }
  });
}

MedialMesh read_listed_medial(const Node& shape) {
  MedialMesh mesh;
  shape.at("spheres", R"([[0, 0, 0, 0.1], [0.5, 0, 0, 0.05]]; or name a "file")")
      .for_each([&](const Node& item) { mesh.spheres.push_back(read_medial_sphere(item)); });
  read_medial_corners(shape.find("cones"), mesh, mesh.cones);
  read_medial_corners(shape.find("slabs"), mesh, mesh.slabs);
  return mesh;
}

}  // namespace

Shape read_medial_shape(const Node& node, const std::filesystem::path& folder) {
  node.allow({"type", "file", "spheres", "cones", "slabs", "scale", "units", "tolerance"});
  if (const auto scale = node.find("scale"); scale && !(scale->json().is_number() && scale->number() > 0))
    scale->expected("one positive factor, since spheres must stay round");
  const double factor = read_scale(node).value_or(Vec3::Ones()).x();
  collision::CurvedOptions options;
  node.read("tolerance", options.tolerance, &Node::number);
  const auto make = [&](MedialMesh& mesh) {
    for (MedialSphere& sphere : mesh.spheres) sphere = {factor * sphere.center, factor * sphere.radius};
    return Shape::medial(mesh, options);
  };
  if (!node.find("file")) {
    MedialMesh mesh = read_listed_medial(node);
    return node.blame([&] { return make(mesh); });
  }
  const FileOrigin origin = read_origin(node, folder, {"spheres", "cones", "slabs"});
  MedialMesh mesh = read_file_of(node, origin, collision::read_medial);
  return made_from_file(node, origin, [&] { return make(mesh); });
}

Ordered write_medial_shape(const collision::detail::Leaf& leaf) {
  const auto& [mesh, options] = *collision::detail::medial_source(leaf);
  Ordered out{{"type", "medial"}};
  if (leaf.origin) {
    write_origin(*leaf.origin, out);
  } else {
    for (const auto& [centre, radius] : mesh.spheres)
      out["spheres"].push_back({centre.x(), centre.y(), centre.z(), radius});
    if (!mesh.cones.empty()) out["cones"] = mesh.cones;
    if (!mesh.slabs.empty()) out["slabs"] = mesh.slabs;
  }
  if (options.tolerance) out["tolerance"] = *options.tolerance;
  return out;
}

}  // namespace jounce::io
