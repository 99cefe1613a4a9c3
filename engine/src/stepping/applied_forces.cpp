#include "applied_forces.hpp"

#include <algorithm>
#include <cmath>

#include "../diagnostics/readout.hpp"
#include "jounce/contact/detail/motion_bound.hpp"

namespace jounce {
namespace detail {

/// The user's forces keep all bodies in one island, so their numbers are the model's.
struct ForceStage {
  const IslandModel& model;
  const double* x;
  double time;
  std::vector<Wrench>& applied;
};

namespace {

/// Returns the power.
double apply_wrench(const Stage& stage, Index body, const Wrench& wrench) {
  vector_at(stage.wrenches + body * wrench_numbers) += wrench.force;
  vector_at(stage.wrenches + body * wrench_numbers + 3) += wrench.torque;
  const RigidState now(stage.x, body);
  return wrench.force.dot(now.velocity()) + wrench.torque.dot(now.spin());
}

}  // namespace

void UserForces::call(const IslandModel& model, const double* x, double time) {
  wrenches.assign(model.body_count(), Wrench());
  ForceStage stage{model, x, time, wrenches};
  ForceContext context(stage);
  for (const Force& force : functions) force(context);
}

Power AppliedForceElement::add_wrenches(const Stage& stage) const {
  double power = 0;
  if (!user.functions.empty()) {
    user.call(model, stage.x, stage.time);
    for (Index body = 0; body < model.body_count(); ++body)
      if (!model.mechanism.drives_body(body)) power += apply_wrench(stage, body, user.wrenches[body]);
  }
  for (const BodyLoad& on_body : model.loads) {
    const Load& load = model.scenario.loads[on_body.load];
    const Quat turn = RigidState(stage.x, on_body.body).orientation().normalized();
    const Quat axes = load.axes == Axes::body ? turn : Quat::Identity();
    const Vec3 force = axes * load.force.at(stage.time);
    power += apply_wrench(stage, on_body.body,
                          {force, axes * load.torque.at(stage.time) + (turn * on_body.arm).cross(force)});
  }
  return {.supplied = power};
}

Power AppliedForceElement::commit(const Stage& stage, const AcceptedStep& step) const {
  const Power power = add_wrenches(stage);
  if (user.functions.empty()) return power;
  const bool has_history = !history.last.empty() && step.length > 0;
  history.scale.resize(model.body_count());
  // The rate decays slowly, so that it outlasts a peak of the force, where the derivative is zero.
  history.rate *= 0.97;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body)) continue;
    const auto size_of = [&](const Vec3& force, const Vec3& torque) {
      return force.norm() + torque.norm() / model.collider(body).size;
    };
    const Wrench& now = user.wrenches[body];
    double& scale = history.scale[body];
    scale = std::max(scale, size_of(now.force, now.torque));
    if (!has_history || scale == 0) continue;
    const Wrench& before = history.last[body];
    history.rate = std::max(
        history.rate, size_of(now.force - before.force, now.torque - before.torque) / (scale * step.length));
  }
  history.last = user.wrenches;
  return power;
}

double AppliedForceElement::step_after_change() const {
  double step = infinity;
  for (Index body = 0; body < history.last.size(); ++body) {
    if (model.is_fixed(body)) continue;
    const InverseInertia& inverse = model.inverse_inertias[body];
    const double acceleration =
        (user.wrenches[body].force - history.last[body].force).norm() * inverse.inverse_mass +
        (user.wrenches[body].torque - history.last[body].torque).norm() * inverse.max_inverse_moment *
            model.collider(body).size;
    step = std::min(step, std::sqrt(standing_margin * model.thickness(body) / acceleration));
  }
  return step;
}

}  // namespace detail

double ForceContext::time() const { return stage_->time; }

BodyState ForceContext::body(BodyId body) const {
  return detail::body_state(stage_->model, stage_->x, stage_->model.whole.checked(body));
}

void ForceContext::add_force(BodyId body, const Vec3& force) {
  stage_->applied[stage_->model.whole.checked(body)].force += force;
}

void ForceContext::add_force(BodyId body, const Vec3& force, const Vec3& point) {
  add_force(body, force);
  add_torque(body, (point - stage_->model.whole.origin - detail::RigidState(stage_->x, body.index).position())
                       .cross(force));
}

void ForceContext::add_torque(BodyId body, const Vec3& torque) {
  stage_->applied[stage_->model.whole.checked(body)].torque += torque;
}

}  // namespace jounce
