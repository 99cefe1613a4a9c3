#pragma once

#include <unordered_map>

#include "jounce/collision/detail/queries.hpp"

namespace jounce::collision::detail {

/// An object as it is in one frame.
struct PosedShape {
  Shape shape;
  Pose pose;
};

/// What a world remembers of a pair.
struct PairRecord {
  struct LastFree {
    std::array<PosedShape, 2> posed;
    bool is_measured = false;
    std::optional<Proximity> proximity = {};
  };

  std::array<Index, 2> objects{no_index, no_index};  ///< Ascending.
  std::uint64_t visited_frame = 0;
  bool is_tested = false;     ///< Since either object last changed.
  bool is_measured = false;   ///< Likewise; only then does `proximity` hold.
  double beyond = -infinity;  ///< They are known to be farther apart than this.
  WarmStart warm = {};
  std::unique_ptr<LastFree> last_free = {};
  std::unique_ptr<Proximity> proximity = {};
};

/// Records that are found by their pair or by either object, and added or dropped in constant time.
class PairTable {
 public:
  void resize(Index objects) { of_object_.resize(objects); }
  [[nodiscard]] std::size_t size() const { return by_key_.size(); }

  /// no_index if there is none.
  [[nodiscard]] Index find(Index a, Index b) const;
  Index find_or_add(Index a, Index b);
  /// The last in each list that held the pair takes its place.
  void drop(Index pair);

  PairRecord& operator[](Index pair) { return slots_[pair].record; }
  const PairRecord& operator[](Index pair) const { return slots_[pair].record; }
  [[nodiscard]] const std::vector<Index>& of(Index object) const { return of_object_[object]; }

  [[nodiscard]] const std::vector<Index>& colliding() const { return colliding_; }
  [[nodiscard]] bool is_colliding(Index pair) const { return slots_[pair].in_colliding != no_index; }
  void set_colliding(Index pair, bool colliding);

 private:
  struct Slot {
    Index in_colliding = no_index;
    std::array<Index, 2> in_objects{};  ///< Its place in each object's list.
    PairRecord record = {};
  };

  std::vector<Slot> slots_;
  std::vector<Index> free_;
  std::unordered_map<std::uint64_t, Index> by_key_;
  std::vector<std::vector<Index>> of_object_;
  std::vector<Index> colliding_;
};

}  // namespace jounce::collision::detail
