#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/detail/site.hpp"

namespace jounce::collision::detail {

/// One point of a manifold's outline.
struct ManifoldPoint {
  Vec3 position;  ///< On the surface of B.
  double depth;   ///< Along the normal; positive in overlap.
  double weight;  ///< The weights of a manifold add up to 1 where it is pressed evenly.
};

inline const ManifoldPoint& deepest_of(std::span<const ManifoldPoint> points) {
  return *std::ranges::max_element(points, {}, &ManifoldPoint::depth);
}

/// How one shape's surface runs at a manifold, which says how the normal follows a small motion.
struct Surface {
  std::uint8_t straight = 2;  ///< Directions in which it is straight: 2 on a face, 0 on a ball or a tip.
  bool rim = false;           ///< A cylinder's rim: `axis` is its tangent, which does not turn with the body.
  Vec3 axis = Vec3::Zero();   ///< The straight direction, if there is just one.
  double radius = 0;    ///< To the centre about which it rolls; 0 where flat or sharp, negative in a hollow.
  double rim_rise = 0;  ///< For a cylinder that stands on its rim, the height of the cap's centre over it.
};

/// The principal curvatures of the gap between two surfaces.
struct GapCurvatures {
  double greatest = 0;
  double least = 0;
};

enum class Extent : std::uint8_t { point, line, face };

/// What one pair of leaves adds to a manifold.
struct Piece {
  Index leaf_a;
  Index leaf_b;
  Index first_point;
  Index point_count;
  double measure;  ///< Its area or length.
  double share;    ///< Its part of the manifold's load.
};

/// One connected area where two shapes touch or nearly do.
struct Manifold {
  Vec3 normal;  ///< Unit length, from A to B.
  Surface a;
  Surface b;
  Extent extent;
  double measure;      ///< Area of a face, length of a line.
  double mean_radius;  ///< Mean distance from the centroid: the arm of friction against spin.
  Index first_point;
  Index point_count;
  Index first_piece;
  Index piece_count;
  // Where a curved area, such as a round seat, is made up of several manifolds.
  double share = 1;       ///< Its part of that area's spring.
  Index area = no_index;  ///< The same for all of them.

  double narrowest = infinity;    ///< Of curved leaves: a shift by which it changes much.
  GapCurvatures curvatures = {};  ///< Of curved leaves; otherwise 0, and the surfaces say all.
};

/// The answer of collide(), and its working space: reusing one saves all allocation.
struct Manifolds {
  std::vector<Manifold> manifolds;
  std::vector<ManifoldPoint> points;
  std::vector<Piece> pieces;
  /// The shapes can close by this much before something touches that has no point here.
  double clearance = 0;
  /// The least distance between the shapes is no smaller; negative in overlap.
  double gap = 0;

  /// In order round the outline.
  [[nodiscard]] std::span<const ManifoldPoint> points_of(const Manifold& manifold) const {
    return {points.data() + manifold.first_point, manifold.point_count};
  }
  [[nodiscard]] std::span<const ManifoldPoint> points_of(const Piece& piece) const {
    return {points.data() + piece.first_point, piece.point_count};
  }
  [[nodiscard]] std::span<const Piece> pieces_of(const Manifold& manifold) const {
    return {pieces.data() + manifold.first_piece, manifold.piece_count};
  }

  struct Scratch {
    std::vector<Vec3> outline_a;
    std::vector<Vec3> outline_b;
    std::vector<Vec3> clipped;
    std::vector<ManifoldPoint> merged;
    std::vector<Index> groups;
    std::vector<Site> sites;
    std::vector<std::pair<double, Index>> order;
    std::vector<std::array<Index, 2>> near;
    std::vector<std::array<Index, 3>> keys;
  } scratch;
};

struct EarlierContact {
  Vec3 position;
  Vec3 normal;              ///< From A to B.
  Vec3 tip = Vec3::Zero();  ///< Its deepest point, as it lies now.
  double depth = 0;
};

struct CollideOptions {
  double margin = 0;  ///< Manifolds are found where the gap is smaller.
  double search = 0;  ///< If greater than the margin, gaps are measured up to this.
  /// Outline the overlap well enough to integrate over it: every face that takes part, and a fine rim.
  bool whole_overlap = false;
  double drawn_back = 0;  ///< The overlap to be outlined is this much deeper than the poses show.

  // Only for meshes, which are searched near their surface.
  double known_overlap = 0;  ///< A little more than the deepest of the earlier contacts.
  /// How far the shapes have moved since they were last searched. Up to a quarter of their thickness, an
  /// overlap this deep is found too.
  double shift = infinity;
  double band = infinity;  ///< What is this much farther off than the nearest is left to the clearance.
  std::span<const EarlierContact> earlier = {};  ///< They say which way out of an overlap is the true one.

  // Only for curved leaves, which bend differently each way: B's motion at the origin, less A's.
  Vec3 velocity = Vec3::Zero();
  Vec3 spin = Vec3::Zero();
};

/// Replaces `out` with the manifolds between two shapes. Far from the origin, pass poses relative to
/// a point near the shapes. At most one may be a plane.
void collide(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
             const CollideOptions& options, Manifolds& out);

/// Does now what the first collide() with a mesh would have to: finds its facets, ridges and corners.
void prepare_for_contact(const Geometry& geometry);

/// How far two faces at this sine meet as corners do: not at all up to 1 degree, and wholly from 7.
inline double steepness_of(double tilt) { return std::clamp(10 * tilt - 0.2, 0.0, 1.0); }

/// The area, centroid and mean distance from that centroid of a convex outline.
struct OutlineMeasures {
  double area = 0;
  Vec3 centroid = Vec3::Zero();
  double mean_radius = 0;
};
OutlineMeasures measure_outline(std::span<const ManifoldPoint> outline, const Vec3& normal);

}  // namespace jounce::collision::detail
