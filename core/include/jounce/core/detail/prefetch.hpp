#pragma once

#include <cstddef>

namespace jounce::detail {

/// Starts to load an object into the cache.
template <class T>
void prefetch(const T& object) {
  constexpr std::size_t cache_line = 64;
  const auto* bytes = reinterpret_cast<const char*>(&object);
  for (std::size_t at = 0; at < sizeof(T); at += cache_line) __builtin_prefetch(bytes + at);
  __builtin_prefetch(bytes + sizeof(T) - alignof(T));
  // GCC otherwise takes a function that only prefetches as having no effect, and drops its calls.
  asm volatile("");
}

}  // namespace jounce::detail
