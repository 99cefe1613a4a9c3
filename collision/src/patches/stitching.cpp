#include "stitching.hpp"

#include <algorithm>

#include "descent.hpp"
#include "jounce/collision/detail/aabb_tree.hpp"

namespace jounce::collision::detail::bezier {
namespace {

// The surface is sampled at the quarters of each window, and may stray this much more between them.
constexpr double sampling_margin = 1.15;

class Stitcher {
 public:
  Stitcher(const Pieces& pieces, const std::vector<Grid>& grids) : pieces_(pieces), grids_(grids) {}

  Stitched run() {
    for (Index piece = 0; piece < grids_.size(); ++piece) add_vertices(piece);
    weld_borders();
    for (Index piece = 0; piece < grids_.size(); ++piece) {
      for (Index i = 0; i < grids_[piece].count(0); ++i) {
        for (Index j = 0; j < grids_[piece].count(1); ++j) add_window(piece, i, j);
      }
    }
    return std::move(result_);
  }

 private:
  std::vector<Vec3>& vertices() { return result_.tessellation.mesh.vertices; }

  Index add_vertex(Index piece, const Vec2& uv) {
    vertices().emplace_back(pieces_.all[piece].origin + pieces_.all[piece].point(uv));
    return count_of(vertices()) - 1;
  }

  void add_vertices(Index piece) {
    const Grid& grid = grids_[piece];
    firsts_.push_back(count_of(vertices()));
    for (Index i = 0; i <= grid.count(0); ++i) {
      for (Index j = 0; j <= grid.count(1); ++j) {
        const Index vertex = add_vertex(piece, {grid.lines(0)[i], grid.lines(1)[j]});
        welded_.push_back(vertex);
        if (i % grid.count(0) == 0 || j % grid.count(1) == 0) border_.push_back(vertex);
      }
    }
  }

  void weld_borders() {
    std::vector<Aabb> boxes;
    boxes.reserve(border_.size());
    for (const Index vertex : border_) boxes.push_back(Aabb{vertices()[vertex], vertices()[vertex]});
    tree_ = AabbTree(boxes);
    for (Index k = 0; k < border_.size(); ++k) {
      const Index vertex = border_[k];
      if (welded_[vertex] != vertex) continue;
      tree_.overlapping(boxes[k].grown(pieces_.weld()), [&](Index item) {
        const Index other = border_[item];
        if (other > vertex && welded_[other] == other) welded_[other] = vertex;
      });
    }
  }

  /// Adds to the outline the vertices of other pieces that lie on a side, between two of its own.
  void add_guests(const Piece& piece, const Vec2& from, const Vec2& to, Index end) {
    const Window side{from.cwiseMin(to), from.cwiseMax(to)};
    const Index start = outline_.back();
    if (start == end) return;
    piece.cut(side, net_);
    Aabb box;
    for (int k = 0; k < net_.size(); ++k) box.include(Vec3(piece.origin + unweighted(net_.points[k])));
    std::vector<std::pair<double, Index>> t_junctions;
    tree_.overlapping(box.grown(pieces_.weld()), [&](Index item) {
      const Index vertex = border_[item];
      if (welded_[vertex] != vertex) return;
      const LocalMinimum minimum = descend(piece, side, side.middle(), vertices()[vertex] - piece.origin);
      if (minimum.distance > pieces_.weld()) return;
      result_.gap = std::max(result_.gap, 2 * minimum.distance);
      if (vertex != start && vertex != end && minimum.holds < 2 && minimum.uv != from && minimum.uv != to)
        t_junctions.emplace_back((minimum.uv - from).norm(), vertex);
    });
    std::ranges::sort(t_junctions);
    for (const auto& junction : t_junctions) outline_.push_back(junction.second);
  }

  void add_triangle(Index piece, Index a, Index b, Index c) {
    if (a == b || b == c || c == a) return;
    result_.tessellation.mesh.triangles.push_back({a, b, c});
    result_.owners.push_back(piece);
    facets_.push_back({vertices()[a], vertices()[b], vertices()[c]});
  }

  void add_window(Index piece, Index i, Index j) {
    const Grid& grid = grids_[piece];
    const Piece& surface = pieces_.all[piece];
    const Window window = grid.window(i, j);
    constexpr std::array<std::array<Index, 2>, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    const auto vertex_at = [&](Index k) {
      return welded_[firsts_[piece] + (i + corners.at(k)[0]) * (grid.count(1) + 1) + j + corners.at(k)[1]];
    };
    const auto place_of = [&](Index k) { return window.at(Vec2(corners.at(k)[0], corners.at(k)[1])); };
    const std::array<bool, 4> is_border{j == 0, i + 1 == grid.count(0), j + 1 == grid.count(1), i == 0};
    outline_.clear();
    facets_.clear();
    for (Index k = 0; k < 4; ++k) {
      outline_.push_back(vertex_at(k));
      if (is_border.at(k)) add_guests(surface, place_of(k), place_of(k + 1), vertex_at(k + 1));
    }
    if (outline_.size() == 4) {
      const Index first = grid.is_cut_rising(i, j) ? 0 : 1;
      add_triangle(piece, outline_[first], outline_[first + 1], outline_[first + 2]);
      add_triangle(piece, outline_[first], outline_[first + 2], outline_[(first + 3) % 4]);
    } else {
      const Index hub = add_vertex(piece, window.middle());
      for (std::size_t k = 0; k < outline_.size(); ++k)
        add_triangle(piece, hub, outline_[k], outline_[(k + 1) % outline_.size()]);
    }
    if (facets_.empty()) {
      for (Index k = 0; k < 4; ++k)
        facets_.push_back({vertices()[vertex_at(k)], vertices()[vertex_at(k + 1)], vertices()[vertex_at(k)]});
    }
    double& deviation = result_.tessellation.deviation;
    for (int k = 0; k < 25; ++k) {
      const Vec3 point =
          surface.origin + surface.point(window.at(Eigen::Vector2i(k / 5, k % 5).cast<double>() / 4));
      deviation = std::max(deviation, sampling_margin * distance_to(facets_, point));
    }
  }

  const Pieces& pieces_;
  const std::vector<Grid>& grids_;
  Stitched result_;
  std::vector<Index> firsts_;  ///< Each piece's first vertex.
  std::vector<Index> welded_;  ///< The vertex that stands for each.
  std::vector<Index> border_;
  AabbTree tree_;  ///< Over `border_`.
  std::vector<Index> outline_;
  std::vector<Facet> facets_;
  Net net_;
};

}  // namespace

Stitched stitch(const Pieces& pieces, const std::vector<Grid>& grids) {
  return Stitcher(pieces, grids).run();
}

}  // namespace jounce::collision::detail::bezier
