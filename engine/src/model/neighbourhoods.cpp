#include <span>

#include "auto_stiffness.hpp"

namespace jounce::detail {

std::vector<Index> group_boxes(const std::vector<collision::detail::Aabb>& boxes) {
  struct Run {
    std::span<Index> items;
    int axis;
    int uncut_axes;
  };
  std::vector<Index> items;
  for (Index item = 0; item < boxes.size(); ++item) {
    if (boxes[item].low.x() <= boxes[item].high.x()) items.push_back(item);
  }
  std::vector<Index> groups(boxes.size());
  Index count = 0;
  for (std::vector<Run> open{{items, 0, 0}}; !open.empty();) {
    const Run run = open.back();
    open.pop_back();
    if (run.uncut_axes == 3 || run.items.size() < 2) {
      for (const Index item : run.items) groups[item] = count;
      ++count;
      continue;
    }
    std::ranges::sort(run.items, {}, [&](Index item) { return std::pair(boxes[item].low[run.axis], item); });
    double reached = -infinity;
    for (std::size_t first = 0, end = 1; end <= run.items.size(); ++end) {
      reached = std::max(reached, boxes[run.items[end - 1]].high[run.axis]);
      if (end < run.items.size() && boxes[run.items[end]].low[run.axis] <= reached) continue;
      open.push_back({run.items.subspan(first, end - first), (run.axis + 1) % 3,
                      end - first == run.items.size() ? run.uncut_axes + 1 : 1});
      first = end;
    }
  }
  return groups;
}

}  // namespace jounce::detail
