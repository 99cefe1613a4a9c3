// Optional: an island of touching bodies that has been still for a while is held as it is, forces and all,
// until something that moves comes to touch it.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "jounce/dynamics/detail/newton_euler.hpp"
#include "step.hpp"

namespace jounce::detail {
namespace {

// In the time that a body takes to fall through about its own thickness, and the speed that it gains so.
constexpr double quiet_speed = 1e-3;
constexpr double negligible_speed = 1e-6;
constexpr double quiet_time = 3;
/// Of gravity. A body that is slowly tipping over, or still rings, is not at rest.
constexpr double quiet_acceleration = 1e-3;

void mark_dormant_blocks(StateData& state) {
  ContactStore& store = state.contacts;
  for (Index block = 0; block < store.blocks().size(); ++block) {
    bool dormant = true;
    for (Index slot = block * lanes; slot < (block + 1) * lanes; ++slot) {
      const bool is_free = store.contact(slot).owner == no_index;
      dormant =
          dormant && (is_free || (state.is_still(store.body_a(slot)) && state.is_still(store.body_b(slot))));
    }
    store.set_dormant(block, dormant);
  }
}

/// Calls `visit(a, b)` for each live contact, joint, spring and belt between two bodies that are free or
/// driven.
template <class Visit>
void for_each_element(const StateData& state, const Visit& visit) {
  const ModelData& model = *state.model;
  const auto can_move = [&](Index body) {
    return body != world_body && (!model.is_fixed(body) || model.mechanism.drives_body(body));
  };
  const auto tie = [&](const auto& attachments) {
    Index first = no_index;
    for (const Attachment& attachment : attachments) {
      if (!can_move(attachment.body)) continue;
      if (first == no_index) first = attachment.body;
      visit(first, attachment.body);
    }
  };
  for (std::size_t i = 0; i < model.mechanism.joints.size(); ++i) {
    if (!state.mechanism.joints[i].broken) tie(model.mechanism.joints[i].ends);
  }
  for (const SpringData& spring : model.mechanism.springs) tie(spring.ends);
  for (const BeltData& belt : model.mechanism.belts) tie(belt.points);
  const ContactStore& store = state.contacts;
  for (Index slot = 0; slot < store.slot_count(); ++slot) {
    const Index a = store.body_a(slot);
    const Index b = store.body_b(slot);
    if (store.contact(slot).live > 0 && can_move(a) && can_move(b)) visit(a, b);
  }
}

Index root_of(std::vector<Index>& parents, Index body) {
  while (parents[body] != body) body = parents[body] = parents[parents[body]];
  return body;
}

/// Slow, and not getting faster.
bool is_quiet(StateData& state, Index body, double gravity) {
  const Collider& collider = state.model->collider(body);
  const auto pace = [&](const RigidState& row) {
    return row.velocity().norm() + row.spin().norm() * collider.size;
  };
  const double speed = pace(state.body(body)) / std::sqrt(gravity * collider.thickness);
  double& recent = state.sleepers[body].recent_speed;
  const bool gains = speed > std::max(recent, negligible_speed);
  recent = std::max(speed, 0.7 * std::min(recent, quiet_speed));
  const bool is_pushed = state.travel[body].load_push + state.travel[body].load_turn > 0;
  return !is_pushed && !gains && speed < quiet_speed &&
         pace(RigidState(state.rates.data(), body)) < quiet_acceleration * gravity;
}

void put_to_sleep(StateData& state, Index body, Index island) {
  const double energy = kinetic_energy(state.body(body), state.model->inverse_inertias[body]);
  state.ledger.taken_by_sleep += energy;
  state.ledger.kinetic -= energy;
  vector_at(&state.x[body * row::size + row::velocity]).setZero();
  vector_at(&state.x[body * row::size + row::spin]).setZero();
  state.sleepers[body].island = island;
}

}  // namespace

void wake(StateData& state, Index body) {
  const Index island = state.sleepers[body].island;
  state.sleepers[body].quiet_since = state.time;
  if (island == no_index) return;
  for (Sleeper& sleeper : state.sleepers) {
    if (sleeper.island == island) sleeper = {.quiet_since = state.time};
  }
  mark_dormant_blocks(state);
}

void wake_touched(StateData& state, Workspace& space) {
  bool woke = false;
  for_each_element(state, [&](Index a, Index b) {
    if (state.is_asleep(a) == state.is_asleep(b)) return;
    wake(state, state.is_asleep(a) ? a : b);
    woke = true;
  });
  if (woke) refresh_rates(state, space);
}

void let_sleep(StateData& state, Workspace& space) {
  const ModelData& model = *state.model;
  const double gravity = model.scenario.gravity.norm();
  if (gravity == 0 || state.time < state.next_sleep_check) return;
  state.next_sleep_check = state.time + 0.1 * quiet_time * std::sqrt(model.thinnest / gravity);

  std::vector<Index>& parents = space.indices;
  parents.resize(model.body_count());
  std::iota(parents.begin(), parents.end(), 0);
  for_each_element(state, [&](Index a, Index b) { parents[root_of(parents, a)] = root_of(parents, b); });
  std::vector<std::uint8_t>& restless = space.flags;
  restless.assign(model.body_count(), 0);
  for (const DrivenBody& driven : model.mechanism.driven) restless[root_of(parents, driven.body)] = 1;
  for (std::size_t i = 0; i < model.mechanism.belts.size(); ++i) {
    const std::optional<Pretensioner>& tensioner = model.scenario.belts[i].pretensioner;
    if (!tensioner || state.time > tensioner->time + tensioner->duration) continue;
    for (const Attachment& point : model.mechanism.belts[i].points) {
      if (point.body != world_body) restless[root_of(parents, point.body)] = 1;
    }
  }
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body) || state.is_asleep(body)) continue;
    double& quiet_since = state.sleepers[body].quiet_since;
    if (!is_quiet(state, body, gravity)) quiet_since = state.time;
    if (state.time - quiet_since < quiet_time * std::sqrt(model.thickness(body) / gravity))
      restless[root_of(parents, body)] = 1;
  }
  bool fell_asleep = false;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (state.is_still(body) || restless[root_of(parents, body)] != 0) continue;
    put_to_sleep(state, body, root_of(parents, body));
    fell_asleep = true;
  }
  if (!fell_asleep) return;
  pack_contacts(state, space);
  state.rates.resize(state.x.size());
  mark_dormant_blocks(state);
  refresh_rates(state, space);
}

}  // namespace jounce::detail
