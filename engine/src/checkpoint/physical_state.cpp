#include <algorithm>

#include "../islands/regrouping.hpp"
#include "../stepping/step.hpp"
#include "jounce/contact/detail/contact_history.hpp"
#include "tables.hpp"

namespace jounce::detail {
namespace {

/// `open(name)` gives the writer or the reader of a table.
void mechanism_fields(const auto& open, const Mechanism& model, auto& island) {
  auto& mechanism = island.mechanism;
  auto joints = open("joints");
  for (std::size_t i = 0; i < mechanism.joints.size(); ++i) {
    auto& joint = mechanism.joints[i];
    auto* ledger = &island.rows.x[model.joint_ledger_at(i)];
    joints(joint.position, joint.gripped, joint.gripped_turn, joint.closing, joint.broken, joint.broken_gap,
           ledger[0], ledger[1]);
  }
  auto belts = open("belts");
  for (auto& belt : mechanism.belts) {
    belts(belt.payout, belt.stroke);
    for (std::size_t span = 0; span < most_belt_points; ++span) belts(belt.rest_lengths[span]);
  }
  auto airbags = open("airbags");
  for (auto& bag : island.airbags) airbags(bag.gas.time, bag.gas.mass, bag.gas.volume, bag.gas.pressure);
}

/// `resize(table, route)` writes or reads the number of its nodes.
void route_fields(auto table, const Mechanism& model, auto& mechanism, const auto& resize) {
  for (std::size_t belt = 0; belt < model.belts.size(); ++belt) {
    if (!model.belts[belt].wraps()) continue;
    auto& route = mechanism.routes[belt];
    resize(table, route);
    for (auto& node : route.nodes) table(node.point, node.arm, node.normal);
    for (std::size_t span = 0; span < route.stiffnesses.size(); ++span)
      table(route.stiffnesses[span], mechanism.belts[belt].rest_lengths[span]);
  }
}

void restore_routes(const Mechanism& model, const PhysicalState& tables, MechanismState& mechanism) {
  const TableReader table(tables, "belt_routes");
  route_fields(table, model, mechanism, [](TableReader& own, BeltRoute& route) {
    route.nodes.resize(own.index(most_belt_nodes + 1));
    own.require(route.nodes.size() > 1);
    route.stiffnesses.resize(route.nodes.size() - 1);
  });
  for (std::size_t belt = 0; belt < model.belts.size(); ++belt) {
    const BeltData& data = model.belts[belt];
    for (const BeltNode& node : mechanism.routes[belt].nodes)
      table.require(node.point < data.points.size() && node.slides() == (node.point >= data.stated));
  }
}

void total_fields(const auto& open, auto& island) {
  auto& rows = island.rows;
  auto& ledger = island.ledger;
  auto& record = island.record;
  open("time")(rows.time);
  open("ledger")(rows.x[rows.absorbed_at()], rows.x[rows.work_at()], ledger.taken_by_sleep,
                 island.crush.plastic_work, ledger.start, ledger.in_play, ledger.error);
  open("steps")(record.summary.steps, record.summary.shortest_step, record.summary.longest_step,
                record.starting_overlap_share);
  auto peaks = open("peaks");
  for (auto* peak : {&record.summary.deepest_overlap, &record.summary.deepest_overlap_share,
                     &record.summary.peak_force, &record.summary.stiffening, &record.coarsest_impact})
    peaks(peak->value, peak->time, peak->a.index, peak->b.index);
  auto crush = open("crush_peaks");
  for (auto* peak : {&island.crush.overrun, &island.crush.through}) crush(peak->value, peak->a, peak->b);
  auto elements = open("mechanism_peaks");
  for (auto* peak : {&island.mechanism.gap_share, &island.mechanism.tilt, &island.mechanism.overshoot,
                     &island.mechanism.coarsest})
    elements(peak->value, peak->time, peak->element);
}

void history_fields(auto& table, auto& history) {
  table(history.a, history.b, history.place, history.stretch, history.twist, history.roll, history.is_kinetic,
        history.age, history.impact_scale, history.setback, history.impact_speed, history.impact_start,
        history.impact_depth);
}

void restore_bodies(const IslandModel& model, const PhysicalState& tables, const Vec3& shift,
                    StateVector& rows) {
  TableReader table(tables, "bodies");
  for (Index body = 0; body < model.body_count(); ++body) {
    std::array<Vec3, 3> vectors;
    Quat orientation;
    table(vectors, orientation);
    double* numbers = &rows.x[body * row::size];
    vector_at(numbers + row::position) = vectors[0] + shift;
    vector_at(numbers + row::velocity) = vectors[1];
    vector_at(numbers + row::spin) = vectors[2];
    Eigen::Map<Quat>(numbers + row::orientation) = orientation;
  }
  table.require(!table.has_row());
}

void restore_motor_commands(const IslandModel& model, const PhysicalState& tables,
                            MechanismState& mechanism) {
  for (TableReader table(tables, "motor_commands"); table.has_row();) {
    const Index joint = table.index(mechanism.joints.size());
    table.require(model.mechanism.joints[joint].motor.has_value());
    MotorCommand& command = mechanism.joints[joint].command.emplace();
    command.mode = static_cast<MotorMode>(table.index(3));
    table(command.value, command.time, command.position);
  }
}

/// Where it is not known which bodies felt an impact on an automatic stiffness, any may have felt the
/// hardest.
void restore_record(const IslandModel& model, const PhysicalState& tables, RunRecord& record) {
  for (TableReader breaks(tables, "breaks"); breaks.has_row();) {
    record.summary.breaks.push_back({breaks.index(model.mechanism.joints.size()), 0});
    breaks(record.summary.breaks.back().time);
  }
  TableReader impacts(tables, "automatic_impacts");
  if (impacts.has_row()) {
    impacts(record.has_automatic_peak_force);
    for (Peak& peak : record.automatic_impacts) {
      if (impacts.has_row()) impacts(peak.value, peak.time, peak.a.index, peak.b.index);
    }
    return;
  }
  record.has_automatic_peak_force =
      !model.whole.choices.stiffness_reason.empty() && record.summary.deepest_overlap.value > 0;
  std::ranges::fill(record.automatic_impacts,
                    record.has_automatic_peak_force ? record.summary.peak_force : Peak());
}

void restore_preloads(const IslandModel& model, const PhysicalState& tables, Detection& detection) {
  std::vector<Preload> preloads;
  for (TableReader table(tables, "preloads"); table.has_row();) {
    Preload& preload =
        preloads.emplace_back(Preload{table.index(model.body_count()), table.index(model.body_count())});
    table(preload.shift, preload.turn, preload.overlap);
    table.require(model.has_box(preload.b));
  }
  set_preloads(model, std::move(preloads), detection);
}

/// Also lets the bodies of a broken joint touch, if they did.
std::vector<ContactHistory> read_histories(const IslandModel& model, const PhysicalState& tables,
                                           const Vec3& shift, Island& island) {
  const auto let_touch = [&](Index a, Index b) {
    if (const auto pair = model.mechanism.parting.find(std::minmax(a, b));
        pair != model.mechanism.parting.end())
      island.mechanism.parted[pair->second] = 1;
  };
  std::vector<ContactHistory> histories;
  for (TableReader table(tables, "contacts"); table.has_row();) {
    ContactHistory history;
    history_fields(table, history);
    table.require(std::max(history.a, history.b) < model.body_count());
    history.place += shift;
    histories.push_back(history);
    let_touch(history.a, history.b);
  }
  for (const CrushPair& pair : island.crush.awaited) let_touch(pair.bodies[0], pair.bodies[1]);
  return histories;
}

}  // namespace

PhysicalState physical_state(const Simulation& simulation) {
  const StateData& state = data_of(simulation.state());
  const std::shared_ptr<const Island> all = as_one_island(state);
  const Island& island = *all;
  const IslandModel& model = *island.model;
  PhysicalState tables;
  const auto open = [&](const char* name) { return TableWriter(tables, name); };
  open("origin")(model.whole.origin);
  TableWriter bodies = open("bodies");
  for (Index index = 0; index < model.body_count(); ++index) {
    const RigidState body = island.rows.body(index);
    bodies(body.position(), body.velocity(), body.spin(), Quat(body.orientation()));
  }
  TableWriter contacts = open("contacts");
  const ContactStore& store = island.contacts.store;
  for (Index slot = 0; slot < store.slot_count(); ++slot) {
    if (store.contact(slot).pair == no_index) continue;
    const ContactHistory history = history_of(store, slot, island.rows.x.data());
    history_fields(contacts, history);
  }
  TableWriter preloads = open("preloads");
  for (const Preload& preload : island.detection.preloads) {
    if (preload.reach(1) > 0) preloads(preload.a, preload.b, preload.shift, preload.turn, preload.overlap);
  }
  TableWriter shares = open("stiffness_shares");
  for (const double share : island.detection.stiffness_shares) shares(share);
  mechanism_fields(open, model.mechanism, island);
  route_fields(open("belt_routes"), model.mechanism, island.mechanism,
               [](TableWriter& table, const BeltRoute& route) { table(route.nodes.size()); });
  total_fields(open, island);
  for (std::size_t joint = 0; joint < island.mechanism.joints.size(); ++joint) {
    if (const std::optional<MotorCommand>& command = island.mechanism.joints[joint].command)
      open("motor_commands")(joint, static_cast<int>(command->mode), command->value, command->time,
                             command->position);
  }
  for (const JointBreak& broken : island.record.summary.breaks) open("breaks")(broken.joint, broken.time);
  TableWriter impacts = open("automatic_impacts");
  impacts(island.record.has_automatic_peak_force);
  for (const Peak& peak : island.record.automatic_impacts)
    impacts(peak.value, peak.time, peak.a.index, peak.b.index);
  save_crush(model, island, tables);
  save_sensors(state.sensors, tables);
  return tables;
}

void restore_physical_state(const PhysicalState& tables, Simulation& simulation) {
  State restored = simulation.state();
  StateData& state = data_of(restored);
  Island island = initial_island(std::make_shared<const IslandModel>(*state.model));
  const IslandModel& model = *island.model;
  const auto open = [&](const char* name) { return TableReader(tables, name); };
  Vec3 origin = model.whole.origin;
  if (tables.contains("origin")) open("origin")(origin);
  const Vec3 shift = origin - model.whole.origin;

  island.record.automatic_impacts = state.islands.front().record.automatic_impacts;
  restore_bodies(model, tables, shift, island.rows);
  mechanism_fields(open, model.mechanism, island);
  total_fields(open, island);
  restore_routes(model.mechanism, tables, island.mechanism);
  restore_motor_commands(model, tables, island.mechanism);
  restore_record(model, tables, island.record);
  restore_preloads(model, tables, island.detection);
  TableReader shares = open("stiffness_shares");
  for (double& share : island.detection.stiffness_shares) shares(share);
  restore_crush(model, tables, island);
  const std::vector<ContactHistory> histories = read_histories(model, tables, shift, island);
  for (Sleeper& sleeper : island.sleep.bodies) sleeper.quiet_since = island.rows.time;

  Workspace space(1);
  detect_contacts(model, island, space);
  restore_histories(detection_stage(model, island, space), histories, tuning_context(model, island));
  accumulate_forces(model, island, space);
  prepare_next_step(model, island, space);
  restore_sensors(tables, shift, state.sensors);
  for (Log& log : state.sensors.logs) log.time = island.rows.time;
  read_sensors(model, island, state.sensors);
  state.islands.front() = std::move(island);
  simulation.set_state(restored);
}

}  // namespace jounce::detail
