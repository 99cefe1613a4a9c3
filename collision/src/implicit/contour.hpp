// Turns a solid that is given by signed fields into a closed mesh, and finds its mass properties.
#pragma once

#include <optional>

#include "jounce/collision/detail/curved.hpp"
#include "solid.hpp"

namespace jounce::collision::detail::implicit {

/// An edge of a mesh, along which two surfaces meet or an opaque one is creased.
struct Seam {
  std::array<Index, 2> vertices;
  std::array<Index, 2> surfaces;
  /// At each vertex, the cross product of the outward normals on the two sides.
  std::array<Vec3, 2> turns;
};

struct Contour {
  Tessellation tessellation;
  Volume volume;                ///< Of the true solid, not of the mesh.
  std::vector<Index> surfaces;  ///< The one that each triangle follows.
  std::vector<Seam> seams;
  Aabb searched;  ///< Round the cells that may hold some of the surface, even if none was found.
};

/// Throws InputError for a solid so far off that rounding blurs it.
void require_near_origin(const Aabb& bounds);

/// `bounds` holds the solid, and need not have a margin. The field is sampled some hundred thousand times, on
/// the calling thread. The mesh is empty if no solid was found. Throws InputError, with the key "tolerance",
/// for one that is not positive or that needs too many triangles.
Contour contour(const Field& field, const Aabb& bounds, std::optional<double> tolerance);
Contour contour(const Solid& solid, const Aabb& bounds, std::optional<double> tolerance);

}  // namespace jounce::collision::detail::implicit
