#include "pair_table.hpp"

#include <algorithm>

namespace jounce::collision::detail {
namespace {

std::uint64_t object_pair_key(Index a, Index b) {
  return (std::uint64_t{std::min(a, b)} << 32U) | std::max(a, b);
}

}  // namespace

Index PairTable::find(Index a, Index b) const {
  const auto place = by_key_.find(object_pair_key(a, b));
  return place == by_key_.end() ? no_index : place->second;
}

Index PairTable::find_or_add(Index a, Index b) {
  if (free_.empty()) {
    slots_.emplace_back();
    free_.push_back(count_of(slots_) - 1);
  }
  const auto [place, is_new] = by_key_.try_emplace(object_pair_key(a, b), free_.back());
  const Index pair = place->second;
  if (!is_new) return pair;
  free_.pop_back();
  Slot& slot = slots_[pair];
  slot.record.objects = {std::min(a, b), std::max(a, b)};
  for (std::size_t side = 0; side < 2; ++side) {
    std::vector<Index>& list = of_object_[slot.record.objects[side]];
    slot.in_objects[side] = count_of(list);
    list.push_back(pair);
  }
  return pair;
}

void PairTable::drop(Index pair) {
  set_colliding(pair, false);
  Slot& slot = slots_[pair];
  for (std::size_t side = 0; side < 2; ++side) {
    const Index object = slot.record.objects[side];
    std::vector<Index>& list = of_object_[object];
    Slot& last = slots_[list.back()];
    last.in_objects[last.record.objects[0] == object ? 0 : 1] = slot.in_objects[side];
    list[slot.in_objects[side]] = list.back();
    list.pop_back();
  }
  by_key_.erase(object_pair_key(slot.record.objects[0], slot.record.objects[1]));
  slot = {};
  free_.push_back(pair);
}

void PairTable::set_colliding(Index pair, bool colliding) {
  if (colliding == is_colliding(pair)) return;
  Slot& slot = slots_[pair];
  if (colliding) {
    slot.in_colliding = count_of(colliding_);
    colliding_.push_back(pair);
    return;
  }
  slots_[colliding_.back()].in_colliding = slot.in_colliding;
  colliding_[slot.in_colliding] = colliding_.back();
  colliding_.pop_back();
  slot.in_colliding = no_index;
  slot.record.last_free.reset();
}

}  // namespace jounce::collision::detail
