#include "sampling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// As shares of the step. A lost sample moves some time by about half a step, so rounding must stay below
/// that.
constexpr double unnoticed_offset = 1e-3;
constexpr double most_rounding_offset = 0.3;
/// Of one gap between samples from the usual one.
constexpr double most_jitter = 1.0 / 3;

/// The last printed digit of the largest times, whether decimals or significant digits were fixed.
double printed_resolution(const std::vector<double>& times, double largest) {
  const double decade = std::pow(10, std::floor(std::log10(largest * (1 - 1e-12))));
  double resolution = decade;
  for (const double time : times) {
    if (std::abs(time) <= decade) continue;
    while (resolution > 1e-15 * decade &&
           std::abs(std::remainder(time, resolution)) > 1e-6 * resolution + 1e-15 * largest)
      resolution /= 10;
  }
  return resolution;
}

double rounding_allowance(const std::vector<double>& times, double step) {
  const double largest = std::max(std::abs(times.front()), std::abs(times.back()));
  double allowance = unnoticed_offset * step;
  for (const double resolution :
       {printed_resolution(times, largest), largest * std::numeric_limits<float>::epsilon(),
        2 * largest * std::numeric_limits<double>::epsilon()}) {
    if (resolution <= 2 * most_rounding_offset * step) allowance = std::max(allowance, 1.001 * resolution);
  }
  return std::min(allowance, most_rounding_offset * step);
}

}  // namespace

Sampling sampling_of_times(const std::vector<double>& times, double scale,
                           const std::function<std::string(std::size_t)>& place) {
  if (times.size() < 2)
    throw InputError(fmt::format("{}: this is the only sample. Give two or more.", place(0)));
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (times[i] > times[i - 1]) continue;
    throw InputError(fmt::format("{}: the time {} does not come after {}, so the sampling is uneven. {}",
                                 place(i), times[i], times[i - 1],
                                 times[i] == times[i - 1]
                                     ? "Remove the repeated row, or save the times with more digits."
                                     : "Sort the rows by time, and keep one record in a file."));
  }
  const double step = (times.back() - times.front()) / static_cast<double>(times.size() - 1);
  if (!std::isnormal(step * scale) || !std::isfinite(1 / (step * scale)))
    throw InputError(fmt::format("{}: the times are out of range. Correct them.", place(times.size() - 1)));
  double offset = 0;
  for (std::size_t i = 0; i < times.size(); ++i)
    offset = std::max(offset, std::abs(times[i] - times.front() - static_cast<double>(i) * step));
  if (offset <= unnoticed_offset * step || offset <= rounding_allowance(times, step)) {
    const double whole_rate = std::round(1 / (step * scale));
    const bool is_whole = std::abs(whole_rate * step * scale - 1) < 1e-12;
    return {times.front() * scale, is_whole ? 1 / whole_rate : step * scale};
  }
  std::vector<double> gaps(times.size() - 1);
  for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i] = times[i + 1] - times[i];
  std::vector<double> sorted = gaps;
  std::ranges::sort(sorted);
  const double usual = sorted[(sorted.size() - 1) / 2];
  const double worst = std::max(usual - sorted.front(), sorted.back() - usual);
  if (worst <= most_jitter * usual) return {times.front() * scale, step * scale, offset * scale};
  const auto odd =
      std::ranges::find_if(gaps, [&](double gap) { return std::abs(gap - usual) >= 0.9 * worst; });
  throw InputError(
      fmt::format("{}: the sampling is uneven: the step here is {:.6g} s, and the usual one {:.6g} s. "
                  "Resample the record "
                  "evenly or, if the times are only rounded, save them with more digits.",
                  place(static_cast<std::size_t>(odd - gaps.begin()) + 1), *odd * scale, usual * scale));
}

std::vector<double> evenly_resampled(const std::vector<double>& times, const std::vector<double>& values) {
  // Lagrange's cubic through the four nearest samples. Straight lines would cut the peaks off.
  const std::size_t points = std::min<std::size_t>(4, times.size());
  const double step = (times.back() - times.front()) / static_cast<double>(times.size() - 1);
  std::vector<double> even(times.size());
  for (std::size_t i = 0, first = 0; i < even.size(); ++i) {
    const double time = times.front() + static_cast<double>(i) * step;
    while (first + points < times.size() && times[first + 2] < time) ++first;
    for (std::size_t a = first; a < first + points; ++a) {
      double weight = 1;
      for (std::size_t b = first; b < first + points; ++b)
        weight *= a == b ? 1 : (time - times[b]) / (times[a] - times[b]);
      even[i] += weight * values[a];
    }
  }
  return even;
}

std::string resampling_note(const Sampling& sampling) {
  return fmt::format("The times are uneven by up to {:.2g} s, so the record is resampled at {:.6g} Hz.",
                     sampling.jitter, 1 / sampling.step);
}

}  // namespace jounce::io
