#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "jounce/collision/detail/mesh.hpp"
#include "jounce/collision/shape.hpp"

namespace jounce::collision::detail::deforming {

/// Throws InputError under `key` unless Shape::mesh made the shape.
std::shared_ptr<const Mesh> mesh_to_deform(const char* key, const Shape& shape);
void require_vertex_count(const char* key, std::span<const Vec3> vertices, Index count);
/// Throws InputError for a coordinate that is not finite, or is beyond 1e15.
void require_usable_vertex(const char* key, std::span<const Vec3> vertices, Index vertex);

/// A box that moves steadily from the first to the second. It holds whatever they do that moves so too.
using SweptBox = std::array<Aabb, 2>;

struct SweptMesh {
  SweptMesh(std::shared_ptr<const Mesh> source, const Pose& X_WS);

  /// Takes vertices that are numbered as in the input.
  void place(std::vector<Vec3>& own, std::span<const Vec3> vertices) const;
  void refit();

  // Each vertex and edge belongs to one of its triangles, so that it is tested once.
  [[nodiscard]] bool owns_corner(Index triangle, Index k) const { return (owned[triangle] >> k & 1U) != 0; }
  [[nodiscard]] bool owns_edge(Index triangle, Index k) const { return owns_corner(triangle, 3 + k); }

  std::shared_ptr<const Mesh> mesh;
  std::vector<Vec3> start;
  std::vector<Vec3> end;
  std::vector<SweptBox> boxes;  ///< For the nodes of the mesh's tree. They are not rounded.
  std::vector<std::uint8_t> owned;
};

}  // namespace jounce::collision::detail::deforming
