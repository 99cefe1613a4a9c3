// A mesh as particles see it: who neighbours whom, and the caller's vertices, which are read only on demand.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "../convex/support_maps.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail::deforming {

/// Vertices are numbered as in the input. Points and directions are in the frame of the query.
class WalkedSurface {
 public:
  /// `key` names it in messages.
  WalkedSurface(const char* key, const Shape& shape);

  /// The vertices must last until the next call, or the last question.
  void place(std::span<const Vec3> vertices, const Pose& X_QS);

  [[nodiscard]] Index triangle_count() const { return count_of(triangles_); }
  [[nodiscard]] const Triangle& triangle(Index index) const { return triangles_[index]; }
  /// The triangles at a vertex.
  [[nodiscard]] std::span<const Index> around(Index vertex) const {
    return {around_.data() + first_around_[vertex], around_.data() + first_around_[vertex + 1]};
  }
  [[nodiscard]] Vec3 point(Index vertex) const { return shift_ + turn_ * vertices_[vertex]; }
  [[nodiscard]] Vec3 blend(Index index, const Vec3& weights) const {
    const auto [a, b, c] = triangles_[index];
    return shift_ +
           turn_ * (weights[0] * vertices_[a] + weights[1] * vertices_[b] + weights[2] * vertices_[c]);
  }
  /// Throws InputError if one is unusable.
  [[nodiscard]] TriangleCore corners(Index index) const;
  [[nodiscard]] collision::Feature feature(Index index, const Span& span) const;

  /// The neighbour that is nearest to the target, if it is nearer than the vertex; otherwise the vertex.
  [[nodiscard]] Index hop(Index vertex, const Vec3& target) const;
  /// Of the triangles that hold a feature, the one that rises most above it along `up`. It is the feature's
  /// own unless another rises by more than `noise`.
  [[nodiscard]] Index steepest(Index index, const Span& span, const Vec3& up, double noise) const;

 private:
  const char* key_;
  std::shared_ptr<const Mesh> mesh_;
  std::vector<Triangle> triangles_;
  std::vector<Index> first_around_;
  std::vector<Index> around_;
  std::vector<Index> neighbours_;  ///< For each of those, the triangle's next corner.

  std::span<const Vec3> vertices_;
  Mat3 turn_ = Mat3::Identity();
  Vec3 shift_ = Vec3::Zero();
};

}  // namespace jounce::collision::detail::deforming
