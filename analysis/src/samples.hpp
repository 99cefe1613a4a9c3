// What the criteria do with samples again and again.
#pragma once

#include <optional>

#include "jounce/analysis/signal.hpp"

namespace jounce::analysis {

using Samples = std::vector<double>;

/// Times that differ by less than this share of a step are the same: a file rounds them.
inline constexpr double step_tolerance = 1e-4;

void require_signal(const Signal& signal);
void require_alike(const Signal& one, const Signal& other);

/// Other values at the same times.
inline Signal sampled_like(const Signal& signal, std::span<const double> values) {
  return {values, signal.step, signal.start};
}

/// SAE J211 asks for ten samples a second for each unit of class.
inline bool rate_suits(double step, double cfc) { return 10 * cfc * step <= 1 + step_tolerance; }

/// The value at a fractional index, held beyond the ends.
double value_at(std::span<const double> values, double index);
inline double time_at(const Signal& signal, double index) { return signal.start + index * signal.step; }

/// The fractional index at which the values first reach `level` from below.
std::optional<double> first_reaching(std::span<const double> values, double level);

/// The mean of each run of `count` values, by the run's first.
Samples moving_mean(std::span<const double> values, std::size_t count);

/// How many samples stand for `duration`: at least 1, and at most one more than the signal has.
std::size_t samples_in(const Signal& signal, double duration);

/// The length of the vector at each sample.
Samples resultant_of(std::span<const Samples> components);

/// The signal's values at `count` other times. With `average`, each is the mean over its step.
Samples resampled(const Signal& signal, double start, double step, std::size_t count, bool average);

}  // namespace jounce::analysis
