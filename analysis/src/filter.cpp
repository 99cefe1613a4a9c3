#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "jounce/core/error.hpp"
#include "samples.hpp"

namespace jounce::analysis {
namespace {

constexpr double design_hertz_per_class = 2.0775;

// J211's difference equation, written as two trapezoidal integrators. The response is the same, but this form
// keeps its digits where the rate is a million times the design frequency.
template <class Iterator>
void low_pass(const Iterator& begin, const Iterator& end, double w) {
  const double scale = 1 / (1 + std::numbers::sqrt2 * w + w * w);
  double slope = 0;
  double level = *begin;
  for (Iterator sample = begin; sample != end; ++sample) {
    const double band = scale * (slope + w * (*sample - level));
    *sample = level + w * band;
    slope = 2 * band - slope;
    level = 2 * *sample - level;
    // A tail that decays into subnormal numbers would take a hundred times as long.
    if (std::abs(level) + std::abs(slope) < 1e-100) level = slope = 0;
    if (std::abs(slope) < 1e-200) slope = 0;
  }
}

}  // namespace

Samples butterworth(const Signal& signal, double hertz) {
  require_signal(signal);
  if (!(hertz > 0 && hertz * signal.step < 0.5)) {
    throw InputError(
        fmt::format("a filter at {:g} Hz does not suit a rate of {:g} Hz. Keep it under half the rate.",
                    hertz, 1 / signal.step));
  }
  const std::span<const double> values = signal.values;
  const std::size_t last = values.size() - 1;
  // J211 asks for 10 ms; a slow filter needs two periods to settle.
  const std::size_t pad = std::min(samples_in(signal, std::max(0.010, 2 / hertz)), last);
  Samples padded;
  padded.reserve(values.size() + 2 * pad);
  for (std::size_t i = pad; i > 0; --i) padded.push_back(2 * values.front() - values[i]);
  padded.insert(padded.end(), values.begin(), values.end());
  for (std::size_t i = 1; i <= pad; ++i) padded.push_back(2 * values.back() - values[last - i]);

  const double w = std::tan(std::numbers::pi * hertz * signal.step);
  low_pass(padded.begin(), padded.end(), w);
  low_pass(padded.rbegin(), padded.rend(), w);
  padded.erase(padded.begin(), padded.begin() + static_cast<std::ptrdiff_t>(pad));
  padded.resize(values.size());
  return padded;
}

Samples cfc_filter(const Signal& signal, double cfc) {
  require_signal(signal);
  if (!rate_suits(signal.step, cfc)) {
    throw InputError(fmt::format("a rate of {:g} Hz is too low for CFC {:g}. Sample at {:g} Hz or more.",
                                 1 / signal.step, cfc, 10 * cfc));
  }
  return butterworth(signal, design_hertz_per_class * cfc);
}

}  // namespace jounce::analysis
