#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/core/detail/parallel.hpp"

namespace jounce::detail {
class StoredState;
}

namespace jounce::collision::detail {

/// Sweep-and-prune in strips. Boxes stay sorted along one axis from update to update, and only the
/// boxes that were set since the last update are touched.
///
/// One sorted axis alone makes a box meet a whole slab of a heap, so the other two axes are cut into
/// strips, each with its own order. Boxes of very different sizes get strips of different widths.
class SweepAndPrune {
 public:
  using Pair = std::pair<Index, Index>;

  SweepAndPrune() = default;
  /// `axis` is the one to sort along: best the one in which the boxes are spread widest.
  SweepAndPrune(Index count, int axis);

  /// Places or moves a box. It may be unbounded.
  void set(Index item, const Aabb& box);

  /// Makes room for more items.
  void grow(Index count) { items_.resize(count); }
  /// Takes a box out. If the item is set again, all of its pairs are new.
  void remove(Index item);

  /// The pairs that overlap now and did not at the last update, each once, lower item first.
  const std::vector<Pair>& update(const jounce::detail::Workers& workers);

  [[nodiscard]] const Aabb& box(Index item) const { return items_[item].box; }
  [[nodiscard]] bool overlap(Index a, Index b) const { return box(a).overlaps(box(b)); }

 private:
  friend class jounce::detail::StoredState;
  struct Item {
    Aabb box;
    Aabb before;  ///< At the last update.
    Index strip = no_index;
    bool moved = false;
  };
  struct Entry {
    Aabb box;
    Index item;
  };
  using Cell = std::array<std::int64_t, 2>;
  struct CellHash {
    std::size_t operator()(const Cell& cell) const noexcept;
  };
  struct Strip {
    Index level;
    Cell cell;
    std::vector<Entry> entries;  ///< By their low end on the axis.
  };
  struct Level {
    int size_class;
    double strip_width;
    Vec3 largest = Vec3::Zero();  ///< Of the boxes that it has held.
    Index population = 0;
    std::unordered_map<Cell, Index, CellHash> strip_at = {};
    std::vector<Index> strips = {};
  };

  Index strip_for(const Aabb& box, Index current);
  Index level_for(double extent, Index current);
  void leave_strip(Index item);
  [[nodiscard]] Cell cell_of(const Vec3& point, const Level& level) const;
  [[nodiscard]] std::size_t position_in(const Strip& strip, Index item) const;
  void find_new_pairs(Index item, std::vector<Pair>& out) const;
  void sweep(const Strip& strip, double from, Index item, std::vector<Pair>& out) const;
  void consider(Index item, Index other, std::vector<Pair>& out) const;

  int axis_ = 0;
  std::vector<Item> items_;
  std::vector<Level> levels_;
  std::vector<Strip> strips_;
  std::vector<Index> unbounded_;
  std::vector<Index> moved_;
  std::vector<std::vector<Pair>> found_by_chunk_;
  std::vector<Pair> found_;
};

}  // namespace jounce::collision::detail
