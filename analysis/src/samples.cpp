#include "samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/analysis/criteria.hpp"
#include "jounce/core/error.hpp"

namespace jounce::analysis {

void require_signal(const Signal& signal) {
  if (signal.values.size() >= 2 && signal.step > 0 && std::isfinite(signal.step)) return;
  throw InputError(fmt::format("a signal needs two samples or more and a positive step, not {} and {:g} s.",
                               signal.values.size(), signal.step));
}

void require_alike(const Signal& one, const Signal& other) {
  require_signal(one);
  if (one.values.size() == other.values.size() && std::abs(other.step / one.step - 1) < step_tolerance)
    return;
  throw InputError(
      fmt::format("one signal has {} samples {:g} s apart, and another {} at {:g} s. Sample them alike.",
                  one.values.size(), one.step, other.values.size(), other.step));
}

Samples integral(const Signal& signal) {
  require_signal(signal);
  Samples sums(signal.values.size());
  for (std::size_t i = 1; i < sums.size(); ++i)
    sums[i] = sums[i - 1] + signal.step / 2 * (signal.values[i - 1] + signal.values[i]);
  // The figures multiply two such sums.
  if (std::ranges::any_of(sums, [](double sum) { return std::abs(sum) > 1e150; }))
    throw InputError("a signal's integral is beyond 1e150. Check its unit and its sampling interval.");
  return sums;
}

Reading peak(const Signal& signal) {
  require_signal(signal);
  const auto found =
      std::ranges::max_element(signal.values, {}, [](double value) { return std::abs(value); });
  const double time = signal.time(static_cast<std::size_t>(found - signal.values.begin()));
  return {*found, {time, time}};
}

double value_at(std::span<const double> values, double index) {
  if (!(index > 0)) return values.front();
  if (index >= static_cast<double>(values.size() - 1)) return values.back();
  const auto i = static_cast<std::size_t>(index);
  return values[i] + (index - static_cast<double>(i)) * (values[i + 1] - values[i]);
}

std::optional<double> first_reaching(std::span<const double> values, double level) {
  const auto found = std::ranges::find_if(values, [&](double value) { return value >= level; });
  if (found == values.end()) return {};
  if (found == values.begin()) return 0.0;
  return static_cast<double>(found - values.begin()) - (*found - level) / (*found - *(found - 1));
}

Samples moving_mean(std::span<const double> values, std::size_t count) {
  Samples means;
  double sum = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    sum += values[i] - (i >= count ? values[i - count] : 0);
    if (i + 1 >= count) means.push_back(sum / static_cast<double>(count));
  }
  return means;
}

std::size_t samples_in(const Signal& signal, double duration) {
  return static_cast<std::size_t>(
      std::clamp(std::round(duration / signal.step), 1.0, static_cast<double>(signal.values.size() + 1)));
}

Samples resultant_of(std::span<const Samples> components) {
  Samples lengths(components.front().size());
  for (const Samples& component : components) {
    for (std::size_t i = 0; i < lengths.size(); ++i) lengths[i] += component[i] * component[i];
  }
  for (double& length : lengths) length = std::sqrt(length);
  return lengths;
}

Samples resampled(const Signal& signal, double start, double step, std::size_t count, bool average) {
  const Samples area = average ? integral({signal.values, 1}) : Samples();
  const auto area_at = [&](double index) {
    const double whole = std::floor(index);
    const auto i = static_cast<std::size_t>(whole);
    return area[i] + (index - whole) * (signal.values[i] + value_at(signal.values, index)) / 2;
  };
  const auto last = static_cast<double>(signal.values.size() - 1);
  const double half = step / signal.step / 2;
  Samples values(count);
  for (std::size_t i = 0; i < count; ++i) {
    const double index = (start + static_cast<double>(i) * step - signal.start) / signal.step;
    const double from = std::clamp(index - half, 0.0, last);
    const double to = std::clamp(index + half, 0.0, last);
    values[i] =
        average && to > from ? (area_at(to) - area_at(from)) / (to - from) : value_at(signal.values, index);
  }
  return values;
}

}  // namespace jounce::analysis
