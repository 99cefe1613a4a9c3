#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "jounce/collision/triangle_mesh.hpp"

namespace jounce::collision::detail {

/// Where a leaf was read from, for messages and for writing the scenario again.
struct FileOrigin {
  std::string file;                            ///< An absolute path.
  std::optional<std::string> polyhedron = {};  ///< Its name in an I-COLLIDE file.
  std::optional<Vec3> scale = {};              ///< Empty if neither a scale nor units were stated.
};

/// As read_mesh, but the file need have no faces.
TriangleMesh read_mesh_or_points(const std::filesystem::path& file);

}  // namespace jounce::collision::detail
