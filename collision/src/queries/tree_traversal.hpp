// Simultaneous traversal of two bounding volume hierarchies.
#pragma once

#include <algorithm>

#include "../convex/support_maps.hpp"
#include "box_lanes.hpp"

namespace jounce::collision::detail::queries {

class Descent {
 public:
  Descent(const BoxTree& a, const BoxTree& b, const Relative& relative)
      : trees_{a, b},
        moves_{rows_of(relative.turn.transpose(), relative.to_b(Vec3::Zero())),
               rows_of(relative.turn, relative.shift)},
        slack_(1e-6 * (extent(a) + extent(b) + relative.shift.norm())) {}

  /// Calls `visit(triangle of A, triangle of B)` where the boxes may be within `reach`, until it returns
  /// true.
  template <class Visit>
  bool any_within(double reach, const Visit& visit) const {
    const auto most = static_cast<float>(reach + slack_);
    const auto rank = [most](const BoxPair& boxes) {
      return boxes.face_gap() > most || boxes.edge_gap() > most ? out_of_reach : boxes.squared_offset();
    };
    std::array<Pair, 2 * MeshTree::most_depth + 2> stack;
    std::size_t size = 0;
    if (const Pair top = roots(rank); top.rank < out_of_reach) stack[size++] = top;
    while (size > 0) {
      const Pair pair = stack[--size];
      if (are_leaves(pair)) {
        if (visit(node(pair, 0).triangle, node(pair, 1).triangle)) return true;
        continue;
      }
      const auto [first, second] = open(pair, rank);
      if (second.rank < out_of_reach) stack[size++] = second;
      if (first.rank < out_of_reach) stack[size++] = first;
    }
    return false;
  }

  /// The same, nearest boxes first, for a `reach` that the visits lower.
  template <class Visit>
  void nearest_first(const double& reach, const Visit& visit) const {
    dive(roots(distance_of), reach, visit);
  }

  /// Calls `opens(nodes, gap)` for each two nodes, nearer children first, and goes on below those for which
  /// it returns true. The gap is no more than the distance between the boxes.
  template <class Opens>
  void depth_first(const Opens& opens) const {
    const auto rank = [](const BoxPair& boxes) { return std::max(boxes.distance(), boxes.edge_gap()); };
    std::array<Pair, 2 * MeshTree::most_depth + 2> stack;
    stack[0] = roots(rank);
    for (std::size_t size = 1; size > 0;) {
      const Pair pair = stack[--size];
      if (!opens(pair.nodes, pair.rank - slack_) || are_leaves(pair)) continue;
      const auto [first, second] = open(pair, rank);
      stack[size++] = second;
      stack[size++] = first;
    }
  }

 private:
  struct Pair {
    float rank;
    std::array<Index, 2> nodes;
  };
  static constexpr float out_of_reach = std::numeric_limits<float>::infinity();
  static constexpr auto distance_of = [](const BoxPair& boxes) { return boxes.distance(); };

  static LaneRows rows_of(const Mat3& turn, const Vec3& shift) {
    const auto row = [&](int k) {
      return Lanes{static_cast<float>(turn(k, 0)), static_cast<float>(turn(k, 1)),
                   static_cast<float>(turn(k, 2)), static_cast<float>(shift[k])};
    };
    return {row(0), row(1), row(2)};
  }
  static double extent(const BoxTree& tree) { return tree.nodes->centre.norm() + tree.nodes->half.norm(); }

  [[nodiscard]] const MeshTree::Node& node(const Pair& pair, std::size_t side) const {
    return trees_[side].nodes[pair.nodes[side]];
  }
  [[nodiscard]] bool are_leaves(const Pair& pair) const {
    return node(pair, 0).is_leaf() && node(pair, 1).is_leaf();
  }

  template <class Rank>
  [[nodiscard]] Pair roots(const Rank& rank) const {
    return {rank(BoxPair(trees_[0], 0, trees_[1].transformed(0, moves_[1]))), {0, 0}};
  }

  /// Descends into the larger node, visiting the child of lower rank first.
  template <class Rank>
  [[nodiscard, gnu::flatten]] std::array<Pair, 2> open(const Pair& pair, const Rank& rank) const {
    const auto bulk = [&](std::size_t side) {
      return node(pair, side).is_leaf() ? -1 : node(pair, side).half.squaredNorm();
    };
    const bool opens_b = bulk(1) > bulk(0);
    const BoxTree& tree = trees_[opens_b ? 1 : 0];
    const Index opened = opens_b ? pair.nodes[1] : pair.nodes[0];
    const Index kept = opens_b ? pair.nodes[0] : pair.nodes[1];
    const LaneBox other = trees_[opens_b ? 0 : 1].transformed(kept, moves_[opens_b ? 0 : 1]);
    const Index left = opened + 1;
    const Index right = tree.nodes[opened].second;
    const float left_rank = rank(BoxPair(tree, left, other));
    const float right_rank = rank(BoxPair(tree, right, other));
    const bool swaps = right_rank < left_rank;
    const auto with = [&](float value, Index child) {
      return Pair{value, {opens_b ? kept : child, opens_b ? child : kept}};
    };
    return {with(std::min(left_rank, right_rank), swaps ? right : left),
            with(std::max(left_rank, right_rank), swaps ? left : right)};
  }

  /// Best-first search: follows the nearer child down to the leaves, which quickly lowers the reach, then
  /// resumes at the nearest deferred pair. Returns true as soon as a visit does.
  template <class Visit>
  bool dive(Pair pair, const double& reach, const Visit& visit) const {
    std::array<Pair, 256> heap;
    auto end = heap.begin();
    const auto farther = [](const Pair& one, const Pair& other) { return one.rank > other.rank; };
    const auto is_wanted = [&](const Pair& some) { return some.rank <= reach + slack_; };
    while (true) {
      while (is_wanted(pair) && !are_leaves(pair)) {
        const auto [first, second] = open(pair, distance_of);
        pair = first;
        if (!is_wanted(second)) continue;
        if (end != heap.end()) {
          *end++ = second;
          std::push_heap(heap.begin(), end, farther);
        } else {
          if (dive(first, reach, visit)) return true;
          pair = second;
        }
      }
      if (is_wanted(pair) && visit(node(pair, 0).triangle, node(pair, 1).triangle)) return true;
      if (end == heap.begin() || !is_wanted(heap.front())) return false;
      std::pop_heap(heap.begin(), end--, farther);
      pair = *end;
    }
  }

  std::array<BoxTree, 2> trees_;
  std::array<LaneRows, 2> moves_;  ///< From each tree's frame to the other's.
  double slack_;                   ///< Covers the rounding of the floats.
};

}  // namespace jounce::collision::detail::queries
