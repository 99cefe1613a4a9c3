#include "jounce/collision/detail/sweep_and_prune.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace jounce::collision::detail {
namespace {

constexpr std::size_t queries_per_chunk = 16;
// A level takes boxes from half to twice its nominal size. The ranges of neighbouring levels overlap,
// so that boxes of like size share one level wherever they fall among the powers of two.
constexpr double level_range = 2.0;

bool bounded(const Aabb& box) { return std::isfinite(box.size().sum()); }

}  // namespace

std::size_t SweepAndPrune::CellHash::operator()(const Cell& cell) const noexcept {
  return static_cast<std::size_t>(cell[0]) * 0x9E3779B1U + static_cast<std::size_t>(cell[1]);
}

SweepAndPrune::SweepAndPrune(Index count, int axis) : axis_(axis), items_(count) {}

SweepAndPrune::Cell SweepAndPrune::cell_of(const Vec3& point, const Level& level) const {
  const auto along = [&](int offset) {
    constexpr double farthest = 1e15;
    const double place = point[(axis_ + offset) % 3] / level.strip_width;
    return static_cast<std::int64_t>(std::floor(std::clamp(place, -farthest, farthest)));
  };
  return {along(1), along(2)};
}

Index SweepAndPrune::level_for(double extent, Index current) {
  const auto suits = [&](const Level& level) {
    return extent <= level.strip_width && extent * square(level_range) >= level.strip_width;
  };
  if (current != no_index && suits(levels_[current])) return current;
  const int size_class = static_cast<int>(std::lround(std::log2(std::max(extent, 1e-30))));
  for (Index i = 0; i < levels_.size(); ++i) {
    if (suits(levels_[i]) || levels_[i].size_class == size_class) return i;
  }
  levels_.push_back({.size_class = size_class, .strip_width = std::ldexp(level_range, size_class)});
  return count_of(levels_) - 1;
}

Index SweepAndPrune::strip_for(const Aabb& box, Index current) {
  const Index level_index =
      level_for(box.size().maxCoeff(), current == no_index ? no_index : strips_[current].level);
  Level& level = levels_[level_index];
  level.largest = level.largest.cwiseMax(box.size());
  const Cell cell = cell_of(box.low, level);
  if (current != no_index && strips_[current].level == level_index && strips_[current].cell == cell) {
    return current;
  }
  const auto [place, is_new] = level.strip_at.try_emplace(cell, count_of(strips_));
  if (is_new) {
    level.strips.push_back(place->second);
    strips_.push_back({level_index, cell, {}});
  }
  return place->second;
}

std::size_t SweepAndPrune::position_in(const Strip& strip, Index item) const {
  auto entry = std::ranges::lower_bound(strip.entries, box(item).low[axis_], {},
                                        [&](const Entry& other) { return other.box.low[axis_]; });
  while (entry->item != item) ++entry;
  return static_cast<std::size_t>(entry - strip.entries.begin());
}

void SweepAndPrune::leave_strip(Index item) {
  if (items_[item].strip == no_index) return;
  Strip& strip = strips_[items_[item].strip];
  strip.entries.erase(strip.entries.begin() + static_cast<std::ptrdiff_t>(position_in(strip, item)));
  --levels_[strip.level].population;
}

void SweepAndPrune::set(Index item, const Aabb& box) {
  Item& state = items_[item];
  if (!state.moved) moved_.push_back(item);
  state.moved = true;
  if (state.strip == no_index) std::erase(unbounded_, item);

  // A box that is in no strip yet waits for the update.
  const Index target = bounded(box) && state.strip != no_index ? strip_for(box, state.strip) : no_index;
  if (target == no_index) {
    leave_strip(item);
    if (!bounded(box)) unbounded_.push_back(item);
  } else {
    std::vector<Entry>& entries = strips_[target].entries;
    std::size_t at = entries.size();
    if (target == state.strip) {
      at = position_in(strips_[target], item);
    } else {
      leave_strip(item);
      entries.emplace_back();
      ++levels_[strips_[target].level].population;
    }
    // One round of insertion sort: a small move passes few neighbours.
    const double key = box.low[axis_];
    for (; at > 0 && entries[at - 1].box.low[axis_] > key; --at) entries[at] = entries[at - 1];
    for (; at + 1 < entries.size() && entries[at + 1].box.low[axis_] < key; ++at)
      entries[at] = entries[at + 1];
    entries[at] = {box, item};
  }
  state.box = box;
  state.strip = target;
}

void SweepAndPrune::remove(Index item) {
  leave_strip(item);
  std::erase(unbounded_, item);
  if (items_[item].moved) std::erase(moved_, item);
  items_[item] = {};
}

void SweepAndPrune::consider(Index item, Index other, std::vector<Pair>& out) const {
  const bool found_by_other = items_[other].moved && other <= item;
  if (!found_by_other && !items_[item].before.overlaps(items_[other].before)) {
    out.emplace_back(std::min(item, other), std::max(item, other));
  }
}

void SweepAndPrune::sweep(const Strip& strip, double from, Index item, std::vector<Pair>& out) const {
  const Aabb own = box(item);
  auto entry = std::ranges::lower_bound(strip.entries, from, {},
                                        [&](const Entry& other) { return other.box.low[axis_]; });
  for (; entry != strip.entries.end() && entry->box.low[axis_] <= own.high[axis_]; ++entry) {
    if (own.overlaps(entry->box)) consider(item, entry->item, out);
  }
}

void SweepAndPrune::find_new_pairs(Index item, std::vector<Pair>& out) const {
  const Aabb& own = box(item);
  for (const Index other : unbounded_) {
    if (own.overlaps(box(other))) consider(item, other, out);
  }
  for (const Level& level : levels_) {
    if (level.population == 0) continue;
    // Slightly more than the largest box, lest rounding hide a neighbour that just touches.
    const Vec3 from = own.low - (1 + 1e-6) * level.largest;
    const Cell first = cell_of(from, level);
    const Cell last = cell_of(own.high, level);
    const double cells =
        static_cast<double>(last[0] - first[0] + 1) * static_cast<double>(last[1] - first[1] + 1);
    if (cells >= static_cast<double>(level.strips.size())) {
      for (const Index strip : level.strips) sweep(strips_[strip], from[axis_], item, out);
      continue;
    }
    for (std::int64_t u = first[0]; u <= last[0]; ++u) {
      for (std::int64_t v = first[1]; v <= last[1]; ++v) {
        const auto place = level.strip_at.find({u, v});
        if (place != level.strip_at.end()) sweep(strips_[place->second], from[axis_], item, out);
      }
    }
  }
}

const std::vector<SweepAndPrune::Pair>& SweepAndPrune::update(const jounce::detail::Workers& workers) {
  // New boxes go in together: one by one and in no order, each would pass half of its strip.
  std::map<Index, std::size_t> old_sizes;
  for (const Index item : moved_) {
    if (items_[item].strip != no_index || !bounded(box(item))) continue;
    const Index strip = items_[item].strip = strip_for(box(item), no_index);
    old_sizes.try_emplace(strip, strips_[strip].entries.size());
    strips_[strip].entries.push_back({box(item), item});
    ++levels_[strips_[strip].level].population;
  }
  for (const auto& [strip, old_size] : old_sizes) {
    std::vector<Entry>& entries = strips_[strip].entries;
    const auto low = [&](const Entry& entry) { return entry.box.low[axis_]; };
    const auto first_new = entries.begin() + static_cast<std::ptrdiff_t>(old_size);
    std::ranges::stable_sort(first_new, entries.end(), {}, low);
    std::ranges::inplace_merge(entries, first_new, {}, low);
  }

  const std::size_t chunks = jounce::detail::chunk_count(moved_.size(), queries_per_chunk);
  if (found_by_chunk_.size() < chunks) found_by_chunk_.resize(chunks);
  workers.parallel_for(moved_.size(), queries_per_chunk, [&](const jounce::detail::Chunk& chunk) {
    for (std::size_t i = chunk.begin; i < chunk.end; ++i)
      find_new_pairs(moved_[i], found_by_chunk_[chunk.index]);
  });
  found_.clear();
  for (std::size_t i = 0; i < chunks; ++i) {
    found_.insert(found_.end(), found_by_chunk_[i].begin(), found_by_chunk_[i].end());
    found_by_chunk_[i].clear();
  }
  for (const Index item : moved_) {
    items_[item].before = items_[item].box;
    items_[item].moved = false;
  }
  moved_.clear();
  return found_;
}

}  // namespace jounce::collision::detail
