#pragma once

#include <memory>
#include <string>

#include "stepping/island.hpp"

namespace jounce::detail {

/// Where a body is.
struct Home {
  Index island = 0;
  Index body = 0;
};

/// When islands meet, and when they are next looked at. Effort is counted in steps of the whole scene.
struct Schedule {
  double window = 0;  ///< The time for which islands step apart.
  double credit = 0;  ///< The effort that doing so has saved of late.
  std::uint64_t next_review = 0;
  std::uint64_t review_interval = 32;
};

/// Everything that a run needs to go on. It copies as a value.
struct StateData {
  std::shared_ptr<const ModelData> model;
  std::vector<Island> islands;  ///< All at one time.
  std::vector<Home> homes;      ///< For each body. One that is fixed is in every island.
  Schedule schedule;
  SensorState sensors;
  std::string failure;  ///< Why the run has stopped itself, if it has.
};

}  // namespace jounce::detail
