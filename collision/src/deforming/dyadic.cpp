#include "dyadic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace jounce::collision::detail::deforming {
namespace {

using TwoDigits = __uint128_t;
constexpr int digit_bits = 64;

}  // namespace

Dyadic::Dyadic(double value) {
  constexpr Digit leading_one = Digit{1} << 52U;
  const auto bits = std::bit_cast<Digit>(value);
  const auto biased = static_cast<int>((bits >> 52U) & 0x7ffU);
  const Digit whole = (bits & (leading_one - 1)) | (biased > 0 ? leading_one : 0);
  // Raised by 17 digits, so that it is positive.
  const int exponent = std::max(biased, 1) - 1075 + 17 * digit_bits;
  const TwoDigits shifted = TwoDigits{whole} << static_cast<unsigned>(exponent % digit_bits);
  Digit* out = make_room(std::signbit(value) ? -1 : 1, exponent / digit_bits - 17, 2);
  out[0] = static_cast<Digit>(shifted);
  out[1] = static_cast<Digit>(shifted >> digit_bits);
  trim();
}

double Dyadic::roughly() const {
  const int top = lowest_ + size_ - 1;
  const double leading =
      static_cast<double>(digit_at(top)) + 0x1p-64 * static_cast<double>(digit_at(top - 1));
  return std::ldexp(sign_ * leading, digit_bits * top);
}

Dyadic::Digit* Dyadic::make_room(int sign, int lowest, int size) {
  sign_ = sign;
  lowest_ = lowest;
  size_ = size;
  if (size <= most_inline) return inline_.data();
  heap_.resize(static_cast<std::size_t>(size));
  return heap_.data();
}

void Dyadic::trim() {
  Digit* own = heap_.empty() ? inline_.data() : heap_.data();
  while (size_ > 0 && own[size_ - 1] == 0) --size_;
  if (size_ == 0) {
    sign_ = lowest_ = 0;
    return;
  }
  int zeros = 0;
  while (own[zeros] == 0) ++zeros;
  if (zeros == 0) return;
  std::copy(own + zeros, own + size_, own);
  size_ -= zeros;
  lowest_ += zeros;
}

Dyadic Dyadic::sum(const Dyadic& a, const Dyadic& b, int sign_of_b) {
  Dyadic result;
  if (a.sign_ == 0 || b.sign_ == 0) {
    result = b.sign_ == 0 ? a : b;
    result.sign_ = a.sign_ + sign_of_b;
    return result;
  }
  const int lowest = std::min(a.lowest_, b.lowest_);
  const int top = std::max(a.lowest_ + a.size_, b.lowest_ + b.size_);
  int place = top - 1;
  while (place > lowest && a.digit_at(place) == b.digit_at(place)) --place;
  const bool a_leads = a.digit_at(place) >= b.digit_at(place);
  const Dyadic& larger = a_leads ? a : b;
  const Dyadic& smaller = a_leads ? b : a;

  Digit* out = result.make_room(a_leads ? a.sign_ : sign_of_b, lowest, top - lowest + 1);
  Digit carry = 0;
  for (int i = lowest; i < top; ++i) {
    const TwoDigits other = TwoDigits{smaller.digit_at(i)} + carry;
    const TwoDigits column = a.sign_ == sign_of_b ? larger.digit_at(i) + other : larger.digit_at(i) - other;
    out[i - lowest] = static_cast<Digit>(column);
    carry = static_cast<Digit>(column >> digit_bits) & 1U;
  }
  out[top - lowest] = carry;
  result.trim();
  return result;
}

Dyadic Dyadic::product(const Dyadic& a, const Dyadic& b) {
  Dyadic result;
  if (a.sign_ == 0 || b.sign_ == 0) return result;
  Digit* out = result.make_room(a.sign_ * b.sign_, a.lowest_ + b.lowest_, a.size_ + b.size_);
  const Digit* left = a.digits();
  const Digit* right = b.digits();
  for (int i = 0; i < a.size_; ++i) {
    Digit carry = 0;
    for (int j = 0; j < b.size_; ++j) {
      const TwoDigits column = TwoDigits{left[i]} * right[j] + out[i + j] + carry;
      out[i + j] = static_cast<Digit>(column);
      carry = static_cast<Digit>(column >> digit_bits);
    }
    out[i + b.size_] = carry;
  }
  result.trim();
  return result;
}

}  // namespace jounce::collision::detail::deforming
