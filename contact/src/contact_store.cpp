#include "jounce/contact/detail/contact_store.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jounce::detail {
namespace {

/// Small partitions balance the load better, and large ones need fewer ghost rows. A multiple of four divides
/// evenly among two or four threads.
Index partition_count_for(Index bodies) {
  constexpr Index fewest_to_split = 256;
  return bodies < fewest_to_split ? 1 : 4 * static_cast<Index>(std::ceil(std::sqrt(bodies) / 28));
}

}  // namespace

ContactStore::ContactStore(std::vector<bool> moves, Tyres tyres)
    : moves_(std::move(moves)), tyres_(std::move(tyres)), partitions_(partition_count_for(count_of(moves_))) {
  partition_size_ = count_of(moves_) / count_of(partitions_) + 1;
  wrench_rows_ = unread_row(count_of(partitions_));
}

Index ContactStore::wrench_row(Index partition, Index body) {
  if (!moves_[body]) return unread_row(partition);
  if (body / partition_size_ == partition) return body;
  const auto [known, is_new] = ghost_row_numbers_.try_emplace(std::uint64_t{partition} << 32U | body);
  if (is_new) {
    Index& next = partitions_[partition].next_ghost_row;
    if (next % rows_at_a_time == 0) next = std::exchange(wrench_rows_, wrench_rows_ + rows_at_a_time);
    known->second = next++;
    partitions_[body / partition_size_].ghost_rows.push_back({body, known->second});
  }
  return known->second;
}

std::size_t ContactStore::spare_blocks() const {
  std::size_t spare = 0;
  for (const Partition& partition : partitions_) {
    for (const Vacancies& known : partition.vacancies) spare += known.slots.size() / lanes;
  }
  return spare;
}

Index ContactStore::partition_of(Index body_a, Index body_b) const {
  return std::max(moves_[body_a] ? body_a : 0, moves_[body_b] ? body_b : 0) / partition_size_;
}

std::vector<Index>& ContactStore::vacancies(Index partition, const Layout& layout) {
  std::vector<Vacancies>& all = partitions_[partition].vacancies;
  for (Vacancies& known : all) {
    if (known.layout == layout) return known.slots;
  }
  all.push_back({layout, {}});
  return all.back().slots;
}

void ContactStore::add_block(Index partition, const Layout& layout, Doubles& state) {
  std::vector<Index>& own = partitions_[partition].blocks;
  own.insert(std::ranges::upper_bound(own, layout, {}, [&](Index i) { return blocks_[i].layout; }),
             count_of(blocks_));
  blocks_.push_back(
      {.columns = columns_.size(), .anchors = state.size(), .status = status_.size(), .layout = layout});
  columns_.resize(columns_.size() + std::size_t{layout.columns()} * lanes);
  state.resize(state.size() + std::size_t{layout.anchor_columns()} * lanes);
  status_.resize(status_.size() + std::size_t{status::count} * lanes);
  contacts_.resize(contacts_.size() + lanes);
  if (layout.crushes) crushed_.resize(contacts_.size());
  std::vector<Index>& free = vacancies(partition, layout);
  for (Index i = 1; i <= lanes; ++i) {
    clear(slot_count() - i, partition, state);
    free.push_back(slot_count() - i);
  }
}

void ContactStore::clear(Index slot, Index partition, Doubles& state) {
  const Layout& shape = layout(slot);
  const Lane<double> numbers = columns(slot);
  for (Index i = 0; i < shape.columns(); ++i) numbers[i] = 0;
  for (Index i = 0; i < shape.points; ++i) numbers[shape.point(i) + column::offset] = unused_offset;
  for (Index i = 0; i < shape.anchor_columns(); ++i) anchors(slot, state.data())[i] = 0;
  for (Index i = 0; i < status::count; ++i) status(slot)[i] = 0;
  contacts_[slot] = {};
  blocks_[slot / lanes].sum_a[slot % lanes] = blocks_[slot / lanes].sum_b[slot % lanes] =
      unread_row(partition);
}

Index ContactStore::allocate(const Layout& layout, Index body_a, Index body_b, Doubles& state) {
  const Index partition = partition_of(body_a, body_b);
  if (vacancies(partition, layout).empty()) add_block(partition, layout, state);
  std::vector<Index>& free = vacancies(partition, layout);
  const Index slot = free.back();
  free.pop_back();
  Block& home = blocks_[slot / lanes];
  home.body_a[slot % lanes] = body_a;
  home.body_b[slot % lanes] = body_b;
  home.sum_a[slot % lanes] = wrench_row(partition, body_a);
  home.sum_b[slot % lanes] = wrench_row(partition, body_b);
  home.dormant = false;
  ++contact_count_;
  return slot;
}

void ContactStore::release(Index slot, Doubles& state) {
  const Index partition = partition_of(body_a(slot), body_b(slot));
  clear(slot, partition, state);
  vacancies(partition, layout(slot)).push_back(slot);
  --contact_count_;
}

Index ContactStore::adopt(const ContactStore& other, Index its_slot, const Doubles& its_state, Index body_a,
                          Index body_b, Doubles& state) {
  const Layout& shape = other.layout(its_slot);
  const Index slot = allocate(shape, body_a, body_b, state);
  const auto copy = [](Lane<const double> from, Lane<double> to, Index count) {
    for (Index i = 0; i < count; ++i) to[i] = from[i];
  };
  contacts_[slot] = other.contacts_[its_slot];
  if (shape.crushes) crushed_[slot] = other.crushed_[its_slot];
  copy(other.columns(its_slot), columns(slot), shape.columns());
  copy(other.status(its_slot), status(slot), status::count);
  copy(other.anchors(its_slot, its_state.data()), anchors(slot, state.data()), shape.anchor_columns());
  return slot;
}

const std::vector<Index>& ContactStore::pack(const std::vector<Index>& order, Doubles& state) {
  new_slots_.assign(slot_count(), no_index);
  if (blocks_.empty()) return new_slots_;
  ContactStore packed(moves_, tyres_);
  packed.columns_.reserve(columns_.size());
  packed.status_.reserve(status_.size());
  packed.contacts_.reserve(contacts_.size());
  const Doubles old_state = state;
  state.resize(blocks_.front().anchors);
  for (const Index old : order)
    new_slots_[old] = packed.adopt(*this, old, old_state, body_a(old), body_b(old), state);
  for (Contact& moved : packed.contacts_) {
    if (moved.next != no_index) moved.next = new_slots_[moved.next];
  }
  packed.new_slots_ = std::move(new_slots_);
  *this = std::move(packed);
  return new_slots_;
}

}  // namespace jounce::detail
