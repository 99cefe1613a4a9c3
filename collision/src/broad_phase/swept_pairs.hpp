// The broad phase of a prediction.
#pragma once

#include <atomic>

#include "jounce/collision/prediction.hpp"
#include "jounce/core/detail/parallel.hpp"

namespace jounce::collision::detail::tracking {

using ShapePair = std::array<std::uint32_t, 2>;

/// The pairs whose moving boxes meet within the duration, each once and in order. The motions must have been
/// checked. Once `stop` is set it gives up, and the list means nothing.
std::vector<ShapePair> swept_pairs(const std::vector<MovingShape>& shapes, double duration,
                                   const jounce::detail::Workers& workers, const std::atomic<bool>& stop);

}  // namespace jounce::collision::detail::tracking
