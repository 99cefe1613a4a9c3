#pragma once

#include <vector>

#include "jounce/contact/detail/collider.hpp"
#include "jounce/contact/detail/tyre.hpp"
#include "jounce/dynamics/detail/mechanism_model.hpp"

namespace jounce::detail {

/// A Load on one body.
struct BodyLoad {
  Index body;
  Index load;
  Vec3 arm;  ///< From the centre of mass, in the body's axes.
  double most_force;
  double most_torque;
};

/// What is constant about some bodies, numbered from 0: all of a model's, or an island's.
struct BodyTable {
  BodyTable() = default;
  // The views point into it.
  BodyTable(const BodyTable&) = delete;
  BodyTable& operator=(const BodyTable&) = delete;

  // For each body.
  std::vector<InverseInertia> inverse_inertias;
  std::vector<double> thicknesses;       ///< Of its own shape, whether or not it shares a collider.
  std::vector<Index> collider_of;        ///< no_index if another body holds it.
  std::vector<bool> touchable;           ///< It has a shape, and there is another that it may touch.
  std::vector<Vec3> surface_velocities;  ///< In its own axes. Empty if no body has one.

  std::vector<Collider> colliders;
  std::vector<BodyLoad> loads;
  Tyres tyres;
  Mechanism mechanism;
  Index moving_count = 0;
  double moving_mass = 0;
  double thinnest = infinity;  ///< Of the bodies that move and may touch; failing those, of all.
  double thinnest_of_all = infinity;

  /// Rotates world axes into those of the broad phase, which are one body's own. When a pair is first checked
  /// affects the steps, and must not change if the scene is rotated.
  Quat to_box_axes = Quat::Identity();
  int widest_axis = 0;  ///< Of the broad phase.

  [[nodiscard]] Index body_count() const { return count_of(inverse_inertias); }
  /// Whether no force moves it, which is true of a driven body too.
  [[nodiscard]] bool is_fixed(Index body) const { return inverse_inertias[body].inverse_mass == 0; }
  [[nodiscard]] bool conveys(Index body) const {
    return !surface_velocities.empty() && !surface_velocities[body].isZero(0);
  }
  /// Null if it is none.
  [[nodiscard]] const TyreData* tyre(Index body) const {
    const auto found = tyres.find(body);
    return found != tyres.end() ? &found->second : nullptr;
  }
  [[nodiscard]] const Collider& collider(Index body) const { return colliders[collider_of[body]]; }
  [[nodiscard]] double thickness(Index body) const { return thicknesses[body]; }
  [[nodiscard]] bool may_touch(Index body) const { return touchable[body]; }
  /// Whether it is in the broad phase.
  [[nodiscard]] bool has_box(Index body) const { return may_touch(body) && collider_of[body] != no_index; }
  /// Around a body's collider at the state `x`, in the axes of the broad phase.
  [[nodiscard]] Aabb box_of(Index body, const double* x) const {
    const RigidState now(x, body);
    const Collider& own = collider(body);
    const Vec3 position = to_box_axes * now.position();
    return own.ball_radius > 0 ? Aabb::around(position, Vec3::Constant(own.ball_radius))
                               : own.geometry().bounds(own.pose(position, to_box_axes * now.orientation()));
  }

  /// Sets `thinnest` and `thinnest_of_all`.
  void find_thinnest() {
    for (Index body = 0; body < body_count(); ++body) {
      if (!may_touch(body)) continue;
      thinnest_of_all = std::min(thinnest_of_all, thickness(body));
      if (!is_fixed(body)) thinnest = std::min(thinnest, thickness(body));
    }
    if (thinnest == infinity) thinnest = std::ranges::min(thicknesses);
  }
};

}  // namespace jounce::detail
