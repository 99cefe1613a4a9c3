#pragma once

#include <algorithm>

#include "jounce/core/detail/numbers.hpp"
#include "jounce/engine/readings.hpp"

namespace jounce::detail {

/// What limits a step most, and between which bodies.
struct PairMaximum {
  double value = 0;
  Index a = 0;
  Index b = 0;

  void offer(double other, Index body_a, Index body_b) {
    if (other > value) *this = {other, body_a, body_b};
  }
  void offer(const PairMaximum& other) { offer(other.value, other.a, other.b); }

  /// Keeps it as a run's peak, if it is the greatest so far.
  void raise(Peak& peak, double time) const {
    if (value > peak.value) peak = {value, time, {std::min(a, b)}, {std::max(a, b)}};
  }
};

}  // namespace jounce::detail
