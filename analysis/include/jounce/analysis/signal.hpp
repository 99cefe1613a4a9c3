#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace jounce::analysis {

/// The g in which accelerations are reported [m/s^2].
inline constexpr double standard_gravity = 9.80665;

/// A view of evenly spaced samples, in SI units and linear from one to the next. Every function that takes
/// one throws InputError unless it has two samples or more and a positive step.
struct Signal {
  std::span<const double> values;
  double step = 0;   ///< [s]
  double start = 0;  ///< The time of the first sample [s].

  [[nodiscard]] double time(std::size_t sample) const { return start + static_cast<double>(sample) * step; }
  [[nodiscard]] double end() const { return time(values.size() - 1); }
};

/// A span of time [s]; an instant, if its ends are equal.
struct Window {
  double from = 0;
  double to = 0;
};

/// SAE J211-1's filter of a channel frequency class, run forward and backward, so that it has no lag.
/// Throws InputError unless the rate is at least 10 x `cfc`.
std::vector<double> cfc_filter(const Signal& signal, double cfc);

/// The same two-pole filter by its design frequency, where the two passes have a gain of 1/2. Each end is
/// padded with its reflection through the end point. Throws InputError from half the rate up.
std::vector<double> butterworth(const Signal& signal, double hertz);

/// The running integral by trapezoids, zero at the first sample.
std::vector<double> integral(const Signal& signal);

}  // namespace jounce::analysis
