#pragma once

#include "piece.hpp"

namespace jounce::collision::detail::bezier {

/// Where the distance from a point to part of a piece has a local minimum.
struct LocalMinimum {
  Vec2 uv;
  Jet jet;
  double distance = infinity;
  /// How many of the window's sides stop it from falling further. A pole counts as two.
  int holds = 0;
};

/// Newton's method, kept within the window. `target` is measured from the piece's origin.
LocalMinimum descend(const Piece& piece, Window window, const Vec2& start, const Vec3& target);

}  // namespace jounce::collision::detail::bezier
