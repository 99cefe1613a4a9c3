#pragma once

#include <span>
#include <vector>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/shape.hpp"
#include "jounce/contact/detail/law.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"
#include "jounce/dynamics/detail/tolerances.hpp"

namespace jounce::detail {

using collision::Shape;
using collision::detail::Aabb;
using collision::detail::Geometry;

/// A body's collision geometry. Flush fixed bodies share one collider, held by the first of them.
struct Collider {
  Shape shape;
  Vec3 centre;                          ///< The body's centre of mass, in the shape's frame.
  std::vector<Index> leaf_bodies = {};  ///< For a shared collider, the body that owns each leaf.
  double thickness = 0;
  double size = 0;                    ///< sqrt(thickness * length), of the smallest leaf.
  double core_radius = 0;             ///< A rotation moves the surface by at most this times the angle.
  double ball_radius = 0;             ///< Nonzero only for a sphere centred on its centre of mass.
  double outer_radius = 0;            ///< No point is farther from the centre of mass.
  Vec3 box_half_size = Vec3::Zero();  ///< Nonzero only for a plain box.

  Collider(Shape solid, const Vec3& centre_of_mass);

  [[nodiscard]] const Geometry& geometry() const { return shape.geometry(); }
  /// The body that a leaf belongs to, if this is the collider of `holder`.
  [[nodiscard]] Index owner(Index holder, Index leaf) const {
    return leaf_bodies.empty() ? holder : leaf_bodies[leaf];
  }
  /// The pose of the shape, for a centre of mass at `position`.
  [[nodiscard]] Pose pose(const Vec3& position, const Quat& orientation) const {
    return {position - orientation * centre, orientation};
  }
};

/// The part of a model that contacts depend on.
struct ContactModel {
  std::span<const Collider> colliders;
  std::span<const Index> collider_of;
  std::span<const InverseInertia> inverse_inertias;
  std::span<const Vec3> surface_velocities;  ///< In each body's axes; empty if no body has one.
  std::span<const ContactLaw> laws;
  Tolerances tolerances;

  [[nodiscard]] const Collider& collider(Index body) const { return colliders[collider_of[body]]; }
  [[nodiscard]] bool is_fixed(Index body) const { return inverse_inertias[body].inverse_mass == 0; }
};

}  // namespace jounce::detail
