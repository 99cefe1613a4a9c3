// Keeps the list of pairs and gives their contacts slots. Slots are handed out on one thread, in the order
// of the pairs, so the order of every later sum is the same on any number of threads.
#include <algorithm>
#include <bit>
#include <utility>

#include "detection.hpp"
#include "jounce/core/detail/prefetch.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t pairs_per_chunk = 128;
constexpr std::size_t pairs_per_word = 64;
/// New contacts are large, so only this many pairs have them at a time.
constexpr std::size_t pairs_per_wave = 1U << 16U;

/// The index of a free item, which is a new one if none is vacant.
template <class Item>
Index take_item(AlignedVector<Item>& items, std::vector<Index>& vacant) {
  if (vacant.empty()) {
    items.emplace_back();
    return count_of(items) - 1;
  }
  const Index index = vacant.back();
  vacant.pop_back();
  return index;
}

void add_pair(const DetectionStage& stage, Index a, Index b) {
  const IslandModel& model = stage.model;
  const bool swap = model.comes_first(b, a);
  Pair pair{swap ? b : a, swap ? a : b};
  const bool crushes = model.whole.laws.has_crush && model.whole.laws.laws[model.law_between(a, b)].crush;
  if (model.collider(a).ball_radius == 0 || model.collider(b).ball_radius == 0 || crushes) {
    pair.cache = take_item(stage.detection.pair_caches, stage.detection.free_caches);
    stage.detection.pair_caches[pair.cache] = {};
    if (!model.collider(pair.a).leaf_bodies.empty())
      stage.detection.force_shares.resize(stage.detection.pair_caches.size());
    if (model.collider(a).geometry().has_mesh() || model.collider(b).geometry().has_mesh())
      stage.detection.near_nodes.resize(stage.detection.pair_caches.size());
  }
  if (crushes) {
    CrushState& crush = stage.crush;
    const auto awaited = std::ranges::find(crush.awaited, std::array{pair.a, pair.b}, &CrushPair::bodies);
    crush.pairs.resize(stage.detection.pair_caches.size());
    crush.pairs[pair.cache] = awaited != crush.awaited.end() ? *awaited : crush_pair(model, pair.a, pair.b);
  }
  const Index index = take_item(stage.detection.pairs, stage.detection.free_pairs);
  stage.detection.pairs[index] = pair;
  const auto own =
      std::ranges::equal_range(stage.detection.awaited_preloads, std::pair(pair.a, pair.b), {},
                               [](const Preload& preload) { return std::pair(preload.a, preload.b); });
  if (!own.empty()) stage.detection.give_preload(index) = own.front();
}

void remove_pair(const DetectionStage& stage, Index index) {
  const Index cache = stage.detection.pairs[index].cache;
  if (cache != no_index) stage.detection.free_caches.push_back(cache);
  if (cache < stage.detection.near_nodes.size()) stage.detection.near_nodes[cache] = {};
  if (cache < stage.crush.pairs.size()) stage.crush.pairs[cache] = {};
  if (Preload* preload = stage.detection.preload(index)) {
    preload->release();
    stage.detection.preload_of[index] = no_index;
  }
  stage.detection.pairs[index] = {};
  stage.detection.free_pairs.push_back(index);
}

/// Calls `visit(body, 2 * slot + side)` for the moving bodies of a contact.
template <class Visit>
void for_each_side(const DetectionStage& stage, Index slot, const Visit& visit) {
  for (const Index side : {0U, 1U}) {
    const Index body = stage.contacts.store.body(slot, side);
    if (!stage.model.is_fixed(body)) visit(body, 2 * slot + side);
  }
}

void release(const DetectionStage& stage, Index slot) {
  for_each_side(stage, slot, [&](Index body, Index side) {
    std::vector<Index>& sides = stage.contacts.of_body[body];
    *std::ranges::find(sides, side) = sides.back();
    sides.pop_back();
    stage.contacts.changed[body] = 1;
  });
  stage.contacts.store.release(slot, stage.rows.x);
}

bool fits(const ContactStore& store, Index slot, const NewContact& new_contact) {
  const Layout& layout = store.layout(slot);
  return layout.form == new_contact.layout.form && layout.has_extras == new_contact.layout.has_extras &&
         layout.points >= new_contact.layout.points && layout.points <= 2 * new_contact.layout.points &&
         store.body_a(slot) == new_contact.body_a && store.body_b(slot) == new_contact.body_b;
}

/// Where a pair's list names the contact after the slot `last`.
Index& link_after(const DetectionStage& stage, Index pair, Index last) {
  return last == no_index ? stage.detection.pairs[pair].first_contact
                          : stage.contacts.store.contact(last).next;
}

/// Leaves the pair with one slot for each new contact, in order, keeping those that fit.
void assign_slots(const DetectionStage& stage, Index index, std::span<const NewContact> new_contacts) {
  ContactStore& store = stage.contacts.store;
  Index old = stage.detection.pairs[index].first_contact;
  Index last = no_index;
  for (const NewContact& new_contact : new_contacts) {
    Index slot = old;
    if (old != no_index) old = store.contact(old).next;
    if (slot != no_index && fits(store, slot, new_contact)) {
      link_after(stage, index, last) = slot;
    } else {
      if (slot != no_index) release(stage, slot);
      slot = store.allocate(new_contact.layout, new_contact.body_a, new_contact.body_b, stage.rows.x);
      attach_contact(stage, index, last, slot);
    }
    last = slot;
  }
  link_after(stage, index, last) = no_index;
  while (old != no_index) release(stage, std::exchange(old, store.contact(old).next));
}

void write_contacts(const DetectionStage& stage, const PairChange& change, NewContacts& new_contacts,
                    const TuningContext& context) {
  if (change.new_contact_count == 0) return;
  const Pair& pair = stage.detection.pairs[change.pair];
  Index slot = pair.first_contact;
  for (const NewContact& new_contact :
       std::span(new_contacts.contacts).subspan(change.first_new_contact, change.new_contact_count)) {
    write_contact(new_contact, new_contacts.springs_of(new_contact), context.laws[new_contact.memory.law],
                  slot, stage.contacts.store, stage.rows.x.data());
    if (new_contact.layout.conveys)
      write_surface_velocities(stage.model.surface_velocities, slot, stage.contacts.store);
    slot = stage.contacts.store.contact(slot).next;
  }
  tune_pair(stage.contacts.store, pair.first_contact, pair_thickness(stage.model, pair), context,
            stage.rows.x.data());
  stage.contacts.mark_changed(pair.a);
  stage.contacts.mark_changed(pair.b);
}

/// A bit for each pair that may have used up its gap. Few have, and which is hard to predict. In a large
/// scene the pairs have left the cache since the last step.
std::uint64_t due_among(std::span<const Pair> pairs, const double* reach) {
  std::uint64_t due = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Pair& pair = pairs[i];
    __builtin_prefetch(&pair + pairs_per_chunk);
    if (pair.a != no_index) due |= std::uint64_t{reach[pair.a] + reach[pair.b] >= pair.recheck_at} << i;
  }
  return due;
}

void check_pairs(const DetectionStage& stage, const Chunk& chunk, double time, double horizon,
                 PairChunk& out) {
  out.new_contacts.clear();
  out.changes.clear();
  out.crushed.clear();
  out.travel_rate = 0;
  out.rebuild_error = {};
  const Detection& detection = stage.detection;
  for (std::size_t first = chunk.begin; first < chunk.end; first += pairs_per_word) {
    const auto pairs = std::span(detection.pairs).subspan(first, std::min(pairs_per_word, chunk.end - first));
    std::uint64_t due = due_among(pairs, detection.reach.data());
    for (std::uint64_t rest = due; rest != 0; rest &= rest - 1) {
      if (const Index cache = pairs[std::countr_zero(rest)].cache; cache != no_index)
        prefetch(detection.pair_caches[cache]);
    }
    for (; due != 0; due &= due - 1) {
      const auto index = static_cast<Index>(first + std::countr_zero(due));
      const Pair& pair = detection.pairs[index];
      const bool has_new_box = detection.reach[pair.a] + detection.reach[pair.b] == infinity;
      if (has_new_box && !detection.boxes.overlap(pair.a, pair.b)) {
        out.changes.push_back({index, 0, 0, true});
      } else if (!has_new_box ||
                 detection.motion[pair.a].ahead + detection.motion[pair.b].ahead >= pair.recheck_at) {
        check_pair(stage, index, time, horizon, out);
      }
    }
  }
}

void update_wave(const DetectionStage& stage, const TuningContext& context, double horizon, std::size_t first,
                 RebuildError& error) {
  stage.scratch.pairs.run(stage.workers, std::min(stage.detection.pairs.size() - first, pairs_per_wave),
                          pairs_per_chunk, [&](const Chunk& chunk, PairChunk& out) {
                            check_pairs(stage, {chunk.index, first + chunk.begin, first + chunk.end},
                                        context.lookahead.time, horizon, out);
                          });

  bool has_new_contacts = false;
  stage.scratch.pairs.for_each([&](PairChunk& chunk) {
    std::ranges::move(chunk.crushed, std::back_inserter(stage.scratch.crushed));
    stage.detection.travel_rate = std::max(stage.detection.travel_rate, chunk.travel_rate);
    error.sum += chunk.rebuild_error.sum;
    error.largest.offer(chunk.rebuild_error.largest);
    has_new_contacts = has_new_contacts || !chunk.new_contacts.contacts.empty();
    for (const PairChange& change : chunk.changes) {
      assign_slots(
          stage, change.pair,
          std::span(chunk.new_contacts.contacts).subspan(change.first_new_contact, change.new_contact_count));
      if (change.new_contact_count > 0 && has_unlike_stiffness(stage, stage.detection.pairs[change.pair]))
        stage.scratch.unlike_pairs.push_back(change.pair);
      if (change.parted) remove_pair(stage, change.pair);
    }
  });
  if (!has_new_contacts) return;
  stage.workers.parallel_for(stage.scratch.pairs.size(), 1, [&](const Chunk& chunk) {
    PairChunk& found = stage.scratch.pairs[chunk.index];
    for (const PairChange& change : found.changes) write_contacts(stage, change, found.new_contacts, context);
  });
}

}  // namespace

void attach_contact(const DetectionStage& stage, Index pair, Index last, Index slot) {
  ContactStore& store = stage.contacts.store;
  store.contact(slot).pair = pair;
  store.contact(slot).next = no_index;
  link_after(stage, pair, last) = slot;
  for_each_side(stage, slot, [&](Index body, Index side) { stage.contacts.of_body[body].push_back(side); });
  ++stage.contacts.changes_since_packing;
}

void find_new_pairs(const DetectionStage& stage) {
  for (const auto& [a, b] : stage.detection.boxes.update(stage.workers)) {
    if (stage.model.can_touch(a, b)) add_pair(stage, a, b);
  }
  stage.detection.awaited_preloads = std::vector<Preload>();
  stage.crush.awaited.clear();
}

RebuildError update_pairs(const DetectionStage& stage, const TuningContext& tuning, double horizon) {
  find_new_pairs(stage);
  stage.scratch.crushed.clear();
  RebuildError error;
  stage.scratch.unlike_pairs.clear();
  for (std::size_t first = 0; first < stage.detection.pairs.size(); first += pairs_per_wave)
    update_wave(stage, tuning, horizon, first, error);
  if (!stage.crush.pairs.empty()) settle_crushed_pairs(stage);
  return error;
}

// Gaps in the blocks waste lanes, and a body's contacts that lie far apart waste the cache.
bool needs_packing(ContactSet& contacts) {
  const ContactStore& store = contacts.store;
  const std::size_t used = store.contact_count();
  const std::size_t spare = store.spare_blocks();
  // Packing costs about as much as a few steps, so a small waste triggers it only once it has lasted.
  contacts.wasted_blocks += spare;
  return 4 * spare > store.blocks().size() + 16 || contacts.wasted_blocks > 16 * store.blocks().size() ||
         (used > 2000 && contacts.changes_since_packing > used / 2) ||
         store.ghost_row_count() > 2 * used + 256;
}

void pack_contacts(const DetectionStage& stage, const std::function<bool(Index)>& is_asleep) {
  std::vector<Index>& order = stage.scratch.order;
  order.clear();
  for (const bool asleep : {false, true}) {
    for (Index body = 0; body < stage.contacts.of_body.size(); ++body) {
      if (is_asleep(body) != asleep) continue;
      for (const Index side : stage.contacts.of_body[body]) {
        const Index slot = side / 2;
        const Index other = stage.contacts.store.body(slot, 1 - side % 2);
        if (other < body || stage.model.is_fixed(other)) order.push_back(slot);
      }
    }
  }
  const std::vector<Index>& new_slots = stage.contacts.store.pack(order, stage.rows.x);
  for (Pair& pair : stage.detection.pairs) {
    if (pair.first_contact != no_index) pair.first_contact = new_slots[pair.first_contact];
  }
  for (std::vector<Index>& sides : stage.contacts.of_body) {
    for (Index& side : sides) side = 2 * new_slots[side / 2] + side % 2;
  }
  stage.contacts.changes_since_packing = 0;
  stage.contacts.wasted_blocks = 0;
}

}  // namespace jounce::detail
