#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/dynamics/mass_properties.hpp"
#include "jounce/engine/scenario.hpp"

namespace jounce {

namespace detail {
struct ModelData;
}

/// A body's place in the scenario's order, with the copies of `repeat` counted.
struct BodyId {
  std::size_t index = 0;
  friend auto operator<=>(const BodyId&, const BodyId&) = default;
};

/// A joint's place in the scenario's list.
struct JointId {
  std::size_t index = 0;
  friend auto operator<=>(const JointId&, const JointId&) = default;
};

/// What the engine chose where the scenario was silent.
struct Choices {
  std::optional<double> stiffness;             ///< For the `linear` law [N/m].
  std::optional<double> foundation_stiffness;  ///< [Pa/m]
  std::string stiffness_reason;
  /// About the steps that the quickest contact needs at rest and in a lone impact [s]. Empty if no two
  /// bodies can touch. Another version may estimate them differently.
  std::optional<double> resting_step;
  std::optional<double> impact_step;
  std::optional<double> joint_step;  ///< About the step that the joints need [s].
  std::optional<double> line_step;   ///< The same for the springs and belts, while they are taut.
  /// Groups of bodies that lie apart each have their own stiffness, from the one above down to this share of
  /// it.
  double least_stiffness_share = 1;
};

/// A scenario that has been checked, with every automatic choice made. It never changes; copies share it.
/// The functions that take a BodyId throw InputError for one that is out of range.
class Model {
 public:
  /// Throws InputError.
  explicit Model(Scenario scenario);

  /// With the contact defaults and the chosen stiffness filled in. It gives the same run again.
  [[nodiscard]] const Scenario& scenario() const;
  [[nodiscard]] const Choices& choices() const;
  /// Such as bodies that start in overlap.
  [[nodiscard]] const std::vector<std::string>& warnings() const;

  [[nodiscard]] std::size_t body_count() const;
  /// Throws InputError unless exactly one body has that name.
  [[nodiscard]] BodyId body(std::string_view name) const;
  [[nodiscard]] std::string name(BodyId body) const;
  /// The scenario's entry that the body, or the run of copies that it is one of, came from.
  [[nodiscard]] const Body& description(BodyId body) const;
  /// The mass and inertia are zero for a fixed or driven body that was given none.
  [[nodiscard]] const MassProperties& mass_properties(BodyId body) const;

  /// Throws InputError unless a joint has that name.
  [[nodiscard]] JointId joint(std::string_view name) const;

 private:
  friend class Simulation;
  std::shared_ptr<const detail::ModelData> data_;
};

}  // namespace jounce
