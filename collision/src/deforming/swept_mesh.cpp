#include "swept_mesh.hpp"

#include <fmt/format.h>

#include "jounce/collision/deforming_mesh.hpp"
#include "jounce/collision/detail/queries.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision {
namespace detail::deforming {
namespace {

void require_frame(const char* key, std::span<const Vec3> vertices, const Mesh& mesh) {
  require_vertex_count(key, vertices, mesh.source_vertex_count);
  for (const Index vertex : mesh.source_vertices) require_usable_vertex(key, vertices, vertex);
}

}  // namespace

std::shared_ptr<const Mesh> mesh_to_deform(const char* key, const Shape& shape) {
  const std::vector<Leaf>& leaves = shape.geometry().leaves();
  const Leaf& leaf = leaves.front();
  const bool is_placed = !leaf.pose.position.isZero(0) || !leaf.pose.orientation.vec().isZero(0);
  if (leaves.size() != 1 || !leaf.mesh || leaf.curved || is_placed)
    throw InputError(key, "this shape is not a mesh. Make it with Shape::mesh.");
  return leaf.mesh.shared();
}

void require_vertex_count(const char* key, std::span<const Vec3> vertices, Index count) {
  if (vertices.size() == count) return;
  throw InputError(key, fmt::format("found {} vertices. Give all {} that the mesh was made from.",
                                    vertices.size(), count));
}

void require_usable_vertex(const char* key, std::span<const Vec3> vertices, Index vertex) {
  const Vec3& point = vertices[vertex];
  if ((point.array().abs() <= 1e15).all()) return;
  throw InputError(fmt::format("{}.{}", key, vertex),
                   fmt::format("found [{:g}, {:g}, {:g}]. Give finite numbers in metres, up to 1e15.",
                               point.x(), point.y(), point.z()));
}

SweptMesh::SweptMesh(std::shared_ptr<const Mesh> source, const Pose& X_WS)
    : mesh(std::move(source)),
      start(mesh->vertices),
      boxes(mesh->tree.nodes().size()),
      owned(mesh->triangles.size()) {
  for (Vec3& vertex : start) vertex = X_WS * vertex;
  end = start;
  std::vector<bool> is_taken(start.size());
  for (Index edge = 0; edge < mesh->twins.size(); ++edge) {
    if (!is_taken[mesh->tail(edge)]) owned[edge / 3] |= 1U << (edge % 3);
    is_taken[mesh->tail(edge)] = true;
    if (mesh->twins[edge] > edge) owned[edge / 3] |= 8U << (edge % 3);
  }
  refit();
}

void SweptMesh::place(std::vector<Vec3>& own, std::span<const Vec3> vertices) const {
  for (std::size_t i = 0; i < own.size(); ++i) own[i] = vertices[mesh->source_vertices[i]];
}

void SweptMesh::refit() {
  for (std::size_t i = boxes.size(); i-- > 0;) {
    const MeshTree::Node& node = mesh->tree.nodes()[i];
    SweptBox box;
    if (node.is_leaf()) {
      for (const Index corner : mesh->triangles[node.triangle]) {
        box[0].include(start[corner]);
        box[1].include(end[corner]);
      }
    } else {
      box = boxes[i + 1];
      box[0].include(boxes[node.second][0]);
      box[1].include(boxes[node.second][1]);
    }
    boxes[i] = box;
  }
}

}  // namespace detail::deforming

DeformingMesh::DeformingMesh(const Shape& mesh, const Pose& X_WS)
    : swept_(std::make_unique<detail::deforming::SweptMesh>(detail::deforming::mesh_to_deform("mesh", mesh),
                                                            detail::checked_pose("X_WS", X_WS))) {}
DeformingMesh::DeformingMesh(DeformingMesh&& other) noexcept = default;
DeformingMesh& DeformingMesh::operator=(DeformingMesh&& other) noexcept = default;
DeformingMesh::~DeformingMesh() = default;

void DeformingMesh::move(std::span<const Vec3> start, std::span<const Vec3> end) {
  detail::deforming::require_frame("start", start, *swept_->mesh);
  detail::deforming::require_frame("end", end, *swept_->mesh);
  swept_->place(swept_->start, start);
  swept_->place(swept_->end, end);
  swept_->refit();
}

void DeformingMesh::move_to(std::span<const Vec3> end) {
  detail::deforming::require_frame("end", end, *swept_->mesh);
  swept_->start.swap(swept_->end);
  swept_->place(swept_->end, end);
  swept_->refit();
}

}  // namespace jounce::collision
