#pragma once

#include <algorithm>

#include "jounce/core/detail/pair_maximum.hpp"
#include "model_data.hpp"

namespace jounce::detail {

/// The part of a model that an island steps: its free bodies and all that are fixed or driven. They are
/// numbered from 0 in the model's order, so a step costs nothing for the bodies of other islands.
struct IslandModel : BodyTable {
  /// `bodies` are in order.
  IslandModel(const ModelData& model, std::vector<Index> bodies);
  /// Of all the bodies.
  explicit IslandModel(const ModelData& model);

  const ModelData& whole;
  const Scenario& scenario;
  const Tolerances& tolerances;
  std::vector<Index> ids;           ///< Each body's number in the whole.
  std::vector<Index> elements;      ///< The same for its joints, springs and belts,
  std::vector<Index> assemblies;    ///< and for its assemblies.
  Doubles driven_start;             ///< The rows of the state at time 0, if a body is driven.
  std::vector<double> table_times;  ///< At which a table of its loads, motors or drives has a kink, in order.
  std::vector<std::pair<Index, Instrument>> sensors;  ///< By their number in the whole.
  /// The same for those that feel other islands too. The end of a distance that is in one of them is
  /// no_index.
  std::vector<std::pair<Index, Instrument>> shared_sensors;
  // What the mechanism's views show.
  std::vector<Joint> joints;
  std::vector<Spring> springs;
  std::vector<Belt> belts;
  ContactModel contact_view;

  [[nodiscard]] bool holds(Index id) const {
    return ids.size() == whole.body_count() || std::ranges::binary_search(ids, id);
  }
  /// The inverse of `elements`.
  [[nodiscard]] Index own_element(Index id) const {
    return static_cast<Index>(std::ranges::lower_bound(elements, id) - elements.begin());
  }
  /// The inverse of `ids`. no_index stays as it is.
  [[nodiscard]] Index own_number(Index id) const {
    if (id == no_index || ids.size() == whole.body_count()) return id;
    return static_cast<Index>(std::ranges::lower_bound(ids, id) - ids.begin());
  }
  [[nodiscard]] PairMaximum in_whole(const PairMaximum& pair) const {
    return {pair.value, ids[pair.a], ids[pair.b]};
  }
  [[nodiscard]] Index law_between(Index a, Index b) const { return whole.laws.between(ids[a], ids[b]); }
  [[nodiscard]] double mass(Index body) const { return whole.mass(ids[body]).mass; }
  [[nodiscard]] bool can_touch(Index a, Index b) const { return whole.can_touch(ids[a], ids[b]); }
  [[nodiscard]] bool comes_first(Index one, Index other) const {
    return whole.comes_first(ids[one], ids[other]);
  }
  [[nodiscard]] std::string element_name(Index element) const {
    return detail::element_name(whole, elements[element]);
  }
  /// By indices that count its own joints, and then the couplings of the whole.
  [[nodiscard]] std::string constraint_names(std::vector<Index> constraints) const {
    for (Index& index : constraints)
      index = index < joints.size() ? elements[index] : index - count_of(joints) + count_of(scenario.joints);
    return detail::constraint_names(whole, constraints);
  }
  [[nodiscard]] std::string name(Index body) const { return whole.name(ids[body]); }
  [[nodiscard]] std::string both(Index a, Index b) const { return whole.both(ids[a], ids[b]); }
};

inline bool has_fixed_step(const IslandModel& model) { return has_fixed_step(model.whole); }

}  // namespace jounce::detail
