#pragma once

#include <deque>

#include "surface.hpp"

namespace jounce::collision::detail::csg {

/// A box that holds the solid, perhaps with room to spare. Infinite if it may take half-spaces to bound it.
Aabb bounds_of(const Csg& solid);

/// A box that holds every primitive, and the origin of every half-space.
Aabb bounds_of_primitives(const Csg& solid);

/// A CSG tree as a Boolean formula over its distinct surfaces. It must not outlive the tree.
class Assembly {
 public:
  Assembly(const Csg& recipe, const Aabb& bounds);
  Assembly(const Assembly&) = delete;
  Assembly& operator=(const Assembly&) = delete;

  [[nodiscard]] const implicit::Solid& solid() const { return solid_; }
  [[nodiscard]] Index count() const { return count_of(solid_.surfaces); }
  [[nodiscard]] const Surface& surface(Index index) const {
    return static_cast<const Surface&>(*solid_.surfaces[index]);
  }
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  [[nodiscard]] double noise() const { return noise_; }
  /// A length well clear of the noise. Points that far apart are taken to lie either side of a surface.
  [[nodiscard]] double hair() const { return hair_; }

  [[nodiscard]] bool contains(const Vec3& point) const {
    return holds(solid_.formula, [&](Index index) { return surface(index).value(point) < 0; });
  }
  /// 1 if the solid ends at a point as one goes along a unit direction, -1 if it begins there, and else 0.
  [[nodiscard]] int ending(const Vec3& point, const Vec3& direction) const {
    return (contains(point - hair_ * direction) ? 1 : 0) - (contains(point + hair_ * direction) ? 1 : 0);
  }

 private:
  void add(const Csg& part, const Pose& parent, bool is_negated);
  void add_round(const CsgNode& node, const Pose& pose, bool is_negated);
  void add_leaf(const Sheet& sheet, bool is_negated);
  template <class AddOperands>
  void add_group(bool is_any, const AddOperands& add_operands);

  Aabb bounds_;
  double noise_;
  double hair_;
  std::deque<Surface> surfaces_;
  implicit::Solid solid_;
};

}  // namespace jounce::collision::detail::csg
