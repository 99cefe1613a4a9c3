// Airbags, as a force element. A bag is a bundle of parallel columns, each of which reaches from its back to
// its front, or to the first body in its way. The gas has the room that they leave, and presses on their
// ends.
#pragma once

#include <vector>

#include "gas.hpp"
#include "jounce/dynamics/detail/attachment.hpp"
#include "jounce/dynamics/detail/force_element.hpp"

namespace jounce::detail {

struct ModelData;
struct IslandModel;

struct AirbagData {
  /// In the bag's axes, whose z is its direction, from its point.
  struct Column {
    Vec3 foot;
    double length;
  };
  Attachment mount;
  Quat axes;  ///< In those of its body.
  std::vector<Column> columns = {};
  double column_area = 0;
  double full_volume = 0;
  std::vector<Index> pushed = {};  ///< The bodies that it may meet.
};

struct AirbagState {
  /// Where a column meets a body, through one step.
  struct Touch {
    Index column;
    Attachment on;
    Vec3 push;      ///< The force for a unit of pressure and of the column's area, in the bag's axes.
    double offset;  ///< The column's length less `push` times the place in the bag's axes.
  };
  Gas gas;
  std::vector<Touch> touches;
  double step_rate = 0;
};

void add_airbags(ModelData& model);

/// Airbags keep all bodies in one island, so their numbers are the model's.
struct AirbagElement {
  const IslandModel& model;
  std::vector<AirbagState>& states;

  [[nodiscard]] Power add_wrenches(const Stage& stage) const;
  /// Advances the gas, and finds what the columns meet now.
  [[nodiscard]] Power commit(const Stage& stage, const AcceptedStep& step) const;
  /// The gas is outside the ledger. What it gives is work, and what it takes is dissipated.
  [[nodiscard]] static StoredEnergy stored_energy() { return {}; }
  [[nodiscard]] double step_rate() const;
};

}  // namespace jounce::detail
