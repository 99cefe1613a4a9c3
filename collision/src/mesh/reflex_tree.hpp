#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail {

/// Finds which of a polygon's marked corners lie in a triangle. It is a k-d tree in one array: the middle of
/// each range is a corner, and the node of that range.
class ReflexTree {
 public:
  using Point = Eigen::Vector2d;

  explicit ReflexTree(const std::vector<Point>& points) : nodes_(points.size()), place_of_(points.size()) {
    for (Index i = 0; i < points.size(); ++i) nodes_[i] = {.point = points[i], .corner = i};
    build(0, count_of(nodes_));
    slack_ = 1e-9 * nodes_[nodes_.size() / 2].box.sizes().norm();
  }

  [[nodiscard]] const Point& point(Index corner) const { return nodes_[place_of_[corner]].point; }

  void mark(Index corner, bool is_reflex) {
    const Index place = place_of_[corner];
    if (std::exchange(nodes_[place].is_reflex, is_reflex) == is_reflex) return;
    for (Index first = 0, end = count_of(nodes_), middle = no_index; middle != place;) {
      middle = std::midpoint(first, end);
      nodes_[middle].reflexes += is_reflex ? 1 : -1;
      (place < middle ? end : first) = place < middle ? middle : middle + 1;
    }
  }

  /// A reflex corner that passes `holds`, or no_index. All corners in the anticlockwise triangle are tried,
  /// except any at its vertices.
  template <class Holds>
  [[nodiscard]] Index find(const std::array<Point, 3>& triangle, const Holds& holds) const {
    const auto search = [&](const auto& self, Index first, Index end) -> Index {
      if (first == end) return no_index;
      const Index middle = std::midpoint(first, end);
      const Node& node = nodes_[middle];
      if (node.reflexes == 0 || misses(triangle, node.box)) return no_index;
      if (node.is_reflex && holds(node.corner)) return node.corner;
      const Index found = self(self, first, middle);
      return found != no_index ? found : self(self, middle + 1, end);
    };
    return search(search, 0, count_of(nodes_));
  }

 private:
  struct Node {
    Point point = Point::Zero();
    Eigen::AlignedBox2d box = {};
    Index corner = 0;
    int reflexes = 0;  ///< In its range.
    bool is_reflex = false;
  };

  void build(Index first, Index end) {
    if (first == end) return;
    Eigen::AlignedBox2d box;
    for (Index i = first; i < end; ++i) box.extend(nodes_[i].point);
    const int axis = box.sizes().x() >= box.sizes().y() ? 0 : 1;
    const Index middle = std::midpoint(first, end);
    std::nth_element(nodes_.begin() + first, nodes_.begin() + middle, nodes_.begin() + end,
                     [&](const Node& a, const Node& b) { return a.point[axis] < b.point[axis]; });
    nodes_[middle].box = box;
    place_of_[nodes_[middle].corner] = middle;
    build(first, middle);
    build(middle + 1, end);
  }

  [[nodiscard]] bool misses(const std::array<Point, 3>& triangle, const Eigen::AlignedBox2d& box) const {
    const auto& [a, b, c] = triangle;
    if ((a.cwiseMin(b).cwiseMin(c) - box.max()).maxCoeff() > slack_ ||
        (box.min() - a.cwiseMax(b).cwiseMax(c)).maxCoeff() > slack_)
      return true;
    for (std::size_t k = 0; k < 3; ++k) {
      if (box.min() == triangle[k] && box.max() == triangle[k]) return true;
      const Point side = triangle[(k + 1) % 3] - triangle[k];
      const Point inward(-side.y(), side.x());
      const Point deepest = (inward.array() > 0).select(box.max(), box.min());
      if (inward.dot(deepest - triangle[k]) < -slack_ * inward.lpNorm<1>()) return true;
    }
    return false;
  }

  std::vector<Node> nodes_;
  std::vector<Index> place_of_;
  double slack_ = 0;
};

}  // namespace jounce::collision::detail
