#include "jounce/engine/model.hpp"

#include <fmt/format.h>

#include "equilibrium/equilibrium.hpp"
#include "jounce/contact/detail/crush_keys.hpp"
#include "model/model_data.hpp"
#include "restraints/wrapping.hpp"

namespace jounce {
namespace detail {
namespace {

void require_time(const char* key, const std::optional<double>& value, const char* remedy) {
  if (value && !(*value >= 1e-30 && *value <= 1e30)) {
    throw InputError(key, fmt::format("found {:g}. Write {}.", *value, remedy));
  }
}

void check_settings(const Scenario& scenario) {
  if (scenario.duration != 0)
    require_time("duration", scenario.duration, "the simulated time in seconds, 0 or more");
  require_time("integrator.dt", scenario.integrator.dt, "a positive number of seconds, or \"auto\"");
  require_time("integrator.max_dt", scenario.integrator.max_dt, "a positive number of seconds");
  require_time("output.rate", scenario.output.rate, "a positive number of frames a second");
  require_time("output.sensor_rate", scenario.output.sensor_rate, "a positive number of samples a second");
  if (scenario.integrator.dt && scenario.integrator.max_dt) {
    throw InputError("integrator.max_dt",
                     "it limits the automatic step, but 'dt' is stated. Remove one of them.");
  }
  if (!(scenario.gravity.norm() <= 1e30)) throw InputError("gravity", "it is not finite. Write it in m/s^2.");
  within("contact", [&] { check(scenario.contact); });
  for (const auto& material : scenario.materials) {
    within("materials." + escaped_key(material.first), [&] {
      check(material.second);
      check_sides(material.second);
    });
  }
  for (std::size_t i = 0; i < scenario.contact_pairs.size(); ++i) {
    within(fmt::format("contact_pairs.{}", i), [&] { check(scenario.contact_pairs[i].contact); });
  }
}

/// Once the chosen stiffness stands as if stated, the scenario has to say which contacts start loaded.
void fill_in_equilibrium(Scenario& scenario) {
  if (scenario.contact.equilibrium) {
    if (!*scenario.contact.equilibrium) scenario.contact.equilibrium.reset();
    return;
  }
  scenario.contact.equilibrium = true;
  const auto keep_as_placed = [](ContactProperties& keys) {
    if (keys.stiffness || keys.law == Law::hertz) keys.equilibrium = keys.equilibrium.value_or(false);
  };
  for (auto& material : scenario.materials) keep_as_placed(material.second.contact);
  for (ContactPair& pair : scenario.contact_pairs) keep_as_placed(pair.contact);
}

/// Writes the defaults and the chosen stiffness where the user would have.
void fill_in_contact(ModelData& model) {
  ContactProperties& contact = model.scenario.contact;
  contact.law = contact.law.value_or(Law::linear);
  contact.friction = contact.friction.value_or(default_friction);
  contact.kinetic_friction = contact.kinetic_friction.value_or(*contact.friction);
  contact.rolling_friction = contact.rolling_friction.value_or(0);
  contact.sampling = contact.sampling.value_or(1);
  if (contact.law == Law::crush) return;
  if (!contact.damping) contact.restitution = contact.restitution.value_or(default_restitution);
  if (contact.stiffness || contact.law == Law::hertz) return;
  // Two laws' stiffnesses are chosen together; stating one would change the other.
  if (model.choices.stiffness && model.choices.foundation_stiffness) return;
  contact.stiffness =
      contact.law == Law::foundation ? model.choices.foundation_stiffness : model.choices.stiffness;
  if (!contact.stiffness) return;
  contact.impact_overlap = contact.impact_overlap.value_or(model.tolerances.impact_overlap);
  model.scenario.integrator.local_stiffness = model.choices.least_stiffness_share < 1;
  fill_in_equilibrium(model.scenario);
}

}  // namespace

ModelData::ModelData(Scenario described)
    : scenario(std::move(described)), tolerances(tolerances_for(scenario.integrator.accuracy)) {
  warnings = std::exchange(scenario.warnings, {});
  check_settings(scenario);
  add_bodies(*this);
  names = Names(scenario, first_copy);
  add_drives(*this);
  add_mechanism(*this);
  exclusions = Exclusions(*this);
  find_touchable(*this);
  laws = LawTable(*this);
  add_colliders(*this);
  add_loads(*this);
  add_sensors(*this);
  find_ties(*this);
  add_airbags(*this);
  start_joints(*this);
  lay_belts(*this);
  const std::vector<Touch> touches = initial_contacts(*this);
  choose_stiffness(*this, touches);
  choose_joint_springs(*this);
  if (!touches.empty()) load_contacts(*this);
  take_stated_stiffness(*this);
  estimate_steps(*this);
  fill_in_contact(*this);
}

Index ModelData::checked(BodyId body) const {
  if (body.index < body_count()) return static_cast<Index>(body.index);
  throw InputError(fmt::format("there is no body {}: the model has {}. Get ids from Model::body().",
                               body.index, body_count()));
}

Index ModelData::checked(JointId joint) const {
  if (joint.index < mechanism.joints.size()) return static_cast<Index>(joint.index);
  throw InputError(fmt::format("there is no joint {}: the model has {}. Get ids from Model::joint().",
                               joint.index, mechanism.joints.size()));
}

}  // namespace detail

Shape no_shape() {
  static const Shape none(collision::detail::Geometry({}));
  return none;
}

Model::Model(Scenario scenario) : data_(std::make_shared<const detail::ModelData>(std::move(scenario))) {}

const Scenario& Model::scenario() const { return data_->scenario; }
const Choices& Model::choices() const { return data_->choices; }
const std::vector<std::string>& Model::warnings() const { return data_->warnings; }
std::size_t Model::body_count() const { return data_->body_count(); }
std::string Model::name(BodyId body) const { return data_->name(data_->checked(body)); }
const Body& Model::description(BodyId body) const { return data_->description(data_->checked(body)); }
const MassProperties& Model::mass_properties(BodyId body) const { return data_->mass(data_->checked(body)); }

JointId Model::joint(std::string_view name) const { return {detail::joint_named(*data_, name, "")}; }

BodyId Model::body(std::string_view name) const {
  if (const detail::Index found = data_->names.body_called(name, ""); found != detail::no_index)
    return {found};
  throw InputError(
      fmt::format("{} is not the name of one body. A copy from 'repeat' goes by a name such as 'box[0]'.",
                  detail::in_quotes(name)));
}

}  // namespace jounce
