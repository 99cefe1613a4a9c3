// Orders the nodes by minimum degree (Tinney and Walker 1967), with one rule. The nodes that are eliminated
// form groups, and no group may be tied to more than one body that is still there, the world included. A
// constraint cannot feel the rigid motion of its whole group, so then a zero pivot means that it is truly
// redundant. Otherwise it could be locked only by the order, as if that body were fixed.
#include <algorithm>
#include <numeric>
#include <set>

#include "jounce/dynamics/detail/block_ldlt.hpp"

namespace jounce::detail {
namespace {

class MinimumDegree {
 public:
  MinimumDegree(Index bodies, const std::vector<std::vector<Index>>& bodies_of)
      : bodies_(bodies),
        bodies_of_(bodies_of),
        adjacent_(bodies + bodies_of.size()),
        ties_(bodies + 1),
        is_gone_(bodies + 1),
        waiting_(bodies + 1) {
    std::iota(ties_.begin(), ties_.end(), 0);
    for (Index constraint = 0; constraint < bodies_of.size(); ++constraint) {
      for (const Index body : bodies_of[constraint]) {
        if (body == world_body) continue;
        adjacent_[body].insert(bodies + constraint);
        adjacent_[bodies + constraint].insert(body);
      }
    }
    for (Index node = 0; node < adjacent_.size(); ++node) queue_.insert(key(node));
  }

  std::vector<Index> order() {
    std::vector<Index> order;
    while (!queue_.empty()) {
      const Index node = queue_.extract(queue_.begin()).value().second;
      if (node < bodies_) {
        release(node);
      } else if (!join_groups(node)) {
        continue;
      }
      order.push_back(node);
      fill_in(node);
    }
    return order;
  }

  /// Those that it had when it was eliminated.
  [[nodiscard]] const std::set<Index>& neighbours(Index node) const { return adjacent_[node]; }

 private:
  [[nodiscard]] std::pair<std::size_t, Index> key(Index node) const { return {adjacent_[node].size(), node}; }

  /// The body that a body's group is tied to, or one of its own if it floats. The last index is the world.
  Index tie_of(Index body) {
    body = std::min(body, bodies_);
    while (ties_[body] != body) body = ties_[body] = ties_[ties_[body]];
    return body;
  }

  void release(Index body) {
    is_gone_[body] = true;
    for (const Index node : waiting_[body]) {
      if (parked_.erase(node) > 0) queue_.insert(key(node));
    }
  }

  /// False if the constraint has to wait.
  bool join_groups(Index node) {
    const std::vector<Index>& bodies = bodies_of_[node - bodies_];
    std::set<Index> present;
    for (const Index body : bodies) {
      if (!is_gone_[tie_of(body)]) present.insert(tie_of(body));
    }
    if (present.size() > 1) {
      parked_.insert(node);
      for (const Index body : present) waiting_[body].push_back(node);
      return false;
    }
    const Index tie = present.empty() ? tie_of(bodies.front()) : *present.begin();
    for (const Index body : bodies) ties_[tie_of(body)] = tie;
    return true;
  }

  void fill_in(Index node) {
    for (const Index other : adjacent_[node]) {
      const bool is_queued = queue_.erase(key(other)) > 0;
      adjacent_[other].insert(adjacent_[node].begin(), adjacent_[node].end());
      adjacent_[other].erase(other);
      adjacent_[other].erase(node);
      if (is_queued) queue_.insert(key(other));
    }
  }

  Index bodies_;
  const std::vector<std::vector<Index>>& bodies_of_;
  std::vector<std::set<Index>> adjacent_;
  std::set<std::pair<std::size_t, Index>> queue_;
  std::vector<Index> ties_;
  std::vector<bool> is_gone_;
  std::set<Index> parked_;
  std::vector<std::vector<Index>> waiting_;  ///< For each body, the constraints that were parked for it.
};

}  // namespace

Elimination::Elimination(Index bodies, const std::vector<std::vector<Index>>& bodies_of)
    : body_count(bodies) {
  MinimumDegree graph(bodies, bodies_of);
  order = graph.order();
  rank.resize(order.size());
  for (Index place = 0; place < order.size(); ++place) rank[order[place]] = place;
  for (const Index node : order) {
    first_edge.push_back(count_of(neighbours));
    neighbours.insert(neighbours.end(), graph.neighbours(node).begin(), graph.neighbours(node).end());
    std::ranges::sort(std::span(neighbours).subspan(first_edge.back()), {},
                      [&](Index other) { return rank[other]; });
  }
  first_edge.push_back(count_of(neighbours));
}

Index Elimination::edge(Index earlier, Index later) const {
  Index found = first_edge[rank[earlier]];
  while (neighbours[found] != later) ++found;
  return found;
}

}  // namespace jounce::detail
