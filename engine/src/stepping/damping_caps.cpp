// Bounds the scene's highest frequency, body by body, for RK4's stability limit.
//
// A spring between two bodies is bounded by a stiffer spring from each to the ground (Contact::split). That
// decouples the bodies, so the highest frequency of the whole is at most that of the worst single body.
// Summing a body's contacts gives a cheap, loose bound. Its 6 x 6 stiffness matrix gives a tight one, which
// is computed for the bodies that may set the step.
#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <utility>

#include "damping_caps.hpp"
#include "jounce/contact/detail/impact_damping.hpp"
#include "jounce/core/detail/prefetch.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t bounds_per_chunk = 128;
/// Bodies that do not decide the step still get a tight bound this often, since it caps their damping.
constexpr std::uint64_t refresh_steps = 32;
/// A contact's split is adjusted if the neighbour's squared frequency is below this fraction of the body's.
constexpr double uneven = 0.88;
constexpr double least_split = 0.25;

/// An upper bound, trace(A^32)^(1/32), which is at most 6% too high for a 6 x 6 matrix.
double greatest_eigenvalue(Stiffness matrix) {
  const double scale = matrix.trace();
  if (!(scale > 0)) return 0;
  matrix /= scale;
  for (int i = 0; i < 4; ++i) matrix = matrix.lazyProduct(matrix).eval();
  return scale * std::sqrt(std::sqrt(std::sqrt(std::sqrt(matrix.norm()))));
}

Stiffness stiffness_on(const DampingStage& stage, Index body) {
  Stiffness matrix = Stiffness::Zero();
  for (const Index side : stage.contacts.of_body[body]) {
    if (stage.contacts.store.contact(side / 2).live > 0)
      add_stiffness(stage.contacts.store, side / 2, side % 2, stage.context, stage.rows.x.data(), matrix);
  }
  return matrix.selfadjointView<Eigen::Upper>();
}

double tight_bound(const DampingStage& stage, Index body) {
  Stiffness matrix = stiffness_on(stage, body);
  const InverseInertia& inverse = stage.model.inverse_inertias[body];
  Mat3 root = std::sqrt(inverse.max_inverse_moment) * Mat3::Identity();
  if (inverse.tensor != nullptr) {
    root = stage.rows.body(body).orientation().toRotationMatrix() *
           Mat3(inverse.tensor->inverse.llt().matrixL());
  }
  matrix.topLeftCorner<3, 3>() *= inverse.inverse_mass;
  matrix.topRightCorner<3, 3>() = std::sqrt(inverse.inverse_mass) * matrix.topRightCorner<3, 3>() * root;
  matrix.bottomLeftCorner<3, 3>() = matrix.topRightCorner<3, 3>().transpose();
  matrix.bottomRightCorner<3, 3>() = root.transpose() * matrix.bottomRightCorner<3, 3>() * root;
  return greatest_eigenvalue(matrix);
}

/// Rates of damping beyond what the cap allows.
struct Excess {
  double sum = 0;
  double most = 0;

  void add(double rate) {
    sum += rate;
    most = std::max(most, rate);
  }
};

/// Sets the body's damping cap and its largest eigenvalue, from its bound on the squared frequency.
void allow_for_damping(const DampingStage& stage, Index body) {
  BodyStability& bound = stage.contacts.bounds[body];
  const double frequency = std::sqrt(bound.squared);
  const double crowded_cap = stage.model.tolerances.resting_damping / frequency;
  Index first_pair = no_index;
  bool is_crowded = false;
  double longest = 0;          // The longest damping time,
  double longest_kept = 0;     // and the longest that is never capped.
  double stiffening = 0;       // What impacts add to the squared frequency,
  double most_stiffening = 0;  // and the greatest factor among them.
  bool is_struck = false;
  Excess fresh;
  Excess resting;
  for (const Index side : stage.contacts.of_body[body]) {
    const Contact& contact = stage.contacts.store.contact(side / 2);
    const bool is_kept = !contact.may_rest || contact.impact.damps();
    const double time = std::max(contact.damping_time, contact.impact.damping_time);
    // A damper that is never capped needs the safe bound. Any other is capped before an instability could
    // grow, so an estimate will do.
    const double rate2 = is_kept ? contact.frequency_bounds[side % 2] : contact.own_rate2;
    (contact.resting && !is_kept ? resting : fresh).add(std::max(time - crowded_cap, 0.0) * rate2);
    if (contact.live == 0) continue;
    if (first_pair == no_index) first_pair = contact.pair;
    is_crowded = is_crowded || contact.pair != first_pair;
    longest = std::max(longest, time);
    if (is_kept) longest_kept = std::max(longest_kept, time);
    is_struck = is_struck || contact.impact.damps();
    stiffening += contact.impact.stiffening * contact.own_rate2;
    most_stiffening = std::max(most_stiffening, contact.impact.stiffening);
  }
  stage.rows.x[body * row::size + row::damping_cap] = is_crowded ? crowded_cap : infinity;
  // Dampers in different directions add up only as much as their springs do.
  const double alignment = longest_kept > 0 || bound.summed == 0 ? 1 : square(bound.squared / bound.summed);
  const double excess = fresh.most + alignment * (fresh.sum - fresh.most) + (is_crowded ? 0 : resting.sum);
  const double damping = longest == 0 ? 0
                                      : std::min(longest * bound.squared,
                                                 std::min(longest, crowded_cap) * bound.squared + excess);

  // The roots of s^2 + damping s + stiffness. A stated damper is never capped, so assume the worst case:
  // overdamped, with only its own spring.
  const double stiffness = longest_kept > 0 ? std::min(bound.squared, damping / longest_kept) : bound.squared;
  const double beyond_critical = square(damping) / 4 - stiffness;
  bound.rate = std::max(frequency, beyond_critical > 0 ? damping / 2 + std::sqrt(beyond_critical) : 0);
  if (!is_struck) return;
  // Hunt and Crossley's force is 1 + x d' / v times as stiff as its spring: nearly 0 times in a rebound.
  const double stiffened = bound.squared + std::min(stiffening, most_stiffening * bound.squared);
  bound.rate = std::max(std::sqrt(stiffened), damping);
}

void add_up(const DampingStage& stage, Index body) {
  BodyStability& bound = stage.contacts.bounds[body];
  double summed = 0;
  for (const Index side : stage.contacts.of_body[body])
    summed += stage.contacts.store.contact(side / 2).frequency_bounds[side % 2];
  bound.squared = std::min(summed, bound.squared + std::max(summed - bound.summed, 0.0));
  bound.summed = summed;
  bound.stale = summed > 0;
  allow_for_damping(stage, body);
}

/// In a large scene these have left the cache, and add_up() would wait for each body's list and then for its
/// contacts.
void fetch_changed(const ContactSet& contacts, const Chunk& bodies) {
  std::array<Index, bounds_per_chunk> room;
  std::size_t count = 0;
  for (auto body = static_cast<Index>(bodies.begin); body < bodies.end; ++body) {
    room[count] = body;
    count += contacts.changed[body];
  }
  const auto changed = std::span(room).first(count);
  for (const Index body : changed) __builtin_prefetch(contacts.of_body[body].data());
  for (const Index body : changed) {
    for (const Index side : contacts.of_body[body]) prefetch(contacts.store.contact(side / 2));
  }
}

/// An assembly rings no faster than the sum of its bodies' squared frequencies, each with the mass that it
/// feels through the joints. For a light foot under a heavy load that is far less than the foot's own.
void relieve_assembly(const DampingStage& stage, const Assembly& assembly) {
  double sum = 0;
  for (const Index body : assembly.bodies) {
    if (stage.contacts.of_body[body].empty()) continue;
    Mat6 power =
        felt_inverse_mass(stage.model.mechanism, *stage.context.mechanism_state, stage.rows.x.data(), body) *
        stiffness_on(stage, body);
    for (int i = 0; i < 3; ++i) power = power.lazyProduct(power).eval();
    sum += std::sqrt(std::sqrt(std::sqrt(std::abs(power.trace()))));
  }
  for (const Index body : assembly.bodies) {
    BodyStability& bound = stage.contacts.bounds[body];
    if (std::exchange(stage.contacts.changed[body], 0) != 0) add_up(stage, body);
    if (bound.summed == 0) continue;
    // The damping cap is over the frequency, so a contact that the joints lock keeps some.
    bound.squared = std::min({std::max(sum, 1e-6 * bound.summed), bound.summed, tight_bound(stage, body)});
    bound.stale = false;
    allow_for_damping(stage, body);
  }
}

Index partner(const DampingStage& stage, Index side) {
  return stage.contacts.store.body(side / 2, 1 - side % 2);
}

/// Adjusts Contact::split to move stiffness from a body that may set the step to neighbours with lower
/// bounds. No force changes, only the tightness of the next bounds.
void even_out(const DampingStage& stage, Index body) {
  for (const Index side : stage.contacts.of_body[body]) {
    Contact& contact = stage.contacts.store.contact(side / 2);
    const Index other = partner(stage, side);
    if (contact.live == 0 || stage.model.is_fixed(other)) continue;
    const double ratio = stage.contacts.bounds[other].squared / stage.contacts.bounds[body].squared;
    const double own = contact.coupling(side % 2) - 1;
    if (ratio > uneven || own <= least_split) continue;
    // The shift moves both bodies' bounds, so it takes half of the correction.
    const double shifted = std::max(own * std::max(std::sqrt(ratio), 0.5), least_split);
    contact.split = side % 2 == 0 ? shifted : 1 / shifted;
    contact.frequency_bounds[side % 2] *= (1 + shifted) / (1 + own);
    contact.frequency_bounds[1 - side % 2] *= (1 + 1 / shifted) / (1 + 1 / own);
    stage.contacts.changed[body] = stage.contacts.changed[other] = 1;
  }
}

/// Simultaneous impacts on one body have no well-defined restitution, and their dampers add up. So the
/// slowest are marked as resting, which caps their damping, until the body no longer shortens the step.
void cap_weak_impacts(const DampingStage& stage, Index body, double rate) {
  ContactStore& store = stage.contacts.store;
  const double negligible =
      stage.model.tolerances.negligible_impact * stage.energy_in_play / stage.model.moving_count;
  while (stage.contacts.bounds[body].rate > rate) {
    Index slowest = no_index;
    int impacts = 0;
    for (const Index side : stage.contacts.of_body[body]) {
      const Contact& contact = store.contact(side / 2);
      if (contact.live == 0 || contact.resting || !contact.may_rest || contact.impact.damps()) continue;
      if (impacts++ == 0 ||
          store.status(side / 2)[status::peak_speed] < store.status(slowest)[status::peak_speed])
        slowest = side / 2;
    }
    if (impacts < 2 || square(store.status(slowest)[status::peak_speed]) / 2 >=
                           negligible * store.status(slowest)[status::inverse_effective_mass])
      return;
    store.contact(slowest).rest_age = -1;
    set_resting(store, slowest, true);
    stage.contacts.changed[store.body_a(slowest)] = stage.contacts.changed[store.body_b(slowest)] = 1;
    allow_for_damping(stage, body);
  }
}

bool is_in_heap(const DampingStage& stage, Index body) {
  constexpr Index few_bodies = 10;
  const bool is_crowded = stage.rows.body(body).damping_cap() < infinity;
  return is_crowded && stage.model.moving_count > few_bodies;
}

/// The more mass there is behind an impact, the stronger its damper, and in a heap some impact always has
/// much. So those of little energy are capped, or left to their dashpots, until the body allows `rate`.
void cap_heavy_impacts(const DampingStage& stage, Index body, double rate) {
  ContactStore& store = stage.contacts.store;
  const auto strength = [&](Index side) {
    const ImpactState& impact = store.contact(side / 2).impact;
    return impact.energy < stage.context.least_uncapped_energy ? impact.damping_time : 0;
  };
  // A neighbour may have capped a contact that they share.
  allow_for_damping(stage, body);
  while (stage.contacts.bounds[body].rate > rate) {
    const Index side = std::ranges::max(stage.contacts.of_body[body], {}, strength);
    const double cap = 0.8 * strength(side);
    if (cap == 0) return;
    cap_impact(store, side / 2, cap > store.contact(side / 2).damping_time ? cap : 0);
    allow_for_damping(stage, body);
  }
}

Index stiffest_partner(const DampingStage& stage, Index body) {
  const std::vector<Index>& sides = stage.contacts.of_body[body];
  if (sides.empty()) return body;
  const Index side = *std::ranges::max_element(
      sides, {}, [&](Index one) { return stage.contacts.store.contact(one / 2).frequency_bounds[one % 2]; });
  return partner(stage, side);
}

}  // namespace

void cap_damping(const DampingStage& stage, const Workers& workers, PerChunk<StabilityChunk>& scratch) {
  const IslandModel& model = stage.model;
  const double phase = model.tolerances.stability_phase;
  const double stated = has_fixed_step(model) ? phase / fixed_step(model.scenario.integrator) : infinity;
  // A bound that allows a longer step than is wanted anyway need not be tight.
  const double deciding =
      std::min(std::max(phase * stage.contacts.impact_rate, 0.97 * stage.contacts.undamped_rate), stated);
  for (const Assembly& assembly : model.mechanism.assemblies) {
    if (stage.has_user_forces || !stage.sleep.is_asleep(assembly.bodies.front()))
      relieve_assembly(stage, assembly);
  }
  scratch.run(workers, model.body_count(), bounds_per_chunk, [&](const Chunk& chunk, StabilityChunk& out) {
    out.quickest = {};
    out.tightened.clear();
    out.overdamped.clear();
    fetch_changed(stage.contacts, chunk);
    for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
      // A user's force may wake a sleeper at any step, which must then be stable for it.
      if (model.is_fixed(body) || (!stage.has_user_forces && stage.sleep.is_asleep(body))) continue;
      BodyStability& bound = stage.contacts.bounds[body];
      if (std::exchange(stage.contacts.changed[body], 0) != 0) add_up(stage, body);
      if (bound.stale && (bound.rate > deciding || stage.steps % refresh_steps == 0)) {
        bound.squared = std::min(bound.summed, tight_bound(stage, body));
        bound.stale = false;
        allow_for_damping(stage, body);
        if (bound.squared > square(0.95 * deciding)) out.tightened.push_back(body);
      }
      if (bound.rate > deciding && square(bound.rate) > 1.01 * bound.squared) {
        out.overdamped.push_back(body);
      } else {
        out.quickest.offer(bound.rate, body, body);
      }
    }
  });
  PairMaximum all;
  scratch.for_each([&](const StabilityChunk& part) { all.offer(part.quickest); });
  const double undamped = std::max(all.value, phase * stage.contacts.impact_rate);
  scratch.for_each([&](const StabilityChunk& part) {
    for (const Index body : part.overdamped) {
      // A stated step cannot shorten, so it caps the impacts on any body.
      if (has_fixed_step(model)) {
        cap_heavy_impacts(stage, body, stated);
      } else if (is_in_heap(stage, body)) {
        cap_heavy_impacts(stage, body, undamped);
      }
      cap_weak_impacts(stage, body, undamped);
      all.offer(stage.contacts.bounds[body].rate, body, body);
    }
  });
  scratch.for_each([&](const StabilityChunk& part) {
    for (const Index body : part.tightened) even_out(stage, body);
  });
  stage.contacts.undamped_rate = undamped;
  stage.contacts.stability_rate = {all.value / phase, all.a, stiffest_partner(stage, all.a)};
}

}  // namespace jounce::detail
