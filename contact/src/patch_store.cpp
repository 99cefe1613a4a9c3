#include "jounce/contact/detail/patch_store.hpp"

#include <algorithm>

namespace jounce::detail {

std::vector<Index>& PatchStore::vacancies(const Layout& layout) {
  for (Vacancies& known : vacancies_) {
    if (known.layout == layout) return known.slots;
  }
  vacancies_.push_back({layout, {}});
  return vacancies_.back().slots;
}

void PatchStore::add_block(const Layout& layout, Doubles& state) {
  blocks_.push_back({.columns = columns_.size(), .anchors = state.size(), .layout = layout});
  columns_.resize(columns_.size() + std::size_t{layout.columns()} * lanes);
  state.resize(state.size() + std::size_t{layout.anchor_columns()} * lanes);
  patches_.resize(patches_.size() + lanes);
  std::vector<Index>& free = vacancies(layout);
  for (Index i = 1; i <= lanes; ++i) {
    clear(slot_count() - i, state);
    free.push_back(slot_count() - i);
  }
}

void PatchStore::clear(Index slot, Doubles& state) {
  const Layout& shape = layout(slot);
  const Lane<double> numbers = columns(slot);
  for (Index i = 0; i < shape.columns(); ++i) numbers[i] = 0;
  for (Index i = 0; i < shape.samples; ++i) numbers[shape.sample(i) + column::offset] = unused_offset;
  for (Index i = 0; i < shape.anchor_columns(); ++i) anchors(slot, state.data())[i] = 0;
  patches_[slot] = {};
}

Index PatchStore::allocate(const Layout& layout, Index body_a, Index body_b, Doubles& state) {
  if (vacancies(layout).empty()) add_block(layout, state);
  std::vector<Index>& free = vacancies(layout);
  const Index slot = free.back();
  free.pop_back();
  Block& home = blocks_[slot / lanes];
  home.body_a[slot % lanes] = body_a;
  home.body_b[slot % lanes] = body_b;
  home.dormant = false;
  ++patch_count_;
  return slot;
}

void PatchStore::release(Index slot, Doubles& state) {
  clear(slot, state);
  vacancies(layout(slot)).push_back(slot);
  --patch_count_;
}

const std::vector<Index>& PatchStore::pack(const std::vector<Index>& order, Doubles& state) {
  new_slots_.assign(slot_count(), no_index);
  if (blocks_.empty()) return new_slots_;
  PatchStore packed;
  packed.columns_.reserve(columns_.size());
  packed.patches_.reserve(patches_.size());
  const Doubles old_state = state;
  state.resize(blocks_.front().anchors);
  for (const Vacancies& kind : vacancies_) {
    for (const Index old : order) {
      if (layout(old) != kind.layout) continue;
      const Index slot = new_slots_[old] = packed.allocate(kind.layout, body_a(old), body_b(old), state);
      packed.patches_[slot] = patches_[old];
      const Lane<double> from = columns(old);
      const Lane<double> to = packed.columns(slot);
      for (Index i = 0; i < kind.layout.columns(); ++i) to[i] = from[i];
      for (Index i = 0; i < kind.layout.anchor_columns(); ++i) {
        packed.anchors(slot, state.data())[i] = anchors(old, old_state.data())[i];
      }
    }
  }
  for (Patch& moved : packed.patches_) {
    if (moved.next != no_index) moved.next = new_slots_[moved.next];
  }
  packed.new_slots_ = std::move(new_slots_);
  *this = std::move(packed);
  return new_slots_;
}

}  // namespace jounce::detail
