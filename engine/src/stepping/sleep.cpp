#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>

#include "forces.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"
#include "sleep.hpp"
#include "step.hpp"

namespace jounce::detail {
namespace {

// Speeds are in units of sqrt(g thickness), and the time in units of sqrt(thickness / g).
constexpr double quiet_speed = 1e-3;
constexpr double negligible_speed = 1e-6;
constexpr double quiet_time = 3;
/// A fraction of g. A body that is slowly tipping over, or still rings, is not at rest.
constexpr double quiet_acceleration = 1e-3;

bool is_still(const IslandModel& model, const SleepState& sleep, Index body) {
  return model.is_fixed(body) ? !model.mechanism.drives_body(body) : sleep.is_asleep(body);
}

/// Calls `visit(a, b)` for each live contact, joint, spring and belt between two bodies that are free or
/// driven.
template <class Visit>
void for_each_connection(const IslandModel& model, const Island& island, const Visit& visit) {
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
    if (!island.mechanism.joints[i].broken) tie(model.mechanism.joints[i].ends);
  }
  for (const Assembly& assembly : model.mechanism.assemblies) {
    for (const Index body : assembly.bodies) visit(assembly.bodies.front(), body);
  }
  for (const SpringData& spring : model.mechanism.springs) tie(spring.ends);
  for (const BeltData& belt : model.mechanism.belts) tie(belt.points);
  const ContactStore& store = island.contacts.store;
  for (Index slot = 0; slot < store.slot_count(); ++slot) {
    const Index a = store.body_a(slot);
    const Index b = store.body_b(slot);
    if (store.contact(slot).live > 0 && can_move(a) && can_move(b)) visit(a, b);
  }
}

/// Whether the body is slow and not getting faster.
bool is_quiet(const IslandModel& model, Island& island, Index body, double gravity) {
  const Collider& collider = model.collider(body);
  const auto pace = [&](const RigidState& row) {
    return row.velocity().norm() + row.spin().norm() * collider.size;
  };
  const double speed = pace(island.rows.body(body)) / std::sqrt(gravity * collider.thickness);
  double& recent = island.sleep.bodies[body].recent_speed;
  const bool gains = speed > std::max(recent, negligible_speed);
  recent = std::max(speed, 0.7 * std::min(recent, quiet_speed));
  const bool is_pushed =
      island.detection.motion[body].load_push + island.detection.motion[body].load_turn > 0;
  return !is_pushed && !gains && speed < quiet_speed &&
         pace(RigidState(island.rows.rates.data(), body)) < quiet_acceleration * gravity;
}

void put_to_sleep(const IslandModel& model, Island& island, Index body, Index group) {
  const double energy = kinetic_energy(island.rows.body(body), model.inverse_inertias[body]);
  island.ledger.taken_by_sleep += energy;
  island.ledger.kinetic -= energy;
  vector_at(&island.rows.x[body * row::size + row::velocity]).setZero();
  vector_at(&island.rows.x[body * row::size + row::spin]).setZero();
  island.sleep.bodies[body].group = group;
}

void wake_touched(const IslandModel& model, Island& island, Workspace& space) {
  bool woke = false;
  for_each_connection(model, island, [&](Index a, Index b) {
    if (island.sleep.is_asleep(a) == island.sleep.is_asleep(b)) return;
    wake(model, island, island.sleep.is_asleep(a) ? a : b);
    woke = true;
  });
  if (woke) refresh_rates(model, island, space);
}

/// A surface velocity does work even on a body that is held still.
bool is_conveyed(const IslandModel& model, const ContactSet& contacts, Index body) {
  return !model.surface_velocities.empty() && std::ranges::any_of(contacts.of_body[body], [&](Index side) {
    return contacts.store.layout(side / 2).conveys && contacts.store.contact(side / 2).live > 0;
  });
}

void let_sleep(const IslandModel& model, Island& island, Workspace& space) {
  const double gravity = model.scenario.gravity.norm();
  if (gravity == 0 || !model.scenario.airbags.empty() || island.rows.time < island.sleep.next_check) return;
  island.sleep.next_check = island.rows.time + 0.1 * quiet_time * std::sqrt(model.thinnest / gravity);

  space.sleep_ranks.resize(model.body_count());
  space.sleep_parents.resize(model.body_count());
  boost::disjoint_sets<Index*, Index*> groups(space.sleep_ranks.data(), space.sleep_parents.data());
  for (Index body = 0; body < model.body_count(); ++body) groups.make_set(body);
  for_each_connection(model, island, [&](Index a, Index b) { groups.union_set(a, b); });
  std::vector<std::uint8_t>& restless = space.restless;
  restless.assign(model.body_count(), 0);
  for (const DrivenBody& driven : model.mechanism.driven) restless[groups.find_set(driven.body)] = 1;
  for (Index i = 0; i < model.joints.size(); ++i) {
    const Joint& joint = model.joints[i];
    if (joint.motor || (joint.brake && island.rows.time < joint.brake->rows().back().time))
      restless[groups.find_set(model.own_number(model.whole.carrier(model.elements[i])))] = 1;
  }
  for (std::size_t i = 0; i < model.mechanism.belts.size(); ++i) {
    const std::optional<Pretensioner>& tensioner = model.mechanism.described_belts[i].pretensioner;
    if (!tensioner || island.rows.time > tensioner->time + tensioner->duration) continue;
    for (const Attachment& point : model.mechanism.belts[i].points) {
      if (point.body != world_body) restless[groups.find_set(point.body)] = 1;
    }
  }
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body) || island.sleep.is_asleep(body)) continue;
    double& quiet_since = island.sleep.bodies[body].quiet_since;
    if (!is_quiet(model, island, body, gravity) || is_conveyed(model, island.contacts, body))
      quiet_since = island.rows.time;
    if (island.rows.time - quiet_since < quiet_time * std::sqrt(model.thickness(body) / gravity))
      restless[groups.find_set(body)] = 1;
  }
  bool fell_asleep = false;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (is_still(model, island.sleep, body) || restless[groups.find_set(body)] != 0) continue;
    put_to_sleep(model, island, body, model.ids[groups.find_set(body)]);
    fell_asleep = true;
  }
  if (!fell_asleep) return;
  pack_contacts(detection_stage(model, island, space),
                [&](Index body) { return island.sleep.is_asleep(body); });
  island.rows.rates.resize(island.rows.x.size());
  mark_dormant_contacts(model, island);
  refresh_rates(model, island, space);
}

}  // namespace

void mark_dormant_contacts(const IslandModel& model, Island& island) {
  ContactStore& store = island.contacts.store;
  for (Index block = 0; block < store.blocks().size(); ++block) {
    bool dormant = true;
    for (Index slot = block * lanes; slot < (block + 1) * lanes; ++slot) {
      const bool is_free = store.contact(slot).pair == no_index;
      dormant = dormant && (is_free || (is_still(model, island.sleep, store.body_a(slot)) &&
                                        is_still(model, island.sleep, store.body_b(slot))));
    }
    store.set_dormant(block, dormant);
  }
}

void wake(const IslandModel& model, Island& island, Index body) {
  const Index group = island.sleep.bodies[body].group;
  island.sleep.bodies[body].quiet_since = island.rows.time;
  if (group == no_index) return;
  for (Sleeper& sleeper : island.sleep.bodies) {
    if (sleeper.group == group) sleeper = {.quiet_since = island.rows.time};
  }
  mark_dormant_contacts(model, island);
}

void update_sleep(const IslandModel& model, Island& island, Workspace& space) {
  wake_touched(model, island, space);
  let_sleep(model, island, space);
}

}  // namespace jounce::detail
