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

double sum_of(const std::array<double, lanes>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

Eigen::Map<Eigen::Matrix<double, 6, 1>, Eigen::Aligned16> wrench_row(Workspace& space, Index row_number) {
  return Eigen::Map<Eigen::Matrix<double, 6, 1>, Eigen::Aligned16>(
      &space.wrenches[row_number * wrench_numbers]);
}

/// Returns the power.
double apply(Workspace& space, const Doubles& x, Index body, const Wrench& wrench) {
  wrench_row(space, body).head<3>() += wrench.force;
  wrench_row(space, body).tail<3>() += wrench.torque;
  const RigidState now(x.data(), body);
  return wrench.force.dot(now.velocity()) + wrench.torque.dot(now.spin());
}

void call_own_forces(const ModelData& model, Workspace& space, const Doubles& x, double time) {
  space.applied.assign(model.body_count(), Wrench());
  ForceStage stage{model, x.data(), time, space.applied};
  ForceContext context(stage);
  for (const Force& force : space.forces) force(context);
}

/// Adds the user's own forces and the loads to the wrenches. Returns their power.
double apply_forces(const ModelData& model, Workspace& space, const Doubles& x, double time) {
  double power = 0;
  if (!space.forces.empty()) {
    // First, so that one that throws leaves no wrench uncollected.
    call_own_forces(model, space, x, time);
    for (Index body = 0; body < model.body_count(); ++body)
      if (!model.mechanism.drives_body(body)) power += apply(space, x, body, space.applied[body]);
  }
  for (const BodyLoad& on_body : model.loads) {
    const Load& load = model.scenario.loads[on_body.load];
    const Quat turn = RigidState(x.data(), on_body.body).orientation().normalized();
    const Quat axes = load.axes == Axes::body ? turn : Quat::Identity();
    const Vec3 force = axes * load.force.at(time);
    power += apply(space, x, on_body.body,
                   {force, axes * load.torque.at(time) + (turn * on_body.arm).cross(force)});
  }
  return power;
}

/// Leaves the partition's wrenches at zero for the next evaluation, but for those of driven bodies.
void move_partition(const StateData& state, Workspace& space, std::size_t partition, const double* x,
                    double* rates) {
  for (const auto& [body, ghost_row] : state.contacts.ghost_rows_of(partition)) {
    wrench_row(space, body) += wrench_row(space, ghost_row);
    wrench_row(space, ghost_row).setZero();
  }
  const Vec3 gravity = state.model->scenario.gravity;
  const InverseInertia* inverse_inertias = state.model->inverse_inertias.data();
  const bool may_sleep = !state.sleepers.empty();
  double* wrenches = space.wrenches.data();
  const Index end = state.contacts.first_body_of_partition(partition + 1);
  for (Index body = state.contacts.first_body_of_partition(partition); body < end; ++body) {
    double* wrench = wrenches + body * wrench_numbers;
    if (inverse_inertias[body].inverse_mass == 0 || (may_sleep && state.is_asleep(body))) {
      if (state.model->mechanism.drives_body(body)) continue;
      std::fill_n(rates + body * row::size, row::size, 0.0);
    } else {
      write_rates(x + body * row::size, inverse_inertias[body], wrench, gravity, rates + body * row::size);
    }
    std::fill_n(wrench, wrench_numbers, 0.0);
  }
}

void evaluate(StateData& state, Workspace& space, const Doubles& x, double time, const Commit* commit,
              Doubles& rates) {
  ContactStore& store = state.contacts;
  space.wrenches.resize(store.wrench_rows() * wrench_numbers);
  rates[state.ledger_at + 1] = apply_forces(*state.model, space, x, time);
  const Stage stage{x.data(), rates.data(), space.wrenches.data(), store.column_data(),
                    state.control.onset_rate};
  space.totals.run(space.workers, store.partition_count(), 1, [&](const Chunk& partition, Totals& totals) {
    totals = {};
    evaluate_blocks(store.blocks(), store.blocks_of_partition(partition.index), stage, commit, totals);
  });
  double absorbing = apply_crush(state, x.data(), space.wrenches.data());
  space.totals.for_each([&](const Totals& totals) { absorbing += sum_of(totals.power); });
  const bool has_links = !state.model->mechanism.empty();
  if (has_links) absorbing += apply_links(state, space, x.data(), time);
  rates[state.ledger_at] = absorbing;
  space.workers.parallel_for(store.partition_count(), 1, [&](const Chunk& partition) {
    move_partition(state, space, partition.index, x.data(), rates.data());
  });
  if (has_links)
    rates[state.ledger_at + 1] += drive_bodies(state, x.data(), time, space.wrenches.data(), rates.data());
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
    const InverseInertia& inverse = model.inverse_inertias[body];
    const double accel_margin =
        (space.applied[body].force - state.last_applied[body].force).norm() * inverse.inverse_mass +
        (space.applied[body].torque - state.last_applied[body].torque).norm() * inverse.max_inverse_moment *
            model.collider(body).size;
    state.control.wanted =
        std::min(state.control.wanted, std::sqrt(standing_margin * model.thickness(body) / accel_margin));
  }
}

}  // namespace

void evaluate(StateData& state, Workspace& space, const Doubles& x, double time, Doubles& rates) {
  evaluate(state, space, x, time, nullptr, rates);
}

void commit(StateData& state, Workspace& space) {
  state.rates.resize(state.x.size());
  if (!state.model->mechanism.empty()) commit_links(state);
  const Commit advance{state.x.data(), state.contacts.status_data(), state.control.last,
                       state.model->scenario.gravity.norm(), lookahead(state)};
  evaluate(state, space, state.x, state.time, &advance, state.rates);
  state.ledger.springs = state.crush.elastic + state.mechanism.springs;
  state.ledger.anchors = state.crush.anchors + state.mechanism.anchors;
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
  if (!state.sleepers.empty()) call_own_forces(*state.model, space, state.x, state.time);
  for (Index body = 0; body < state.sleepers.size(); ++body) {
    if (!space.applied[body].force.isZero(0) || !space.applied[body].torque.isZero(0)) wake(state, body);
  }
  refresh_rates(state, space);
  allow_for_changed_forces(state, space);
  // The next commit measures how they change within the step, not at its start.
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
