// Manifolds between a mesh and any leaf. docs/method.md explains the method.
#pragma once

#include "../convex/separation.hpp"
#include "faceted.hpp"

namespace jounce::collision::detail {

/// Appends the manifolds of two leaves, one of them a mesh, each with one piece that names no leaves yet.
/// Lowers the clearance and the gap. `passing` gets the places where a corner is nearest to a ridge or
/// another corner, which have no manifold since they may slip past each other.
void add_mesh_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out,
                        std::vector<Site>* passing = nullptr);

/// The cosine within which two facets that meet at a point bear as one: 15 degrees.
inline constexpr double same_way = 0.966;
/// The cosine within which a site can share a leading site's normal.
inline constexpr double same_normal = 0.989;

/// Of the thickness: how deep a mesh is searched when nothing is known of its contacts.
inline constexpr double unknown_overlap = 0.25;
/// Of the thickness: manifolds that are this near to touching count toward a curved area.
inline constexpr double nearly_seated = 2e-3;

/// One search. If there is a plane it is A, and if there is a round shape it is B.
struct MeshSearch {
  const Placed& a;
  const Placed& b;
  const CollideOptions& options;
  double sign;  ///< -1 if A and B are the caller's B and A.
  Manifolds& out;
  std::vector<Site>* passing = nullptr;

  double scale = pair_scale(a, b);
  double slack = 1e-6 * scale;     ///< For a point on a border.
  double margin = options.margin;  ///< Shrinks as nearer sites are found.
  double deepest = 0;              ///< No site is deeper.

  double known = 0;  ///< No site that has been followed is deeper.

  /// How far a facet reaches on under a valley, for a site at this depth. Far from the valley it might come
  /// out into the open, so only overlaps that have been followed count.
  [[nodiscard]] double overhang(double depth) const {
    return depth > known ? 0 : known + (depth < 0 ? margin : 0);
  }
  /// Boxes that are farther apart hold no site.
  [[nodiscard]] double reach() const { return std::max(margin, deepest) + known / 2; }
  [[nodiscard]] bool takes(double depth) const { return depth >= -margin && depth <= deepest; }
  [[nodiscard]] std::vector<Site>& sites() const { return out.scratch.sites; }

  void add(const Site& site) {
    sites().push_back(site);
    if (site.leads) margin = std::min(margin, std::max(-site.depth, 0.0) + options.band);
  }
  void clear_by(double gap) const { out.clearance = std::min(out.clearance, std::max(gap, 0.0)); }
  /// Whether to look into a box that is this far off.
  [[nodiscard]] bool reaches(double gap) const {
    if (gap > reach()) clear_by(gap);
    return gap <= reach();
  }
};

inline double total_weight(std::span<const ManifoldPoint> points) {
  double total = 0;
  for (const ManifoldPoint& point : points) total += point.weight;
  return total;
}

/// The two sides of a search among shapes with flat facets. A plane has none.
using Sides = std::array<const Faceted*, 2>;

/// The side with the smaller of two facets.
inline std::size_t finer_side(const Sides& sides, const std::array<Index, 2>& facets) {
  if (sides[0] == nullptr) return 1;
  return sides[1]->relief.facets[facets[1]].area < sides[0]->relief.facets[facets[0]].area ? 1 : 0;
}

// facet_sites.cpp. For the whole overlap it also lists the triangles that are near, in `scratch.near`.
void find_facet_sites(MeshSearch& search, const Sides& sides);

// facet_manifolds.cpp
void add_facet_manifolds(MeshSearch& search, const Sides& sides);

// rough_areas.cpp: gives the sites of each rough area a group. Those from the depth `level` on are nearly
// pressed.
void find_rough_areas(const MeshSearch& search, const Sides& sides, double level);

// whole_overlap.cpp
void add_whole_overlap(const MeshSearch& search, const Sides& sides, double level);

// round_contact.cpp: B is a sphere, a capsule or a cylinder.
void add_round_manifolds(MeshSearch& search, const Faceted& mesh);

// curved_areas.cpp: manifolds from `first` on that run on from each other round a curve share one spring.
void join_curved_areas(const MeshSearch& search, std::size_t first);

// mesh_contact.cpp
/// Deepest first.
void sort_sites(std::vector<Site>& sites);
/// Sorts the sites, and drops those that are no true contact or repeat another.
void prune_sites(const MeshSearch& search);
/// Gives each manifold from `first` on that has no piece its own outline as one.
void add_own_pieces(Manifolds& out, std::size_t first);

}  // namespace jounce::collision::detail
