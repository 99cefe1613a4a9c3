#pragma once

#include <string>
#include <vector>

#include "../restraints/airbag.hpp"
#include "../sensors/sensors.hpp"
#include "accuracy.hpp"
#include "auto_stiffness.hpp"
#include "body_table.hpp"
#include "jounce/contact/detail/contact_history.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"
#include "jounce/engine/detail/fixed_step.hpp"
#include "jounce/engine/model.hpp"
#include "law_table.hpp"
#include "mechanism_building.hpp"
#include "names.hpp"

namespace jounce::detail {

struct ModelData : BodyTable {
  explicit ModelData(Scenario described);

  Scenario scenario;
  Tolerances tolerances;
  /// Positions are stored relative to this point amid the moving bodies, so that a distant scene loses no
  /// precision.
  Vec3 origin = Vec3::Zero();

  // For each entry of the scenario's list.
  std::vector<Index> first_copy;
  std::vector<MassProperties> masses;
  std::vector<InertiaTensor> tensors;

  // For each body.
  std::vector<Index> entry_of;
  Doubles start;  ///< The rows of the state at time 0.
  /// One body stands for all that joints, couplings, springs and belts tie together.
  std::vector<Index> tied_to;
  Index first_free = no_index;

  std::vector<Preload> start_preloads;
  /// The friction of the contacts that start loaded. Each stretch, twist and roll is given as its force.
  std::vector<ContactHistory> start_friction;

  /// The shape of each body that a belt wraps or an airbag pushes. Its collider may be shared, or absent.
  std::map<Index, Collider> restrained;
  std::vector<AirbagData> airbags;

  Names names;
  Exclusions exclusions;
  LawTable laws;
  AutomaticStiffness automatic;
  std::map<std::string_view, Index> joints_by_name;
  SensorTable sensors;
  Choices choices;
  std::vector<std::string> warnings;

  [[nodiscard]] const Body& description(Index body) const { return scenario.bodies[entry_of[body]]; }
  [[nodiscard]] const MassProperties& mass(Index body) const { return masses[entry_of[body]]; }
  [[nodiscard]] bool has_shape(Index body) const { return !description(body).shape.geometry().is_empty(); }
  [[nodiscard]] bool can_touch(Index a, Index b) const {
    return !(is_fixed(a) && is_fixed(b)) && !exclusions.excludes(a, b) && !mechanism.never_touch(a, b) &&
           !shields_tyre(a, b) && !shields_tyre(b, a);
  }
  void restrain(Index body) {
    restrained.try_emplace(body, description(body).shape, mass(body).center_of_mass);
  }
  /// Whether the body that covers a tyre bears for it against something that crushes.
  [[nodiscard]] bool shields_tyre(Index hub, Index other) const;
  /// Whether `one` is body A of the pair. The two sides are not treated quite symmetrically, so the
  /// scenario's order decides only between identical bodies that start alike.
  [[nodiscard]] bool comes_first(Index one, Index other) const;
  /// The body whose island has a joint, spring or belt.
  [[nodiscard]] Index carrier(Index element) const {
    for (const Attachment& attachment : mechanism.attachments(element)) {
      if (mechanism.is_free(attachment.body)) return attachment.body;
    }
    return first_free;
  }
  /// Throws InputError for an id out of range.
  [[nodiscard]] Index checked(BodyId body) const;
  [[nodiscard]] Index checked(JointId joint) const;

  // For messages.
  [[nodiscard]] std::string name(Index body) const { return names.of(entry_of[body], body); }
  [[nodiscard]] std::string both(Index a, Index b) const {
    return in_quotes(name(std::min(a, b))) + " and " + in_quotes(name(std::max(a, b)));
  }
  [[nodiscard]] std::string key(Index body, const char* field) const {
    return "bodies." + std::to_string(entry_of[body]) + "." + field;
  }
};

inline bool has_fixed_step(const ModelData& model) { return fixed_step(model.scenario.integrator) > 0; }

/// Runs `action`, and puts `prefix` before the key of any InputError from it.
template <class Action>
void within(const std::string& prefix, const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    throw InputError(error.key().empty() ? prefix : prefix + "." + error.key(), error.problem());
  }
}

inline constexpr double largest_number = 1e30;

inline void require_finite(const std::string& key, const Vec3& value) {
  if (!value.allFinite() || value.cwiseAbs().maxCoeff() > largest_number)
    throw InputError(key, "a number is not finite, or is beyond 1e30. Write it in SI units.");
}

// The stages of building a model, in order.
void add_bodies(ModelData& model);
void find_touchable(ModelData& model);
void add_colliders(ModelData& model);
void add_loads(ModelData& model);
/// Sets `tied_to` and `first_free`.
void find_ties(ModelData& model);

/// Of the thickness. A smaller gap or overlap at the start comes from typing positions with few digits.
inline constexpr double placing_error = 1e-4;

/// Two bodies that touch at the start.
struct Touch {
  Index a;
  Index b;
  Vec3 normal;  ///< From a to b.
  double depth;
  Vec3 centre;
  double share;  ///< Of the law's stiffness.
  Mat3 spread;   ///< The second moment of the points about their centre.
};

/// Also warns of bodies that start in overlap, and refuses those that are buried in a mesh.
std::vector<Touch> initial_contacts(ModelData& model);
/// The approximate stiffness of a body's contact under a law, at the allowed impact overlap [N/m].
double stiffness_felt(const ModelData& model, const ContactLaw& law, Index body);
/// A run of more steps than this gets a warning.
inline constexpr double tedious_steps = 2e7;
void choose_stiffness(ModelData& model, const std::vector<Touch>& touches);
void estimate_steps(ModelData& model);

}  // namespace jounce::detail
