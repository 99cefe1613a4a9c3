#include "jounce/engine/simulation.hpp"

#include <fmt/format.h>

#include <cmath>

#include "integrator.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "step.hpp"

namespace jounce {

detail::Workspace::Workspace(int threads) : workers(threads), stepper(std::make_unique<Stepper>(workers)) {}
detail::Workspace::~Workspace() = default;

State::State() : data_(std::make_unique<detail::StateData>()) {}
State::State(const State& other) : data_(std::make_unique<detail::StateData>(*other.data_)) {}
State::~State() = default;

State& State::operator=(const State& other) {
  if (this != &other) *data_ = *other.data_;
  return *this;
}

const detail::StateData& detail::data_of(const State& state) { return *state.data_; }

bool detail::has_user_forces(const Simulation& simulation) {
  return !data_of(simulation.state()).last_applied.empty();
}

double State::time() const { return data_->time; }

Simulation::Simulation(Model model, int threads)
    : model_(std::move(model)),
      state_(new State()),
      workspace_(std::make_unique<detail::Workspace>(threads)) {
  state_->data_->model = model_.data_;
  detail::start(*state_->data_, *workspace_);
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::add_force(Force force) {
  if (!force) throw InputError("the force is an empty function. Pass something that can be called.");
  workspace_->forces.push_back(std::move(force));
  detail::shorten_next_step(*state_->data_);
}

void Simulation::step(double until) {
  detail::StateData& state = *state_->data_;
  if (!state.failure.empty()) throw RunError(state.failure);
  if (!(until >= state.time)) {
    throw InputError(
        fmt::format("cannot step to {:g} s: the time is {:g} s already. To go back, use set_state().", until,
                    state.time));
  }
  if (until == state.time) return;
  try {
    detail::take_step(state, *workspace_, until);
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
  return detail::body_state(*model_.data_, state_->data_->x.data(), model_.data_->checked(body));
}

Energy Simulation::energy() const { return detail::energy_of(*state_->data_); }

ContactForces Simulation::contact_forces(bool with_samples) const {
  return detail::contact_forces(*state_->data_, with_samples);
}

Summary Simulation::summary() const {
  Summary out = state_->data_->summary;
  out.ledger_error = detail::ledger_error(*state_->data_);
  return out;
}

std::vector<std::string> Simulation::warnings() const { return detail::warnings(*state_->data_); }

SensorRecord Simulation::sensor(std::string_view name) const {
  return detail::sensor_record(*state_->data_, detail::sensor_named(*model_.data_, name));
}

SensorRecord Simulation::take_samples(std::string_view name) {
  return detail::take_samples(*state_->data_, detail::sensor_named(*model_.data_, name));
}

void Simulation::set_state(const State& state) {
  if (state.data_->model != model_.data_) {
    throw InputError(
        "this state belongs to another model. Build the simulation from a copy of the same Model.");
  }
  *state_ = state;
}

}  // namespace jounce
