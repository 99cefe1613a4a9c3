// Polynomials in time and their real roots, with no rounding.
#pragma once

#include <vector>

#include "dyadic.hpp"

namespace jounce::collision::detail::deforming {

/// The constant comes first and the last coefficient is not 0, so one that vanishes everywhere is empty.
using Polynomial = std::vector<Dyadic>;

/// Adds `sign` times the product of `a` and `b`, for a sign of 1 or -1.
void add_product(Polynomial& sum, int sign, const Polynomial& a, const Polynomial& b);

/// Steps through the distinct roots in (0, 1], from the left. A root is never computed: it is held between
/// two bounds, and the theorems of Sturm and Tarski answer questions about it.
class Roots {
 public:
  /// For a polynomial that does not vanish everywhere.
  explicit Roots(const Polynomial& polynomial);

  /// Moves to the next root; false if there is none.
  bool next();
  /// The sign of another polynomial at this root.
  [[nodiscard]] int sign_of(const Polynomial& other) const;
  /// The greatest multiple of `step` that is not above this root, for a power of two of at least 2^-52.
  [[nodiscard]] double rounded_down(double step) const;

 private:
  [[nodiscard]] bool is_at_least(double time) const;
  [[nodiscard]] double guess(double step) const;

  std::vector<Polynomial> chain_;  ///< Sturm's, which starts with the polynomial and its derivative.
  // This root is the only one in (low_, high_].
  Dyadic low_;
  Dyadic high_;
  int changes_at_high_;
  int changes_at_one_;
};

}  // namespace jounce::collision::detail::deforming
