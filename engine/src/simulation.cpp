#include "jounce/engine/simulation.hpp"
#include "diagnostics/guards.hpp"
#include "diagnostics/readout.hpp"
#include "islands/regrouping.hpp"
#include "islands/shared_step.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "stepping/step.hpp"
#include "stepping/step_size.hpp"

#include <fmt/format.h>

#include <cmath>

namespace jounce {

State::State() : data_(std::make_unique<detail::StateData>()) {}
State::State(const State& other) : data_(std::make_unique<detail::StateData>(*other.data_)) {}
State::~State() = default;

State& State::operator=(const State& other) {
  if (this != &other) *data_ = *other.data_;
  return *this;
}

detail::StateData& detail::data_of(State& state) { return *state.data_; }
const detail::StateData& detail::data_of(const State& state) { return *state.data_; }

bool detail::has_user_forces(const Simulation& simulation) {
  return !data_of(simulation.state()).islands.front().applied.last.empty();
}

double State::time() const { return data_->islands.front().rows.time; }

Simulation::Simulation(Model model, int threads)
    : model_(std::move(model)),
      state_(new State()),
      workspace_(std::make_unique<detail::Workspace>(threads)) {
  detail::StateData& state = *state_->data_;
  state.model = model_.data_;
  detail::Island& all = state.islands.emplace_back(
      detail::initial_island(std::make_shared<const detail::IslandModel>(*state.model)));
  detail::find_homes(state);
  detail::start(*all.model, all, *workspace_);
  detail::read_sensors(*all.model, all, state.sensors);
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::add_force(Force force) {
  if (!force) throw InputError("the force is an empty function. Pass something that can be called.");
  detail::StateData& state = *state_->data_;
  detail::unite_islands(state, *workspace_);
  workspace_->user_forces.functions.push_back(std::move(force));
  detail::shorten_next_step(*state.islands.front().model, state.islands.front().control);
}

void Simulation::set_motor(JointId joint, MotorMode mode, double value) {
  const detail::ModelData& model = *model_.data_;
  const detail::Index index = model.checked(joint);
  const detail::JointData& data = model.mechanism.joints[index];
  detail::Island& island = state_->data_->islands[state_->data_->homes[model.carrier(index)].island];
  detail::JointState& now = island.mechanism.joints[island.model->own_element(index)];
  const auto refuse = [&](const char* why) {
    throw InputError(fmt::format("{} {}.", detail::element_name(model, index), why));
  };
  if (!data.motor) refuse(R"(has no motor. Give it one, even if only "motor": {})");
  if (!(std::abs(value) <= detail::largest_number))
    refuse("cannot follow a value that is not finite. Give one in SI units");
  double position = now.position[0];
  if (mode == MotorMode::position && data.motor->is_exact(mode) &&
      std::abs(value - position) > 1e-9 * data.scale(0))
    refuse(
        "follows exactly, so it would have to jump there. Set a velocity, or give its motor a 'max_effort' "
        "or a servo's gains");
  // A servo keeps the lag that it has built up, which is the integral of its error in velocity.
  const detail::MotorTarget before = detail::motor_target(data, now, time(), time());
  if (before.mode == MotorMode::velocity && data.motor->stiffness > 0) position = before.position;
  now.command = {mode, value, time(), position};
  island.mechanism.has_new_command = true;
}

void Simulation::step(double until) {
  detail::StateData& state = *state_->data_;
  if (!state.failure.empty()) throw RunError(state.failure);
  if (!(until >= time())) {
    throw InputError(fmt::format(
        "cannot step to {:g} s: the time is {:g} s already. To go back, use set_state().", until, time()));
  }
  if (until == time()) return;
  try {
    detail::take_shared_step(state, *workspace_, until);
  } catch (const RunError& error) {
    state.failure = error.what();
    throw;
  }
}

void Simulation::advance_to(double time) {
  if (!std::isfinite(time))
    throw InputError("cannot advance to a time that is not finite. Give one in seconds.");
  while (this->time() != time) step(time);
}

BodyState Simulation::body(BodyId body) const {
  const detail::Home home = state_->data_->homes[model_.data_->checked(body)];
  const detail::Island& island = state_->data_->islands[home.island];
  return detail::body_state(*island.model, island.rows.x.data(), home.body);
}

JointReading Simulation::joint(JointId joint) const {
  const detail::Index index = model_.data_->checked(joint);
  const detail::Island& island =
      state_->data_->islands[state_->data_->homes[model_.data_->carrier(index)].island];
  return detail::joint_reading(*island.model, island, island.model->own_element(index));
}

AirbagReading Simulation::airbag(std::size_t index) const {
  const auto& airbags = state_->data_->islands.front().airbags;
  if (index >= airbags.size())
    throw InputError(fmt::format("there is no airbag {}: the model has {}.", index, airbags.size()));
  return {airbags[index].gas.pressure, airbags[index].gas.volume};
}

std::vector<Vec3> Simulation::belt_route(std::size_t index) const {
  const detail::ModelData& model = *model_.data_;
  if (index >= model.scenario.belts.size())
    throw InputError(
        fmt::format("there is no belt {}: the model has {}.", index, model.scenario.belts.size()));
  const auto element =
      static_cast<detail::Index>(model.mechanism.element_count() - model.scenario.belts.size() + index);
  const detail::Island& island = state_->data_->islands[state_->data_->homes[model.carrier(element)].island];
  const detail::Mechanism& own = island.model->mechanism;
  const std::size_t belt = island.model->own_element(element) - own.joints.size() - own.springs.size();
  std::vector<Vec3> corners;
  for (const detail::BeltNode& node : island.mechanism.routes[belt].nodes)
    corners.emplace_back(
        model.origin +
        detail::AttachmentPose(island.rows.x.data(), own.belts[belt].attachment(node)).position);
  return corners;
}

std::vector<Damage> Simulation::damage() const {
  return detail::damage_of(*model_.data_, *detail::as_one_island(*state_->data_));
}

Energy Simulation::energy() const { return detail::energy_of(*model_.data_, state_->data_->islands); }

ContactForces Simulation::contact_forces(bool with_samples) const {
  return detail::contact_forces(*model_.data_, state_->data_->islands, with_samples);
}

Summary Simulation::summary() const { return detail::record_of(state_->data_->islands).summary; }

std::vector<std::string> Simulation::warnings() const {
  const std::shared_ptr<const detail::Island> all = detail::as_one_island(*state_->data_);
  return detail::warnings(*all->model, *all);
}

SensorRecord Simulation::sensor(std::string_view name) const {
  return detail::sensor_record(*model_.data_, state_->data_->sensors,
                               detail::sensor_named(*model_.data_, name));
}

SensorRecord Simulation::take_samples(std::string_view name) {
  return detail::take_samples(*model_.data_, state_->data_->sensors,
                              detail::sensor_named(*model_.data_, name));
}

void Simulation::set_state(const State& state) {
  if (state.data_->model != model_.data_) {
    throw InputError(
        "this state belongs to another model. Build the simulation from a copy of the same Model.");
  }
  *state_ = state;
  workspace_->change_island();
}

}  // namespace jounce
