#pragma once

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdint>

namespace jounce::collision::detail::deforming {

/// A dyadic rational: a big integer times a power of two. It holds any finite double, and never rounds.
class Dyadic {
 public:
  Dyadic() = default;
  explicit Dyadic(double value) {
    if (value == 0) return;
    constexpr int bits = 53;
    const auto whole = static_cast<std::int64_t>(std::ldexp(std::frexp(value, &exponent_), bits));
    const int zeros = std::countr_zero(static_cast<std::uint64_t>(whole));
    mantissa_ = whole >> zeros;
    exponent_ += zeros - bits;
  }

  [[nodiscard]] int sign() const { return mantissa_.sign(); }
  /// An approximation, which may overflow or underflow.
  [[nodiscard]] double roughly() const {
    if (sign() == 0) return 0;
    Integer leading = abs(mantissa_);
    const int dropped = std::max(static_cast<int>(msb(leading)) - 62, 0);
    leading >>= dropped;
    return sign() * std::ldexp(static_cast<double>(leading.convert_to<std::uint64_t>()), exponent_ + dropped);
  }
  void negate() { mantissa_.backend().negate(); }

  friend Dyadic operator+(const Dyadic& a, const Dyadic& b) {
    if (a.sign() == 0 || b.sign() == 0) return a.sign() == 0 ? b : a;
    const bool a_is_coarser = a.exponent_ >= b.exponent_;
    const Dyadic& finer = a_is_coarser ? b : a;
    Dyadic sum = a_is_coarser ? a : b;
    sum.mantissa_ <<= sum.exponent_ - finer.exponent_;
    sum.mantissa_ += finer.mantissa_;
    sum.exponent_ = finer.exponent_;
    return sum;
  }
  friend Dyadic operator-(const Dyadic& a, Dyadic b) {
    b.negate();
    return a + b;
  }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b) {
    Dyadic product;
    multiply(product.mantissa_, a.mantissa_, b.mantissa_);
    product.exponent_ = a.exponent_ + b.exponent_;
    return product;
  }

 private:
  using Integer =
      boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

  Integer mantissa_;
  int exponent_ = 0;
};

}  // namespace jounce::collision::detail::deforming
