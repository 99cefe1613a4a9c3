// The queries of two leaves, on which those of two shapes are built.
#pragma once

#include <functional>

#include "../convex/support_maps.hpp"
#include "jounce/collision/detail/queries.hpp"

namespace jounce::collision::detail::queries {

// For any two leaves. `noise` is the rounding error of a length; a smaller gap counts as touching.

/// Whether the surfaces are within `reach`, which is at least `noise`. May be true too if one holds the
/// other.
bool leaves_touch(const Placed& a, const Placed& b, double reach, double noise, WarmStart& warm);
/// Fills in all of `found` but its flags and parts, unless the surfaces are farther apart than `limit`.
bool leaf_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
              Proximity& found);
/// For surfaces that are apart: whether a piece of one lies in the other.
bool leaves_nest(const Placed& a, const Placed& b);

using GapVisitor = std::function<void(const Proximity&)>;
/// Visits the gap of each two convex pieces within `reach`. A mesh's pieces are its triangles, and they are
/// named whole.
void each_gap(const Placed& a, const Placed& b, double reach, double noise, const GapVisitor& visit);

// The same by kind. Neither of a convex pair is a plane, and B of a mesh pair is a mesh or such a leaf.

bool convex_touch(const Placed& a, const Placed& b, double reach, double noise, WarmStart& warm);
bool convex_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
                Proximity& found);

bool mesh_touch(const Placed& a, const Placed& b, double reach, double noise, WarmStart& warm);
bool mesh_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
              Proximity& found);
void each_mesh_gap(const Placed& a, const Placed& b, double reach, double noise, const GapVisitor& visit);

/// One of them at least is curved. A plane comes first, and a convex leaf last.
bool curved_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
                Proximity& found);

Proximity plane_gap(const Placed& plane, const Placed& b);
void each_plane_gap(const Placed& plane, const Placed& mesh, double reach, const GapVisitor& visit);

// Of one leaf, in its own frame.

/// The shortest translation that takes a point out of a convex leaf.
struct NearestExit {
  double depth;  ///< Not above 0 if the point is not inside.
  Vec3 normal;
  collision::Feature feature;
};
NearestExit nearest_exit(const Leaf& leaf, const Vec3& point);

/// For a solid mesh, and a point that is not on its surface.
bool mesh_holds(const Mesh& mesh, const Vec3& point);

collision::Feature face_feature(const Polytope& solid, Index face);
/// The feature that contains a point of a convex leaf's surface, given the vertices that span the point.
collision::Feature convex_feature(const Leaf& leaf, const Span& span, const Vec3& point);
/// `span` counts the triangle's corners from 0 to 2.
collision::Feature mesh_feature(const Mesh& mesh, Index triangle, const Span& span);
inline constexpr Span whole_triangle{{0, 1, 2}, 3};

// Of two shapes.

/// The rounding error of a length between the two shapes.
double rounding_noise(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB);

/// Calls `visit(leaf of A, leaf of B)` for each two whose boxes are within `reach`, which it may lower.
/// A reach below 0 ends the search.
void each_leaf_pair(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
                    const double& reach, const std::function<void(Index, Index)>& visit);

}  // namespace jounce::collision::detail::queries
