#include "walked_surface.hpp"

#include <numeric>

#include "../queries/leaves.hpp"
#include "swept_mesh.hpp"

namespace jounce::collision::detail::deforming {

WalkedSurface::WalkedSurface(const char* key, const Shape& shape)
    : key_(key),
      mesh_(mesh_to_deform(key, shape)),
      triangles_(mesh_->triangles),
      first_wedge_(mesh_->source_vertex_count + 1),
      wedges_(3 * triangles_.size()) {
  for (Triangle& corners : triangles_) {
    for (Index& corner : corners) {
      corner = mesh_->source_vertices[corner];
      ++first_wedge_[corner];
    }
  }
  // Each vertex's wedges are filled in from their end, which leaves this at their start.
  std::partial_sum(first_wedge_.begin(), first_wedge_.end(), first_wedge_.begin());
  for (Index index = 0; index < triangles_.size(); ++index) {
    const Triangle& corners = triangles_[index];
    for (Index k = 0; k < 3; ++k)
      wedges_[--first_wedge_[corners[k]]] = {index, {corners[(k + 1) % 3], corners[(k + 2) % 3]}};
  }
}

void WalkedSurface::place(std::span<const Vec3> vertices, const Pose& X_QS) {
  require_vertex_count(key_, vertices, mesh_->source_vertex_count);
  vertices_ = vertices;
  turn_ = X_QS.orientation.toRotationMatrix();
  shift_ = X_QS.position;
}

queries::TriangleCore WalkedSurface::corners(Index index) const {
  const auto [a, b, c] = triangles_[index];
  if (!(vertices_[a].squaredNorm() + vertices_[b].squaredNorm() + vertices_[c].squaredNorm() < 1e30)) {
    for (const Index corner : triangles_[index]) require_usable_vertex(key_, vertices_, corner);
  }
  return {{point(a), point(b), point(c)}};
}

collision::Feature WalkedSurface::feature(Index index, const queries::Span& span) const {
  return queries::mesh_feature(*mesh_, index, span);
}

Index WalkedSurface::hop(Index vertex, const Vec3& target) const {
  const Vec3 local = turn_.transpose() * (target - shift_);
  Index best = vertex;
  double least = (vertices_[vertex] - local).squaredNorm();
  for (const Wedge& wedge : around(vertex)) {
    const double squared = (vertices_[wedge.others[0]] - local).squaredNorm();
    best = squared < least ? wedge.others[0] : best;
    least = std::min(least, squared);
  }
  return best;
}

Index WalkedSurface::steepest(Index index, const queries::Span& span, const Vec3& up, double noise) const {
  if (span.size > 2) return index;
  const Vec3 local = turn_.transpose() * up;
  const Index vertex = triangles_[index][span.ids[0]];
  const Index far_end = triangles_[index][span.ids[span.size - 1]];
  const Vec3& base = vertices_[vertex];
  Index best = index;
  double most = noise;
  for (const Wedge& wedge : around(vertex)) {
    const auto [one, other] = wedge.others;
    if (far_end != vertex && far_end != one && far_end != other) continue;
    const double rise = std::max(local.dot(vertices_[one] - base), local.dot(vertices_[other] - base));
    best = rise > most ? wedge.triangle : best;
    most = std::max(most, rise);
  }
  return best;
}

}  // namespace jounce::collision::detail::deforming
