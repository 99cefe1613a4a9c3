#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <string_view>

#include "jounce/engine/readings.hpp"

namespace jounce {

class State;

namespace detail {
struct StateData;
struct Workspace;
struct ForceStage;
StateData& data_of(State& state);
const StateData& data_of(const State& state);
}  // namespace detail

/// Everything that changes in a run, anchors, step control and sensors included. A simulation that is given
/// a copy goes on to the same bits.
class State {
 public:
  State(const State& other);
  State& operator=(const State& other);
  ~State();

  [[nodiscard]] double time() const;

 private:
  friend class Simulation;
  friend detail::StateData& detail::data_of(State& state);
  friend const detail::StateData& detail::data_of(const State& state);
  State();
  std::unique_ptr<detail::StateData> data_;
};

/// What a user-defined force sees and acts on: a trial state within a step.
class ForceContext {
 public:
  /// Not part of the promised interface.
  explicit ForceContext(detail::ForceStage& stage) : stage_(&stage) {}

  [[nodiscard]] double time() const;
  [[nodiscard]] BodyState body(BodyId body) const;
  /// At the centre of mass. Forces, points and torques are in world axes.
  void add_force(BodyId body, const Vec3& force);
  void add_force(BodyId body, const Vec3& force, const Vec3& point);
  void add_torque(BodyId body, const Vec3& torque);

 private:
  detail::ForceStage* stage_;
};

/// Called several times a step, on the calling thread, and not always at rising times: it should keep no
/// history. Its work is counted in the ledger.
using Force = std::function<void(ForceContext&)>;

class Simulation {
 public:
  /// 0 threads means one for each core. No bit of the result depends on their number.
  explicit Simulation(Model model, int threads = 0);
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  /// Forces belong to the simulation, not to its state.
  void add_force(Force force);

  /// From now on the joint's motor follows this value in place of its table. It is part of the state. Throws
  /// InputError if the joint has no motor, or for a new position of one that would have to jump there.
  void set_motor(JointId joint, MotorMode mode, double value);

  /// Takes one step, shortened if it would pass `until`. Quick bodies that lie apart from the rest may take
  /// several within it. Throws RunError if the run cannot go on and be right; it then needs set_state()
  /// before another step.
  void step(double until = std::numeric_limits<double>::infinity());
  /// Steps until the time is exactly `time`.
  void advance_to(double time);

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] double time() const { return state_->time(); }
  [[nodiscard]] BodyState body(BodyId body) const;
  [[nodiscard]] JointReading joint(JointId joint) const;
  /// By its place in the scenario's list, as for a belt. Both throw InputError if there is none.
  [[nodiscard]] AirbagReading airbag(std::size_t index) const;
  /// The corners of its route, with those on the bodies that it wraps.
  [[nodiscard]] std::vector<Vec3> belt_route(std::size_t index) const;
  /// Of each body that has a dent, in order.
  [[nodiscard]] std::vector<Damage> damage() const;
  [[nodiscard]] Energy energy() const;
  /// Reading changes no bit of the motion.
  [[nodiscard]] ContactForces contact_forces(bool with_samples = false) const;
  [[nodiscard]] Summary summary() const;
  /// Reasons to doubt the run so far, each with a remedy.
  [[nodiscard]] std::vector<std::string> warnings() const;

  /// A sensor's samples up to now, and its peaks. The newest may still change a little as the run goes on.
  /// Throws InputError for a name that no sensor has.
  [[nodiscard]] SensorRecord sensor(std::string_view name) const;
  /// The same, but only as far as it is final; those samples are then forgotten, which frees their memory.
  SensorRecord take_samples(std::string_view name);

  [[nodiscard]] const State& state() const { return *state_; }
  /// Throws InputError for a state of another model.
  void set_state(const State& state);

 private:
  Model model_;
  std::unique_ptr<State> state_;
  std::unique_ptr<detail::Workspace> workspace_;
};

}  // namespace jounce
