// An oscillator's acceleration is the base's plus the real part of one complex mode, which each change of the
// base's acceleration excites. The step below is exact for a base that is linear between samples.
#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "jounce/analysis/criteria.hpp"
#include "jounce/core/error.hpp"
#include "samples.hpp"

namespace jounce::analysis {
namespace {

using Complex = std::complex<double>;
// Enough oscillators at once to hide the latency of each one's recursion.
constexpr int oscillators_at_once = 6;
using Oscillators = Eigen::Array<double, oscillators_at_once, 1>;

/// The greatest response once the base holds `level`: at one of the first two turning points.
double residual_response(Complex mode, Complex direction, double level) {
  const double first = std::fmod(2.5 * std::numbers::pi - std::arg(direction * mode), std::numbers::pi);
  const auto at = [&](double phase) {
    return std::abs(level + (mode * std::exp(direction * (phase / direction.imag()))).real());
  };
  return std::max(at(first), at(first + std::numbers::pi));
}

/// `direction` is the pole of an oscillator of 1 rad/s.
Oscillators respond(const Signal& base, const Oscillators& hertz, Complex direction) {
  Oscillators turn_re;
  Oscillators turn_im;
  for (int k = 0; k < oscillators_at_once; ++k) {
    const Complex turn = std::exp(direction * (2 * std::numbers::pi * hertz[k] * base.step));
    turn_re[k] = turn.real();
    turn_im[k] = turn.imag();
  }
  const Oscillators phase = direction.imag() * 2 * std::numbers::pi * base.step * hertz;
  const Oscillators gain_re = -turn_im / phase;
  const Oscillators gain_im = (turn_re - 1) / phase;

  const std::span<const double> values = base.values;
  Oscillators re = Oscillators::Zero();
  Oscillators im = Oscillators::Zero();
  Oscillators most = Oscillators::Constant(std::abs(values[0]));
  constexpr std::size_t block = 128;
  for (std::size_t first = 1; first < values.size(); first += block) {
    for (std::size_t i = first; i < std::min(first + block, values.size()); ++i) {
      const double change = values[i] - values[i - 1];
      const Oscillators next = turn_re * re - turn_im * im + gain_re * change;
      im = turn_re * im + turn_im * re + gain_im * change;
      re = next;
      most = most.max((re + values[i]).abs());
    }
    // Ringing that decays into subnormal numbers would take a hundred times as long.
    re = (re.abs() < 1e-100).select(0, re);
    im = (im.abs() < 1e-100).select(0, im);
  }
  for (int k = 0; k < oscillators_at_once; ++k)
    most[k] = std::max(most[k], residual_response({re[k], im[k]}, direction, values.back()));
  return most;
}

}  // namespace

Samples shock_response(const Signal& base, std::span<const double> hertz, double q) {
  require_signal(base);
  if (!(q > 0.5))
    throw InputError(fmt::format("an oscillator with a Q of {:g} does not ring. Use more than 0.5.", q));
  if (!std::ranges::all_of(hertz, [](double frequency) { return frequency > 0; }))
    throw InputError("the frequencies of a shock response spectrum must be positive.");
  const double damping = 1 / (2 * q);
  const Complex direction(-damping, std::sqrt(1 - damping * damping));
  Samples response;
  for (std::size_t first = 0; first < hertz.size(); first += oscillators_at_once) {
    Oscillators some;
    for (int k = 0; k < oscillators_at_once; ++k)
      some[k] = hertz[std::min(first + static_cast<std::size_t>(k), hertz.size() - 1)];
    for (const double most : respond(base, some, direction)) response.push_back(most);
  }
  response.resize(hertz.size());
  return response;
}

}  // namespace jounce::analysis
