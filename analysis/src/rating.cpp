// ISO/TS 18571's four scores, with its constants.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "jounce/analysis/compare.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/error.hpp"
#include "samples.hpp"

namespace jounce::analysis {
namespace {

using Trace = Eigen::Ref<const Eigen::ArrayXd>;

constexpr double greatest_shift = 0.2;

/// 1 for no error, falling evenly to 0 where the error is `worst` times the size.
double falling_score(double error, double size, double worst) {
  return error == 0 ? 1 : std::max(1 - error / (worst * size), 0.0);
}

double corridor_score(const Trace& simulated, const Trace& measured) {
  const double inner = 0.05 * measured.abs().maxCoeff();
  const double outer = 10 * inner;
  return ((outer - (simulated - measured).abs()) / (outer - inner)).min(1).max(0).square().mean();
}

double correlation(const Trace& a, const Trace& b) {
  const double mean_a = a.mean();
  const double mean_b = b.mean();
  const double spread = std::sqrt((a - mean_a).square().sum()) * std::sqrt((b - mean_b).square().sum());
  return spread > 0 ? ((a - mean_a) * (b - mean_b)).sum() / spread : -1;
}

/// What is left of a curve that is moved `lag` samples earlier.
Trace advanced(const Trace& curve, Eigen::Index lag) {
  return curve.segment(std::max<Eigen::Index>(lag, 0), curve.size() - std::abs(lag));
}

Eigen::Index best_lag(const Trace& simulated, const Trace& measured) {
  const auto most = static_cast<Eigen::Index>(greatest_shift * static_cast<double>(measured.size()));
  Eigen::Index best = 0;
  double best_fit = correlation(simulated, measured);
  for (Eigen::Index size = 1; size <= most; ++size) {
    for (const Eigen::Index lag : {size, -size}) {
      const double fit = correlation(advanced(simulated, lag), advanced(measured, -lag));
      if (fit > best_fit + 1e-12) std::tie(best, best_fit) = std::pair(lag, fit);
    }
  }
  return best;
}

/// The relative difference that is left once time is warped, by up to a tenth of the record, to the least
/// squares.
double magnitude_score(const Trace& simulated, const Trace& measured) {
  enum class Move : std::uint8_t { both, simulated_only, measured_only };
  const Eigen::Index count = measured.size();
  const Eigen::Index reach = (count + 9) / 10 - 1;
  const Eigen::Index width = 2 * reach + 1;
  std::vector<Move> moves(static_cast<std::size_t>(count * width));
  const auto move = [&](Eigen::Index i, Eigen::Index j) -> Move& {
    return moves[static_cast<std::size_t>(i * width + j - i + reach)];
  };
  // One row of the band, with a closed cell at each end. Each cell replaces the one diagonally before it.
  Eigen::ArrayXd cost = Eigen::ArrayXd::Constant(width + 2, detail::infinity);
  cost[reach + 1] = 0;
  for (Eigen::Index i = 0; i < count; ++i) {
    for (Eigen::Index j = std::max<Eigen::Index>(i - reach, 0); j <= std::min(i + reach, count - 1); ++j) {
      const Eigen::Index cell = j - i + reach + 1;
      const double least = std::min({cost[cell], cost[cell + 1], cost[cell - 1]});
      // Ties go vertical, horizontal, diagonal, as in the reference implementation.
      move(i, j) = least == cost[cell + 1]   ? Move::simulated_only
                   : least == cost[cell - 1] ? Move::measured_only
                                             : Move::both;
      cost[cell] = least + detail::square(simulated[i] - measured[j]);
    }
  }
  double error = 0;
  double size = 0;
  for (Eigen::Index i = count - 1, j = i; i >= 0 && j >= 0;) {
    error += std::abs(simulated[i] - measured[j]);
    size += std::abs(measured[j]);
    const Move taken = move(i, j);
    i -= taken == Move::measured_only ? 0 : 1;
    j -= taken == Move::simulated_only ? 0 : 1;
  }
  return falling_score(error, size, 0.5);
}

/// Central differences, averaged over nine samples, or as many as lie evenly about one near an end.
Eigen::ArrayXd smooth_slope(const Trace& curve) {
  const Eigen::Index last = curve.size() - 1;
  Eigen::ArrayXd slope(curve.size());
  slope << curve[1] - curve[0], (curve.tail(last - 1) - curve.head(last - 1)) / 2,
      curve[last] - curve[last - 1];
  Eigen::ArrayXd smooth(curve.size());
  for (Eigen::Index i = 0; i <= last; ++i) {
    const auto reach = std::min<Eigen::Index>({4, i, last - i});
    smooth[i] = slope.segment(i - reach, 2 * reach + 1).mean();
  }
  return smooth;
}

double slope_score(const Trace& simulated, const Trace& measured) {
  const Eigen::ArrayXd slope = smooth_slope(measured);
  return falling_score((smooth_slope(simulated) - slope).abs().sum(), slope.abs().sum(), 2);
}

}  // namespace

std::string_view Rating::grade() const {
  return overall > 0.94 ? "excellent" : overall > 0.80 ? "good" : overall > 0.58 ? "fair" : "poor";
}

std::optional<Rating> rate(const Signal& simulated, const Signal& measured) {
  require_alike(simulated, measured);
  const Eigen::Index count = std::ssize(measured.values);
  if (count < 20) throw InputError(fmt::format("{} samples are too few to rate. Compare 20 or more.", count));
  const Trace ours = Eigen::Map<const Eigen::ArrayXd>(simulated.values.data(), count);
  const Trace theirs = Eigen::Map<const Eigen::ArrayXd>(measured.values.data(), count);
  if (!(theirs.maxCoeff() - theirs.minCoeff() > 1e-12 * theirs.abs().maxCoeff())) return {};

  const Eigen::Index lag = best_lag(ours, theirs);
  Rating rating;
  rating.lag = static_cast<double>(lag) * measured.step;
  rating.corridor = corridor_score(ours, theirs);
  // A constant has no phase to be right about.
  if (ours.maxCoeff() > ours.minCoeff())
    rating.phase =
        falling_score(static_cast<double>(std::abs(lag)), static_cast<double>(count), greatest_shift);
  rating.magnitude = magnitude_score(advanced(ours, lag), advanced(theirs, -lag));
  rating.slope = slope_score(advanced(ours, lag), advanced(theirs, -lag));
  rating.overall = (2 * rating.corridor + rating.phase + rating.magnitude + rating.slope) / 5;
  return rating;
}

}  // namespace jounce::analysis
