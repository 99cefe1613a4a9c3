#include <algorithm>
#include <numeric>

#include "skin.hpp"

namespace jounce::collision::detail::implicit {
namespace {

/// The edges that have no twin yet, by the vertex that they start from.
class LooseEdges {
 public:
  explicit LooseEdges(const Skin& skin) : starts_(skin.vertices.size() + 2) {
    const auto each = [&](const auto& visit) {
      for (Index edge = 0; edge < skin.corners.size(); ++edge) {
        if (skin.surfaces[edge / 3] != no_index) visit(edge, skin.corners[edge].vertex);
      }
    };
    each([&](Index /*edge*/, Index vertex) { ++starts_[vertex + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    edges_.resize(starts_.back());
    each([&](Index edge, Index vertex) { edges_[starts_[vertex + 1]++] = edge; });
  }

  [[nodiscard]] const std::vector<Index>& all() const { return edges_; }

  template <class Wanted>
  [[nodiscard]] Index find(const Skin& skin, Index vertex, const Wanted& wanted) const {
    for (Index i = starts_[vertex]; i < starts_[vertex + 1]; ++i) {
      if (skin.corners[edges_[i]].twin == no_index && wanted(edges_[i])) return edges_[i];
    }
    return no_index;
  }

 private:
  std::vector<Index> starts_;
  std::vector<Index> edges_;
};

void pair_edges(Skin& skin, const LooseEdges& loose) {
  for (const bool minds_sides : {true, false}) {
    for (const Index edge : loose.all()) {
      if (skin.corners[edge].twin != no_index) continue;
      const Index twin = loose.find(skin, skin.head(edge), [&](Index other) {
        return skin.head(other) == skin.corners[edge].vertex &&
               (!minds_sides || skin.sides[other / 3] == skin.sides[edge / 3]);
      });
      if (twin != no_index) skin.join(edge, twin);
    }
  }
}

/// With a fan round a second vertex at one of its own.
void fill_loop(Skin& skin, std::span<const Index> loop) {
  const Index hub = skin.add_vertex(Vec3(skin.point(loop[0])));
  const Index first = count_of(skin.corners);
  for (const Index edge : loop) {
    const Skin::Corner tail = skin.corners[edge];
    const Skin::Corner head = skin.corners[Skin::next(edge)];
    skin.add_triangle(head, tail, {skin.corners[loop[0]].normal, hub}, skin.surfaces[edge / 3], 0);
    skin.join(edge, count_of(skin.corners) - 3);
  }
  for (Index i = 0; i < loop.size(); ++i)
    skin.join(first + 3 * i + 2, first + 3 * ((i + 1) % count_of(loop)) + 1);
}

/// A surface that matters in one cell and not in the next cuts their shared edges on one side only. That
/// leaves slits with no area.
void fill_slits(Skin& skin, const LooseEdges& loose) {
  std::vector<Index> path;
  for (const Index start : loose.all()) {
    if (skin.corners[start].twin != no_index) continue;
    // As many loose edges leave a vertex as reach it, so a path can only end by closing.
    for (path.assign(1, start); !path.empty();) {
      const Index end = skin.head(path.back());
      const auto loop = std::ranges::find(path, end, [&](Index edge) { return skin.corners[edge].vertex; });
      if (loop == path.end()) {
        path.push_back(loose.find(skin, end, [](Index /*edge*/) { return true; }));
      } else {
        fill_loop(skin, {loop, path.end()});
        path.erase(loop, path.end());
      }
    }
  }
}

/// Also numbers the vertices in the order of the triangles, which keeps neighbours near in memory.
void part_fans(Skin& skin) {
  std::vector<Vec3> vertices;
  std::vector<bool> is_done(skin.corners.size());
  for (Index first = 0; first < skin.corners.size(); ++first) {
    if (is_done[first] || skin.surfaces[first / 3] == no_index) continue;
    vertices.push_back(skin.point(first));
    for (Index corner = first; !is_done[corner]; corner = skin.around(corner)) {
      is_done[corner] = true;
      skin.corners[corner].vertex = count_of(vertices) - 1;
    }
  }
  skin.vertices = std::move(vertices);
}

}  // namespace

void close_up(Skin& skin) {
  const LooseEdges loose(skin);
  pair_edges(skin, loose);
  fill_slits(skin, loose);
  part_fans(skin);
}

}  // namespace jounce::collision::detail::implicit
