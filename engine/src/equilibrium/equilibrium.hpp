#pragma once

#include "../model/model_data.hpp"

namespace jounce::detail {

/// Sinks the bodies that are placed touching into their contacts until those bear the loads, and sets
/// `start_friction`. Raises an automatic stiffness if they sink too far, as in a wedge or an arch.
void load_contacts(ModelData& model);

}  // namespace jounce::detail
