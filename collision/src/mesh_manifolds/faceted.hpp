#pragma once

#include <optional>

#include "../manifolds/feature.hpp"
#include "feature_topology.hpp"

namespace jounce::collision::detail {

/// The triangles of a mesh, a box or a hull.
const Mesh& mesh_of(const Leaf& leaf);

/// A mesh, box or hull in the frame of a query, with its feature topology. Directions are unit vectors in
/// that frame.
class Faceted {
 public:
  /// A facet, and the cosine between its outward normal and some direction.
  struct Facing {
    Index facet;
    double cosine;
  };
  /// Where a point lies beside a triangle, as seen along its normal.
  enum class Cover : std::uint8_t { within, past_concave_edge, outside };

  /// A corner or edge still counts as extreme if the surface rises from it at this slope. The corners of a
  /// level facet tie, and facets are only nearly planar.
  static constexpr double level_slope = 2e-3;

  explicit Faceted(const Placed& solid);

  const Placed& placed;
  const Mesh& mesh;
  const FeatureTopology& topology;

  [[nodiscard]] Vec3 vertex(Index index) const { return placed.to_world(mesh.vertices[index]); }
  /// Calls `visit(edge)` for each feature of `kind` that the triangle owns: an active edge, or the half-edge
  /// that starts at a corner.
  template <class Visit>
  void for_each_owned(Index triangle, unsigned kind, const Visit& visit) const {
    for (Index k = 0; k < 3; ++k) {
      if ((topology.owned[triangle] & (kind << k)) != 0) visit(3 * triangle + k);
    }
  }
  /// For a sheet, on the side of `toward`.
  [[nodiscard]] Vec3 facet_normal(Index facet, const Vec3& toward) const;

  /// Of the facets at a corner or an edge, the one whose normal is closest to `direction`.
  [[nodiscard]] Facing corner_facing(Index corner, const Vec3& direction) const;
  [[nodiscard]] Facing edge_facing(Index edge, const Vec3& direction) const;
  /// Whether the feature is a local maximum of the surface along `direction`.
  [[nodiscard]] bool is_extreme_corner(Index corner, const Vec3& direction, double slope = level_slope) const;
  [[nodiscard]] bool is_extreme_edge(Index edge, const Vec3& direction) const;
  /// False if a sheet is concave there on the side that `direction` points to.
  [[nodiscard]] bool is_convex_corner(Index corner, const Vec3& direction) const;
  [[nodiscard]] bool is_convex_edge(Index edge, const Vec3& direction) const;
  /// Whether another shell of the mesh covers the side of a corner that faces `direction`.
  [[nodiscard]] bool is_corner_buried(Index corner, const Vec3& direction, double slack) const;
  /// The direction from an edge into one of its two facets.
  [[nodiscard]] Vec3 inward(Index edge, Index facet) const;

  /// `point` is in the mesh's own frame, and `side` is -1 for the back of a sheet. A point beneath a concave
  /// edge projects into neither triangle, so triangles extend past such edges by `overhang`.
  [[nodiscard]] Cover cover(Index triangle, double side, const Vec3& point, double slack,
                            double overhang) const;
  /// As cover(), for the point at distance `along` an edge. The edge extends past an end that is not extreme
  /// along `direction`.
  [[nodiscard]] Cover edge_cover(Index edge, double along, const Vec3& direction, double slack,
                                 double overhang) const;

  /// The triangle's whole facet if that is convex, and else the triangle, as seen from `toward`.
  Feature polygon(Index triangle, const Vec3& toward, std::vector<Vec3>& points) const;
  /// A key that is equal for triangles with the same polygon().
  [[nodiscard]] Index polygon_key(Index triangle) const;
  /// The ends of the longest straight chain of active edges that contains `edge`.
  [[nodiscard]] std::array<Vec3, 2> whole_edge(Index edge) const;

 private:
  [[nodiscard]] Facing facing(Index triangle, const Vec3& local) const;
  /// In the mesh's own frame.
  [[nodiscard]] bool is_buried(Index triangle, const Vec3& point, const Vec3& direction, double slack) const;
  [[nodiscard]] Vec3 local_inward(Index edge) const;
};

}  // namespace jounce::collision::detail
