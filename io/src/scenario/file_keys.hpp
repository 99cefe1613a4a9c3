// The keys of a shape that is read from a file: `file`, `scale` and `units`.
#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>

#include "jounce/collision/detail/file_origin.hpp"
#include "scenario_format.hpp"

namespace jounce::io {

using collision::detail::FileOrigin;

/// From `scale` and `units` together; empty if there is neither.
std::optional<Vec3> read_scale(const Node& shape);

/// `listing_keys` give the shape without a file, so they are refused beside one.
FileOrigin read_origin(const Node& shape, const std::filesystem::path& folder,
                       std::initializer_list<const char*> listing_keys = {"vertices", "faces"});

template <class Reader>
auto read_file_of(const Node& shape, const FileOrigin& origin, const Reader& reader) {
  return shape.at("file", "").blame([&] { return reader(origin.file); });
}

/// Has the shape of one leaf that `make` returns remember where it came from. Its errors name the file.
Shape made_from_file(const Node& shape, const FileOrigin& origin, const std::function<Shape()>& make);

/// Adds every key but `type`.
void write_origin(const FileOrigin& origin, Ordered& out);

}  // namespace jounce::io
