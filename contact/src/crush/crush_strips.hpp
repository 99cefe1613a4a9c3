#pragma once

#include "crush_samples.hpp"

namespace jounce::detail {

/// Cuts what a manifold presses into strips across the width, and appends a sample at each end of each.
void add_strips(const collision::detail::Manifolds& found, const collision::detail::Manifold& manifold,
                const CrushSampling& sampling, std::vector<AreaSample>& out);

}  // namespace jounce::detail
