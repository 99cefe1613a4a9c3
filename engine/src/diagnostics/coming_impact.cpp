// A run that ends before an impact, or on the plateau of one, leaves no sign of that in a sensor's samples.
#include <algorithm>

#include "../stepping/step.hpp"
#include "jounce/collision/impact.hpp"
#include "jounce/engine/detail/diagnostics.hpp"

namespace jounce::detail {
namespace {

constexpr double look_ahead = 10;  ///< [s]
/// The 0.8 km/h below which 49 CFR 563.5 counts no event [m/s].
constexpr double least_closing_speed = 0.8 / 3.6;

class ImpactSearch {
 public:
  ImpactSearch(const StateData& state, const Instrument& instrument)
      : state_(state), model_(*state.model), instrument_(instrument), body_(instrument.mount.body) {}

  std::optional<ComingImpact> find(const std::vector<ContactSample>& samples) && {
    for (const ContactSample& sample : samples) {
      const auto [a, b] = std::pair(model_.checked(sample.a), model_.checked(sample.b));
      if (a != body_ && b != body_) continue;
      const Vec3 point = sample.position - model_.origin;
      offer(a == body_ ? b : a, (velocity_at(a, point) - velocity_at(b, point)).dot(sample.normal), true);
    }
    const Index holder = instrument_.type == SensorType::load_cell ? instrument_.holder : body_;
    for (Index other = 0; other < model_.body_count() && model_.collider_of[holder] != no_index; ++other) {
      if (other != holder && model_.collider_of[other] != no_index && model_.can_touch(holder, other))
        fly_towards(holder, other);
    }
    return greatest_;
  }

 private:
  [[nodiscard]] Vec3 velocity_at(Index body, const Vec3& point) const {
    const RigidState now = state_.body(body);
    return now.velocity() + now.spin().cross(point - now.position());
  }

  /// Of an impact at this speed. Zero if the sensor would not feel it.
  [[nodiscard]] double size_of(Index other, double speed) const {
    if (speed < least_closing_speed) return 0;
    if (instrument_.type == SensorType::load_cell && !instrument_.feels(other)) return 0;
    const double own = model_.mobilities[body_].inverse_mass;
    const double impulse = speed / (own + model_.mobilities[other].inverse_mass);
    return instrument_.type == SensorType::accelerometer ? own * impulse : impulse;
  }

  [[nodiscard]] double greatest_size() const { return greatest_ ? greatest_->size : 0; }

  void offer(Index other, double speed, bool has_begun) {
    if (const double size = size_of(other, speed); size > greatest_size())
      greatest_ = {{body_}, {other}, speed, size, has_begun};
  }

  [[nodiscard]] collision::SteadyMotion coasting(Index body) const {
    const RigidState now = state_.body(body);
    return {model_.collider(body).pose(now.position(), now.orientation()), now.velocity()};
  }

  void fly_towards(Index holder, Index other) {
    const Vec3 closing = state_.body(holder).velocity() - state_.body(other).velocity();
    if (size_of(other, closing.norm()) <= greatest_size()) return;
    constexpr collision::ImpactOptions brief{.max_steps = 100};
    const std::optional<collision::Impact> impact =
        collision::first_impact(model_.collider(holder).shape, coasting(holder), model_.collider(other).shape,
                                coasting(other), look_ahead, brief);
    if (impact && impact->certain && impact->time > 0) offer(other, closing.dot(impact->normal), false);
  }

  const StateData& state_;
  const ModelData& model_;
  const Instrument& instrument_;
  Index body_;
  std::optional<ComingImpact> greatest_;
};

}  // namespace

std::vector<std::optional<ComingImpact>> coming_impacts(const Simulation& simulation) {
  const StateData& state = data_of(simulation.state());
  const std::vector<Instrument>& instruments = state.model->sensors.instruments;
  std::vector<std::optional<ComingImpact>> impacts(instruments.size());
  // A run that has stopped itself may hold any numbers.
  if (instruments.empty() || !state.failure.empty()) return impacts;
  const std::vector<ContactSample> samples = contact_forces(state, true).samples;
  for (std::size_t i = 0; i < instruments.size(); ++i) {
    if (instruments[i].mount.body != no_index && instruments[i].type != SensorType::distance)
      impacts[i] = ImpactSearch(state, instruments[i]).find(samples);
  }
  return impacts;
}

}  // namespace jounce::detail
