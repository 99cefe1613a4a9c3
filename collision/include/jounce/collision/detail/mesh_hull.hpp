#pragma once

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/collision/shape.hpp"

namespace jounce::collision::detail {

/// Those that a face uses, or all if there are no faces.
std::vector<Index> used_vertices(const TriangleMesh& mesh);

/// Its points are the used vertices.
Shape hull_of(const TriangleMesh& mesh);

/// Otherwise a mesh.
Shape hull_if_convex(const TriangleMesh& input);

}  // namespace jounce::collision::detail
