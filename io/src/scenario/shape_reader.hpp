#pragma once

#include <filesystem>
#include <functional>
#include <unordered_map>

#include "jounce/engine/scenario.hpp"
#include "json_node.hpp"

namespace jounce::io {

/// Reads the shapes of one document, which must outlive it. Those that are written alike are made once.
class ShapeReader {
 public:
  /// `folder` is where files are looked for.
  explicit ShapeReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

  Shape read(const Node& node);

 private:
  Shape read_new(const Node& node);

  std::filesystem::path folder_;
  std::unordered_map<std::reference_wrapper<const Json>, Shape, std::hash<Json>, std::equal_to<Json>> known_;
};

// The shapes that are made of vertices, listed or in a file.
Shape read_convex_shape(const Node& node, const std::filesystem::path& folder);
Shape read_mesh_shape(const Node& node, const std::filesystem::path& folder);
Shape read_polyhedron_shape(const Node& node, const std::filesystem::path& folder);

}  // namespace jounce::io
