// Support mappings for GJK.
#pragma once

#include "gjk.hpp"
#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {

struct TriangleCore {
  std::array<Vec3, 3> corners;

  [[nodiscard]] SupportPoint support(const Vec3& direction) const {
    const double first = corners[0].dot(direction);
    const double second = corners[1].dot(direction);
    Index id = second > first ? 1 : 0;
    if (corners[2].dot(direction) > std::max(first, second)) id = 2;
    return {corners[id], id};
  }
  [[nodiscard]] Vec3 doubled_area() const { return (corners[1] - corners[0]).cross(corners[2] - corners[0]); }
};

inline TriangleCore triangle_of(const Mesh& mesh, Index triangle) {
  return {{mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2)}};
}

/// The core of a convex leaf other than a plane, in its own frame.
class LeafCore {
 public:
  explicit LeafCore(const Leaf& leaf) : leaf_(leaf) {}

  SupportPoint support(const Vec3& direction) {
    if (leaf_.kind == Kind::hull) {
      last_ = leaf_.polytope->climb(direction, last_);
      return {leaf_.polytope->vertices[last_], last_};
    }
    return {leaf_.primitive_support(direction), (std::signbit(direction.x()) ? 0U : 1U) |
                                                    (std::signbit(direction.y()) ? 0U : 2U) |
                                                    (std::signbit(direction.z()) ? 0U : 4U)};
  }

  /// A polytope's vertex. The next hill climb starts from it.
  SupportPoint vertex(Index id) {
    last_ = id;
    return {leaf_.polytope->vertices[id], id};
  }

 private:
  const Leaf& leaf_;
  Index last_ = no_index;
};

/// The pose of B in A's frame.
struct Relative {
  Mat3 turn;
  Vec3 shift;

  Relative(const Placed& a, const Placed& b)
      : turn(a.axes.transpose() * b.axes), shift(a.to_local(b.origin)) {}

  [[nodiscard]] Vec3 to_a(const Vec3& p_B) const { return shift + turn * p_B; }
  [[nodiscard]] Vec3 to_b(const Vec3& p_A) const { return turn.transpose() * (p_A - shift); }
};

/// B's core in A's frame.
struct MovedCore {
  LeafCore core;
  const Relative& relative;

  SupportPoint support(const Vec3& direction) {
    return moved(core.support(relative.turn.transpose() * direction));
  }
  SupportPoint vertex(Index id) { return moved(core.vertex(id)); }
  [[nodiscard]] SupportPoint moved(const SupportPoint& corner) const {
    return {relative.to_a(corner.point), corner.id};
  }
};

}  // namespace jounce::collision::detail
