// Gives contacts that have just been found the history that a checkpoint, or the start, has for them.
#include <algorithm>
#include <map>

#include "detection.hpp"

namespace jounce::detail {

void set_preloads(const IslandModel& model, std::vector<Preload> preloads, Detection& detection) {
  std::ranges::sort(preloads, {}, [](const Preload& preload) { return std::pair(preload.a, preload.b); });
  detection.preload_reach.assign(preloads.empty() ? 0 : model.body_count(), 0);
  for (const Preload& preload : preloads) {
    double& reach = detection.preload_reach[preload.b];
    reach = std::max(reach, preload.reach(model.collider(preload.b).core_radius));
  }
  detection.awaited_preloads = std::move(preloads);
}

void restore_histories(const DetectionStage& stage, std::span<const ContactHistory> histories,
                       const TuningContext& tuning) {
  // A floor of flush bodies may go by any of them.
  const auto key = [&](Index a, Index b) -> std::pair<Index, Index> {
    return std::minmax({stage.model.is_fixed(a) ? no_index : a, stage.model.is_fixed(b) ? no_index : b});
  };
  std::multimap<std::pair<Index, Index>, const ContactHistory*> by_bodies;
  for (const ContactHistory& history : histories) by_bodies.emplace(key(history.a, history.b), &history);
  ContactStore& store = stage.contacts.store;
  double* x = stage.rows.x.data();
  for (const Pair& pair : stage.detection.pairs) {
    if (pair.first_contact == no_index) continue;
    const auto [first, end] = by_bodies.equal_range(key(pair.a, pair.b));
    if (first == end) continue;
    for (Index slot = pair.first_contact; slot != no_index; slot = store.contact(slot).next) {
      const ContactHistory own = history_of(store, slot, x);
      const auto remoteness = [&](const auto& entry) {
        const ContactHistory& other = *entry.second;
        return std::pair(std::minmax(other.a, other.b) != std::minmax(own.a, own.b),
                         (other.place - own.place).squaredNorm());
      };
      restore_history(*std::ranges::min_element(first, end, {}, remoteness)->second, slot, store, x);
    }
    tune_pair(store, pair.first_contact, pair_thickness(stage.model, pair), tuning, x);
  }
}

}  // namespace jounce::detail
