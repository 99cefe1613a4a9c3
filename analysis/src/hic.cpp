// HIC is greatest where (area[j] - area[i]) / (j - i)^0.6 is. Trying each pair costs samples x window, which
// at a megahertz is minutes. So the pairs are searched by branch and bound, in squares that halve down to a
// few samples.
#include <algorithm>
#include <cmath>

#include "jounce/analysis/criteria.hpp"
#include "samples.hpp"

namespace jounce::analysis {
namespace {

class HicSearch {
 public:
  using Index = std::ptrdiff_t;

  struct Best {
    double score = 0;
    Index from = 0;
    Index to = 0;
  };

  HicSearch(Samples area, Index longest) : area_(std::move(area)), longest_(longest), weights_(1, 0.0) {
    for (Index length = 1; length <= longest; ++length) weights_.push_back(std::pow(length, -0.6));
    for (Index size = leaf; levels_.empty() || levels_.back().size() > 1; size *= 2) {
      std::vector<Run>& runs = levels_.emplace_back();
      for (Index first = 0; first < std::ssize(area_); first += size)
        runs.push_back(make_run(first, std::min(first + size, std::ssize(area_)) - 1));
    }
  }

  Best find() {
    search(levels_.size() - 1, 0, 0);
    return best_;
  }

 private:
  static constexpr Index leaf = 4;
  // A steady signal ties everywhere but for rounding, and ties must not be searched.
  static constexpr double margin = 1 + 3e-10;

  /// A run of samples, whose area stays between two lines parallel to its chord.
  struct Run {
    Index first;
    Index last;
    double slope;
    double low;
    double high;
  };

  [[nodiscard]] double area(Index i) const { return area_[static_cast<std::size_t>(i)]; }
  [[nodiscard]] double weight(Index length) const { return weights_[static_cast<std::size_t>(length)]; }

  [[nodiscard]] Run make_run(Index first, Index last) const {
    const double slope = (area(last) - area(first)) / static_cast<double>(std::max<Index>(last - first, 1));
    Run run{first, last, slope, area(first), area(first)};
    for (Index i = first; i <= last; ++i) {
      const double level = area(i) - slope * static_cast<double>(i - first);
      run.low = std::min(run.low, level);
      run.high = std::max(run.high, level);
    }
    return run;
  }

  // With lines for the areas, the score is linear over concave, and so greatest at a corner of the allowed
  // pairs.
  [[nodiscard]] double bound(const Run& from, const Run& to) const {
    const Index shortest = std::max<Index>(1, to.first - from.last);
    const Index longest = std::min(longest_, to.last - from.first);
    if (shortest > longest) return 0;
    double most = 0;
    for (const Index corner : {shortest, to.first - from.first, to.last - from.last, longest}) {
      const Index length = std::clamp(corner, shortest, longest);
      const Index i = to.slope > from.slope ? std::min(from.last, to.last - length)
                                            : std::max(from.first, to.first - length);
      const double gain = to.high - from.low + to.slope * static_cast<double>(i + length - to.first) -
                          from.slope * static_cast<double>(i - from.first);
      most = std::max(most, gain * weight(length));
    }
    return most;
  }

  void try_each(const Run& from, const Run& to) {
    for (Index i = from.first; i <= from.last; ++i) {
      for (Index j = std::max(to.first, i + 1); j <= std::min(to.last, i + longest_); ++j) {
        const double score = (area(j) - area(i)) * weight(j - i);
        if (score > best_.score) best_ = {score, i, j};
      }
    }
  }

  void search(std::size_t level, std::size_t from, std::size_t to) {
    if (level == 0) return try_each(levels_[0][from], levels_[0][to]);
    const std::vector<Run>& runs = levels_[level - 1];
    std::array<double, 4> bounds{};
    for (std::size_t k = 0; k < 4; ++k) {
      const std::size_t i = 2 * from + k / 2;
      const std::size_t j = 2 * to + k % 2;
      if (i <= j && j < runs.size()) bounds[k] = bound(runs[i], runs[j]);
    }
    while (true) {
      const auto k = static_cast<std::size_t>(std::ranges::max_element(bounds) - bounds.begin());
      if (!(bounds[k] > best_.score * margin)) return;
      bounds[k] = 0;
      search(level - 1, 2 * from + k / 2, 2 * to + k % 2);
    }
  }

  Samples area_;
  Index longest_;
  Samples weights_;
  std::vector<std::vector<Run>> levels_;
  Best best_;
};

}  // namespace

std::optional<Reading> hic(const Signal& resultant, double longest) {
  require_signal(resultant);
  const double steps = std::min(std::floor(longest / resultant.step + 10 * step_tolerance),
                                static_cast<double>(resultant.values.size() - 1));
  if (!(steps >= 1)) return {};
  const HicSearch::Best best =
      HicSearch(integral({resultant.values, 1}), static_cast<HicSearch::Index>(steps)).find();
  return Reading{resultant.step * std::pow(best.score / standard_gravity, 2.5),
                 {resultant.time(static_cast<std::size_t>(best.from)),
                  resultant.time(static_cast<std::size_t>(best.to))}};
}

}  // namespace jounce::analysis
