#pragma once

#include <array>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail {

/// A place where a mesh touches something or nearly does: a corner over a facet, or two ridges that cross.
struct Site {
  Vec3 position;  ///< On the surface of B.
  Vec3 normal;    ///< From A to B.
  double depth;
  std::array<Index, 2> facets;  ///< Those of A and of B that face the other most squarely here.
  /// For each side a corner, a ridge, or neither if it is met on a facet.
  std::array<Index, 2> corners{no_index, no_index};
  std::array<Index, 2> ridges{no_index, no_index};
  Index triangle = no_index;  ///< Where a round shape meets the mesh.
  bool leads = true;          ///< Nothing beside it is deeper.
  bool past_valley = false;   ///< It lies a little beyond its facet or ridge, under the next.
  bool is_curved = false;     ///< Of the site that stands for an area.
  bool is_taken = false;      ///< It is part of a manifold.
  Index group = no_index;     ///< Of a rough area.
};

}  // namespace jounce::collision::detail
