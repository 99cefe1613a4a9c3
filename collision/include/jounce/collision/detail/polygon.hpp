#pragma once

#include <span>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/collision/triangle_mesh.hpp"

namespace jounce::collision::detail {

/// Appends the n - 2 triangles of a polygon of n >= 3 of the mesh's vertices: a fan if it is convex. Its
/// outline may touch itself, as one that is cut open to a hole does.
void add_polygon(TriangleMesh& mesh, std::span<const Index> corners);

}  // namespace jounce::collision::detail
