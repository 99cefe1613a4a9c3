#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace jounce::collision::detail::deforming {

/// An integer of any length times a power of two. It holds any finite double, and nothing is ever rounded.
/// It is ours, and not Boost's, because this library builds without Boost.
class Dyadic {
 public:
  Dyadic() = default;
  explicit Dyadic(double value);

  [[nodiscard]] int sign() const { return sign_; }
  /// Only a guess: it may overflow or vanish.
  [[nodiscard]] double roughly() const;
  void negate() { sign_ = -sign_; }

  friend Dyadic operator+(const Dyadic& a, const Dyadic& b) { return sum(a, b, b.sign_); }
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return sum(a, b, -b.sign_); }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b) { return product(a, b); }

 private:
  using Digit = std::uint64_t;
  static constexpr int most_inline = 8;

  static Dyadic sum(const Dyadic& a, const Dyadic& b, int sign_of_b);
  static Dyadic product(const Dyadic& a, const Dyadic& b);

  /// Makes room in a new number, and returns its digits, which are all 0.
  Digit* make_room(int sign, int lowest, int size);
  /// Drops the zeros at both ends.
  void trim();
  [[nodiscard]] const Digit* digits() const { return heap_.empty() ? inline_.data() : heap_.data(); }
  [[nodiscard]] Digit digit_at(int place) const {
    return place >= lowest_ && place < lowest_ + size_ ? digits()[place - lowest_] : 0;
  }

  int sign_ = 0;
  int lowest_ = 0;  ///< Digit i counts 2^(64 (lowest_ + i)).
  int size_ = 0;
  std::array<Digit, most_inline> inline_{};
  std::vector<Digit> heap_;
};

}  // namespace jounce::collision::detail::deforming
