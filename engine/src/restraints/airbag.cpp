#include "airbag.hpp"

#include <algorithm>

#include "../model/island_model.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::detail {
namespace {

/// Where a surface faces the columns less than this cosine, the fabric has left it, so it is not pushed
/// aside.
constexpr double least_facing = 0.5;
/// Of the depth: how far beyond the front a body is looked for, and so how far one may come in a step.
constexpr double airbag_margin = 0.02;

/// One bag at one state.
class PlacedBag {
 public:
  PlacedBag(const IslandModel& model, std::size_t index, const double* x)
      : model_(model),
        keys_(model.scenario.airbags[index]),
        data_(model.whole.airbags[index]),
        x_(x),
        mount_(x, data_.mount),
        R_WB_((mount_.orientation * data_.axes).toRotationMatrix()) {}

  [[nodiscard]] Gas gas(const AirbagState& state, double time) const {
    double room = data_.full_volume;
    for (const AirbagState::Touch& touch : state.touches)
      room -= data_.column_area * pressed_in(touch, AttachmentPose(x_, touch.on));
    return gas_at(keys_, state.gas, time, std::max(room, 1e-3 * data_.full_volume));
  }

  /// Returns the power.
  double push(const AirbagState& state, double pressure, double* wrenches) const {
    double power = 0;
    for (const AirbagState::Touch& touch : state.touches) {
      const AttachmentPose end(x_, touch.on);
      if (pressed_in(touch, end) == 0) continue;
      const Vec3 force = pressure * data_.column_area * (R_WB_ * touch.push);
      const Vec3 lever = end.position - mount_.position;
      Vec6::Map(wrenches + touch.on.body * wrench_numbers) += stacked(force, end.arm.cross(force));
      if (data_.mount.body != world_body)
        Vec6::Map(wrenches + data_.mount.body * wrench_numbers) -=
            stacked(force, (mount_.arm + lever).cross(force));
      power += force.dot(end.velocity - mount_.velocity - mount_.spin.cross(lever));
    }
    return power;
  }

  void find_touches(AirbagState& state) const {
    state.touches.clear();
    state.step_rate = 0;
    if (state.gas.mass == 0) return;
    std::vector<double> lengths(data_.columns.size(), infinity);
    std::vector<AirbagState::Touch> found(lengths.size());
    for (const Index body : data_.pushed)
      state.step_rate = std::max(state.step_rate, cast_at(body, lengths, found));
    for (std::size_t i = 0; i < lengths.size(); ++i) {
      if (lengths[i] < infinity) state.touches.push_back(found[i]);
    }
  }

  /// The step must follow the gas as it comes and goes, and the bodies as they bounce on it.
  [[nodiscard]] double gas_rate(const AirbagState& state) const {
    const Gas& gas = state.gas;
    const auto& rows = keys_.inflator.rows();
    const double since = gas.time - keys_.time;
    double rate =
        since >= -1e-9 && since < rows.back().time ? 2 * pi / (rows.back().time - rows.front().time) : 0;
    if (gas.pressure > 0) {
      double squared = 0;
      for (const Index body : data_.pushed) {
        const double area =
            data_.column_area *
            static_cast<double>(std::ranges::count(
                state.touches, body, [](const AirbagState::Touch& touch) { return touch.on.body; }));
        // Its shadow grows by up to the bag's girth for each metre that it sinks.
        const double stiffness =
            heat_capacity_ratio * (gas.pressure + atmosphere) * square(area) / gas.volume +
            (area > 0 ? pi * keys_.diameter * gas.pressure : 0);
        squared += stiffness * model_.inverse_inertias[body].inverse_mass;
      }
      rate = std::max(
          {rate, std::sqrt(squared), 10 * (inflow(keys_, gas.time) + outflow(keys_, gas)) / gas.mass});
    }
    return rate / model_.tolerances.lone_impact_phase;
  }

 private:
  /// By how much a column is shortened.
  [[nodiscard]] double pressed_in(const AirbagState::Touch& touch, const AttachmentPose& end) const {
    const double length = touch.offset + touch.push.dot(R_WB_.transpose() * (end.position - mount_.position));
    return std::clamp(data_.columns[touch.column].length - length, 0.0, data_.columns[touch.column].length);
  }

  /// Shortens the columns that meet a body. Returns one over the time in which it could pass unseen.
  double cast_at(Index body, std::vector<double>& lengths, std::vector<AirbagState::Touch>& found) const {
    const Collider& collider = model_.whole.restrained.at(body);
    const RigidState now(x_, body);
    const Vec3 centre = R_WB_.transpose() * (now.position() - mount_.position);
    const Quat turn = Quat(R_WB_).conjugate() * now.orientation();
    const Pose X_BS = collider.pose(centre, turn);
    const Aabb box = collider.geometry().bounds(X_BS);
    const double margin = airbag_margin * keys_.depth;
    const double speed = (now.velocity() - mount_.velocity).norm() + now.spin().norm() * collider.core_radius;
    const Vec3 reach(keys_.diameter / 2, keys_.diameter / 2, keys_.depth);
    const double gap = (box.low - reach).cwiseMax(Vec3(-reach.x(), -reach.y(), 0) - box.high).maxCoeff();
    for (Index i = 0; gap < margin && i < lengths.size(); ++i) {
      const auto& [foot, length] = data_.columns[i];
      const double farthest = std::min(lengths[i], length + margin);
      if ((foot - box.low).head<2>().minCoeff() < 0 || (box.high - foot).minCoeff() < 0 ||
          foot.z() + farthest < box.low.z())
        continue;
      const auto hit = collision::cast_ray(collider.shape, X_BS, {foot, Vec3::UnitZ(), farthest});
      // A body that has come in from behind a column is passed by.
      if (!hit || hit->normal.z() >= 0) continue;
      const double facing = -hit->normal.z();
      Vec3 push = -hit->normal * facing / square(std::max(facing, least_facing));
      push.z() = 1;
      lengths[i] = hit->distance;
      found[i] = {
          i, {body, turn.conjugate() * (hit->point - centre)}, push, hit->distance - push.dot(hit->point)};
    }
    return speed / std::max(gap, margin);
  }

  const IslandModel& model_;
  const Airbag& keys_;
  const AirbagData& data_;
  const double* x_;
  AttachmentPose mount_;
  Mat3 R_WB_;
};

}  // namespace

Power AirbagElement::add_wrenches(const Stage& stage) const {
  Power total;
  for (std::size_t i = 0; i < states.size(); ++i) {
    if (states[i].touches.empty()) continue;
    const PlacedBag bag(model, i, stage.x);
    const double power = bag.push(states[i], bag.gas(states[i], stage.time).pressure, stage.wrenches);
    total = total + Power{std::max(-power, 0.0), std::max(power, 0.0)};
  }
  return total;
}

Power AirbagElement::commit(const Stage& stage, const AcceptedStep& /*step*/) const {
  for (std::size_t i = 0; i < states.size(); ++i) {
    const PlacedBag bag(model, i, stage.x);
    AirbagState& state = states[i];
    state.gas = bag.gas(state, stage.time);
    bag.find_touches(state);
    state.gas = bag.gas(state, stage.time);
    state.step_rate = std::max(state.step_rate, bag.gas_rate(state));
  }
  return add_wrenches(stage);
}

double AirbagElement::step_rate() const {
  return states.empty() ? 0 : std::ranges::max_element(states, {}, &AirbagState::step_rate)->step_rate;
}

}  // namespace jounce::detail
