#include "walked_surface.hpp"

#include <numeric>

#include "../queries/leaves.hpp"
#include "swept_mesh.hpp"

namespace jounce::collision::detail::deforming {

WalkedSurface::WalkedSurface(const char* key, const Shape& shape)
    : key_(key),
      mesh_(mesh_to_deform(key, shape)),
      triangles_(mesh_->triangles),
      first_around_(mesh_->source_vertex_count + 1),
      around_(3 * triangles_.size()),
      neighbours_(around_.size()) {
  for (Triangle& corners : triangles_) {
    for (Index& corner : corners) {
      corner = mesh_->source_vertices[corner];
      ++first_around_[corner];
    }
  }
  // Each vertex's triangles are filled in from their end, which leaves this at their start.
  std::partial_sum(first_around_.begin(), first_around_.end(), first_around_.begin());
  for (Index index = 0; index < triangles_.size(); ++index) {
    const Triangle& corners = triangles_[index];
    for (Index k = 0; k < 3; ++k) {
      const Index slot = --first_around_[corners[k]];
      around_[slot] = index;
      neighbours_[slot] = corners[(k + 1) % 3];
    }
  }
}

void WalkedSurface::place(std::span<const Vec3> vertices, const Pose& X_QS) {
  require_vertex_count(key_, vertices, mesh_->source_vertex_count);
  vertices_ = vertices;
  turn_ = X_QS.orientation.toRotationMatrix();
  shift_ = X_QS.position;
}

TriangleCore WalkedSurface::corners(Index index) const {
  const auto [a, b, c] = triangles_[index];
  if (!(vertices_[a].squaredNorm() + vertices_[b].squaredNorm() + vertices_[c].squaredNorm() < 1e30)) {
    for (const Index corner : triangles_[index]) require_usable_vertex(key_, vertices_, corner);
  }
  return {{point(a), point(b), point(c)}};
}

collision::Feature WalkedSurface::feature(Index index, const Span& span) const {
  return queries::mesh_feature(*mesh_, index, span);
}

Index WalkedSurface::hop(Index vertex, const Vec3& target) const {
  const Vec3 local = turn_.transpose() * (target - shift_);
  Index best = vertex;
  double least = (vertices_[vertex] - local).squaredNorm();
  for (Index slot = first_around_[vertex]; slot < first_around_[vertex + 1]; ++slot) {
    const double squared = (vertices_[neighbours_[slot]] - local).squaredNorm();
    best = squared < least ? neighbours_[slot] : best;
    least = std::min(least, squared);
  }
  __builtin_prefetch(&neighbours_[first_around_[best]]);
  return best;
}

Index WalkedSurface::steepest(Index index, const Span& span, const Vec3& up, double noise) const {
  if (span.size > 2) return index;
  const Vec3 local = turn_.transpose() * up;
  const Index vertex = triangles_[index][span.ids[0]];
  const Index far_end = triangles_[index][span.ids[span.size - 1]];
  const Vec3& base = vertices_[vertex];
  Index best = index;
  double most = noise;
  const auto height = [&](Index corner) { return local.dot(vertices_[corner] - base); };
  for (const Index other : around(vertex)) {
    const auto [a, b, c] = triangles_[other];
    if (far_end != a && far_end != b && far_end != c) continue;
    const double rise = std::max({height(a), height(b), height(c)});
    best = rise > most ? other : best;
    most = std::max(most, rise);
  }
  return best;
}

}  // namespace jounce::collision::detail::deforming
