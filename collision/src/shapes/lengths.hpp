#pragma once

#include <fmt/format.h>

#include "jounce/core/error.hpp"
#include "jounce/core/pose.hpp"

namespace jounce::collision::detail {

// Inertia goes with the fifth power of a length; within these bounds nothing overflows.
inline constexpr double shortest_length = 1e-12;
inline constexpr double longest_length = 1e12;

inline void require_length(const char* key, double length) {
  if (length >= shortest_length && length <= longest_length) return;
  throw InputError(key, fmt::format("found {:g}. Write a positive length in metres, between {:g} and {:g}.",
                                    length, shortest_length, longest_length));
}

/// The squares of distances must fit in the trees' floats.
inline constexpr double farthest_place = 1e15;

inline void require_point(const char* key, const Vec3& point) {
  if (point.squaredNorm() <= farthest_place * farthest_place) return;
  throw InputError(key, fmt::format("found ({:g}, {:g}, {:g}). Give a finite point within 1e15 m.", point.x(),
                                    point.y(), point.z()));
}

}  // namespace jounce::collision::detail
