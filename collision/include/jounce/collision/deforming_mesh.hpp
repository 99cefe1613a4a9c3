// When meshes first touch, as their vertices move in straight lines over a frame. The answers are those of
// continuous.hpp over every vertex, edge and face, so they are exact in the same way.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "jounce/collision/query.hpp"

namespace jounce::collision {

namespace detail::deforming {
struct SweptMesh;
}

/// A mesh over one frame, under a tree of moving boxes. Any number of threads may read one. One that has
/// been moved from may only be assigned to or destroyed.
class DeformingMesh {
 public:
  /// It stands still until it is moved. Throws InputError unless Shape::mesh made the shape.
  explicit DeformingMesh(const Shape& mesh, const Pose& X_WS = {});
  DeformingMesh(DeformingMesh&& other) noexcept;
  DeformingMesh& operator=(DeformingMesh&& other) noexcept;
  ~DeformingMesh();

  /// Sets the frame, and refits the tree in time proportional to the triangles. The vertices are in the
  /// world's frame and numbered as in the input; those that were welded stay together. A wrong count, or a
  /// coordinate that is not finite or is beyond 1e15, throws InputError and changes nothing.
  void move(std::span<const Vec3> start, std::span<const Vec3> end);
  /// The same, starting where the last frame ended.
  void move_to(std::span<const Vec3> end);

  // Not part of the promised interface.
  [[nodiscard]] const detail::deforming::SweptMesh& swept() const { return *swept_; }

 private:
  std::unique_ptr<detail::deforming::SweptMesh> swept_;
};

struct MeshImpact {
  double fraction = 0;        ///< From 0 to 1. Never late, and early by less than 1e-12.
  Vec3 point = Vec3::Zero();  ///< In the world's frame.
  /// On A and on B: a vertex and a face, or two edges; or an edge and a face that cross at the start. Of
  /// several that touch at once, any one.
  std::array<Feature, 2> features{};
};

/// The first touch of the two surfaces, at time 0 if they cross or touch at the start. A solid that lies
/// wholly inside the other does not touch it.
std::optional<MeshImpact> first_impact(const DeformingMesh& a, const DeformingMesh& b);

/// The same for a mesh and itself, leaving out features that share a vertex.
std::optional<MeshImpact> first_self_impact(const DeformingMesh& mesh);

}  // namespace jounce::collision
