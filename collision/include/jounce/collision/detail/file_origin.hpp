#pragma once

#include <optional>
#include <string>

#include "jounce/core/pose.hpp"

namespace jounce::collision::detail {

/// Where a leaf was read from, for messages and for writing the scenario again.
struct FileOrigin {
  std::string file;                            ///< An absolute path.
  std::optional<std::string> polyhedron = {};  ///< Its name in an I-COLLIDE file.
  std::optional<Vec3> scale = {};              ///< Empty if neither a scale nor units were stated.
};

}  // namespace jounce::collision::detail
