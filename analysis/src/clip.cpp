#include <algorithm>
#include <cmath>
#include <functional>

#include "jounce/analysis/criteria.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "samples.hpp"

namespace jounce::analysis {
namespace {

/// The duration in steps, if the record is that long.
std::optional<double> clip_steps(const Signal& signal, double duration) {
  require_signal(signal);
  const double steps = duration / signal.step;
  const double whole = std::round(steps);
  const double snapped = std::abs(steps - whole) < 1e-9 * steps ? whole : steps;
  if (!(snapped > 0 && snapped <= static_cast<double>(signal.values.size() - 1))) return {};
  return snapped;
}

double nth_highest(Samples values, std::size_t place) {
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(place);
  std::nth_element(values.begin(), nth, values.end(), std::greater());
  return *nth;
}

/// The fraction, between `from` and `to`, at which the lower of two lines is highest.
template <class Left, class Right>
double best_fraction(const Left& left, const Right& right, double from, double to) {
  const double gap_from = left(from) - right(from);
  const double gap_to = left(to) - right(to);
  const auto lower = [&](double u) { return std::min(left(u), right(u)); };
  const double end = lower(to) > lower(from) ? to : from;
  if (!(gap_from * gap_to < 0)) return end;
  const double crossing = from + (to - from) * gap_from / (gap_from - gap_to);
  return lower(crossing) > lower(end) ? crossing : end;
}

/// The least of each run of `count` values, by the run's first; infinite for runs of none.
Samples moving_least(std::span<const double> values, std::size_t count) {
  Samples least(values.size() + 1, detail::infinity);
  if (count == 0) return least;
  std::vector<std::size_t> rising;
  std::size_t head = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    while (rising.size() > head && values[rising.back()] >= values[i]) rising.pop_back();
    rising.push_back(i);
    if (rising[head] + count <= i) ++head;
    if (i + 1 >= count) least[i + 1 - count] = values[rising[head]];
  }
  return least;
}

}  // namespace

std::optional<Reading> cumulative_clip(const Signal& signal, double duration) {
  const std::optional<double> steps = clip_steps(signal, duration);
  if (!steps) return {};
  const std::span<const double> values = signal.values;
  Samples lows(values.size() - 1);
  Samples highs(lows.size());
  for (std::size_t i = 0; i < lows.size(); ++i)
    std::tie(lows[i], highs[i]) = std::minmax(values[i], values[i + 1]);

  // Counting whole steps brackets the level, and only the steps that cross the bracket are left to
  // interpolate.
  const auto place = static_cast<std::size_t>(std::ceil(*steps)) - 1;
  double low = nth_highest(lows, place);
  double high = nth_highest(highs, place);
  double above = 0;
  std::vector<std::pair<double, double>> crossing;
  for (std::size_t i = 0; i < lows.size(); ++i) {
    if (lows[i] >= high) {
      ++above;
    } else if (highs[i] > low) {
      crossing.emplace_back(highs[i], 1 / std::max(highs[i] - lows[i], 1e-300));
    }
  }
  for (int halving = 0; halving < 48 && low < high; ++halving) {
    const double level = (low + high) / 2;
    double held = above;
    for (const auto& [top, per_level] : crossing)
      held += std::min(std::max((top - level) * per_level, 0.0), 1.0);
    (held >= *steps ? low : high) = level;
  }

  const Samples backward(values.rbegin(), values.rend());
  return Reading{low,
                 {time_at(signal, first_reaching(values, low).value_or(0)),
                  signal.end() - signal.step * first_reaching(backward, low).value_or(0)}};
}

std::optional<Reading> continuous_clip(const Signal& signal, double duration) {
  const std::optional<double> steps = clip_steps(signal, duration);
  if (!steps) return {};
  const std::span<const double> values = signal.values;
  const auto whole = static_cast<std::size_t>(*steps);
  const double part = *steps - static_cast<double>(whole);
  const Samples inside = moving_least(values, whole);

  // A window that starts a fraction u after sample i holds the least of its two ends and the samples between.
  double best = -detail::infinity;
  double best_start = 0;
  for (std::size_t i = 0; i + whole < values.size(); ++i) {
    if (inside[i + 1] <= best) continue;
    const double last_fraction = static_cast<double>(values.size() - 1 - i) - *steps;
    const auto left = [&](double u) { return value_at(values, static_cast<double>(i) + u); };
    const auto right = [&](double u) { return left(u + *steps); };
    const auto consider = [&](double from, double to, double between) {
      if (from > last_fraction) return;
      const double u = best_fraction(left, right, from, std::min(to, last_fraction));
      const double level = std::min({left(u), right(u), between});
      if (level > best) std::tie(best, best_start) = std::pair(level, static_cast<double>(i) + u);
    };
    consider(0, 1 - part, inside[i + 1]);
    if (part > 0 && i + whole + 1 < values.size())
      consider(1 - part, 1, std::min(inside[i + 1], values[i + whole + 1]));
  }
  return Reading{best, {time_at(signal, best_start), time_at(signal, best_start + *steps)}};
}

}  // namespace jounce::analysis
