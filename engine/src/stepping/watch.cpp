// Reads what the commit wrote about each patch: tunes those whose live samples have changed, finds how
// short a step the lively ones need, and keeps the run's peaks.
#include <algorithm>
#include <cmath>

#include "step.hpp"
#include "wide_loops.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t blocks_per_chunk = 32;
constexpr std::size_t tunings_per_chunk = 16;
/// Among more bodies than this, single impacts count for less and less.
constexpr double crowd = 100;
/// Keeps a divisor off zero.
constexpr double tiny = 1e-150;

/// Whether a patch still has a scale from an impact that is over.
bool has_spent_carry(const PatchStore& store, Index slot) {
  const Patch& patch = store.patch(slot);
  return patch.carry != 1 && (store.has_outlasted_impact(slot) || patch.live == 0);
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
            std::min(1.0 / model_.moving_count, crowd / square(model_.moving_count)),
            square(square(model_.tolerances.lone_impact_phase / model_.tolerances.crowd_impact_phase)))),
        has_fixed_step_(has_fixed_step(model_)) {}

  /// Ages all the patches of a block, in a loop that the compiler turns into vectors. Few need more.
  JOUNCE_WIDE_LOOPS void watch(Index block, WatchPeaks& peaks, std::vector<Index>& to_tune) {
    const Lane<double> first = store_.notes(block * lanes);
    const double deep = std::min(peaks.overlap.value, peaks.overlap_share.value * model_.thinnest_of_all);
    const double hard = peaks.force.value;
    const double always = has_fixed_step_ ? 1 : 0;
    std::array<double, lanes> urgencies{};
    std::array<double, lanes> alarms{};
    for (Index lane = 0; lane < lanes; ++lane) {
      const Lane<double> notes(&first[0] + lane);
      const double depth = notes[note::depth];
      const double older = notes[note::age] + step_;
      const double age = notes[note::age] = depth > 0 ? older : 0;
      notes[note::calm] += step_;
      const double faded = notes[note::peak_speed] * (1 - 0.2 * notes[note::frequency] * step_);
      const double speed = notes[note::speed];
      notes[note::peak_speed] = speed > faded ? speed : faded;
      const double own = judge(notes).urgency;
      const double stale =
          flag(notes[note::live] != notes[note::tuned_live]) + flag(depth > notes[note::tuned_depth]);
      urgencies[lane] = stale > 0 ? 0 : own;
      alarms[lane] = always + stale + flag(age < notes[note::least_age]) + flag(age > notes[note::most_age]) +
                     flag(depth > deep) + flag(notes[note::normal_force] > hard);
    }
    for (Index lane = 0; lane < lanes; ++lane) {
      peaks.urgency = std::max(peaks.urgency, urgencies[lane]);
      if (alarms[lane] > 0) attend(block * lanes + lane, peaks, to_tune);
    }
  }

  void judge(Index slot, WatchPeaks& peaks) {
    const Lane<double> notes = store_.notes(slot);
    const Judgement judgement = judge(notes);
    peaks.urgency = std::max(peaks.urgency, judgement.urgency);
    if (!has_fixed_step_ || notes[note::frequency] == 0) return;
    const Index a = store_.body_a(slot);
    const Index b = store_.body_b(slot);
    if (judgement.liveliness > lively) peaks.lively_frequency.offer(notes[note::frequency], a, b);
    peaks.crossing_rate.offer(notes[note::speed] / (model_.thickness(a) + model_.thickness(b)), a, b);
  }

 private:
  struct Judgement {
    double liveliness;
    double urgency;
  };
  static constexpr double lively = 0.5;

  static double flag(bool condition) { return condition ? 1 : 0; }

  /// A contact is lively as far as its force swings within a radian, against what it bears. The step must
  /// follow it more closely the greater its share of the energy in play.
  [[nodiscard]] Judgement judge(const Lane<double>& notes) const {
    const double frequency = notes[note::frequency];
    const double speed = notes[note::peak_speed];
    const double mobility = notes[note::mobility] + tiny;
    const double swing = frequency * speed / (notes[note::normal_force] * mobility + gravity_ + tiny);
    const double liveliness = swing < 1 ? swing : 1;
    const double energy = square(speed) / (2 * mobility) * per_energy_;
    const double share = energy < least_share_ ? least_share_ : energy;
    const double calm = notes[note::calm];
    notes[note::calm] = liveliness > lively ? 0 : calm;
    return {liveliness, square(square(frequency) * liveliness) * (share < 1 ? share : 1)};
  }

  [[gnu::noinline]] void attend(Index slot, WatchPeaks& peaks, std::vector<Index>& to_tune) {
    const Patch& patch = store_.patch(slot);
    if (patch.owner == no_index) return;
    const Lane<double> notes = store_.notes(slot);
    const double age = notes[note::age];
    if (patch.may_rest && (age > patch.rest_age) != patch.resting) {
      set_resting(store_, slot, !patch.resting);
      state_.mark_contacts_changed(store_.body_a(slot));
      state_.mark_contacts_changed(store_.body_b(slot));
    }
    if (notes[note::live] != patch.live || notes[note::depth] > notes[note::tuned_depth] ||
        age > patch.retune_age || has_spent_carry(store_, slot)) {
      to_tune.push_back(patch.owner);
    } else if (has_fixed_step_) {
      judge(slot, peaks);
    }
    if (notes[note::depth] > 0) record(slot, peaks);
  }

  void record(Index slot, WatchPeaks& peaks) const {
    const Patch& patch = store_.patch(slot);
    const Index a = store_.body_a(slot);
    const Index b = store_.body_b(slot);
    const double depth = store_.notes(slot)[note::depth];
    peaks.overlap.offer(depth, a, b);
    if (depth > peaks.overlap_share.value * model_.thinnest_of_all) {
      peaks.overlap_share.offer(depth / std::min(model_.thickness(a), model_.thickness(b)), a, b);
    }
    if (patch.boost > 1.001) peaks.stiffening.offer(patch.boost, a, b);
    // Whichever of a pair's pressed patches comes first in its list counts them all.
    double force = store_.notes(slot)[note::normal_force];
    if (patch.next != no_index && is_first_pressed(slot)) {
      for (Index other = patch.next; other != no_index; other = store_.patch(other).next) {
        force += store_.notes(other)[note::normal_force];
      }
    }
    peaks.force.offer(force, a, b);
  }

  [[nodiscard]] bool is_first_pressed(Index slot) const {
    Index first = state_.pairs[store_.patch(slot).owner].first_patch;
    while (store_.notes(first)[note::depth] <= 0) first = store_.patch(first).next;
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
  all.urgency = std::max(all.urgency, part.urgency);
  for (const auto member : {&WatchPeaks::lively_frequency, &WatchPeaks::crossing_rate, &WatchPeaks::overlap,
                            &WatchPeaks::overlap_share, &WatchPeaks::force, &WatchPeaks::stiffening}) {
    (all.*member).offer(part.*member);
  }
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
  space.watch.run(space.workers, store.blocks().size(), blocks_per_chunk,
                  [&](const Chunk& chunk, WatchChunk& out) {
                    WatchPeaks peaks;
                    peaks.overlap.value = state.summary.deepest_overlap.value;
                    peaks.overlap_share.value = state.summary.deepest_overlap_share.value;
                    peaks.force.value = state.summary.peak_force.value;
                    out.to_tune.clear();
                    for (auto block = static_cast<Index>(chunk.begin); block < chunk.end; ++block) {
                      if (!store.blocks()[block].dormant) watcher.watch(block, peaks, out.to_tune);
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

  all.lively_frequency.offer(state.crush.frequency);
  all.force.offer(state.crush.force);

  StepControl& control = state.control;
  control.impact_rate = std::sqrt(std::sqrt(all.urgency)) / state.model->tolerances.lone_impact_phase;
  control.lively_frequency = all.lively_frequency;
  control.crossing_rate = all.crossing_rate;
  all.overlap.raise(state.summary.deepest_overlap, state.time);
  all.overlap_share.raise(state.summary.deepest_overlap_share, state.time);
  all.force.raise(state.summary.peak_force, state.time);
  all.stiffening.raise(state.summary.stiffening, state.time);
}

}  // namespace jounce::detail
