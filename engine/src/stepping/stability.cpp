// Bounds the quickest motion in the scene, body by body, for RK4's stability limit.
//
// A spring between two bodies is no stiffer than a stiffer spring from each to the ground (Contact::split),
// so the greatest frequency of the whole is at most that of the worst single body so held. Adding up a body's
// contacts is quick but loose; its 6 x 6 matrix is tight, and is worked out for the bodies that may decide.
#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <utility>

#include "step.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t bounds_per_chunk = 128;
/// Bodies that do not decide the step still get a tight bound this often, since it caps their damping.
constexpr std::uint64_t refresh_steps = 32;
/// Of two neighbours' squared frequencies, a ratio that is worth evening out.
constexpr double uneven = 0.88;
constexpr double least_split = 0.25;

/// From above, by the 32nd root of the trace of the 32nd power: at most 6% too high.
double greatest_eigenvalue(Stiffness matrix) {
  const double scale = matrix.trace();
  if (!(scale > 0)) return 0;
  matrix /= scale;
  for (int i = 0; i < 4; ++i) matrix = matrix.lazyProduct(matrix).eval();
  return scale * std::sqrt(std::sqrt(std::sqrt(std::sqrt(matrix.norm()))));
}

double tight_bound(const StateData& state, Index body, const TuningContext& context) {
  Stiffness matrix = Stiffness::Zero();
  for (const Index side : state.contacts_of[body]) {
    if (state.contacts.contact(side / 2).live > 0)
      add_stiffness(state.contacts, side / 2, side % 2, context, state.x.data(), matrix);
  }
  const InverseInertia& inverse = state.model->inverse_inertias[body];
  Mat3 root = std::sqrt(inverse.max_inverse_moment) * Mat3::Identity();
  if (inverse.tensor != nullptr) {
    root = state.body(body).orientation().toRotationMatrix() * Mat3(inverse.tensor->inverse.llt().matrixL());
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

/// Sets the body's damping cap and its quickest rate, from its bound on the squared frequency.
void allow_for_damping(StateData& state, Index body) {
  BodyStability& bound = state.stability[body];
  const double frequency = std::sqrt(bound.squared);
  const double crowded_cap = state.model->tolerances.resting_damping / frequency;
  Index first_owner = no_index;
  bool is_crowded = false;
  double longest = 0;       // Of all damping times,
  double longest_kept = 0;  // and of those that never rest.
  Excess fresh;
  Excess resting;
  for (const Index side : state.contacts_of[body]) {
    const Contact& contact = state.contacts.contact(side / 2);
    // A damper that never rests needs the safe bound. That of an impact is gone before an error could grow.
    const double rate2 = contact.may_rest ? contact.own_rate2 : contact.frequency_bounds[side % 2];
    (contact.resting ? resting : fresh).add(std::max(contact.damping_time - crowded_cap, 0.0) * rate2);
    if (contact.live == 0) continue;
    if (first_owner == no_index) first_owner = contact.owner;
    is_crowded = is_crowded || contact.owner != first_owner;
    longest = std::max(longest, contact.damping_time);
    if (!contact.may_rest) longest_kept = std::max(longest_kept, contact.damping_time);
  }
  state.x[body * row::size + row::damping_cap] = is_crowded ? crowded_cap : infinity;
  // Dampers in different directions add up no more than the springs beside them do.
  const double alignment = longest_kept > 0 || bound.summed == 0 ? 1 : square(bound.squared / bound.summed);
  const double excess = fresh.most + alignment * (fresh.sum - fresh.most) + (is_crowded ? 0 : resting.sum);
  const double damping = longest == 0 ? 0
                                      : std::min(longest * bound.squared,
                                                 std::min(longest, crowded_cap) * bound.squared + excess);

  // The roots of s^2 + damping s + stiffness. A lasting damper may have only its own spring beside it.
  const double stiffness = longest_kept > 0 ? std::min(bound.squared, damping / longest_kept) : bound.squared;
  const double beyond_critical = square(damping) / 4 - stiffness;
  bound.rate = std::max(frequency, beyond_critical > 0 ? damping / 2 + std::sqrt(beyond_critical) : 0);
}

void add_up(StateData& state, Index body) {
  BodyStability& bound = state.stability[body];
  double summed = 0;
  for (const Index side : state.contacts_of[body])
    summed += state.contacts.contact(side / 2).frequency_bounds[side % 2];
  bound.squared = std::min(summed, bound.squared + std::max(summed - bound.summed, 0.0));
  bound.summed = summed;
  bound.stale = summed > 0;
  allow_for_damping(state, body);
}

Index partner(const StateData& state, Index side) { return state.contacts.body(side / 2, 1 - side % 2); }

/// Shifts the springs of a body that may decide the step onto those of its neighbours that have room. It
/// changes no force, only how tight the next bounds are.
void even_out(StateData& state, Index body) {
  for (const Index side : state.contacts_of[body]) {
    Contact& contact = state.contacts.contact(side / 2);
    const Index other = partner(state, side);
    if (contact.live == 0 || state.model->is_fixed(other)) continue;
    const double ratio = state.stability[other].squared / state.stability[body].squared;
    const double own = contact.coupling(side % 2) - 1;
    if (ratio > uneven || own <= least_split) continue;
    const double shifted = std::max(own * std::max(ratio, 0.5), least_split);
    contact.split = side % 2 == 0 ? shifted : 1 / shifted;
    contact.frequency_bounds[side % 2] *= (1 + shifted) / (1 + own);
    contact.frequency_bounds[1 - side % 2] *= (1 + 1 / shifted) / (1 + 1 / own);
    state.contacts_changed[body] = state.contacts_changed[other] = 1;
  }
}

/// Impacts that strike one crowded body at once have no rebound of their own, and their dampers add up. So
/// the slowest count as resting, until the body no longer shortens the step.
void spare_dampers(StateData& state, Index body, double rate) {
  ContactStore& store = state.contacts;
  const double negligible =
      state.model->tolerances.negligible_impact * state.ledger.in_play / state.model->moving_count;
  while (state.stability[body].rate > rate) {
    Index slowest = no_index;
    int impacts = 0;
    for (const Index side : state.contacts_of[body]) {
      const Contact& contact = store.contact(side / 2);
      if (contact.live == 0 || contact.resting || !contact.may_rest) continue;
      if (impacts++ == 0 ||
          store.status(side / 2)[status::peak_speed] < store.status(slowest)[status::peak_speed])
        slowest = side / 2;
    }
    if (impacts < 2 || square(store.status(slowest)[status::peak_speed]) / 2 >=
                           negligible * store.status(slowest)[status::inverse_effective_mass])
      return;
    store.contact(slowest).rest_age = -1;
    set_resting(store, slowest, true);
    state.contacts_changed[store.body_a(slowest)] = state.contacts_changed[store.body_b(slowest)] = 1;
    allow_for_damping(state, body);
  }
}

Index stiffest_partner(const StateData& state, Index body) {
  const std::vector<Index>& sides = state.contacts_of[body];
  if (sides.empty()) return body;
  const Index side = *std::ranges::max_element(
      sides, {}, [&](Index one) { return state.contacts.contact(one / 2).frequency_bounds[one % 2]; });
  return partner(state, side);
}

}  // namespace

void bound_frequencies(StateData& state, Workspace& space) {
  const ModelData& model = *state.model;
  const TuningContext context = tuning_context(state);
  const double phase = model.tolerances.stability_phase;
  StepControl& control = state.control;
  // A bound that allows a longer step than is wanted anyway need not be tight.
  const double deciding = std::max(phase * control.impact_rate, 0.97 * control.undamped_rate);
  space.stability.run(
      space.workers, model.body_count(), bounds_per_chunk, [&](const Chunk& chunk, StabilityChunk& out) {
        out.quickest = {};
        out.tightened.clear();
        out.overdamped.clear();
        for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
          // A user's force may wake a sleeper at any step, which must then be stable for it.
          if (model.is_fixed(body) || (space.forces.empty() && state.is_asleep(body))) continue;
          BodyStability& bound = state.stability[body];
          if (std::exchange(state.contacts_changed[body], 0) != 0) add_up(state, body);
          if (bound.stale && (bound.rate > deciding || state.summary.steps % refresh_steps == 0)) {
            bound.squared = std::min(bound.summed, tight_bound(state, body, context));
            bound.stale = false;
            allow_for_damping(state, body);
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
  space.stability.for_each([&](const StabilityChunk& part) { all.offer(part.quickest); });
  const double undamped = std::max(all.value, phase * control.impact_rate);
  space.stability.for_each([&](const StabilityChunk& part) {
    for (const Index body : part.overdamped) {
      spare_dampers(state, body, undamped);
      all.offer(state.stability[body].rate, body, body);
    }
  });
  space.stability.for_each([&](const StabilityChunk& part) {
    for (const Index body : part.tightened) even_out(state, body);
  });
  control.undamped_rate = undamped;
  control.stability_rate = {all.value / phase, all.a, stiffest_partner(state, all.a)};
}

}  // namespace jounce::detail
