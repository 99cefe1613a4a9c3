#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "jounce/collision/detail/feature_pair.hpp"
#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {

/// A contact point: one vertex of a manifold's outline.
struct ManifoldPoint {
  Vec3 position;  ///< On the surface of B.
  double depth;   ///< Along the normal; positive in overlap.
  double weight;  ///< Its share of the stiffness; the sum is 1 for a face lying flat.
};

inline const ManifoldPoint& deepest_of(std::span<const ManifoldPoint> points) {
  return *std::ranges::max_element(points, {}, &ManifoldPoint::depth);
}

/// The local form of one shape's surface at a manifold. It predicts the normal after a small motion.
struct Surface {
  std::uint8_t straight = 2;  ///< Directions in which it is straight: 2 on a face, 0 on a ball or a tip.
  bool rim = false;           ///< A cylinder's rim: `axis` is its tangent, which does not turn with the body.
  Vec3 axis = Vec3::Zero();   ///< The straight direction, if there is just one.
  double radius = 0;          ///< Of curvature: 0 if flat or sharp, negative if concave.
  double rim_rise = 0;  ///< For a cylinder that stands on its rim, the height of the cap's centre over it.
};

/// The principal curvatures of the gap between two surfaces.
struct GapCurvatures {
  double greatest = 0;
  double least = 0;
};

enum class Extent : std::uint8_t { point, line, face };

/// The part of a manifold that comes from one pair of leaves.
struct Piece {
  Index leaf_a;
  Index leaf_b;
  Index first_point;
  Index point_count;
  double measure;  ///< Its area or length.
  double share;    ///< Its part of the manifold's load.
};

/// A contact manifold: one connected area where two shapes touch or nearly do, with one normal.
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
  // A curved contact area, such as a ball's seat, has several manifolds that share one stiffness.
  double share = 1;       ///< This manifold's fraction of that stiffness.
  Index area = no_index;  ///< Identifies the contact area.

  double narrowest = infinity;    ///< Of curved leaves: the motion that outdates the manifold [m].
  GapCurvatures curvatures = {};  ///< Of curved leaves; otherwise 0, and `a` and `b` suffice.
};

/// The result of collide(), and its scratch space. Reusing one avoids allocation.
struct Manifolds {
  std::vector<Manifold> manifolds;
  std::vector<ManifoldPoint> points;
  std::vector<Piece> pieces;
  /// The shapes can approach by this distance before a contact arises that is not listed here.
  double clearance = 0;
  /// A lower bound on the signed distance between the shapes; negative in overlap.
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
    std::vector<std::uint8_t> ranks;
    std::vector<FeaturePair> pairs;
    std::vector<std::pair<double, Index>> order;
    std::vector<std::array<Index, 2>> near;
    std::vector<std::array<Index, 3>> keys;
  } scratch;
};

struct EarlierContact {
  Vec3 position;
  Vec3 normal;              ///< From A to B.
  Vec3 tip = Vec3::Zero();  ///< Its deepest point, at the current poses.
  double depth = 0;
};

/// A Verlet list for two meshes: the nodes of their trees at which a descent ended, out to more than it
/// needed. Until the meshes have moved by that much more, a search tests only these.
struct NearNodes {
  struct Entry {
    double gap;
    std::array<Index, 2> nodes;
  };
  std::vector<Entry> entries;
  // B's pose in A's frame, when the list was made.
  Mat3 turn = Mat3::Identity();
  Vec3 shift = Vec3::Zero();
  double reach = 0;  ///< The least gap of all other nodes.
};

struct CollideOptions {
  double margin = 0;      ///< Manifolds are found where the gap is smaller.
  double search = 0;      ///< If greater than the margin, gaps are measured up to this.
  bool gap_only = false;  ///< Leaves that are not meshes get no manifolds.
  /// Outline the overlap well enough to integrate a pressure over it: use every face that takes part, and a
  /// finer polygon for a cylinder's cap.
  bool whole_overlap = false;
  double drawn_back = 0;  ///< The overlap to be outlined is this much deeper than the poses show.

  // Only for meshes, which are searched near their surface.
  double known_overlap = 0;  ///< A little more than the deepest of the earlier contacts.
  /// The relative motion since the last search. Overlaps up to this depth are found too, but none deeper than
  /// a quarter of the thickness.
  double shift = infinity;
  double band = infinity;  ///< Features this much farther than the nearest only limit the clearance.
  std::span<const EarlierContact> earlier = {};  ///< They resolve an ambiguous direction of penetration.
  NearNodes* near =
      nullptr;  ///< Kept by the caller from one search to the next. Only for one leaf on each side.

  // Only for curved leaves, whose curvature depends on direction: B's velocity relative to A, at the origin.
  Vec3 velocity = Vec3::Zero();
  Vec3 spin = Vec3::Zero();
};

/// Replaces `out` with the manifolds between two shapes. Far from the origin, pass poses relative to
/// a point near the shapes. At most one may be a plane.
void collide(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
             const CollideOptions& options, Manifolds& out);

/// Whether a point of a leaf's surface is inside another leaf. Of round surfaces that coincide, all but the
/// first are buried. A point on a flat face is not tried against boxes and hulls, whose outlines tell.
bool is_buried(const Geometry& geometry, Index leaf, const Vec3& p_S, bool is_on_face);

/// Builds each mesh's feature topology now, which the first collide() would otherwise do.
void prepare_for_contact(const Geometry& geometry);

/// Blends from face contact (0, up to 1 degree) to corner contact (1, from 7 degrees). `tilt` is the sine of
/// the angle between the faces.
inline double steepness_of(double tilt) { return std::clamp(10 * tilt - 0.2, 0.0, 1.0); }

/// The area, centroid and mean distance from that centroid of a convex outline.
struct OutlineMeasures {
  double area = 0;
  Vec3 centroid = Vec3::Zero();
  double mean_radius = 0;
};
OutlineMeasures measure_outline(std::span<const ManifoldPoint> outline, const Vec3& normal);

}  // namespace jounce::collision::detail
