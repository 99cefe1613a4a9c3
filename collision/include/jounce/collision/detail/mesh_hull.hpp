#pragma once

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/collision/shape.hpp"

namespace jounce::collision::detail {

/// The vertices that some face uses, or all if there are no faces.
std::vector<Index> used_vertices(const TriangleMesh& mesh);

/// The convex hull of the used vertices.
Shape hull_of(const TriangleMesh& mesh);

/// A hull if the mesh is convex, and otherwise a mesh shape.
Shape hull_if_convex(const TriangleMesh& input);

}  // namespace jounce::collision::detail
