// Manifolds between a mesh and any leaf. docs/method/contacts.md explains the method.
#pragma once

#include "../convex/separation.hpp"
#include "faceted.hpp"

namespace jounce::collision::detail {

/// Appends the manifolds of two leaves, at least one a mesh, and lowers the clearance and the gap. Each
/// manifold has one piece, whose leaves the caller fills in. `passing` receives the closest corner-edge and
/// corner-corner pairs, which get no manifold since they may slip past each other.
void add_mesh_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out,
                        std::vector<FeaturePair>* passing = nullptr);

/// Normals at one point with a greater cosine (15 degrees) count as one contact.
inline constexpr double same_way = 0.966;
/// A feature pair joins an extreme pair's manifold if their normals have a greater cosine.
inline constexpr double same_normal = 0.989;

/// The search depth when no earlier contacts are known, as a fraction of the thickness.
inline constexpr double unknown_overlap = 0.25;
/// Manifolds within this gap, as a fraction of the thickness, count toward a curved area.
inline constexpr double nearly_seated = 2e-3;

/// The state of one mesh query. A plane is always A, and a round shape always B.
struct MeshSearch {
  const Placed& a;
  const Placed& b;
  const CollideOptions& options;
  double sign;  ///< -1 if A and B are the caller's B and A.
  Manifolds& out;
  std::vector<FeaturePair>* passing = nullptr;

  double scale = pair_scale(a, b);
  double slack = 1e-6 * scale;     ///< The tolerance for a point on a border.
  double margin = options.margin;  ///< Shrinks as nearer feature pairs are found.
  double deepest = 0;              ///< Deeper feature pairs are ignored.

  double known = 0;  ///< A bound on the depth of the contacts that persist.

  /// How far a facet extends past a concave edge, for a feature pair at this depth. A long extension could
  /// stick out of the solid, so only depths that persisting contacts have reached get one.
  [[nodiscard]] double overhang(double depth) const {
    return depth > known ? 0 : known + (depth < 0 ? margin : 0);
  }
  /// Boxes that are farther apart hold no feature pair.
  [[nodiscard]] double reach() const { return std::max(margin, deepest) + known / 2; }
  [[nodiscard]] bool accepts(double depth) const { return depth >= -margin && depth <= deepest; }
  [[nodiscard]] std::vector<FeaturePair>& pairs() const { return out.scratch.pairs; }

  void add(const FeaturePair& pair) {
    pairs().push_back(pair);
    if (pair.is_extreme) margin = std::min(margin, std::max(-pair.depth, 0.0) + options.band);
  }
  void limit_clearance(double gap) const { out.clearance = std::min(out.clearance, std::max(gap, 0.0)); }
  /// Whether to descend into a box at this distance. If not, the distance limits the clearance.
  [[nodiscard]] bool reaches(double gap) const {
    if (gap > reach()) limit_clearance(gap);
    return gap <= reach();
  }
};

inline double total_weight(std::span<const ManifoldPoint> points) {
  double total = 0;
  for (const ManifoldPoint& point : points) total += point.weight;
  return total;
}

/// The two sides of a query between polyhedral shapes. A plane is null.
using Sides = std::array<const Faceted*, 2>;

/// The side with the smaller of two facets.
inline std::size_t finer_side(const Sides& sides, const std::array<Index, 2>& facets) {
  if (sides[0] == nullptr) return 1;
  return sides[1]->topology.facets[facets[1]].area < sides[0]->topology.facets[facets[0]].area ? 1 : 0;
}

// feature_pairs.cpp. With `whole_overlap` it also lists the nearby triangles in `scratch.near`.
void find_feature_pairs(MeshSearch& search, const Sides& sides);

// facet_manifolds.cpp
void add_facet_manifolds(MeshSearch& search, const Sides& sides);

// rough_areas.cpp: groups the feature pairs of each rough area. Pairs at least as deep as `level` count as
// touching.
void find_rough_areas(const MeshSearch& search, const Sides& sides, double level);

// whole_overlap.cpp
void add_whole_overlap(const MeshSearch& search, const Sides& sides, double level);

// round_manifolds.cpp: B is a sphere, a capsule or a cylinder.
void add_round_manifolds(MeshSearch& search, const Faceted& mesh);

// curved_areas.cpp: makes the manifolds from `first` on that adjoin round a curve share one stiffness.
void join_curved_areas(const MeshSearch& search, std::size_t first);

// mesh_manifolds.cpp
/// Deepest first.
void sort_feature_pairs(std::vector<FeaturePair>& pairs);
/// Sorts the feature pairs, and drops false contacts and duplicates.
void prune_feature_pairs(const MeshSearch& search);
/// Gives each manifold from `first` on a single piece, with the manifold's own outline.
void add_own_pieces(Manifolds& out, std::size_t first);

}  // namespace jounce::collision::detail
