#pragma once

#include <optional>

#include "../manifolds/feature.hpp"
#include "relief.hpp"

namespace jounce::collision::detail {

/// A mesh, box or hull in the frame of a query, with its relief. Directions are unit vectors in that frame.
class Faceted {
 public:
  /// A facet, and the cosine between its outward normal and some direction.
  struct Facing {
    Index facet;
    double cosine;
  };
  /// Where a point lies beside a triangle, as seen along its normal.
  enum class Cover : std::uint8_t { within, past_valley, outside };

  /// The surface may rise this steeply from a corner or ridge that still counts as leading: a facet's corners
  /// tie when it lies flat, and it is only so flat.
  static constexpr double level_slope = 2e-3;

  explicit Faceted(const Placed& solid);

  const Placed& placed;
  const Mesh& mesh;
  const Relief& relief;

  [[nodiscard]] Vec3 vertex(Index index) const { return placed.to_world(mesh.vertices[index]); }
  /// Calls `visit(edge)` for each ridge that is a triangle's duty, or for the edge that starts at each such
  /// corner.
  template <class Visit>
  void for_each_duty(Index triangle, unsigned duty, const Visit& visit) const {
    for (Index k = 0; k < 3; ++k) {
      if ((relief.duties[triangle] & (duty << k)) != 0) visit(3 * triangle + k);
    }
  }
  /// For a sheet, on the side of `toward`.
  [[nodiscard]] Vec3 facet_normal(Index facet, const Vec3& toward) const;

  /// Of the facets at a corner or a ridge, the one that looks most along `direction`.
  [[nodiscard]] Facing corner_facing(Index corner, const Vec3& direction) const;
  [[nodiscard]] Facing ridge_facing(Index edge, const Vec3& direction) const;
  /// Whether the surface falls away all round, as seen from along `direction`.
  [[nodiscard]] bool corner_leads(Index corner, const Vec3& direction, double slope = level_slope) const;
  [[nodiscard]] bool ridge_leads(Index edge, const Vec3& direction) const;
  /// False where a sheet has only valleys on the side that `direction` points to.
  [[nodiscard]] bool corner_juts(Index corner, const Vec3& direction) const;
  [[nodiscard]] bool ridge_juts(Index edge, const Vec3& direction) const;
  /// Whether another shell of the mesh covers the side of a corner that faces `direction`.
  [[nodiscard]] bool is_corner_buried(Index corner, const Vec3& direction, double slack) const;
  /// The way from a ridge into one of its two facets.
  [[nodiscard]] Vec3 inward(Index edge, Index facet) const;

  /// `point` is in the mesh's own frame, and `side` is -1 for the back of a sheet. Under a valley a point
  /// lies within neither triangle, so there they reach on by `overhang`.
  [[nodiscard]] Cover cover(Index triangle, double side, const Vec3& point, double slack,
                            double overhang) const;
  /// For a point `along` a ridge that it meets from `direction`. It reaches on where the surface rises.
  [[nodiscard]] Cover ridge_cover(Index edge, double along, const Vec3& direction, double slack,
                                  double overhang) const;

  /// The triangle's whole facet if that is convex, and else the triangle, as seen from `toward`.
  Feature polygon(Index triangle, const Vec3& toward, std::vector<Vec3>& points) const;
  /// The same for two triangles that give the same polygon.
  [[nodiscard]] Index polygon_key(Index triangle) const;
  /// The ends of the straight ridge that an edge is part of.
  [[nodiscard]] std::array<Vec3, 2> whole_ridge(Index edge) const;

 private:
  [[nodiscard]] Facing facing(Index triangle, const Vec3& local) const;
  /// In the mesh's own frame.
  [[nodiscard]] bool is_buried(Index triangle, const Vec3& point, const Vec3& direction, double slack) const;
  [[nodiscard]] Vec3 local_inward(Index edge) const;
};

}  // namespace jounce::collision::detail
