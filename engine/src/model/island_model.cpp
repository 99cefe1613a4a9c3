#include "island_model.hpp"

#include <numeric>

namespace jounce::detail {
namespace {

std::vector<Index> every_body(const ModelData& model) {
  std::vector<Index> bodies(model.body_count());
  std::iota(bodies.begin(), bodies.end(), 0);
  return bodies;
}

bool is_free_body(const ModelData& model, Index body) { return body != no_index && !model.is_fixed(body); }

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
  for (const BodyLoad& load : whole.loads) {
    if (std::ranges::binary_search(part.ids, load.body))
      part.loads.emplace_back(load).body = part.own_number(load.body);
  }
}

void take_mechanism(IslandModel& part) {
  const Mechanism& whole = part.whole.mechanism;
  Mechanism& own = part.mechanism;
  if (part.has_host) own = whole;
  own.drives = whole.drives;
  own.driven = whole.driven;
  own.inverse_inertias = part.inverse_inertias;
  const auto renumber = [&](Index& body) { body = part.own_number(body); };
  const auto reattach = [&](auto& attachments) {
    for (Attachment& attachment : attachments) renumber(attachment.body);
  };
  const auto renumber_keys = [&](auto& by_pair) {
    for (auto& [bodies, value] : std::exchange(by_pair, {}))
      by_pair[{part.own_number(bodies.first), part.own_number(bodies.second)}] = value;
  };
  for (JointData& joint : own.joints) reattach(joint.ends);
  for (SpringData& spring : own.springs) reattach(spring.ends);
  for (BeltData& belt : own.belts) reattach(belt.points);
  for (Assembly& assembly : own.assemblies) std::ranges::for_each(assembly.bodies, renumber);
  for (DrivenBody& driven : own.driven) renumber(driven.body);
  std::ranges::for_each(own.connected, renumber);
  std::ranges::for_each(own.jointed, renumber);
  renumber_keys(own.passing);
  renumber_keys(own.parting);
  own.memberships.resize(own.joints.empty() ? 0 : part.ids.size());
  for (Index body = 0; body < own.memberships.size(); ++body)
    own.memberships[body] = whole.membership(part.ids[body]);
  own.is_driven.resize(own.driven.empty() ? 0 : part.ids.size());
  for (Index body = 0; body < own.is_driven.size(); ++body)
    own.is_driven[body] = whole.is_driven[part.ids[body]];
}

void take_sensors(IslandModel& part) {
  const ModelData& whole = part.whole;
  for (Index sensor = 0; sensor < whole.sensors.instruments.size(); ++sensor) {
    Instrument instrument = whole.sensors.instruments[sensor];
    const Index carrier =
        is_free_body(whole, instrument.mount.body) ? instrument.mount.body : instrument.other.body;
    if (is_free_body(whole, carrier) ? !std::ranges::binary_search(part.ids, carrier) : !part.has_host)
      continue;
    for (Index* body : {&instrument.mount.body, &instrument.other.body, &instrument.holder})
      *body = part.own_number(*body);
    part.sensors.emplace_back(sensor, std::move(instrument));
  }
}

}  // namespace

IslandModel::IslandModel(const ModelData& model, std::vector<Index> bodies)
    : whole(model),
      scenario(model.scenario),
      tolerances(model.tolerances),
      ids(std::move(bodies)),
      has_host(model.host == no_index || std::ranges::binary_search(ids, model.host)) {
  to_box_axes = model.to_box_axes;
  widest_axis = model.widest_axis;
  take_bodies(*this);
  take_mechanism(*this);
  take_sensors(*this);
  contact_view = {colliders, collider_of, inverse_inertias, surface_velocities, model.laws.laws, tolerances};
}

IslandModel::IslandModel(const ModelData& model) : IslandModel(model, every_body(model)) {}

void find_host(ModelData& model) {
  // How many runs of bodies begin at each, less those that end.
  std::vector<std::int64_t> runs(model.body_count() + 1);
  const auto hold = [&](Index first, Index count) {
    ++runs[first];
    --runs[first + count];
  };
  for (const Index body : model.mechanism.connected) hold(body, 1);
  for (const Instrument& instrument : model.sensors.instruments) {
    if (!is_free_body(model, instrument.mount.body)) {
      for (const Selection::Run& felt : instrument.from) hold(felt.first, felt.count);
    } else if (is_free_body(model, instrument.other.body)) {
      for (const Index body : {instrument.mount.body, instrument.other.body}) hold(body, 1);
    }
  }
  std::partial_sum(runs.begin(), runs.end(), runs.begin());
  for (Index body = 0; body < model.body_count(); ++body) {
    model.stays_with_host.push_back(runs[body] > 0 && !model.is_fixed(body));
    if (!model.is_fixed(body) && (model.host == no_index || model.stays_with_host[body])) model.host = body;
  }
}

}  // namespace jounce::detail
