#pragma once

#include <array>
#include <optional>
#include <vector>

#include "jounce/collision/detail/curved.hpp"
#include "jounce/collision/detail/mesh_tree.hpp"
#include "pieces.hpp"

namespace jounce::collision::detail::medial {

/// The pieces of a medial mesh under a tree. Its boxes hold only the centres, and each node has the largest
/// radius below it, which bounds a gap inside the solid as well as outside.
class Skeleton {
 public:
  /// For a mesh that has been checked.
  explicit Skeleton(const MedialMesh& mesh);

  /// The slabs, the cones that edge no slab, and the spheres that are in neither.
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] const MeshTree& tree() const { return tree_; }
  [[nodiscard]] double radius_below(Index node) const { return radii_[node]; }
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  /// Names the spheres that have a weight, as numbered in the mesh.
  [[nodiscard]] collision::Feature feature(Index piece, const Vec3& weights) const;

  struct Nearest {
    Index piece = 0;
    Gap gap;
  };
  /// The least |point - c| - r.
  [[nodiscard]] Nearest nearest(const Vec3& point) const;
  [[nodiscard]] ClosestPoint closest(const Vec3& point) const;
  /// For a direction of unit length.
  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray) const;

  /// Calls `visit(piece)` for each whose nodes have a `bound(node)` within `reach`, the lower bounds first.
  /// The visits may lower the reach.
  template <class Bound, class Visit>
  void search(const Bound& bound, const double& reach, const Visit& visit) const {
    struct Entry {
      double bound;
      Index node;
    };
    std::array<Entry, MeshTree::most_depth + 2> stack;
    stack[0] = {bound(0), 0};
    for (std::size_t size = 1; size > 0;) {
      const Entry entry = stack[--size];
      if (entry.bound > reach) continue;
      const MeshTree::Node& node = tree_.nodes()[entry.node];
      if (node.is_leaf()) {
        visit(node.triangle);
        continue;
      }
      const Entry first{bound(entry.node + 1), entry.node + 1};
      const Entry second{bound(node.second), node.second};
      stack[size++] = first.bound < second.bound ? second : first;
      stack[size++] = first.bound < second.bound ? first : second;
    }
  }

 private:
  std::vector<Triangle> numbers_;  ///< Of each piece's spheres; the last is repeated to make three.
  std::vector<Piece> pieces_;
  MeshTree tree_;
  std::vector<double> radii_;
  Aabb bounds_;
};

}  // namespace jounce::collision::detail::medial
