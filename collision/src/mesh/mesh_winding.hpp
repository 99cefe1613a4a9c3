#pragma once

#include "jounce/collision/detail/mesh.hpp"

namespace jounce::collision::detail {

/// Winds neighbours alike, and sets `open_edges` and `is_solid`. A solid is wound outward.
/// It needs the twins, and keeps them true.
void mend_winding(Mesh& mesh, double diagonal);

}  // namespace jounce::collision::detail
