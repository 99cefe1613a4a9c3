#include "file_keys.hpp"

#include <fmt/format.h>

#include <array>

#include "jounce/collision/detail/geometry.hpp"

namespace jounce::io {
namespace {

constexpr std::array<std::string_view, 7> unit_names{"m", "mm", "cm", "um", "km", "in", "ft"};
constexpr std::array<double, unit_names.size()> unit_metres{1, 1e-3, 1e-2, 1e-6, 1e3, 0.0254, 0.3048};

Vec3 read_factors(const Node& node) {
  constexpr std::string_view form = "a factor other than 0, or three of them, [x, y, z]";
  if (!node.json().is_number()) node.require_size(3, form);
  Vec3 factors = node.json().is_number() ? Vec3::Constant(node.number()) : node.vector();
  if (!(factors.array() != 0).all()) node.expected(form);
  return factors;
}

}  // namespace

std::optional<Vec3> read_scale(const Node& shape) {
  std::optional<Vec3> scale;
  shape.read("scale", scale, read_factors);
  if (const std::optional<Node> units = shape.find("units")) {
    scale = Vec3(unit_metres.at(units->choice(unit_names)) * scale.value_or(Vec3::Ones()));
  }
  return scale;
}

FileOrigin read_origin(const Node& shape, const std::filesystem::path& folder,
                       std::initializer_list<const char*> listing_keys) {
  for (const char* key : listing_keys) {
    if (const auto listed = shape.find(key))
      throw InputError(listed->key(), "'file' is given too. Remove one of them.");
  }
  const Node file = shape.at("file", "\"parts.dat\"");
  // The name stays as it is, even that of a link, since its extension may be needed.
  const std::filesystem::path path = std::filesystem::absolute(named_path(file, folder));
  std::error_code failure;
  const std::filesystem::path home = std::filesystem::canonical(path.parent_path(), failure);
  return {.file = (failure ? path : home / path.filename()).string(), .scale = read_scale(shape)};
}

Shape made_from_file(const Node& shape, const FileOrigin& origin, const std::function<Shape()>& make) {
  try {
    collision::detail::Leaf leaf = make().geometry().leaves().front();
    leaf.origin = std::make_shared<const FileOrigin>(origin);
    return Shape(collision::detail::Geometry({std::move(leaf)}));
  } catch (const InputError& error) {
    if (error.key() == "tolerance") throw InputError(shape.key() + ".tolerance", error.problem());
    throw InputError(shape.at("file", "").key(), fmt::format("{}: {}", origin.file, error.problem()));
  }
}

void write_origin(const FileOrigin& origin, Ordered& out) {
  out["file"] = origin.file;
  if (origin.polyhedron) out["name"] = *origin.polyhedron;
  if (const auto& scale = origin.scale)
    out["scale"] = scale->isConstant(scale->x(), 0) ? Ordered(scale->x()) : list(*scale);
}

}  // namespace jounce::io
