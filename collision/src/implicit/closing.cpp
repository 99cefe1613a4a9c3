#include <algorithm>
#include <numeric>

#include "half_edge_mesh.hpp"

namespace jounce::collision::detail::implicit {
namespace {

/// The edges that have no twin yet, by the vertex that they start from.
class LooseEdges {
 public:
  explicit LooseEdges(const HalfEdgeMesh& boundary) : starts_(boundary.vertices.size() + 2) {
    const auto each = [&](const auto& visit) {
      for (Index edge = 0; edge < boundary.corners.size(); ++edge) {
        if (boundary.surfaces[edge / 3] != no_index) visit(edge, boundary.corners[edge].vertex);
      }
    };
    each([&](Index /*edge*/, Index vertex) { ++starts_[vertex + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    edges_.resize(starts_.back());
    each([&](Index edge, Index vertex) { edges_[starts_[vertex + 1]++] = edge; });
  }

  [[nodiscard]] const std::vector<Index>& all() const { return edges_; }

  template <class Wanted>
  [[nodiscard]] Index find(const HalfEdgeMesh& boundary, Index vertex, const Wanted& wanted) const {
    for (Index i = starts_[vertex]; i < starts_[vertex + 1]; ++i) {
      if (boundary.corners[edges_[i]].twin == no_index && wanted(edges_[i])) return edges_[i];
    }
    return no_index;
  }

 private:
  std::vector<Index> starts_;
  std::vector<Index> edges_;
};

void pair_edges(HalfEdgeMesh& boundary, const LooseEdges& loose) {
  for (const bool minds_sides : {true, false}) {
    for (const Index edge : loose.all()) {
      if (boundary.corners[edge].twin != no_index) continue;
      const Index twin = loose.find(boundary, boundary.head(edge), [&](Index other) {
        return boundary.head(other) == boundary.corners[edge].vertex &&
               (!minds_sides || boundary.sides[other / 3] == boundary.sides[edge / 3]);
      });
      if (twin != no_index) boundary.join(edge, twin);
    }
  }
}

/// Fills a hole with a fan round a duplicate of one of its vertices.
void fill_loop(HalfEdgeMesh& boundary, std::span<const Index> loop) {
  const Index hub = boundary.add_vertex(Vec3(boundary.point(loop[0])));
  const Index first = count_of(boundary.corners);
  for (const Index edge : loop) {
    const HalfEdgeMesh::Corner tail = boundary.corners[edge];
    const HalfEdgeMesh::Corner head = boundary.corners[HalfEdgeMesh::next(edge)];
    boundary.add_triangle(head, tail, {boundary.corners[loop[0]].normal, hub}, boundary.surfaces[edge / 3],
                          0);
    boundary.join(edge, count_of(boundary.corners) - 3);
  }
  for (Index i = 0; i < loop.size(); ++i)
    boundary.join(first + 3 * i + 2, first + 3 * ((i + 1) % count_of(loop)) + 1);
}

/// A surface that matters in one cell and not in the next cuts their shared edges on one side only. That
/// leaves slits with no area.
void fill_slits(HalfEdgeMesh& boundary, const LooseEdges& loose) {
  std::vector<Index> path;
  for (const Index start : loose.all()) {
    if (boundary.corners[start].twin != no_index) continue;
    // As many loose edges leave a vertex as reach it, so a path can only end by closing.
    for (path.assign(1, start); !path.empty();) {
      const Index end = boundary.head(path.back());
      const auto loop =
          std::ranges::find(path, end, [&](Index edge) { return boundary.corners[edge].vertex; });
      if (loop == path.end()) {
        path.push_back(loose.find(boundary, end, [](Index /*edge*/) { return true; }));
      } else {
        fill_loop(boundary, {loop, path.end()});
        path.erase(loop, path.end());
      }
    }
  }
}

/// Also numbers the vertices in the order of the triangles, which keeps neighbours near in memory.
void part_fans(HalfEdgeMesh& boundary) {
  std::vector<Vec3> vertices;
  std::vector<bool> is_done(boundary.corners.size());
  for (Index first = 0; first < boundary.corners.size(); ++first) {
    if (is_done[first] || boundary.surfaces[first / 3] == no_index) continue;
    vertices.push_back(boundary.point(first));
    for (Index corner = first; !is_done[corner]; corner = boundary.around(corner)) {
      is_done[corner] = true;
      boundary.corners[corner].vertex = count_of(vertices) - 1;
    }
  }
  boundary.vertices = std::move(vertices);
}

}  // namespace

void close_up(HalfEdgeMesh& boundary) {
  const LooseEdges loose(boundary);
  pair_edges(boundary, loose);
  fill_slits(boundary, loose);
  part_fans(boundary);
}

}  // namespace jounce::collision::detail::implicit
