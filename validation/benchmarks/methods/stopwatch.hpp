#pragma once

#include <algorithm>
#include <ctime>
#include <limits>

namespace jounce::benchmarks {

/// The processor time that `work()` takes, in seconds: the least of a few tries.
template <class Work>
double seconds_for(const Work& work, int tries = 3) {
  double least = std::numeric_limits<double>::infinity();
  for (int i = 0; i < tries; ++i) {
    const std::clock_t start = std::clock();
    work();
    least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return least;
}

}  // namespace jounce::benchmarks
