// The polytopes of an I-COLLIDE file, and what the file calls their features.
#pragma once

#include "jounce/collision/icollide.h"
#include "jounce/collision/mesh_file.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::icollide {

struct LibraryPolytope {
  Polyhedron source;  ///< Scaled.
  Shape shape;
  std::vector<std::uint32_t> hull_points;  ///< As numbered in the file.

  /// `point` lies on the feature, in the polytope's frame. It decides among faces of one plane.
  [[nodiscard]] col_Feature name_of(Feature feature, const Vec3& point) const;
};

/// Throws InputError.
std::vector<LibraryPolytope> read_polytope_library(const std::filesystem::path& file, double scale);

}  // namespace jounce::collision::icollide
