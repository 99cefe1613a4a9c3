// A leaf in steady motion, and bounds on where it can go.
#pragma once

#include <algorithm>

#include "../queries/leaves.hpp"

namespace jounce::collision::detail::queries {

/// The leaf and the motion must outlive it.
struct MovingLeaf {
  const Leaf& leaf;
  const SteadyMotion& motion;
  /// The greatest surface speed due to the spin, except motion of the surface along itself.
  double swing = 0;
  double radius = 0;     ///< Of the core, about the motion's centre.
  double rim = 0;        ///< A cylinder's radius.
  double rim_swing = 0;  ///< The part of the swing that is its rim's tipping.
  Vec3 spin;             ///< The motion's, or zero if that leaves the leaf as it is.

  MovingLeaf(const Leaf& piece, const SteadyMotion& steady);

  [[nodiscard]] bool is_plane() const { return leaf.kind == Kind::plane; }
  [[nodiscard]] bool spins() const { return !spin.isZero(0); }
  [[nodiscard]] Placed at(double time) const { return {leaf, motion.at(time) * leaf.pose}; }
  [[nodiscard]] Vec3 centre_at(double time) const {
    return motion.start * motion.center + time * motion.velocity;
  }
  /// The share of the swing that can lie along a direction.
  [[nodiscard]] double swing_along(const Vec3& normal) const {
    if (swing == 0) return 0;
    const double sine = spin.normalized().cross(normal).norm();
    return (swing - rim_swing) * sine + std::min(rim_swing, rim * spin.norm() * sine);
  }
  /// About the size of a mesh's triangles.
  [[nodiscard]] double grain() const;
  /// A bound on the overestimate in an inexact extent() of the whole leaf.
  [[nodiscard]] double roughness() const {
    return leaf.mesh.deviation() + (leaf.mesh ? leaf.mesh->tree.rounding_error() : 0);
  }

  /// No less than the greatest `direction . point` at that time, over one triangle of a mesh, or with
  /// no_index over the whole leaf. For a plane the direction must be its normal. With `is_exact` a curved
  /// leaf counts by its true surface, and `triangle` numbers a piece of a medial mesh.
  [[nodiscard]] double extent(double time, const Vec3& direction, Index triangle, bool is_exact) const;
  /// The same over the whole leaf, however far it turns about its centre as that stands at `time`.
  [[nodiscard]] double revolved_extent(double time, const Vec3& direction) const;
  /// The mesh's own number for a feature's triangle; no_index if it has none.
  [[nodiscard]] Index triangle_of(const collision::Feature& feature) const;
};

}  // namespace jounce::collision::detail::queries
