#pragma once

#include "../model/model_data.hpp"

namespace jounce::detail {

/// Finds the preloads and the friction with which the bodies that are placed touching bear their loads.
/// Raises an automatic stiffness if the contacts give too far, as in a wedge or an arch.
void load_contacts(ModelData& model);

}  // namespace jounce::detail
