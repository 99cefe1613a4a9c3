// Reads what the commit wrote about each patch: tunes those whose live samples have changed, finds how
// short a step the lively ones need, and keeps the run's peaks.
#include <algorithm>
#include <cmath>

#include "step.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t slots_per_chunk = 256;
constexpr std::size_t tunings_per_chunk = 64;

/// Whether a patch still has a scale from an impact that is over.
bool has_spent_carry(const PatchStore& store, Index slot) {
  const Patch& patch = store.patch(slot);
  return patch.carry != 1 && (patch.has_outlasted_impact() || patch.live == 0);
}

class Watcher {
 public:
  explicit Watcher(StateData& state)
      : state_(state),
        model_(*state.model),
        store_(state.patches),
        step_(state.control.last),
        gravity_(model_.scenario.gravity.norm()),
        per_energy_(1 / std::max(state.ledger.kinetic + state.ledger.springs, 1e-300)),
        least_share_(std::max(
            1.0 / std::max(model_.moving_count, Index{1}),
            square(square(model_.tolerances.lone_impact_phase / model_.tolerances.crowd_impact_phase)))),
        has_fixed_step_(has_fixed_step(model_)) {}

  void watch(Index slot, WatchPeaks& peaks, std::vector<Index>& to_tune) {
    Patch& patch = store_.patch(slot);
    if (patch.owner == no_index) return;
    const Lane<double> columns = store_.columns(slot);
    const double live = columns[column::live];
    if (live == 0 && patch.live == 0) return;
    const double depth = columns[column::depth];

    patch.age = depth > 0 ? patch.age + step_ : 0;
    patch.calm += step_;
    patch.peak_speed =
        std::max(columns[column::speed], patch.peak_speed * (1 - 0.2 * patch.frequency * step_));
    const bool has_lasted = patch.age > patch.rest_age;
    if (patch.may_rest && has_lasted != patch.resting) {
      patch.resting = has_lasted;
      columns[column::damping_floor] = has_lasted ? 0 : columns[column::damping_time];
      state_.mark_contacts_changed(store_.body_a(slot));
      state_.mark_contacts_changed(store_.body_b(slot));
    }
    // A stiffening spring is tuned again once a period, in case it has eased.
    const bool is_overdue = patch.tuned_depth != infinity && patch.age > patch.tuned_age + patch.rest_age;
    if (live != patch.live || depth > patch.tuned_depth || is_overdue || has_spent_carry(store_, slot)) {
      to_tune.push_back(patch.owner);
    } else {
      judge(slot, peaks);
    }
    if (depth > 0) record(slot, peaks);
  }

  /// A contact is lively as far as its force swings within a radian, against what it bears. The step must
  /// follow it more closely the greater its share of the energy in play.
  void judge(Index slot, WatchPeaks& peaks) {
    Patch& patch = store_.patch(slot);
    const Index a = store_.body_a(slot);
    const Index b = store_.body_b(slot);
    const double swing = patch.frequency * patch.peak_speed;
    if (swing == 0) return;
    const Lane<double> columns = store_.columns(slot);
    const double borne = columns[column::normal_force] * patch.mobility + gravity_;
    const double liveliness = swing < borne ? swing / borne : 1;
    const double share =
        std::clamp(square(patch.peak_speed) / (2 * patch.mobility) * per_energy_, least_share_, 1.0);
    peaks.urgency.offer(square(square(patch.frequency) * liveliness) * share, a, b);
    const bool is_lively = liveliness > 0.5;
    if (is_lively) patch.calm = 0;
    if (!has_fixed_step_) return;
    if (is_lively) peaks.lively_frequency.offer(patch.frequency, a, b);
    peaks.crossing_rate.offer(columns[column::speed] / (model_.thickness(a) + model_.thickness(b)), a, b);
  }

 private:
  void record(Index slot, WatchPeaks& peaks) const {
    const Patch& patch = store_.patch(slot);
    const Index a = store_.body_a(slot);
    const Index b = store_.body_b(slot);
    const double depth = store_.columns(slot)[column::depth];
    peaks.overlap.offer(depth, a, b);
    if (depth > peaks.overlap_share.value * model_.thinnest_of_all) {
      peaks.overlap_share.offer(depth / std::min(model_.thickness(a), model_.thickness(b)), a, b);
    }
    if (patch.boost > 1.001) peaks.stiffening.offer(patch.boost, a, b);
    // Whichever of a pair's pressed patches comes first in its list counts them all.
    double force = store_.columns(slot)[column::normal_force];
    if (patch.next != no_index && is_first_pressed(slot)) {
      for (Index other = patch.next; other != no_index; other = store_.patch(other).next) {
        force += store_.columns(other)[column::normal_force];
      }
    }
    peaks.force.offer(force, a, b);
  }

  [[nodiscard]] bool is_first_pressed(Index slot) const {
    Index first = state_.pairs[store_.patch(slot).owner].first_patch;
    while (store_.columns(first)[column::depth] <= 0) first = store_.patch(first).next;
    return first == slot;
  }

  StateData& state_;
  const ModelData& model_;
  PatchStore& store_;
  double step_;
  double gravity_;
  double per_energy_;
  double least_share_;
  bool has_fixed_step_;
};

void merge(WatchPeaks& all, const WatchPeaks& part) {
  for (const auto member :
       {&WatchPeaks::urgency, &WatchPeaks::lively_frequency, &WatchPeaks::crossing_rate, &WatchPeaks::overlap,
        &WatchPeaks::overlap_share, &WatchPeaks::force, &WatchPeaks::stiffening}) {
    (all.*member).offer(part.*member);
  }
}

void keep(Peak& peak, const Strictest& now, double time) {
  if (now.value > peak.value) peak = {now.value, time, {std::min(now.a, now.b)}, {std::max(now.a, now.b)}};
}

}  // namespace

TuningContext tuning_context(const StateData& state) {
  const ModelData& model = *state.model;
  return {model.laws.laws, model.mobilities, lookahead(state), model.scenario.gravity.norm(),
          has_fixed_step(model) ? 0.5 / model.scenario.integrator.dt.value_or(1) : 1e100};
}

void watch_contacts(StateData& state, Workspace& space) {
  Watcher watcher(state);
  PatchStore& store = state.patches;
  space.watch.run(space.workers, store.slot_count(), slots_per_chunk,
                  [&](const Chunk& chunk, WatchChunk& out) {
                    WatchPeaks peaks;
                    peaks.overlap_share.value = state.statistics.overlap_share.value;
                    out.to_tune.clear();
                    for (auto slot = static_cast<Index>(chunk.begin); slot < chunk.end; ++slot) {
                      if (!store.blocks()[slot / lanes].dormant) watcher.watch(slot, peaks, out.to_tune);
                    }
                    out.peaks = peaks;
                  });
  WatchPeaks all;
  std::vector<Index>& to_tune = space.indices;
  to_tune.clear();
  space.watch.for_each([&](const WatchChunk& chunk) {
    merge(all, chunk.peaks);
    to_tune.insert(to_tune.end(), chunk.to_tune.begin(), chunk.to_tune.end());
  });
  std::ranges::sort(to_tune);
  to_tune.erase(std::unique(to_tune.begin(), to_tune.end()), to_tune.end());

  const TuningContext context = tuning_context(state);
  space.watch.run(space.workers, to_tune.size(), tunings_per_chunk, [&](const Chunk& chunk, WatchChunk& out) {
    out.peaks = {};
    for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
      Pair& pair = state.pairs[to_tune[i]];
      tune_pair(store, pair.first_patch, pair_thickness(*state.model, pair), context, state.x.data());
      state.mark_contacts_changed(pair.a);
      state.mark_contacts_changed(pair.b);
      for (Index slot = pair.first_patch; slot != no_index; slot = store.patch(slot).next) {
        watcher.judge(slot, out.peaks);
        // Detecting afresh brings back the law's own stiffness.
        if (has_spent_carry(store, slot)) pair.due = state.pair_memories[pair.memory].clearance = -infinity;
      }
    }
  });
  space.watch.for_each([&](const WatchChunk& chunk) { merge(all, chunk.peaks); });

  StepControl& control = state.control;
  control.impact_rate = all.urgency;
  control.impact_rate.value =
      std::sqrt(std::sqrt(all.urgency.value)) / state.model->tolerances.lone_impact_phase;
  control.lively_frequency = all.lively_frequency;
  control.crossing_rate = all.crossing_rate;
  keep(state.statistics.overlap, all.overlap, state.time);
  keep(state.statistics.overlap_share, all.overlap_share, state.time);
  keep(state.statistics.force, all.force, state.time);
  keep(state.statistics.stiffening, all.stiffening, state.time);
}

}  // namespace jounce::detail
