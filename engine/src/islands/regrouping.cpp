#include "regrouping.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "../stepping/forces.hpp"
#include "../stepping/sleep.hpp"
#include "../stepping/step.hpp"

namespace jounce::detail {
namespace {

/// Builds an island from those that its bodies are in now.
class Gathering {
 public:
  Gathering(const StateData& state, std::vector<Index> ids, Workspace& space)
      : state_(state),
        space_(space),
        island_(initial_island(std::make_shared<const IslandModel>(*state.model, std::move(ids)))),
        model_(*island_.model),
        stage_(detection_stage(model_, island_, space)),
        numbers_(state.model->body_count(), no_index) {
    for (Index body = 0; body < model_.body_count(); ++body) {
      numbers_[model_.ids[body]] = body;
      if (!model_.is_fixed(body)) masses_[state.homes[model_.ids[body]].island] += model_.mass(body);
    }
  }

  Island gather() && {
    island_.rows.time = state_.islands.front().rows.time;
    island_.control.last = island_.control.horizon = island_.control.wanted = infinity;
    island_.control.onset_rate = 0;
    for (const auto& [source, mass] : masses_) take_bodies(source);
    find_new_pairs(stage_);
    for (Index index = 0; index < island_.detection.pairs.size(); ++index)
      pair_numbers_[key_of(island_.detection.pairs[index].a, island_.detection.pairs[index].b)] = index;
    double drift = 0;
    for (const auto& [source, mass] : masses_) {
      const Island& old = state_.islands[source];
      for (Index index = 0; index < old.detection.pairs.size(); ++index) take_pair(old, index);
      take_control(old);
      take_mechanism(old);
      // The ledger does not know which bodies its sums came from.
      const double share = mass / old.model->moving_mass;
      take_ledger(old, share);
      drift += share * (ledger_total(old) - old.ledger.start);
    }
    settle();
    island_.ledger.start = ledger_total(island_) - drift;
    return std::move(island_);
  }

 private:
  static std::uint64_t key_of(Index a, Index b) { return std::uint64_t{a} << 32U | b; }
  /// no_index for a body that goes to another island.
  [[nodiscard]] Index number_of(const Island& old, Index body) const {
    return numbers_[old.model->ids[body]];
  }

  void take_bodies(Index source) {
    const Island& old = state_.islands[source];
    Detection& detection = island_.detection;
    if (!old.detection.preload_reach.empty()) detection.preload_reach.resize(model_.body_count());
    if (!old.record.automatic_impacts.empty()) island_.record.automatic_impacts.resize(model_.body_count());
    for (Index from = 0; from < old.model->body_count(); ++from) {
      const Index to = number_of(old, from);
      if (to == no_index) continue;
      std::copy_n(&old.rows.x[from * row::size], row::size, &island_.rows.x[to * row::size]);
      detection.motion[to] = old.detection.motion[from];
      if (model_.has_box(to)) detection.boxes.set(to, old.detection.boxes.box(from));
      if (!old.detection.preload_reach.empty())
        detection.preload_reach[to] = old.detection.preload_reach[from];
      if (!detection.stiffness_shares.empty())
        detection.stiffness_shares[to] = old.detection.stiffness_shares[from];
      if (!old.sleep.bodies.empty()) island_.sleep.bodies[to] = old.sleep.bodies[from];
      island_.contacts.bounds[to] = old.contacts.bounds[from];
      island_.contacts.changed[to] = old.contacts.changed[from];
      if (old.crush.dents.contains(from)) island_.crush.dents[to] = old.crush.dents.at(from);
      if (old.crush.depths.contains(from)) island_.crush.depths[to] = old.crush.depths.at(from);
      if (old.record.automatic_impacts.empty()) continue;
      Peak& impact = island_.record.automatic_impacts[to];
      impact = std::ranges::max(impact, old.record.automatic_impacts[from], {}, &Peak::value);
    }
  }

  void take_pair(const Island& old, Index old_index) {
    const Pair& before = old.detection.pairs[old_index];
    if (before.a == no_index) return;
    const auto found = pair_numbers_.find(key_of(number_of(old, before.a), number_of(old, before.b)));
    if (found == pair_numbers_.end()) return;
    const Index index = found->second;
    Detection& detection = island_.detection;
    Pair& pair = detection.pairs[index];
    // Each island has measured a driven body's path by its own steps.
    const double further = detection.motion[pair.a].path_length - old.detection.motion[before.a].path_length;
    pair.recheck_at = before.recheck_at + further;
    if (pair.cache != no_index) {
      detection.pair_caches[pair.cache] = old.detection.pair_caches[before.cache];
      detection.pair_caches[pair.cache].path_lengths += further;
      detection.pair_caches[pair.cache].next_flight += further;
    }
    if (before.cache < old.crush.pairs.size() && old.crush.pairs[before.cache].law != no_index) {
      CrushPair& crush = island_.crush.pairs[pair.cache] = old.crush.pairs[before.cache];
      crush.bodies = {pair.a, pair.b};
      for (auto& depth : crush.depths) depth.first = number_of(old, depth.first);
    }
    if (!model_.collider(pair.a).leaf_bodies.empty()) {
      for (ForceShare& share : detection.force_shares[pair.cache] = old.detection.force_shares[before.cache])
        share.body = number_of(old, share.body);
    }
    if (old_index < old.detection.preload_of.size() && old.detection.preload_of[old_index] != no_index) {
      Preload& preload = detection.give_preload(index) =
          old.detection.preloads[old.detection.preload_of[old_index]];
      preload.a = pair.a;
      preload.b = pair.b;
    }
    const ContactStore& store = old.contacts.store;
    for (Index slot = before.first_contact, last = no_index; slot != no_index;
         slot = store.contact(slot).next) {
      const Index copy =
          island_.contacts.store.adopt(store, slot, old.rows.x, number_of(old, store.body_a(slot)),
                                       number_of(old, store.body_b(slot)), island_.rows.x);
      attach_contact(stage_, index, std::exchange(last, copy), copy);
    }
  }

  /// The next step is the shortest that any of the old islands wanted. Later ones grow from there.
  void take_control(const Island& old) {
    StepControl& control = island_.control;
    control.last = std::min(control.last, old.control.last);
    control.horizon = std::min(control.horizon, old.control.horizon);
    control.wanted = std::min(control.wanted, old.control.wanted);
    control.onset_rate = std::max(control.onset_rate, old.control.onset_rate);
    control.speed_scale = std::max(control.speed_scale, old.control.speed_scale);
    island_.contacts.stability_rate.value =
        std::max(island_.contacts.stability_rate.value, old.contacts.stability_rate.value);
  }

  void take_ledger(const Island& old, double share) {
    island_.rows.absorbed() += share * old.rows.absorbed();
    island_.rows.work() += share * old.rows.work();
    for (const auto term :
         {&Ledger::taken_by_sleep, &Ledger::in_play, &Ledger::error, &Ledger::most_motor_work})
      island_.ledger.*term += share * old.ledger.*term;
    island_.crush.plastic_work += share * old.crush.plastic_work;
    island_.crush.overrun.offer(old.crush.overrun);
    island_.crush.through.offer(old.crush.through);
    island_.record.rebuilding_error += share * old.record.rebuilding_error;
    island_.record.include(old.record);
  }

  void take_mechanism(const Island& old) {
    const Mechanism& from = old.model->mechanism;
    const Mechanism& to = model_.mechanism;
    const MechanismState& before = old.mechanism;
    MechanismState& state = island_.mechanism;
    const auto element_of = [&](Index element) {
      const Index id = old.model->elements[element];
      return model_.holds(model_.whole.carrier(id)) ? model_.own_element(id) : no_index;
    };
    for (Index element = 0; element < from.element_count(); ++element) {
      const Index own = element_of(element);
      if (own == no_index) continue;
      state.step_rates[own] = before.step_rates[element];
      if (own < to.joints.size()) {
        state.joints[own] = before.joints[element];
        std::copy_n(&old.rows.x[from.joint_ledger_at(element)], 2, &island_.rows.x[to.joint_ledger_at(own)]);
        continue;
      }
      const std::size_t line = own - to.joints.size();
      const std::size_t old_line = element - from.joints.size();
      state.line_speeds[line] = before.line_speeds[old_line];
      if (line < to.springs.size()) continue;
      state.belts[line - to.springs.size()] = before.belts[old_line - from.springs.size()];
      state.routes[line - to.springs.size()] = before.routes[old_line - from.springs.size()];
    }
    for (std::size_t i = 0; i < from.assemblies.size(); ++i) {
      const Index body = number_of(old, from.assemblies[i].bodies.front());
      if (body != no_index) state.assemblies[to.membership(body).assembly] = before.assemblies[i];
    }
    for (const auto& [bodies, number] : from.parting) {
      const auto own = to.parting.find({number_of(old, bodies.first), number_of(old, bodies.second)});
      if (own != to.parting.end()) state.parted[own->second] = before.parted[number];
    }
    for (const auto peak : {&MechanismState::step_rate, &MechanismState::gap_share, &MechanismState::tilt,
                            &MechanismState::overshoot}) {
      const auto& [value, element, time] = before.*peak;
      if (value > 0 && element_of(element) != no_index) (state.*peak).offer(value, element_of(element), time);
    }
    state.has_new_command = state.has_new_command || before.has_new_command;
    state.driven_push = std::max(state.driven_push, before.driven_push);
    state.line_push = std::max(state.line_push, before.line_push);
  }

  /// Finds its rates and energies, with no time passing.
  void settle() {
    pack_contacts(stage_, sleepers(island_));
    if (!island_.sleep.bodies.empty()) mark_dormant_contacts(model_, island_);
    const MotionSums motion = measure_motion(stage_, 0);
    island_.ledger.kinetic =
        motion.kinetic + armature_energy(model_.mechanism, island_.mechanism, island_.rows.x.data());
    island_.ledger.potential = motion.potential;
    space_.change_island();
    commit_forces(model_, island_, space_, 0);
    space_.change_island();
  }

  const StateData& state_;
  Workspace& space_;
  Island island_;
  const IslandModel& model_;
  DetectionStage stage_;
  std::vector<Index> numbers_;      ///< In the new island, for each of the model's bodies.
  std::map<Index, double> masses_;  ///< That it takes from each old island.
  std::unordered_map<std::uint64_t, Index> pair_numbers_;
};

}  // namespace

void find_homes(StateData& state) {
  state.homes.resize(state.model->body_count());
  for (Index island = 0; island < state.islands.size(); ++island) {
    const std::vector<Index>& ids = state.islands[island].model->ids;
    for (Index body = 0; body < ids.size(); ++body) state.homes[ids[body]] = {island, body};
  }
}

void regroup(StateData& state, const std::vector<Index>& labels, Workspace& space) {
  const ModelData& model = *state.model;
  std::vector<Index> fixed;
  std::map<Index, std::vector<Index>> members;
  for (Index body = 0; body < model.body_count(); ++body)
    (model.is_fixed(body) ? fixed : members[labels[body]]).push_back(body);
  std::vector<Island> islands;
  std::vector<Index> unchanged;
  for (const auto& [label, free] : members) {
    std::vector<Index> ids;
    std::ranges::merge(fixed, free, std::back_inserter(ids));
    if (const Index old = state.homes[free.front()].island; ids == state.islands[old].model->ids) {
      unchanged.push_back(old);
    } else {
      islands.push_back(Gathering(state, std::move(ids), space).gather());
    }
  }
  for (const Index old : unchanged) islands.push_back(std::move(state.islands[old]));
  state.islands = std::move(islands);
  find_homes(state);
}

void unite_islands(StateData& state, Workspace& space) {
  if (state.islands.size() > 1) regroup(state, std::vector<Index>(state.model->body_count()), space);
}

std::shared_ptr<const Island> as_one_island(const StateData& state) {
  if (state.islands.size() == 1) return {std::shared_ptr<void>(), &state.islands.front()};
  std::vector<Index> ids(state.model->body_count());
  std::iota(ids.begin(), ids.end(), 0);
  Workspace space(1);
  return std::make_shared<const Island>(Gathering(state, std::move(ids), space).gather());
}

}  // namespace jounce::detail
