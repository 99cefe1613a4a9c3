// Keeps the list of pairs and gives their contacts slots. Slots are handed out on one thread, in the order
// of the pairs, so the order of every later sum is the same on any number of threads.
#include <algorithm>
#include <utility>

#include "../stepping/step.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t pairs_per_chunk = 128;
/// New contacts are large, so only this many pairs have them at a time.
constexpr std::size_t pairs_per_wave = 1U << 16U;

/// The index of a free item, which is a new one if none is vacant.
template <class Item>
Index take_item(std::vector<Item>& items, std::vector<Index>& vacant) {
  if (vacant.empty()) {
    items.emplace_back();
    return count_of(items) - 1;
  }
  const Index index = vacant.back();
  vacant.pop_back();
  return index;
}

void add_pair(StateData& state, Index a, Index b) {
  const ModelData& model = *state.model;
  const bool swap = model.comes_first(b, a);
  Pair pair{swap ? b : a, swap ? a : b};
  if (model.collider(a).ball_radius == 0 || model.collider(b).ball_radius == 0) {
    pair.memory = take_item(state.pair_caches, state.free_caches);
    state.pair_caches[pair.memory].clearance = -infinity;
    if (!model.collider(pair.a).leaf_bodies.empty()) state.force_shares.resize(state.pair_caches.size());
  }
  const Index index = take_item(state.pairs, state.free_pairs);
  state.pairs[index] = pair;
}

void remove_pair(StateData& state, Index index) {
  if (state.pairs[index].memory != no_index) state.free_caches.push_back(state.pairs[index].memory);
  state.pairs[index] = {};
  state.free_pairs.push_back(index);
}

/// Calls `visit(body, twice the slot plus the side)` for the moving bodies of a contact.
template <class Visit>
void for_each_side(const StateData& state, Index slot, const Visit& visit) {
  for (const Index side : {0U, 1U}) {
    const Index body = state.contacts.body(slot, side);
    if (!state.model->is_fixed(body)) visit(body, 2 * slot + side);
  }
}

void element(StateData& state, Index slot) {
  for_each_side(state, slot, [&](Index body, Index side) { state.contacts_of[body].push_back(side); });
}

void release(StateData& state, Index slot) {
  for_each_side(state, slot, [&](Index body, Index side) {
    std::vector<Index>& sides = state.contacts_of[body];
    *std::ranges::find(sides, side) = sides.back();
    sides.pop_back();
    state.contacts_changed[body] = 1;
  });
  state.contacts.release(slot, state.x);
}

bool fits(const ContactStore& store, Index slot, const NewContact& new_contact) {
  const Layout& layout = store.layout(slot);
  return layout.form == new_contact.layout.form && layout.has_extras == new_contact.layout.has_extras &&
         layout.points >= new_contact.layout.points && layout.points <= 2 * new_contact.layout.points &&
         store.body_a(slot) == new_contact.body_a && store.body_b(slot) == new_contact.body_b;
}

/// Leaves the pair with one slot for each new contact, in order, keeping those that fit.
void assign_slots(StateData& state, Index index, std::span<const NewContact> new_contacts) {
  ContactStore& store = state.contacts;
  Index old = state.pairs[index].first_contact;
  Index last = no_index;
  const auto append = [&](Index slot) {
    (last == no_index ? state.pairs[index].first_contact : store.contact(last).next) = slot;
  };
  for (const NewContact& new_contact : new_contacts) {
    Index slot = old;
    if (old != no_index) old = store.contact(old).next;
    if (slot == no_index || !fits(store, slot, new_contact)) {
      if (slot != no_index) release(state, slot);
      slot = store.allocate(new_contact.layout, new_contact.body_a, new_contact.body_b, state.x);
      store.contact(slot).owner = index;
      element(state, slot);
      ++state.changes_since_packing;
    }
    append(slot);
    last = slot;
  }
  append(no_index);
  while (old != no_index) release(state, std::exchange(old, store.contact(old).next));
}

void write_contacts(StateData& state, const PairChange& change, NewContacts& new_contacts,
                    const TuningContext& context) {
  if (change.new_contact_count == 0) return;
  const Pair& pair = state.pairs[change.pair];
  Index slot = pair.first_contact;
  for (const NewContact& new_contact :
       std::span(new_contacts.contacts).subspan(change.first_new_contact, change.new_contact_count)) {
    write_contact(new_contact, new_contacts.springs_of(new_contact), context.laws[new_contact.memory.law],
                  slot, state.contacts, state.x.data());
    slot = state.contacts.contact(slot).next;
  }
  tune_pair(state.contacts, pair.first_contact, pair_thickness(*state.model, pair), context, state.x.data());
  state.mark_contacts_changed(pair.a);
  state.mark_contacts_changed(pair.b);
}

void check_pairs(StateData& state, const Chunk& chunk, double time, PairChunk& out) {
  out.new_contacts.clear();
  out.changes.clear();
  out.travel_rate = out.rebuilding_error = 0;
  out.largest_rebuild = {};
  // Few pairs are due, and which is hard to predict, so they are listed first without a branch.
  std::array<Index, pairs_per_chunk> recheck_at;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::size_t count = 0;
  for (auto index = static_cast<Index>(chunk.begin); index < chunk.end; ++index) {
    const Pair& pair = state.pairs[index];
    recheck_at[count] = index;
    count += pair.a != no_index && state.alerts[pair.a] + state.alerts[pair.b] >= pair.recheck_at ? 1 : 0;
  }
  for (const Index index : std::span(recheck_at).first(count)) {
    const Pair& pair = state.pairs[index];
    const double alert = state.alerts[pair.a] + state.alerts[pair.b];
    if (alert == infinity && !state.boxes.overlap(pair.a, pair.b)) {
      out.changes.push_back({index, 0, 0, true});
    } else if (state.travel[pair.a].ahead + state.travel[pair.b].ahead >= pair.recheck_at) {
      check_pair(state, index, time, out);
    }
  }
}

void update_wave(StateData& state, Workspace& space, std::size_t first) {
  const TuningContext context = tuning_context(state);
  space.pairs.run(space.workers, std::min(state.pairs.size() - first, pairs_per_wave), pairs_per_chunk,
                  [&](const Chunk& chunk, PairChunk& out) {
                    check_pairs(state, {chunk.index, first + chunk.begin, first + chunk.end},
                                context.lookahead.time, out);
                  });

  bool has_new_contacts = false;
  space.pairs.for_each([&](const PairChunk& chunk) {
    state.control.travel_rate = std::max(state.control.travel_rate, chunk.travel_rate);
    state.history.rebuilding_error += chunk.rebuilding_error;
    chunk.largest_rebuild.raise(state.history.largest_rebuild, state.time);
    has_new_contacts = has_new_contacts || !chunk.new_contacts.contacts.empty();
    for (const PairChange& change : chunk.changes) {
      assign_slots(
          state, change.pair,
          std::span(chunk.new_contacts.contacts).subspan(change.first_new_contact, change.new_contact_count));
      if (change.parted) remove_pair(state, change.pair);
    }
  });
  if (!has_new_contacts) return;
  space.workers.parallel_for(space.pairs.size(), 1, [&](const Chunk& chunk) {
    PairChunk& found = space.pairs[chunk.index];
    for (const PairChange& change : found.changes) write_contacts(state, change, found.new_contacts, context);
  });
}

/// Gaps in the blocks waste lanes, and slots far from their bodies' others waste the cache.
bool needs_packing(StateData& state) {
  const ContactStore& store = state.contacts;
  const std::size_t used = store.contact_count();
  const std::size_t spare = store.spare_blocks();
  // A packing costs about as much as a few steps, so a small waste must have lasted.
  state.wasted_blocks += spare;
  return 4 * spare > store.blocks().size() + 16 || state.wasted_blocks > 16 * store.blocks().size() ||
         (used > 2000 && state.changes_since_packing > used / 2) || store.ghost_row_count() > 2 * used + 256;
}

}  // namespace

void update_pairs(StateData& state, Workspace& space) {
  const LawTable& laws = state.model->laws;
  for (const auto& [a, b] : state.boxes.update(space.workers)) {
    if (!state.model->can_touch(a, b)) continue;
    if (laws.has_crush && laws.laws[laws.between(a, b)].crush) {
      add_crush_pair(state, a, b);
    } else {
      add_pair(state, a, b);
    }
  }
  state.control.travel_rate = 0;
  for (std::size_t first = 0; first < state.pairs.size(); first += pairs_per_wave)
    update_wave(state, space, first);
  if (laws.has_crush) update_crush(state);
  if (needs_packing(state)) pack_contacts(state, space);
}

void pack_contacts(StateData& state, Workspace& space) {
  std::vector<Index>& order = space.indices;
  order.clear();
  // Sleeping bodies' contacts go together, so that whole blocks can be left out.
  for (const bool asleep : {false, true}) {
    for (Index body = 0; body < state.contacts_of.size(); ++body) {
      if (state.is_asleep(body) != asleep) continue;
      for (const Index side : state.contacts_of[body]) {
        const Index slot = side / 2;
        const Index other = state.contacts.body(slot, 1 - side % 2);
        if (other < body || state.model->is_fixed(other)) order.push_back(slot);
      }
    }
  }
  const std::vector<Index>& new_slots = state.contacts.pack(order, state.x);
  for (Pair& pair : state.pairs) {
    if (pair.first_contact != no_index) pair.first_contact = new_slots[pair.first_contact];
  }
  for (std::vector<Index>& sides : state.contacts_of) {
    for (Index& side : sides) side = 2 * new_slots[side / 2] + side % 2;
  }
  state.changes_since_packing = 0;
  state.wasted_blocks = 0;
}

}  // namespace jounce::detail
