#include <cmath>

#include "jounce/contact/detail/law.hpp"

namespace jounce::detail {
namespace {

/// The restitution of a linear spring and damper of damping ratio z that separate at zero force:
///   e = exp(-2 z acos(z) / sqrt(1 - z^2))   (Schwager and Poeschel, 2007).
/// The textbook formula lets them pull, and gives too low an e.
double linear_rebound(double ratio) {
  if (ratio == 1) return std::exp(-2.0);
  const double root = std::sqrt(std::abs(1 - ratio * ratio));
  return std::exp(-2 * ratio / root * (ratio < 1 ? std::acos(ratio) : std::acosh(ratio)));
}

}  // namespace

double damping_ratio_for(double restitution, double exponent) {
  if (restitution >= 1) return 0;
  double low = 0;
  double high = 1 / std::sqrt(restitution);  // The rebound falls as 1 / (4 z^2).
  for (int i = 0; i < 60; ++i) {
    const double middle = (low + high) / 2;
    (linear_rebound(middle) > restitution ? low : high) = middle;
  }
  // The substitution y = x^((p+1)/2) gives the linear law's phase curve, with the damping ratio divided by
  // sqrt((p+1)/2).
  return low * std::sqrt((exponent + 1) / 2);
}

// With u = d' / v, the motion separates: m v^2 u du / (1 + x u) = -k d^p dd. Over the whole impact the right
// side sums to zero, which leaves ln((1 + x) / (1 - e x)) = x (1 + e).
double hysteresis_for(double restitution) {
  if (restitution >= 1) return 0;
  double low = 0;
  double high = 1 / restitution;
  for (int i = 0; i < 60; ++i) {
    const double x = (low + high) / 2;
    (std::log1p(x) - std::log1p(-restitution * x) < x * (1 + restitution) ? low : high) = x;
  }
  return low;
}

}  // namespace jounce::detail
