#include "island_model.hpp"

#include <numeric>
#include <utility>

namespace jounce::detail {
namespace {

std::vector<Index> every_body(const ModelData& model) {
  std::vector<Index> bodies(model.body_count());
  std::iota(bodies.begin(), bodies.end(), 0);
  return bodies;
}

void take_bodies(IslandModel& part) {
  const ModelData& whole = part.whole;
  Index last_collider = no_index;
  for (const Index id : part.ids) {
    part.inverse_inertias.push_back(whole.inverse_inertias[id]);
    part.thicknesses.push_back(whole.thickness(id));
    part.touchable.push_back(whole.may_touch(id));
    if (!whole.surface_velocities.empty()) part.surface_velocities.push_back(whole.surface_velocities[id]);
    if (!whole.mechanism.driven.empty()) {
      const double* numbers = &whole.start[id * row::size];
      part.driven_start.insert(part.driven_start.end(), numbers, numbers + row::size);
    }
    const Index collider = whole.collider_of[id];
    if (collider != no_index && std::exchange(last_collider, collider) != collider) {
      for (Index& owner : part.colliders.emplace_back(whole.colliders[collider]).leaf_bodies)
        owner = part.own_number(owner);
    }
    part.collider_of.push_back(collider == no_index ? no_index : count_of(part.colliders) - 1);
    if (whole.is_fixed(id)) continue;
    ++part.moving_count;
    part.moving_mass += whole.mass(id).mass;
  }
  part.find_thinnest();
  for (const auto& [hub, tyre] : whole.tyres) {
    if (part.holds(hub)) (part.tyres[part.own_number(hub)] = tyre).wheel = part.own_number(tyre.wheel);
  }
  for (const BodyLoad& load : whole.loads) {
    if (part.holds(load.body)) part.loads.emplace_back(load).body = part.own_number(load.body);
  }
}

void take_elements(IslandModel& part) {
  const Mechanism& whole = part.whole.mechanism;
  Mechanism& own = part.mechanism;
  const auto take = [&](Index first, const auto& all, auto& kept, const auto& all_described,
                        auto& described) {
    for (Index i = 0; i < all.size(); ++i) {
      if (!part.holds(part.whole.carrier(first + i))) continue;
      part.elements.push_back(first + i);
      kept.push_back(all[i]);
      described.push_back(all_described[i]);
    }
  };
  take(0, whole.joints, own.joints, whole.described_joints, part.joints);
  take(count_of(whole.joints), whole.springs, own.springs, whole.described_springs, part.springs);
  take(count_of(whole.joints) + count_of(whole.springs), whole.belts, own.belts, whole.described_belts,
       part.belts);
  own.described_joints = part.joints;
  own.described_springs = part.springs;
  own.described_belts = part.belts;
  const auto reattach = [&](auto& attachments) {
    for (Attachment& attachment : attachments) attachment.body = part.own_number(attachment.body);
  };
  for (JointData& joint : own.joints) reattach(joint.ends);
  for (SpringData& spring : own.springs) reattach(spring.ends);
  for (BeltData& belt : own.belts) reattach(belt.points);
  for (const Index body : whole.connected) {
    if (part.holds(body)) own.connected.push_back(part.own_number(body));
  }
  own.spin_shares.resize(whole.spin_shares.empty() ? 0 : part.ids.size());
  for (Index body = 0; body < own.spin_shares.size(); ++body)
    own.spin_shares[body] = whole.spin_share(part.ids[body]);
  for (const auto& [bodies, joints] : whole.passing) {
    if (!part.holds(part.whole.carrier(joints.front()))) continue;
    const std::pair pair(part.own_number(bodies.first), part.own_number(bodies.second));
    for (const Index joint : joints) own.passing[pair].push_back(part.own_element(joint));
    if (whole.parting.contains(bodies)) own.parting.emplace(pair, count_of(own.parting));
  }
}

void take_assemblies(IslandModel& part) {
  const Mechanism& whole = part.whole.mechanism;
  Mechanism& own = part.mechanism;
  if (own.joints.empty()) return;
  own.catch_up_rate = whole.catch_up_rate;
  own.jolt_times = whole.jolt_times;
  own.memberships.resize(part.ids.size());
  const auto renumber = [&](Index& joint) { joint = part.own_element(joint); };
  for (Index id = 0; id < whole.assemblies.size(); ++id) {
    if (!part.holds(whole.assemblies[id].bodies.front())) continue;
    const Index index = count_of(part.assemblies);
    part.assemblies.push_back(id);
    Assembly& assembly = own.assemblies.emplace_back(whole.assemblies[id]);
    for (Index member = 0; Index & body : assembly.bodies)
      own.memberships[body = part.own_number(body)] = {index, member++};
    std::ranges::for_each(assembly.joints, renumber);
    for (const Index joint : assembly.joints) own.joints[joint].assembly = index;
    for (Assembly::Term& term : assembly.terms) renumber(term.joint);
    for (Assembly::Constraint& constraint : assembly.constraints) {
      std::ranges::for_each(std::span(constraint.joints).first(constraint.joint_count), renumber);
      constraint.element = constraint.joint_count == 1
                               ? constraint.joints[0]
                               : constraint.element - count_of(whole.joints) + count_of(own.joints);
    }
  }
}

void take_drives(IslandModel& part) {
  Mechanism& own = part.mechanism;
  own.drives = part.whole.mechanism.drives;
  for (const auto& [body, drive] : part.whole.mechanism.driven) {
    own.driven.push_back({part.own_number(body), drive});
    own.is_driven.resize(part.ids.size());
    own.is_driven[own.driven.back().body] = 1;
  }
}

void find_table_times(IslandModel& part) {
  std::vector<double>& times = part.table_times;
  const auto add = [&](const auto& rows) {
    for (const auto& row : rows) times.push_back(row.time);
  };
  for (Index last = no_index; const BodyLoad& load : part.loads) {
    if (std::exchange(last, load.load) == load.load) continue;
    add(part.scenario.loads[last].force.rows());
    add(part.scenario.loads[last].torque.rows());
  }
  for (const Drive& drive : part.mechanism.drives) {
    add(drive.path.kinks());
    if (drive.turning) add(drive.turning->kinks());
  }
  for (const JointData& joint : part.mechanism.joints) {
    if (joint.motor) add(joint.motor->path.kinks());
  }
  for (const Joint& joint : part.joints) {
    if (joint.brake) add(joint.brake->rows());
  }
  for (const Airbag& airbag : part.scenario.airbags) {
    for (const ScalarTable::Row& row : airbag.inflator.rows()) times.push_back(airbag.time + row.time);
  }
  for (const Belt& belt : part.belts) {
    if (const auto& tensioner = belt.pretensioner)
      times.insert(times.end(), {tensioner->time, tensioner->time + tensioner->duration});
  }
  std::ranges::sort(times);
}

void take_sensors(IslandModel& part) {
  const ModelData& whole = part.whole;
  const Mechanism& mechanism = whole.mechanism;
  for (Index sensor = 0; sensor < whole.sensors.instruments.size(); ++sensor) {
    Instrument instrument = whole.sensors.instruments[sensor];
    const auto [mount, other] = std::pair(instrument.mount.body, instrument.other.body);
    Index carrier = mechanism.is_free(mount) ? mount : (mechanism.is_free(other) ? other : whole.first_free);
    if (instrument.element != no_index && instrument.type != SensorType::airbag_pressure) {
      const bool is_on_belt = instrument.type == SensorType::belt_force;
      const Index id =
          instrument.element + (is_on_belt ? count_of(mechanism.joints) + count_of(mechanism.springs) : 0);
      carrier = whole.carrier(id);
      instrument.element =
          part.own_element(id) - (is_on_belt ? count_of(part.joints) + count_of(part.springs) : 0);
    }
    const bool is_shared =
        instrument.type == SensorType::load_cell
            ? !mechanism.is_free(mount) && part.body_count() < whole.body_count()
            : mechanism.is_free(mount) && mechanism.is_free(other) && part.holds(mount) != part.holds(other);
    if (!is_shared && !part.holds(carrier)) continue;
    for (Index* body : {&instrument.mount.body, &instrument.other.body, &instrument.holder})
      *body = part.holds(*body) ? part.own_number(*body) : no_index;
    (is_shared ? part.shared_sensors : part.sensors).emplace_back(sensor, std::move(instrument));
  }
}

}  // namespace

IslandModel::IslandModel(const ModelData& model, std::vector<Index> bodies)
    : whole(model), scenario(model.scenario), tolerances(model.tolerances), ids(std::move(bodies)) {
  to_box_axes = model.to_box_axes;
  widest_axis = model.widest_axis;
  take_bodies(*this);
  mechanism.inverse_inertias = inverse_inertias;
  take_elements(*this);
  take_assemblies(*this);
  take_drives(*this);
  find_table_times(*this);
  take_sensors(*this);
  contact_view = {colliders, collider_of, inverse_inertias, surface_velocities, model.laws.laws, tolerances};
}

IslandModel::IslandModel(const ModelData& model) : IslandModel(model, every_body(model)) {}

}  // namespace jounce::detail
