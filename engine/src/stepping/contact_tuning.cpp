#include <algorithm>
#include <cmath>
#include <numeric>

#include "../diagnostics/run_record.hpp"
#include "contact_tuning.hpp"
#include "jounce/contact/detail/impact_damping.hpp"
#include "jounce/core/detail/prefetch.hpp"
#include "wide_loops.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t blocks_per_chunk = 32;
constexpr std::size_t tunings_per_chunk = 16;
/// With more moving bodies than this, the least energy share of an impact falls as 1/n^2, not 1/n.
constexpr double crowd = 100;
/// With more radians of an impact in a step, Hunt and Crossley's law puts the ledger off by 10% of the
/// impact's energy or more, at a restitution of 0.2. The dashpot's error is a fifth of that.
constexpr double resolved_phase = 0.75;
/// Keeps a divisor off zero.
constexpr double tiny = 1e-150;

/// The least share of the scene's energy that an impact is credited with. Bodies that touch nothing make no
/// crowd.
double least_share(const IslandModel& model, const ContactSet& contacts) {
  const double count = std::max(std::min(model.moving_count, 2 * contacts.store.contact_count()), 1U);
  return std::max(std::min(1 / count, crowd / square(count)),
                  square(square(model.tolerances.lone_impact_phase / model.tolerances.crowd_impact_phase)));
}

/// Whether a contact is still set back from an impact that is over.
bool has_stale_setback(const ContactStore& store, Index slot) {
  const Contact& contact = store.contact(slot);
  return contact.setback != 0 && (store.has_outlasted_impact(slot) || contact.live == 0);
}

class ImpactScanner {
 public:
  explicit ImpactScanner(const TuningStage& stage)
      : stage_(stage),
        model_(stage.model),
        store_(stage.contacts.store),
        step_(stage.last_step),
        gravity_(model_.scenario.gravity.norm()),
        per_energy_(1 / std::max(stage.energy, 1e-300)),
        least_share_(least_share(model_, stage.contacts)),
        has_fixed_step_(has_fixed_step(model_)) {}

  /// Ages all the contacts of some blocks, in loops that the compiler vectorises. Only those that raise an
  /// alarm are examined singly.
  JOUNCE_WIDE_LOOPS void scan(const Chunk& blocks, ImpactChunk& out) {
    const double deep =
        std::min(out.peaks.overlap.value, out.peaks.overlap_share.value * model_.thinnest_of_all);
    const double hard = out.peaks.force.value;
    const TuningContext context = stage_.context;
    const double always = has_fixed_step_ ? 1 : 0;
    std::array<double, lanes> urgencies{};
    std::array<Index, blocks_per_chunk * lanes> alarmed;
    std::size_t alarm_count = 0;
    for (auto block = static_cast<Index>(blocks.begin); block < blocks.end; ++block) {
      if (store_.blocks()[block].dormant) continue;
      const Lane<double> first = store_.status(block * lanes);
      std::array<double, lanes> alarms{};
      for (Index lane = 0; lane < lanes; ++lane) {
        const Lane<double> status(&first[0] + lane);
        const double age = grow_older(status);
        const double own = judge(status).urgency;
        const double depth = status[status::depth];
        const double stale = flag(status[status::live] != status[status::tuned_live]) +
                             flag(depth > status[status::tuned_depth]);
        const double urgency = stale > 0 ? 0 : own;
        urgencies[lane] = urgency > urgencies[lane] ? urgency : urgencies[lane];
        alarms[lane] = always + stale + flag(age < status[status::least_age]) +
                       flag(age > status[status::most_age]) + flag(depth > deep) +
                       flag(status[status::normal_force] > hard) + flag(is_struck(status, context));
      }
      if (std::accumulate(alarms.begin(), alarms.end(), 0.0) == 0) continue;
      for (Index lane = 0; lane < lanes; ++lane) {
        if (alarms[lane] > 0) prefetch(store_.contact(alarmed[alarm_count++] = block * lanes + lane));
      }
    }
    out.peaks.urgency = std::ranges::max(urgencies);
    for (const Index slot : std::span(alarmed).first(alarm_count)) attend(slot, out.peaks, out.to_tune);
  }

  [[nodiscard]] double urgency(Index slot) const { return judge(store_.status(slot)).urgency; }

  void judge(Index slot, ImpactPeaks& peaks) {
    const Lane<double> status = store_.status(slot);
    const Judgement judgement = judge(status);
    peaks.urgency = std::max(peaks.urgency, judgement.urgency);
    if (!has_fixed_step_ || status[status::frequency] == 0) return;
    const Index a = store_.body_a(slot);
    const Index b = store_.body_b(slot);
    if (judgement.transience > transient) peaks.transient_frequency.offer(status[status::frequency], a, b);
    const ImpactState& impact = store_.contact(slot).impact;
    // The dashpot is right for an impact with no more than the contact's own mass behind it.
    const bool is_heavy = impact.energy * status[status::inverse_effective_mass] > square(impact.speed);
    if (is_heavy && impact.damping_time == impact.cap) peaks.capped_impact.offer(impact.energy, a, b);
    // A crush may rightly be deeper than the bodies are thick.
    if (store_.layout(slot).crushes) return;
    peaks.crossing_rate.offer(status[status::speed] / (model_.thickness(a) + model_.thickness(b)), a, b);
  }

 private:
  struct Judgement {
    double transience;
    double urgency;
  };
  static constexpr double transient = 0.5;

  static double flag(bool condition) { return condition ? 1 : 0; }

  /// By one step. Returns the age.
  [[nodiscard]] double grow_older(const Lane<double>& status) const {
    const double older = status[status::age] + step_;
    status[status::steady_time] += step_;
    const double faded = status[status::peak_speed] * (1 - 0.2 * status[status::frequency] * step_);
    const double speed = status[status::speed];
    status[status::peak_speed] = speed > faded ? speed : faded;
    return status[status::age] = status[status::depth] > 0 ? older : 0;
  }

  static bool is_struck(const Lane<double>& status, const TuningContext& context) {
    return starts_impact(status[status::speed], status[status::depth], status[status::frequency],
                         status[status::inverse_effective_mass], context);
  }

  /// A contact of frequency w limits the step to h = lone_impact_phase / urgency^(1/4), where
  ///   transience = min(1, w v / (N / m + g)),   urgency = w^4 transience^2 share.
  /// v is its peak normal speed, N its normal force and m its effective mass, so transience compares the
  /// force's oscillation with its steady load. share is m v^2 / 2 over the scene's energy, clamped to
  /// [least_share_, 1].
  [[nodiscard]] Judgement judge(const Lane<double>& status) const {
    const double frequency = status[status::frequency];
    const double speed = status[status::peak_speed];
    const double inverse_effective_mass = status[status::inverse_effective_mass] + tiny;
    const double swing =
        frequency * speed / (status[status::normal_force] * inverse_effective_mass + gravity_ + tiny);
    const double transience = swing < 1 ? swing : 1;
    const double energy = square(speed) / (2 * inverse_effective_mass) * per_energy_;
    const double share = energy < least_share_ ? least_share_ : energy;
    const double steady_time = status[status::steady_time];
    status[status::steady_time] = transience > transient ? 0 : steady_time;
    return {transience, square(square(frequency) * transience) * (share < 1 ? share : 1)};
  }

  [[gnu::noinline]] void attend(Index slot, ImpactPeaks& peaks, std::vector<Index>& to_tune) {
    const Contact& contact = store_.contact(slot);
    if (contact.pair == no_index) return;
    const Lane<double> status = store_.status(slot);
    const double age = status[status::age];
    if (contact.may_rest && (age > contact.rest_age) != contact.resting) {
      set_resting(store_, slot, !contact.resting);
      stage_.contacts.mark_changed(store_.body_a(slot));
      stage_.contacts.mark_changed(store_.body_b(slot));
    }
    const bool is_in_impact = contact.impact.is_on() || (is_struck(status, stage_.context) &&
                                                         stage_.context.laws[contact.law].hysteresis > 0);
    if (is_in_impact || status[status::live] != contact.live ||
        status[status::depth] > status[status::tuned_depth] || age > contact.retune_age ||
        has_stale_setback(store_, slot)) {
      to_tune.push_back(contact.pair);
    } else if (has_fixed_step_) {
      judge(slot, peaks);
    }
    if (status[status::depth] > 0) record(slot, peaks);
  }

  void record(Index slot, ImpactPeaks& peaks) const {
    const Contact& contact = store_.contact(slot);
    const Index a = store_.body_a(slot);
    const Index b = store_.body_b(slot);
    const double depth =
        store_.layout(slot).is_scalar() ? 0 : store_.status(slot)[status::depth] + contact.setback;
    peaks.overlap.offer(depth, a, b);
    if (depth > peaks.overlap_share.value * model_.thinnest_of_all) {
      peaks.overlap_share.offer(depth / std::min(model_.thickness(a), model_.thickness(b)), a, b);
    }
    if (contact.impact_scale > 1.001) peaks.stiffening.offer(contact.impact_scale, a, b);
    // The first pressed contact in a pair's list reports the force of them all.
    double force = store_.status(slot)[status::normal_force];
    if (contact.next != no_index && is_first_pressed(slot)) {
      for (Index other = contact.next; other != no_index; other = store_.contact(other).next) {
        force += store_.status(other)[status::normal_force];
      }
    }
    peaks.force.offer(force, a, b);
  }

  [[nodiscard]] bool is_first_pressed(Index slot) const {
    Index first = stage_.detection.pairs[store_.contact(slot).pair].first_contact;
    while (store_.status(first)[status::depth] <= 0) first = store_.contact(first).next;
    return first == slot;
  }

  const TuningStage& stage_;
  const IslandModel& model_;
  ContactStore& store_;
  double step_;
  double gravity_;
  double per_energy_;
  double least_share_;
  bool has_fixed_step_;
};

void merge(ImpactPeaks& all, const ImpactPeaks& part) {
  all.urgency = std::max(all.urgency, part.urgency);
  for (const auto member :
       {&ImpactPeaks::transient_frequency, &ImpactPeaks::crossing_rate, &ImpactPeaks::capped_impact,
        &ImpactPeaks::overlap, &ImpactPeaks::overlap_share, &ImpactPeaks::force, &ImpactPeaks::stiffening}) {
    (all.*member).offer(part.*member);
  }
}

}  // namespace

TuningContext tuning_context(const IslandModel& model, const Island& island) {
  const Ledger& ledger = island.ledger;
  // Each of n contacts in a row closes at 1/n of the speed and takes 1/n of the energy, like n times the
  // mass.
  TuningContext context{.laws = model.whole.laws.laws,
                        .inverse_inertias = model.inverse_inertias,
                        .lookahead = lookahead(model, island),
                        .gravity = model.scenario.gravity.norm(),
                        .highest_frequency = 1e100,
                        .time = island.rows.time,
                        .kinetic_energy = ledger.kinetic,
                        .most_mass = model.moving_count * model.moving_mass};
  if (!model.mechanism.assemblies.empty()) {
    context.mechanism = &model.mechanism;
    context.mechanism_state = &island.mechanism;
  }
  if (const double step = fixed_step(model.scenario.integrator); step > 0) {
    context.highest_frequency = 0.5 / step;
    context.highest_resolved_frequency = resolved_phase / step;
    context.least_uncapped_energy = infinity;
    return context;
  }
  const double resolved_share = square(square(model.tolerances.lone_impact_phase / resolved_phase));
  if (least_share(model, island.contacts) < resolved_share)
    context.least_resolved_energy = resolved_share * (ledger.kinetic + ledger.elastic.springs);
  // Damping that much energy wrongly is no worse than the error that the ledger may have.
  context.least_uncapped_energy = model.tolerances.ledger_warning * ledger.in_play;
  return context;
}

void find_impact_rates(const TuningStage& stage, std::vector<double>& rates) {
  const ImpactScanner scanner(stage);
  rates.assign(stage.model.body_count(), 0);
  for (Index body = 0; body < rates.size(); ++body) {
    for (const Index side : stage.contacts.of_body[body])
      rates[body] = std::max(rates[body], scanner.urgency(side / 2));
    rates[body] = std::sqrt(std::sqrt(rates[body])) / stage.model.tolerances.lone_impact_phase;
  }
}

void tune_contacts(const TuningStage& stage, Summary& summary, const Workers& workers,
                   TuningScratch& scratch) {
  ImpactScanner scanner(stage);
  ContactStore& store = stage.contacts.store;
  scratch.chunks.run(workers, store.blocks().size(), blocks_per_chunk,
                     [&](const Chunk& chunk, ImpactChunk& out) {
                       out.peaks = {};
                       out.peaks.overlap.value = summary.deepest_overlap.value;
                       out.peaks.overlap_share.value = summary.deepest_overlap_share.value;
                       out.peaks.force.value = summary.peak_force.value;
                       out.to_tune.clear();
                       scanner.scan(chunk, out);
                     });
  ImpactPeaks all;
  std::vector<Index>& to_tune = scratch.pairs;
  to_tune.clear();
  scratch.chunks.for_each([&](const ImpactChunk& chunk) {
    merge(all, chunk.peaks);
    to_tune.insert(to_tune.end(), chunk.to_tune.begin(), chunk.to_tune.end());
  });
  std::ranges::sort(to_tune);
  to_tune.erase(std::unique(to_tune.begin(), to_tune.end()), to_tune.end());

  scratch.chunks.run(workers, to_tune.size(), tunings_per_chunk, [&](const Chunk& chunk, ImpactChunk& out) {
    out.peaks = {};
    for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
      Pair& pair = stage.detection.pairs[to_tune[i]];
      tune_pair(store, pair.first_contact, pair_thickness(stage.model, pair), stage.context,
                stage.rows.x.data());
      stage.contacts.mark_changed(pair.a);
      stage.contacts.mark_changed(pair.b);
      for (Index slot = pair.first_contact; slot != no_index; slot = store.contact(slot).next) {
        scanner.judge(slot, out.peaks);
        // A new narrow phase brings its springs nearer to the true depth.
        if (has_stale_setback(store, slot))
          pair.recheck_at = stage.detection.pair_caches[pair.cache].clearance = -infinity;
      }
    }
  });
  scratch.chunks.for_each([&](const ImpactChunk& chunk) { merge(all, chunk.peaks); });

  stage.contacts.impact_rate = std::sqrt(std::sqrt(all.urgency)) / stage.model.tolerances.lone_impact_phase;
  stage.contacts.transient_frequency = all.transient_frequency;
  stage.contacts.crossing_rate = all.crossing_rate;
  stage.contacts.capped_impact.offer(all.capped_impact);
  raise(summary.deepest_overlap, stage.model.in_whole(all.overlap), stage.rows.time);
  raise(summary.deepest_overlap_share, stage.model.in_whole(all.overlap_share), stage.rows.time);
  raise(summary.peak_force, stage.model.in_whole(all.force), stage.rows.time);
  raise(summary.stiffening, stage.model.in_whole(all.stiffening), stage.rows.time);
}

}  // namespace jounce::detail
