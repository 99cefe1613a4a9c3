#pragma once

namespace jounce::detail {

/// Detection looks this many of the longest next steps ahead, so that the step is already short, and the
/// damper already ramping up, when the surfaces meet.
inline constexpr double lookahead_steps = 1.5;
/// Bodies closer than this fraction of their thickness get contact points even at rest, in case one is
/// struck.
inline constexpr double standing_margin = 2e-3;

/// Bounds how far any point of a body's surface has moved, and may soon move. As with a Verlet list's skin, a
/// pair is not checked again until its two bodies may have used up the gap between them.
struct MotionBound {
  double path_length = 0;     ///< A bound on the distance travelled so far.
  double ahead = 0;           ///< The same bound at the end of the lookahead.
  double speed = 0;           ///< Of the fastest point of the surface.
  double turning = 0;         ///< The part of `speed` that comes from rotation.
  double accel_margin = 0;    ///< The distance that acceleration may add within the lookahead.
  double box_recheck_at = 0;  ///< Its box in the broad phase holds until `ahead` passes this.
  double load_push = 0;       ///< The most acceleration that loads can give it.
  double load_turn = 0;       ///< The same for angular acceleration.
};

}  // namespace jounce::detail
