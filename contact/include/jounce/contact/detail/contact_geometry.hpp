#pragma once

#include "jounce/contact/detail/contact_store.hpp"
#include "jounce/contact/detail/kernel.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

/// Where a contact and its points are at a state, in world axes.
class ContactGeometry {
 public:
  struct Point {
    Vec3 arm;  ///< From B's centre of mass to the point, which lies `radius` within B's surface.
    double depth;
    double closing;  ///< The rate of the depth.
    double stiffness;

    [[nodiscard]] bool is_live(const Lookahead& ahead) const {
      return depth + std::max(closing, 0.0) * ahead.time > -ahead.fall;
    }
  };

  ContactGeometry(const ContactStore& store, Index slot, const double* state);

  /// Calls `visit(index, Point)` for each point that is in use.
  template <class Visit>
  void for_each_point(const Visit& visit) const {
    for (Index i = 0; i < layout.points; ++i) {
      const Lane<const double> point = columns.from(layout.point(i));
      if (point[column::offset] == unused_offset) break;
      const Vec3 arm = layout.points > 1 ? Vec3(R_WB_ * point.vector(column::arm)) : Vec3::Zero();
      visit(i, Point{centre + arm, point[column::offset] - height_ - normal.dot(arm),
                     closing_ - tilting_.dot(arm), point[column::stiffness]});
    }
  }

  [[nodiscard]] Point deepest() const {
    Point found{centre, -infinity, 0, 0};
    for_each_point([&](Index, const Point& point) {
      if (point.depth > found.depth) found = point;
    });
    return found;
  }

  /// The velocity of B relative to A, at `arm` from B's centre of mass.
  [[nodiscard]] Vec3 velocity_at(const Vec3& arm) const {
    return b.velocity_at(arm) - a.velocity_at(offset + arm);
  }
  /// What the surface velocities add to that.
  [[nodiscard]] Vec3 surface_velocity() const {
    if (!layout.conveys) return Vec3::Zero();
    return b.orientation() * columns.vector(layout.surfaces() + column::surface_b) -
           a.orientation() * columns.vector(layout.surfaces() + column::surface_a);
  }
  [[nodiscard]] double extra(Index which, double otherwise) const {
    return layout.has_extras ? columns[layout.extras() + which] : otherwise;
  }

  Layout layout;
  Lane<const double> columns;
  Lane<const double> status;
  RigidState a;
  RigidState b;
  Vec3 offset;  ///< From A's centre of mass to B's.
  Vec3 centre;  ///< From B's centre of mass to the points' centre.
  Vec3 normal;

 private:
  Mat3 R_WB_;
  double height_;
  double closing_;
  Vec3 tilting_;
};

}  // namespace jounce::detail
