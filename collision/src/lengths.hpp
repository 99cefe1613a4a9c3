#pragma once

#include <fmt/format.h>

#include "jounce/core/error.hpp"

namespace jounce::collision::detail {

// Inertia goes with the fifth power of a length; within these bounds nothing overflows.
inline constexpr double shortest_length = 1e-12;
inline constexpr double longest_length = 1e12;

inline void require_length(const char* key, double length) {
  if (length >= shortest_length && length <= longest_length) return;
  throw InputError(key, fmt::format("found {:g}. Write a positive length in metres, between {:g} and {:g}.",
                                    length, shortest_length, longest_length));
}

}  // namespace jounce::collision::detail
