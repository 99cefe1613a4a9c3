// Conservative advancement (Mirtich, 1996): each step is one in which two leaves are sure not to touch.
#pragma once

#include <atomic>
#include <optional>

#include "moving_leaf.hpp"

namespace jounce::collision::detail::queries {

/// Where the search of two leaves stopped.
struct Arrival {
  double time = 0;
  bool touches = true;          ///< False if the iteration limit was reached first.
  Vec3 heading = Vec3::Zero();  ///< From A to B across the gap that closed, roughly; zero if not known.
};

struct SearchLimits {
  double duration = 0;
  int max_steps = 0;
  Leeway leeway = {};                       ///< Leaves that are no farther apart count as touching.
  const std::atomic<bool>* stop = nullptr;  ///< Setting it ends the search, as the iteration limit does.
  double noise = 0;                         ///< Set from the shapes by find_impact().
};

/// Nothing if they stay apart.
std::optional<Arrival> advance_leaves(const MovingLeaf& a, const MovingLeaf& b, const SearchLimits& limits);

/// first_impact() for checked input, which another thread may cut short.
std::optional<Impact> find_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                  const SteadyMotion& motion_b, const SearchLimits& limits);

}  // namespace jounce::collision::detail::queries
