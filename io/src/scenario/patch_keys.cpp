// The scenario's shapes that are made of patches: "bezier" and "nurbs".
#include "patch_keys.hpp"

#include <utility>

#include "file_keys.hpp"
#include "jounce/collision/detail/patched.hpp"

namespace jounce::io {
namespace patch_keys {
namespace {

using collision::Patch;

template <class Item>
std::vector<Item> read_row(const Node& node, Item (Node::*getter)() const) {
  std::vector<Item> row;
  node.for_each([&](const Node& item) { row.push_back((item.*getter)()); });
  return row;
}

template <class Item>
std::vector<std::vector<Item>> read_rows(const Node& node, Item (Node::*getter)() const) {
  std::vector<std::vector<Item>> rows;
  node.for_each([&](const Node& row) { rows.push_back(read_row(row, getter)); });
  return rows;
}

Patch read_bezier_patch(const Node& node) {
  if (!node.json().is_array()) node.expected("rows of points. Weights and knots need the type \"nurbs\"");
  return {read_rows(node, &Node::vector)};
}

Patch read_nurbs_patch(const Node& node) {
  node.allow({"points", "weights", "knots", "degrees"});
  Patch patch{
      read_rows(node.at("points", "[[[0, 0, 0], [0, 1, 0]], [[1, 0, 0], [1, 1, 0]]]"), &Node::vector)};
  if (const auto weights = node.find("weights")) patch.weights = read_rows(*weights, &Node::number);
  if (const auto knots = node.find("knots")) {
    knots->require_size(2, "two lists of knots: from row to row, then along a row");
    for (const std::size_t axis : {0U, 1U}) patch.knots.at(axis) = read_row(knots->item(axis), &Node::number);
  }
  if (const auto degrees = node.find("degrees")) {
    degrees->require_size(2, "two degrees: from row to row, then along a row");
    const auto degree = [&](std::size_t axis) {
      const std::int64_t value = degrees->item(axis).whole_number();
      if (!std::in_range<int>(value)) degrees->item(axis).expected("a degree, such as 3");
      return static_cast<int>(value);
    };
    patch.degrees = {degree(0), degree(1)};
  }
  return patch;
}

Shape make(const Node& node, std::vector<Patch> patches, const std::optional<Vec3>& scale,
           const collision::CurvedOptions& options) {
  for (Patch& patch : patches) {
    for (std::vector<Vec3>& row : patch.points) {
      for (Vec3& point : row) point = point.cwiseProduct(scale.value_or(Vec3::Ones()));
    }
  }
  try {
    return Shape::patches(patches, options);
  } catch (const InputError& error) {
    // A Bezier patch is written as its points alone.
    constexpr std::string_view points = ".points";
    std::string key = error.key();
    if (const std::size_t at = key.find(points); at != std::string::npos && node.json()["type"] == "bezier")
      key.erase(at, points.size());
    throw InputError(key, error.problem());
  }
}

Ordered write_points(const Patch& patch) {
  Ordered rows;
  for (const std::vector<Vec3>& row : patch.points) {
    Ordered& written = rows.emplace_back();
    for (const Vec3& point : row) written.push_back(list(point));
  }
  return rows;
}

Ordered write_nurbs_patch(const Patch& patch) {
  Ordered out{{"points", write_points(patch)}};
  if (!patch.weights.empty()) out["weights"] = patch.weights;
  if (!patch.knots[0].empty() || !patch.knots[1].empty()) out["knots"] = patch.knots;
  if (patch.degrees) out["degrees"] = *patch.degrees;
  return out;
}

}  // namespace
}  // namespace patch_keys

Shape read_patch_shape(const Node& node, const std::filesystem::path& folder) {
  const bool is_bezier = node.json()["type"] == "bezier";
  Node::Words keys{"type", "patches", "scale", "units", "tolerance"};
  if (is_bezier) keys.emplace_back("file");
  node.allow(keys);
  collision::CurvedOptions options;
  node.read("tolerance", options.tolerance, &Node::number);
  std::vector<collision::Patch> patches;
  if (node.find("file")) {
    const FileOrigin origin = read_origin(node, folder, {"patches"});
    patches = read_file_of(node, origin, collision::read_patches);
    return made_from_file(node, origin,
                          [&] { return patch_keys::make(node, patches, origin.scale, options); });
  }
  const char* example = is_bezier ? R"([[[[0, 0, 0], [0, 1, 0]], [[1, 0, 0], [1, 1, 0]]]]; or name a "file")"
                                  : R"([{"points": [...], "weights": [...], "knots": [[...], [...]]}])";
  node.at("patches", example).for_each([&](const Node& item) {
    patches.push_back(is_bezier ? patch_keys::read_bezier_patch(item) : patch_keys::read_nurbs_patch(item));
  });
  const std::optional<Vec3> scale = read_scale(node);
  return node.blame([&] { return patch_keys::make(node, patches, scale, options); });
}

std::optional<Ordered> write_patch_shape(const collision::detail::Leaf& leaf) {
  const auto* surface = dynamic_cast<const collision::detail::Patched*>(leaf.curved.get());
  if (surface == nullptr) return std::nullopt;
  const bool is_bezier = surface->type() == "bezier";
  Ordered out{{"type", surface->type()}};
  if (leaf.origin) {
    write_origin(*leaf.origin, out);
  } else {
    for (const collision::Patch& patch : surface->patches())
      out["patches"].push_back(is_bezier ? patch_keys::write_points(patch)
                                         : patch_keys::write_nurbs_patch(patch));
  }
  if (const auto& tolerance = surface->options().tolerance) out["tolerance"] = *tolerance;
  return out;
}

}  // namespace jounce::io
