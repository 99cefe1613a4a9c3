// The cubes of an octree, and the walk of a line through them.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail::tracking {

struct Cell {
  enum class State : std::uint8_t { split, occupied, empty };

  /// Of its eight children, or of its triangles in the bins. Bit i of a child says that it is on the
  /// positive side of axis i.
  Index first = 0;
  Index count = 0;
  int winding = 0;  ///< Of an empty cell: its winding number.
  State state = State::occupied;
  std::uint8_t axis = 0;  ///< The one that its triangles face most, along which an empty cell is near.
};

/// A slab that bounds a triangle and its slack. It rejects most segments with two dot products.
struct TriangleSlab {
  Vec3 normal;
  double low;
  double high;

  [[nodiscard]] bool holds(const Vec3& point) const {
    const double height = normal.dot(point);
    return height >= low && height <= high;
  }
  [[nodiscard]] bool is_missed_by(const Vec3& from, const Vec3& to) const {
    const double first = normal.dot(from);
    const double last = normal.dot(to);
    return std::min(first, last) > high || std::max(first, last) < low;
  }
};

/// A stretch of a line, by distance from its origin.
struct Stretch {
  double enter;
  double leave;
};

struct Cells {
  explicit Cells(const Leaf& leaf);

  std::shared_ptr<const Mesh> mesh;
  Pose pose;  ///< Of the mesh in its shape.
  Vec3 centre;
  double half = 0;
  double noise = 0;  ///< A point this near a triangle is on it.
  /// A triangle is binned wherever it comes this near, which is far more than any rounding of a walk.
  double slack = 0;
  std::vector<Cell> cells;
  std::vector<Index> bins;
  std::vector<TriangleSlab> slabs;

  [[nodiscard]] std::span<const Index> triangles_in(const Cell& cell) const {
    return std::span(bins).subspan(cell.first, cell.count);
  }
  /// From a cell's centre toward that of a child.
  static Vec3 toward(Index child) {
    return {(child & 1U) != 0 ? 1.0 : -1.0, (child & 2U) != 0 ? 1.0 : -1.0, (child & 4U) != 0 ? 1.0 : -1.0};
  }

  /// The cell without children that holds a point of the root.
  [[nodiscard]] const Cell& cell_at(const Vec3& point) const;
  /// The winding number of a point of that cell that is not on the surface.
  [[nodiscard]] int winding_at(const Vec3& point, const Cell& cell) const;
};

/// Visits the cells on a line in order. Their stretches join end to end, so no part of the line is skipped.
class Walk {
 public:
  /// For a direction of unit length.
  Walk(const Cells& tree, const Ray& ray) : tree_(tree), origin_(ray.origin), inside_{0, ray.length} {
    for (int axis = 0; axis < 3; ++axis) {
      const double offset = tree.centre[axis] - origin_[axis];
      if (std::abs(ray.direction[axis]) < 1e-100) {
        if (std::abs(offset) > tree.half) inside_.leave = -infinity;
        continue;
      }
      inverse_[axis] = 1 / ray.direction[axis];
      const double half = std::copysign(tree.half, inverse_[axis]);
      inside_ = {std::max(inside_.enter, (offset - half) * inverse_[axis]),
                 std::min(inside_.leave, (offset + half) * inverse_[axis])};
    }
  }

  /// The part of the ray that is in the root.
  [[nodiscard]] const Stretch& inside() const { return inside_; }
  [[nodiscard]] bool misses() const { return !(inside_.enter <= inside_.leave); }

  /// `visit(cell, stretch)` returns true to stop.
  template <class Visit>
  void run(const Visit& visit) const {
    if (!misses()) (void)descend(tree_.cells[0], tree_.centre, tree_.half, inside_, visit);
  }

 private:
  template <class Visit>
  [[nodiscard]] bool descend(const Cell& cell, const Vec3& centre, double half, Stretch left,
                             const Visit& visit) const {
    if (cell.state != Cell::State::split) return visit(cell, left);
    Index child = 0;
    std::array<double, 3> crossing{};
    for (Index axis = 0; axis < 3; ++axis) {
      const double offset = centre[axis] - origin_[axis];
      const double distance = offset * inverse_[axis];
      const bool is_ahead = distance > left.enter;
      const bool is_high = inverse_[axis] == 0 ? offset <= 0 : is_ahead == (inverse_[axis] < 0);
      child |= static_cast<Index>(is_high) << axis;
      crossing[axis] = is_ahead ? distance : infinity;
    }
    while (true) {
      const auto axis = static_cast<Index>(std::ranges::min_element(crossing) - crossing.begin());
      const double leave = std::min(crossing[axis], left.leave);
      if (descend(tree_.cells[cell.first + child], centre + half / 2 * Cells::toward(child), half / 2,
                  {left.enter, leave}, visit)) {
        return true;
      }
      if (leave == left.leave) return false;
      left.enter = leave;
      child ^= 1U << axis;
      crossing[axis] = infinity;
    }
  }

  const Cells& tree_;
  Vec3 origin_;
  Vec3 inverse_ = Vec3::Zero();  ///< Zero along an axis that the ray does not move on.
  Stretch inside_;
};

}  // namespace jounce::collision::detail::tracking
