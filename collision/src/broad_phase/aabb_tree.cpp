#include "jounce/collision/detail/aabb_tree.hpp"

#include <algorithm>
#include <numeric>

namespace jounce::collision::detail {

AabbTree::AabbTree(const std::vector<Aabb>& boxes) {
  if (boxes.empty()) return;
  std::vector<Index> items(boxes.size());
  std::iota(items.begin(), items.end(), 0);
  nodes_.reserve(2 * boxes.size() - 1);
  build(boxes, items);
}

void AabbTree::build(const std::vector<Aabb>& boxes, std::span<Index> items) {
  const std::size_t self = nodes_.size();
  nodes_.emplace_back();
  Aabb centres;
  for (const Index item : items) {
    nodes_[self].box.include(boxes[item]);
    centres.include(boxes[item].centre());
  }
  if (items.size() == 1) {
    nodes_[self].item = items[0];
  } else {
    Eigen::Index axis = 0;
    centres.size().maxCoeff(&axis);
    const std::size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](Index item) { return std::pair(boxes[item].centre()[axis], item); });
    build(boxes, items.first(half));
    build(boxes, items.subspan(half));
  }
  nodes_[self].after = count_of(nodes_);
}

}  // namespace jounce::collision::detail
