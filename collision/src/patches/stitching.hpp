#pragma once

#include "grid.hpp"
#include "jounce/collision/detail/curved.hpp"
#include "splitting.hpp"

namespace jounce::collision::detail::bezier {

struct Stitched {
  /// Measured from the pieces' centre. Each triangle is wound as its piece's Jet::area().
  Tessellation tessellation;
  std::vector<Index> owners;  ///< The piece of each triangle.
  double gap = 0;             ///< The widest between borders that were joined.
};

/// Makes one mesh of the grids. Pieces that share a border, or part of one, share every vertex on it, however
/// each is parametrised.
Stitched stitch(const Pieces& pieces, const std::vector<Grid>& grids);

}  // namespace jounce::collision::detail::bezier
