#pragma once

#include <array>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail {

/// Two features that touch or nearly do: a corner over a facet, two active edges that cross, or a mesh
/// feature and a round shape. FeatureTopology defines facets, active edges and corners.
struct FeaturePair {
  Vec3 position;  ///< On the surface of B.
  Vec3 normal;    ///< From A to B.
  double depth;
  std::array<Index, 2> facets;  ///< The adjacent facets of A and B best aligned with the normal.
  /// Each side's feature is a corner, an active edge, or a facet if both are no_index.
  std::array<Index, 2> corners{no_index, no_index};
  std::array<Index, 2> edges{no_index, no_index};
  Index triangle = no_index;       ///< Where a round shape meets the mesh.
  bool is_extreme = true;          ///< The depth is a local maximum on both surfaces.
  bool past_concave_edge = false;  ///< Just outside its feature, beyond a concave edge.
  bool is_curved = false;          ///< On a group's representative: the group's normals diverge.
  bool is_taken = false;           ///< Already assigned to a manifold.
  Index group = no_index;          ///< The representative of its rough area, if any.
};

}  // namespace jounce::collision::detail
