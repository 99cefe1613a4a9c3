#pragma once

#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {

/// The greatest of some values, and the two bodies that it belongs to.
struct PairMaximum {
  double value = 0;
  Index a = 0;
  Index b = 0;

  void offer(double other, Index body_a, Index body_b) {
    if (other > value) *this = {other, body_a, body_b};
  }
  void offer(const PairMaximum& other) { offer(other.value, other.a, other.b); }
};

}  // namespace jounce::detail
