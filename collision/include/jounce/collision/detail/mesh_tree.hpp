#pragma once

#include <array>
#include <span>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/collision/triangle_mesh.hpp"

namespace jounce::collision::detail {

/// A binary tree of boxes with one triangle at each leaf. Node 0 is the root, and a node's first child
/// follows it. The boxes are stored as floats, rounded outward.
class MeshTree {
 public:
  struct Node {
    Eigen::Vector3f centre;
    Eigen::Vector3f half;
    Index second = 0;  ///< The second child; 0 for a leaf.
    Index triangle = no_index;

    [[nodiscard]] bool is_leaf() const { return second == 0; }
  };
  /// No tree is deeper, so a search's stack can have a fixed size.
  static constexpr std::size_t most_depth = 64;

  MeshTree() = default;
  MeshTree(std::span<const Vec3> vertices, std::span<const Triangle> triangles, TreeBoxes kind);

  /// Fits the boxes to moved vertices. They are axis-aligned afterwards.
  void refit(std::span<const Vec3> vertices, std::span<const Triangle> triangles);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// One vertex of each connected component.
  [[nodiscard]] const std::vector<Index>& seeds() const { return seeds_; }
  [[nodiscard]] bool is_oriented() const { return !axes_.empty(); }
  /// As columns. Only for an oriented tree.
  [[nodiscard]] const Eigen::Matrix3f& axes(Index node) const { return axes_[node]; }

  /// A direction in the axes of a node's box.
  [[nodiscard]] Vec3 to_box(Index node, const Vec3& direction) const {
    return is_oriented() ? Vec3(axes_[node].cast<double>().transpose() * direction) : direction;
  }
  /// About the largest gap that rounding leaves between a box and a flat face within it.
  [[nodiscard]] double rounding_error() const;
  /// The least `direction . point` over a node's box.
  [[nodiscard]] double lowest(Index node, const Vec3& direction) const {
    return nodes_[node].centre.cast<double>().dot(direction) -
           to_box(node, direction).cwiseAbs().dot(nodes_[node].half.cast<double>());
  }
  [[nodiscard]] double squared_distance(Index node, const Vec3& point) const {
    const Vec3 local = to_box(node, point - nodes_[node].centre.cast<double>());
    return (local.cwiseAbs() - nodes_[node].half.cast<double>()).cwiseMax(0).squaredNorm();
  }
  /// A lower bound on the distance from a node's box to another, given by its centre, axes and half sizes.
  [[nodiscard]] double gap(Index node, const Vec3& centre, const Mat3& axes, const Vec3& half) const;

  /// Calls `visit(triangle)` for each whose node, and every node above it, passes `wanted(node)`.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit, Index from = 0) const {
    std::array<Index, most_depth + 1> stack{from};
    for (std::size_t size = 1; size > 0;) {
      const Index node = stack[--size];
      if (!wanted(node)) continue;
      if (nodes_[node].is_leaf()) {
        visit(nodes_[node].triangle);
      } else {
        stack[size++] = nodes_[node].second;
        stack[size++] = node + 1;
      }
    }
  }

  /// Calls `visit(centre, axes, half)` for the boxes `levels` down, which hold the mesh more tightly than the
  /// root's.
  template <class Visit>
  void each_box(int levels, const Visit& visit, Index from = 0) const {
    const Node& node = nodes_[from];
    if (levels > 0 && !node.is_leaf()) {
      each_box(levels - 1, visit, from + 1);
      each_box(levels - 1, visit, node.second);
      return;
    }
    const Mat3 box_axes = is_oriented() ? Mat3(axes_[from].cast<double>()) : Mat3(Mat3::Identity());
    visit(Vec3(node.centre.cast<double>()), box_axes, Vec3(node.half.cast<double>()));
  }

 private:
  std::vector<Node> nodes_;
  std::vector<Eigen::Matrix3f> axes_;
  std::vector<Index> seeds_;
};

}  // namespace jounce::collision::detail
