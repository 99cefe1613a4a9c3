// Pieces cut into cells that bend little, under a tree of boxes.
#pragma once

#include <algorithm>
#include <span>

#include "jounce/collision/detail/curved.hpp"
#include "splitting.hpp"

namespace jounce::collision::detail::bezier {

/// Points in it are measured from its piece's origin, but for the box's.
struct Cell {
  struct Sample {
    Vec2 uv;
    Vec3 point;
  };
  /// The points with `curvature . point < limit` are well short of one centre of curvature.
  struct Focus {
    Vec3 curvature;
    double limit = 0;
  };

  Index piece = 0;
  Window window;
  Mat3 to_box = Mat3::Identity();  ///< From the frame of the pieces' centre.
  Aabb box;
  std::array<Sample, 9> samples;
  std::vector<Focus> foci;
  bool is_even = false;  ///< It is smooth enough for its samples to represent it.

  /// Whether the distance from `target` is convex over the cell, so that a local minimum is the lowest.
  [[nodiscard]] bool has_one_minimum(const Vec3& target) const;
};

class Cells {
 public:
  /// `gap` is how far apart borders may be that count as one.
  Cells(Pieces pieces, bool is_solid, double gap);

  [[nodiscard]] const Pieces& pieces() const { return pieces_; }
  [[nodiscard]] const std::vector<Cell>& all() const { return cells_; }
  [[nodiscard]] const Piece& piece_of(const Cell& cell) const { return pieces_.all[cell.piece]; }
  [[nodiscard]] bool is_solid() const { return is_solid_; }
  [[nodiscard]] double gap() const { return gap_; }

  /// Calls `visit(cell)` for those that cost no more than `limit`, which it may lower; the cheaper branch
  /// first. `cost(box, to_box)` has a null turn for a box along the axes.
  template <class Cost, class Visit>
  void search(const Cost& cost, const double& limit, const Visit& visit) const {
    const auto cost_of = [&](Index node) {
      const Index cell = nodes_[node].cell;
      const double outer = cost(nodes_[node].box, nullptr);
      if (cell == no_index || outer > limit) return outer;
      return std::max(outer, cost(cells_[cell].box, &cells_[cell].to_box));
    };
    const auto open = [&](const auto& self, Index node, double price) -> void {
      if (price > limit || price == infinity) return;
      if (nodes_[node].cell != no_index) return visit(cells_[nodes_[node].cell]);
      const auto [near, far] = std::minmax({std::pair(cost_of(node + 1), node + 1),
                                            std::pair(cost_of(nodes_[node].second), nodes_[node].second)});
      self(self, near.second, near.first);
      self(self, far.second, far.first);
    };
    open(open, 0, cost_of(0));
  }

 private:
  /// Its first child follows it.
  struct Node {
    Aabb box;
    Index second = 0;
    Index cell = no_index;
  };

  void divide(Index piece, const Window& window, Net& net, std::vector<Aabb>& boxes);
  void build(const std::vector<Aabb>& boxes, std::span<Index> cells);

  Pieces pieces_;
  bool is_solid_;
  double gap_;
  std::vector<Cell> cells_;
  std::vector<Node> nodes_;
};

// These three are in the leaf's frame, as those of Curved are.
ClosestPoint closest_point(const Cells& cells, const Vec3& point);
std::optional<RayHit> first_hit(const Cells& cells, const Ray& ray);
Volume integrate(const Cells& cells);

}  // namespace jounce::collision::detail::bezier
