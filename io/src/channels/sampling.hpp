// From a column of times to an even rate.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace jounce::io {

struct Sampling {
  double start = 0;  ///< [s]
  double step = 0;   ///< [s]
  /// The most that a time is off its place [s]; 0 if that is only by rounding in print.
  double jitter = 0;
};

/// Throws InputError for times that do not rise, or that have a gap. `scale` turns them into seconds, and
/// `place` names a sample for the message.
Sampling sampling_of_times(const std::vector<double>& times, double scale,
                           const std::function<std::string(std::size_t)>& place);

/// As many values, at even times from the first of `times` to the last.
std::vector<double> evenly_resampled(const std::vector<double>& times, const std::vector<double>& values);

/// For the user, of a sampling with jitter.
std::string resampling_note(const Sampling& sampling);

}  // namespace jounce::io
