#pragma once

#include <memory>
#include <string>

#include "model/model_data.hpp"
#include "stepping/island.hpp"

namespace jounce::detail {

/// Everything that a run needs to go on. It copies as a value.
struct StateData {
  std::shared_ptr<const ModelData> model;
  Island island;  ///< Of all the bodies.
  SensorState sensors;
  std::string failure;  ///< Why the run has stopped itself, if it has.
};

}  // namespace jounce::detail
