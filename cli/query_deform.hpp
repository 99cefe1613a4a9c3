#pragma once

#include "commands.hpp"
#include "jounce/engine/detail/placed_bodies.hpp"

namespace jounce::cli {

/// The answer of `query` when --deform is given.
int query_deforming(const QueryOptions& options, const std::vector<detail::PlacedBody>& placed);

}  // namespace jounce::cli
