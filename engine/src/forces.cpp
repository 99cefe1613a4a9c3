// The right-hand side of the equations of motion: contact forces, applied forces, then Newton and Euler.
#include <algorithm>
#include <numeric>

#include "jounce/dynamics/detail/newton_euler.hpp"
#include "step.hpp"

namespace jounce {
namespace detail {

struct ForceStage {
  const ModelData& model;
  const double* x;
  double time;
  std::vector<Wrench>& applied;
};

namespace {

constexpr std::size_t accelerations_per_chunk = 128;

double sum_of(const std::array<double, lanes>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

void apply_loads(const ForceStage& stage) {
  for (const BodyLoad& on_body : stage.model.loads) {
    const Load& load = stage.model.scenario.loads[on_body.load];
    const Quat turn = RigidState(stage.x, on_body.body).orientation().normalized();
    const Quat axes = load.axes == Axes::body ? turn : Quat::Identity();
    const Vec3 force = axes * load.force.at(stage.time);
    stage.applied[on_body.body].force += force;
    stage.applied[on_body.body].torque +=
        axes * load.torque.at(stage.time) + (turn * on_body.arm).cross(force);
  }
}

/// Fills `space.applied`, unless nothing is ever applied. Returns the power.
double apply_forces(const StateData& state, Workspace& space, const Doubles& x, double time) {
  const ModelData& model = *state.model;
  if (model.loads.empty() && space.forces.empty()) return 0;
  space.applied.assign(model.body_count(), Wrench());
  ForceStage stage{model, x.data(), time, space.applied};
  apply_loads(stage);
  ForceContext context(stage);
  for (const Force& force : space.forces) force(context);

  double power = 0;
  for (Index body = 0; body < model.body_count(); ++body) {
    const RigidState now(x.data(), body);
    power += space.applied[body].force.dot(now.velocity()) + space.applied[body].torque.dot(now.spin());
  }
  return power;
}

using Six = Eigen::Matrix<double, 6, 1>;

/// Reads a row of wrenches, and leaves it at zero for the next evaluation.
Six collect(Doubles& wrenches, Index row_number) {
  Eigen::Map<Six, Eigen::Aligned16> numbers(&wrenches[row_number * wrench_numbers]);
  Six taken = numbers;
  numbers.setZero();
  return taken;
}

void move_bodies(const StateData& state, Workspace& space, const Doubles& x, Doubles& rates) {
  const ModelData& model = *state.model;
  const Vec3 gravity = model.scenario.gravity;
  space.workers.parallel_for(model.body_count(), accelerations_per_chunk, [&](const Chunk& chunk) {
    for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
      Six sum = collect(space.wrenches, body);
      for (const Index spill : state.patches.spills_of(body)) sum += collect(space.wrenches, spill);
      double* own_rates = &rates[body * row::size];
      if (state.is_still(body)) {
        std::fill_n(own_rates, row::size, 0.0);
        continue;
      }
      Wrench load{sum.head<3>(), sum.tail<3>()};
      if (!space.applied.empty()) {
        load.force += space.applied[body].force;
        load.torque += space.applied[body].torque;
      }
      write_rates(RigidState(x.data(), body), model.mobilities[body], load, gravity, own_rates);
    }
  });
}

void evaluate(StateData& state, Workspace& space, const Doubles& x, double time, const Commit* commit,
              Doubles& rates) {
  // First, so that a user's force that throws leaves no wrench uncollected.
  rates[state.ledger_at + 1] = apply_forces(state, space, x, time);
  PatchStore& store = state.patches;
  space.wrenches.resize(store.wrench_rows() * wrench_numbers);
  const Stage stage{x.data(), rates.data(), space.wrenches.data(), store.column_data(),
                    state.control.onset_rate};
  space.totals.run(space.workers, store.zone_count(), 1, [&](const Chunk& zone, Totals& totals) {
    totals = {};
    evaluate_blocks(store.blocks(), store.blocks_of_zone(zone.index), stage, commit, totals);
  });
  double absorbing = 0;
  space.totals.for_each([&](const Totals& totals) { absorbing += sum_of(totals.power); });
  rates[state.ledger_at] = absorbing;
  move_bodies(state, space, x, rates);
}

/// The engine cannot see into the user's forces, so it watches how quickly they change.
void measure_own_forces(StateData& state, const Workspace& space) {
  const ModelData& model = *state.model;
  const bool has_history = !state.last_applied.empty() && state.control.last > 0;
  state.applied_scale.resize(model.body_count());
  // Held through a peak of the force, where it is steady for a moment.
  double rate = 0.97 * state.control.force_rate;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body)) continue;
    const auto size_of = [&](const Vec3& force, const Vec3& torque) {
      return force.norm() + torque.norm() / model.collider(body).size;
    };
    const Wrench& now = space.applied[body];
    double& scale = state.applied_scale[body];
    scale = std::max(scale, size_of(now.force, now.torque));
    if (!has_history || scale == 0) continue;
    const Wrench& before = state.last_applied[body];
    rate = std::max(
        rate, size_of(now.force - before.force, now.torque - before.torque) / (scale * state.control.last));
  }
  state.control.force_rate = rate;
  state.last_applied = space.applied;
}

/// Detection did not foresee a force that was changed between steps, so it may not move a body far in the
/// next.
void allow_for_changed_forces(StateData& state, const Workspace& space) {
  const ModelData& model = *state.model;
  if (has_fixed_step(model)) return;
  for (Index body = 0; body < state.last_applied.size(); ++body) {
    if (model.is_fixed(body)) continue;
    const Mobility& mobility = model.mobilities[body];
    const double surge =
        (space.applied[body].force - state.last_applied[body].force).norm() * mobility.inverse_mass +
        (space.applied[body].torque - state.last_applied[body].torque).norm() * mobility.most_turning *
            model.collider(body).size;
    state.control.wanted =
        std::min(state.control.wanted, std::sqrt(standing_margin * model.thickness(body) / surge));
  }
}

}  // namespace

void evaluate(StateData& state, Workspace& space, const Doubles& x, double time, Doubles& rates) {
  evaluate(state, space, x, time, nullptr, rates);
}

void commit(StateData& state, Workspace& space) {
  state.rates.resize(state.x.size());
  const Commit advance{state.x.data(), state.control.last, state.model->scenario.gravity.norm(),
                       lookahead(state)};
  evaluate(state, space, state.x, state.time, &advance, state.rates);
  state.ledger.springs = state.ledger.anchors = 0;
  space.totals.for_each([&](const Totals& totals) {
    state.ledger.springs += sum_of(totals.spring_energy);
    state.ledger.anchors += sum_of(totals.anchor_energy);
  });
  if (!space.forces.empty()) measure_own_forces(state, space);
}

void refresh_rates(StateData& state, Workspace& space) {
  evaluate(state, space, state.x, state.time, state.rates);
}

void refresh_own_forces(StateData& state, Workspace& space) {
  if (space.forces.empty()) return;
  apply_forces(state, space, state.x, state.time);
  for (Index body = 0; body < state.sleepers.size(); ++body) {
    if (!space.applied[body].force.isZero(0) || !space.applied[body].torque.isZero(0)) wake(state, body);
  }
  refresh_rates(state, space);
  allow_for_changed_forces(state, space);
  state.last_applied = space.applied;
}

}  // namespace detail

double ForceContext::time() const { return stage_->time; }

BodyState ForceContext::body(BodyId body) const {
  return detail::body_state(stage_->model, stage_->x, stage_->model.checked(body));
}

void ForceContext::add_force(BodyId body, const Vec3& force) {
  stage_->applied[stage_->model.checked(body)].force += force;
}

void ForceContext::add_force(BodyId body, const Vec3& force, const Vec3& point) {
  add_force(body, force);
  add_torque(
      body,
      (point - stage_->model.origin - detail::RigidState(stage_->x, body.index).position()).cross(force));
}

void ForceContext::add_torque(BodyId body, const Vec3& torque) {
  stage_->applied[stage_->model.checked(body)].torque += torque;
}

}  // namespace jounce
