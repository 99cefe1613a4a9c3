#pragma once

#include "crush_samples.hpp"

namespace jounce::detail {

/// Spreads a foam's samples over the round surfaces that press it. Those that a spin would not move in or out
/// are gathered at one place: a ring at its centre, and a strip on its middle line.
void add_round_samples(std::span<const collision::detail::ManifoldPoint> outline,
                       const collision::detail::Manifold& manifold, const CrushSampling& sampling,
                       std::vector<AreaSample>& out);

}  // namespace jounce::detail
