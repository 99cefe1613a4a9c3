#include "jounce/engine/simulation.hpp"
#include "diagnostics/guards.hpp"
#include "diagnostics/readout.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "state_data.hpp"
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
  return !data_of(simulation.state()).island.applied.last.empty();
}

double State::time() const { return data_->island.rows.time; }

Simulation::Simulation(Model model, int threads)
    : model_(std::move(model)),
      state_(new State()),
      workspace_(std::make_unique<detail::Workspace>(threads)) {
  detail::StateData& state = *state_->data_;
  state.model = model_.data_;
  state.island = detail::initial_island(*state.model);
  detail::start(*state.model, state.island, *workspace_);
  detail::read_sensors(*state.model, state.island, state.sensors);
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::add_force(Force force) {
  if (!force) throw InputError("the force is an empty function. Pass something that can be called.");
  workspace_->user_forces.functions.push_back(std::move(force));
  detail::shorten_next_step(*model_.data_, state_->data_->island.control);
}

void Simulation::set_motor(JointId joint, MotorMode mode, double value) {
  const detail::ModelData& model = *model_.data_;
  const detail::Index index = model.checked(joint);
  const detail::JointData& data = model.mechanism.joints[index];
  detail::MechanismState& mechanism = state_->data_->island.mechanism;
  detail::JointState& now = mechanism.joints[index];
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
  mechanism.has_new_command = true;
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
    detail::take_step(*state.model, state.island, *workspace_, until);
    detail::read_sensors(*state.model, state.island, state.sensors);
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
  return detail::body_state(*model_.data_, state_->data_->island.rows.x.data(), model_.data_->checked(body));
}

JointReading Simulation::joint(JointId joint) const {
  return detail::joint_reading(*model_.data_, state_->data_->island, model_.data_->checked(joint));
}

Energy Simulation::energy() const { return detail::energy_of(*model_.data_, state_->data_->island); }

ContactForces Simulation::contact_forces(bool with_samples) const {
  return detail::contact_forces(*model_.data_, state_->data_->island, with_samples);
}

Summary Simulation::summary() const {
  Summary out = state_->data_->island.record.summary;
  out.ledger_error = detail::ledger_error(*model_.data_, state_->data_->island);
  return out;
}

std::vector<std::string> Simulation::warnings() const {
  return detail::warnings(*model_.data_, state_->data_->island);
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
}

}  // namespace jounce
