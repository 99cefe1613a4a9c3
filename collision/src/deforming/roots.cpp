#include "roots.hpp"

#include <algorithm>

namespace jounce::collision::detail::deforming {
namespace {

void drop_leading_zeros(Polynomial& p) {
  while (!p.empty() && p.back().sign() == 0) p.pop_back();
}

Polynomial derivative_of(const Polynomial& p) {
  Polynomial slope;
  slope.reserve(p.size());
  for (std::size_t i = 1; i < p.size(); ++i) slope.push_back(p[i] * Dyadic(static_cast<double>(i)));
  return slope;
}

int sign_at(const Polynomial& p, const Dyadic& time) {
  if (p.empty()) return 0;
  if (time.sign() == 0) return p.front().sign();
  Dyadic value = p.back();
  for (std::size_t i = p.size() - 1; i > 0; --i) value = value * time + p[i - 1];
  return value.sign();
}

/// Looking just after each bound lets a bound be a root itself.
int sign_just_after(const Polynomial& p, const Dyadic& time) {
  const int sign = sign_at(p, time);
  return sign != 0 || p.empty() ? sign : sign_just_after(derivative_of(p), time);
}

/// Some positive multiple of the remainder, which needs no division.
Polynomial remainder_of(Polynomial p, const Polynomial& divisor) {
  Dyadic scale = divisor.back();
  const bool is_negative = scale.sign() < 0;
  if (is_negative) scale.negate();
  if (divisor.size() == 1) p.clear();
  while (p.size() >= divisor.size()) {
    const std::size_t shift = p.size() - divisor.size();
    Dyadic factor = std::move(p.back());
    p.pop_back();
    if (is_negative) factor.negate();
    for (std::size_t i = 0; i < p.size(); ++i)
      p[i] = i < shift ? p[i] * scale : p[i] * scale - factor * divisor[i - shift];
    drop_leading_zeros(p);
  }
  return p;
}

/// From one time to a later one, its changes of sign fall by the Cauchy index of `second / first`.
std::vector<Polynomial> remainder_chain(const Polynomial& first, Polynomial second) {
  std::vector<Polynomial> chain;
  chain.reserve(first.size());
  chain.push_back(first);
  while (!second.empty()) {
    Polynomial rest = remainder_of(chain.back(), second);
    for (Dyadic& coefficient : rest) coefficient.negate();
    chain.push_back(std::move(second));
    second = std::move(rest);
  }
  return chain;
}

int sign_changes(const std::vector<Polynomial>& chain, const Dyadic& time) {
  int changes = 0;
  int last = 0;
  for (const Polynomial& p : chain) {
    const int sign = sign_just_after(p, time);
    changes += sign == -last ? 1 : 0;
    last = sign;
  }
  return changes;
}

}  // namespace

void add_product(Polynomial& sum, int sign, const Polynomial& a, const Polynomial& b) {
  if (a.empty() || b.empty()) return;
  sum.resize(std::max(sum.size(), a.size() + b.size() - 1));
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j)
      sum[i + j] = sign > 0 ? sum[i + j] + a[i] * b[j] : sum[i + j] - a[i] * b[j];
  }
  drop_leading_zeros(sum);
}

Roots::Roots(const Polynomial& polynomial)
    : chain_(remainder_chain(polynomial, derivative_of(polynomial))),
      changes_at_high_(sign_changes(chain_, high_)),
      changes_at_one_(sign_changes(chain_, Dyadic(1))) {}

bool Roots::next() {
  const int changes_at_low = changes_at_high_;
  if (changes_at_low == changes_at_one_) return false;
  low_ = high_;
  high_ = Dyadic(1);
  changes_at_high_ = changes_at_one_;
  while (changes_at_low - changes_at_high_ > 1) {
    const Dyadic middle = (low_ + high_) * Dyadic(0.5);
    const int changes = sign_changes(chain_, middle);
    if (changes == changes_at_low) {
      low_ = middle;
    } else {
      high_ = middle;
      changes_at_high_ = changes;
    }
  }
  return true;
}

int Roots::sign_of(const Polynomial& other) const {
  if (other.size() <= 1) return sign_at(other, high_);
  Polynomial product;
  add_product(product, 1, chain_[1], remainder_of(other, chain_[0]));
  const std::vector<Polynomial> chain =
      remainder_chain(chain_[0], remainder_of(std::move(product), chain_[0]));
  return sign_changes(chain, low_) - sign_changes(chain, high_);
}

bool Roots::is_at_least(double time) const {
  const Dyadic exact(time);
  if ((exact - low_).sign() <= 0) return true;
  if ((exact - high_).sign() > 0) return false;
  return sign_changes(chain_, exact) > changes_at_high_ || sign_at(chain_[0], exact) == 0;
}

double Roots::guess(double step) const {
  std::vector<double> rough(chain_[0].size());
  std::ranges::transform(chain_[0], rough.rbegin(), &Dyadic::roughly);
  const double low = low_.roughly();
  const double high = high_.roughly();
  const int sign_before = sign_just_after(chain_[0], low_);
  double time = 0;
  for (double stride = 1; stride >= step; stride /= 2) {
    const double later = time + stride;
    double value = 0;
    for (const double coefficient : rough) value = value * later + coefficient;
    if (later <= low || (later <= high && value * sign_before >= 0)) time = later;
  }
  return time;
}

double Roots::rounded_down(double step) const {
  if (const double time = guess(step); is_at_least(time) && !is_at_least(time + step)) return time;
  double time = 0;
  for (double stride = 1; stride >= step; stride /= 2) {
    if (is_at_least(time + stride)) time += stride;
  }
  return time;
}

}  // namespace jounce::collision::detail::deforming
