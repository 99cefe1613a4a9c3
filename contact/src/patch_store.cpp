#include "jounce/contact/detail/patch_store.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jounce::detail {
namespace {

/// Small zones share out better, and large ones spill less. A multiple of four divides among few threads.
Index zone_count_for(Index bodies) {
  constexpr Index fewest_to_split = 256;
  return bodies < fewest_to_split ? 1 : 4 * static_cast<Index>(std::ceil(std::sqrt(bodies) / 28));
}

}  // namespace

PatchStore::PatchStore(std::vector<bool> moves)
    : moves_(std::move(moves)), zones_(zone_count_for(count_of(moves_))) {
  zone_size_ = count_of(moves_) / count_of(zones_) + 1;
  wrench_rows_ = unread_row(count_of(zones_));
}

Index PatchStore::wrench_row(Index zone, Index body) {
  if (!moves_[body]) return unread_row(zone);
  if (body / zone_size_ == zone) return body;
  const auto [known, is_new] = spill_rows_.try_emplace(std::uint64_t{zone} << 32U | body);
  if (is_new) {
    Index& next = zones_[zone].next_spill_row;
    if (next % rows_at_a_time == 0) next = std::exchange(wrench_rows_, wrench_rows_ + rows_at_a_time);
    known->second = next++;
    zones_[body / zone_size_].spills.push_back({body, known->second});
  }
  return known->second;
}

std::size_t PatchStore::spare_blocks() const {
  std::size_t spare = 0;
  for (const Zone& zone : zones_) {
    for (const Vacancies& known : zone.vacancies) spare += known.slots.size() / lanes;
  }
  return spare;
}

Index PatchStore::zone_of(Index body_a, Index body_b) const {
  return std::max(moves_[body_a] ? body_a : 0, moves_[body_b] ? body_b : 0) / zone_size_;
}

std::vector<Index>& PatchStore::vacancies(Index zone, const Layout& layout) {
  std::vector<Vacancies>& all = zones_[zone].vacancies;
  for (Vacancies& known : all) {
    if (known.layout == layout) return known.slots;
  }
  all.push_back({layout, {}});
  return all.back().slots;
}

void PatchStore::add_block(Index zone, const Layout& layout, Doubles& state) {
  zones_[zone].blocks.push_back(count_of(blocks_));
  blocks_.push_back(
      {.columns = columns_.size(), .anchors = state.size(), .notes = notes_.size(), .layout = layout});
  columns_.resize(columns_.size() + std::size_t{layout.columns()} * lanes);
  state.resize(state.size() + std::size_t{layout.anchor_columns()} * lanes);
  notes_.resize(notes_.size() + std::size_t{note::count} * lanes);
  patches_.resize(patches_.size() + lanes);
  std::vector<Index>& free = vacancies(zone, layout);
  for (Index i = 1; i <= lanes; ++i) {
    clear(slot_count() - i, zone, state);
    free.push_back(slot_count() - i);
  }
}

void PatchStore::clear(Index slot, Index zone, Doubles& state) {
  const Layout& shape = layout(slot);
  const Lane<double> numbers = columns(slot);
  for (Index i = 0; i < shape.columns(); ++i) numbers[i] = 0;
  for (Index i = 0; i < shape.samples; ++i) numbers[shape.sample(i) + column::offset] = unused_offset;
  for (Index i = 0; i < shape.anchor_columns(); ++i) anchors(slot, state.data())[i] = 0;
  for (Index i = 0; i < note::count; ++i) notes(slot)[i] = 0;
  patches_[slot] = {};
  blocks_[slot / lanes].sum_a[slot % lanes] = blocks_[slot / lanes].sum_b[slot % lanes] = unread_row(zone);
}

Index PatchStore::allocate(const Layout& layout, Index body_a, Index body_b, Doubles& state) {
  const Index zone = zone_of(body_a, body_b);
  if (vacancies(zone, layout).empty()) add_block(zone, layout, state);
  std::vector<Index>& free = vacancies(zone, layout);
  const Index slot = free.back();
  free.pop_back();
  Block& home = blocks_[slot / lanes];
  home.body_a[slot % lanes] = body_a;
  home.body_b[slot % lanes] = body_b;
  home.sum_a[slot % lanes] = wrench_row(zone, body_a);
  home.sum_b[slot % lanes] = wrench_row(zone, body_b);
  home.dormant = false;
  ++patch_count_;
  return slot;
}

void PatchStore::release(Index slot, Doubles& state) {
  const Index zone = zone_of(body_a(slot), body_b(slot));
  clear(slot, zone, state);
  vacancies(zone, layout(slot)).push_back(slot);
  --patch_count_;
}

const std::vector<Index>& PatchStore::pack(const std::vector<Index>& order, Doubles& state) {
  new_slots_.assign(slot_count(), no_index);
  if (blocks_.empty()) return new_slots_;
  PatchStore packed(moves_);
  packed.columns_.reserve(columns_.size());
  packed.notes_.reserve(notes_.size());
  packed.patches_.reserve(patches_.size());
  const Doubles old_state = state;
  state.resize(blocks_.front().anchors);
  for (const Index old : order) {
    const Layout& shape = layout(old);
    const Index slot = new_slots_[old] = packed.allocate(shape, body_a(old), body_b(old), state);
    packed.patches_[slot] = patches_[old];
    const Lane<double> from = columns(old);
    const Lane<double> to = packed.columns(slot);
    for (Index i = 0; i < shape.columns(); ++i) to[i] = from[i];
    for (Index i = 0; i < note::count; ++i) packed.notes(slot)[i] = notes(old)[i];
    for (Index i = 0; i < shape.anchor_columns(); ++i) {
      packed.anchors(slot, state.data())[i] = anchors(old, old_state.data())[i];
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
