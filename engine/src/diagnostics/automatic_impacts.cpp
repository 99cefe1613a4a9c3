// Traces impacts on an automatic stiffness to the sensors that feel them. Their impulse is physical, but
// their peak depends on that stiffness.
#include <algorithm>
#include <cmath>

#include "../islands/regrouping.hpp"
#include "guards.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "readout.hpp"

namespace jounce::detail {
namespace {

/// The speed that a body gains by falling through the rest overlap. Anything slower is settling, not an
/// impact.
double settling_speed(const IslandModel& model, double thickness) {
  return std::sqrt(2 * model.scenario.gravity.norm() * model.tolerances.rest_overlap * thickness);
}

/// v sqrt(k m), the force with which a contact would stop its present closing; 0 unless k is automatic.
double automatic_force(const IslandModel& model, const Island& island, Index slot) {
  const ContactStore& store = island.contacts.store;
  const Lane<const double> status = store.status(slot);
  if (status[status::depth] <= 0 || !model.whole.laws.laws[store.contact(slot).law].is_automatic) return 0;
  const double thickness = std::min(model.thickness(store.body_a(slot)), model.thickness(store.body_b(slot)));
  const double speed = status[status::peak_speed];
  if (speed <= settling_speed(model, thickness) || status[status::inverse_effective_mass] == 0) return 0;
  return speed * status[status::frequency] / status[status::inverse_effective_mass];
}

bool feels_stiffness(const Instrument& instrument) {
  return instrument.type != SensorType::gyro && instrument.type != SensorType::distance &&
         instrument.type != SensorType::crush && instrument.type != SensorType::joint_position &&
         instrument.type != SensorType::airbag_pressure;
}

bool needs_tracking(const IslandModel& model) {
  return std::ranges::any_of(model.whole.sensors.instruments, feels_stiffness) &&
         (std::ranges::any_of(model.whole.laws.laws, &ContactLaw::is_automatic) ||
          !model.mechanism.joints.empty());
}

class ImpactTracker {
 public:
  ImpactTracker(const IslandModel& model, Island& island)
      : island_(island), model_(model), impacts_(island.record.automatic_impacts) {}

  void track() {
    const ContactStore& store = island_.contacts.store;
    for (Index slot = 0; slot < store.blocks().size() * lanes; ++slot) {
      if (store.contact(slot).pair == no_index || store.status(slot)[status::depth] <= 0) continue;
      const Index a = store.body_a(slot);
      const Index b = store.body_b(slot);
      const double force = automatic_force(model_, island_, slot);
      // Flush bodies that share a collider are represented in a pair by the first of them.
      const Pair& pair = island_.detection.pairs[store.contact(slot).pair];
      for (const Index body : {pair.a, pair.b})
        offer(body, {force, island_.rows.time, {model_.ids[a]}, {model_.ids[b]}});
      connect(pair.a, pair.b);
    }
    for (Index joint = 0; joint < model_.mechanism.joints.size(); ++joint) track_joint(joint);
    for (const SpringData& spring : model_.mechanism.springs)
      connect(spring.ends[0].body, spring.ends[1].body);
    for (const BeltData& belt : model_.mechanism.belts) {
      for (std::size_t i = 1; i < belt.points.size(); ++i)
        connect(belt.points[i - 1].body, belt.points[i].body);
    }
  }

 private:
  [[nodiscard]] bool is_free(Index body) const { return body != world_body && !model_.is_fixed(body); }

  void offer(Index body, const Peak& impact) {
    if (impact.value > impacts_[body].value) impacts_[body] = impact;
  }

  /// A body passes on no more than the force that it got, nor more than the acceleration.
  void pass_on(Index from, Index to) {
    if (!is_free(from) || to == world_body) return;
    Peak impact = impacts_[from];
    if (is_free(to)) impact.value *= std::min(model_.mass(to) / model_.mass(from), 1.0);
    offer(to, impact);
  }

  void connect(Index a, Index b) {
    pass_on(a, b);
    pass_on(b, a);
  }

  void track_joint(Index index) {
    const JointData& joint = model_.mechanism.joints[index];
    const JointState& now = island_.mechanism.joints[index];
    if (now.broken) return;
    connect(joint.ends[0].body, joint.ends[1].body);
    if (joint.motor && !now.command &&
        std::abs(island_.rows.time - joint.motor->jolt_time) < island_.control.last)
      strike(joint, joint.motor->jolt, 1 / island_.control.last);
    if (!joint.stop.is_automatic) return;
    JointPose pose;
    pose.locate(joint, now.position, island_.rows.x.data());
    const std::array<StopPose, 2> stops = stop_poses(joint, pose);
    for (std::size_t i = 0; i < stops.size(); ++i) {
      const auto& [depth, closing, line] = stops[i];
      if (depth > 0)
        strike(joint, now.closing[i],
               std::sqrt(joint.stop.tangent(depth) * line.dot(now.inverse_inertia * line)));
    }
  }

  /// A joint's speed changes within one over `frequency`. It is recorded with the same body on both sides.
  void strike(const JointData& joint, double rate, double frequency) {
    for (const Attachment& end : joint.ends) {
      if (!is_free(end.body)) continue;
      const double lever = end.arm.norm() + joint.span / 2;
      const double speed = rate * (joint.kind.is_length(0) ? 1 : lever);
      if (speed <= settling_speed(model_, lever)) continue;
      offer(end.body, {model_.mass(end.body) * speed * frequency,
                       island_.rows.time,
                       {model_.ids[end.body]},
                       {model_.ids[end.body]}});
    }
  }

  const Island& island_;
  const IslandModel& model_;
  std::vector<Peak>& impacts_;
};

void classify_peak_force(const IslandModel& model, Island& island) {
  const Peak& peak = island.record.summary.peak_force;
  const auto [a, b] =
      std::pair(model.own_number(model.whole.checked(peak.a)), model.own_number(model.whole.checked(peak.b)));
  const auto [moving, other] = model.is_fixed(a) ? std::pair(b, a) : std::pair(a, b);
  bool is_automatic = false;
  for (const Index side : island.contacts.of_body[moving]) {
    is_automatic |= island.contacts.store.body(side / 2, 1 - side % 2) == other &&
                    automatic_force(model, island, side / 2) > 0;
  }
  island.record.has_automatic_peak_force = is_automatic;
}

/// The hardest of the impacts that have reached the bodies which a load cell feels.
Peak hardest_from(const std::vector<Peak>& impacts, const Instrument& cell) {
  Peak hardest;
  for (const Selection::Run& run : cell.from) {
    for (const Peak& impact : std::span(impacts).subspan(run.first, run.count)) {
      if (impact.value > hardest.value) hardest = impact;
    }
  }
  return hardest;
}

}  // namespace

void track_automatic_impacts(const IslandModel& model, Island& island) {
  const Peak& peak = island.record.summary.peak_force;
  if (peak.value > 0 && peak.time == island.rows.time) classify_peak_force(model, island);
  if (island.record.summary.steps == 0 && needs_tracking(model))
    island.record.automatic_impacts.resize(model.body_count());
  if (!island.record.automatic_impacts.empty()) ImpactTracker(model, island).track();
}

bool has_automatic_peak_force(const Simulation& simulation) {
  return record_of(data_of(simulation.state()).islands).has_automatic_peak_force;
}

Peak automatic_impact(const Simulation& simulation, std::size_t sensor) {
  const ModelData& model = *data_of(simulation.state()).model;
  const std::shared_ptr<const Island> all = as_one_island(data_of(simulation.state()));
  const std::vector<Peak>& impacts = all->record.automatic_impacts;
  const Instrument& instrument = model.sensors.instruments.at(sensor);
  if (impacts.empty() || !feels_stiffness(instrument)) return {};
  const auto hardest_on = [&](const auto& attachments) {
    Peak hardest;
    for (const Attachment& attachment : attachments) {
      if (attachment.body == world_body || model.is_fixed(attachment.body)) continue;
      if (impacts[attachment.body].value > hardest.value) hardest = impacts[attachment.body];
    }
    return hardest;
  };
  if (instrument.type == SensorType::belt_force)
    return hardest_on(model.mechanism.belts[instrument.element].points);
  if (instrument.type == SensorType::joint_load)
    return hardest_on(model.mechanism.joints[instrument.element].ends);
  if (instrument.type == SensorType::load_cell)
    return std::ranges::min({impacts[instrument.holder], hardest_from(impacts, instrument)}, {},
                            &Peak::value);
  Peak impact = impacts[instrument.mount.body];
  impact.value *= model.inverse_inertias[instrument.mount.body].inverse_mass;
  return impact;
}

}  // namespace jounce::detail
