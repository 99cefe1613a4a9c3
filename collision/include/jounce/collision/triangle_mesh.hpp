#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce::collision {

/// Three vertices, counted from 0; anticlockwise as seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

struct TriangleMesh {
  std::vector<Vec3> vertices = {};
  std::vector<Triangle> triangles = {};
};

/// The boxes of the tree over a mesh's triangles.
enum class TreeBoxes : std::uint8_t { axis_aligned, oriented };

struct MeshOptions {
  std::optional<TreeBoxes> tree_boxes = {};  ///< By default the one that is quicker for most meshes.
  /// Whether vertices at one place become one. Turn it off for a mesh that will deform so that they part.
  bool weld = true;
};

}  // namespace jounce::collision
