#pragma once

#include "jounce/collision/patches.hpp"
#include "piece.hpp"

namespace jounce::collision::detail::bezier {

/// Patches as rational Bezier pieces.
struct Pieces {
  std::vector<Piece> all;
  Vec3 centre = Vec3::Zero();  ///< The pieces' origins are measured from here.
  double size = 0;             ///< The diagonal of the control points' box.

  /// Borders that are this near are one, and a side that is this short is a pole.
  [[nodiscard]] double weld() const { return 1e-6 * size; }
};

/// Leaves out what has no area. Throws InputError, with a key from `patches` on.
Pieces split_at_knots(const std::vector<Patch>& patches);

}  // namespace jounce::collision::detail::bezier
