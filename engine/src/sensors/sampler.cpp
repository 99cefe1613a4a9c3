#include "sampler.hpp"

#include <cmath>

#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {
namespace {

using Moments = Sampler::Moments;
constexpr std::size_t filter_span = 2 * Sampler::reach;

// With these the passband reaches a fifth of the sample rate, and the stopband starts at half of it.
constexpr double filter_cutoff = 0.35;  ///< Of the rate.
constexpr double window_taper = 7.3;

/// Gauss's nodes on [0, 1] and their weights: exact for an arc times a moment's polynomial.
constexpr std::array<std::array<double, 2>, 4> gauss_rule{{{0.0694318442029737124, 0.1739274225687269287},
                                                           {0.3300094782075718676, 0.3260725774312730713},
                                                           {0.6699905217924281324, 0.3260725774312730713},
                                                           {0.9305681557970262876, 0.1739274225687269287}}};

/// Adds `weight` at `share` of the way through the interval.
void add_moments(Moments& moments, double share, double weight) {
  const double u = 2 * share - 1;
  const double uu = u * u;
  const Moments legendre{1,
                         u,
                         1.5 * uu - 0.5,
                         u * (2.5 * uu - 1.5),
                         uu * (4.375 * uu - 3.75) + 0.375,
                         u * (uu * (7.875 * uu - 8.75) + 1.875)};
  for (std::size_t k = 0; k < moments.size(); ++k) moments[k] += weight * legendre[k];
}

/// A sinc under a window that is close to Kaiser's. `x` is in intervals, and not 0.
double low_pass(double x) {
  const double window = std::exp(window_taper * (std::sqrt(1 - square(x / Sampler::reach)) - 1));
  return window * std::sin(2 * pi * filter_cutoff * x) / (pi * x);
}

/// The kernel's Legendre series in each interval that it spans.
std::array<Moments, filter_span> make_filter_series() {
  constexpr int parts = 8;
  std::array<Moments, filter_span> series{};
  Moments excess{-1};
  for (std::size_t j = 0; j < filter_span; ++j) {
    for (int part = 0; part < parts; ++part) {
      for (const auto& [node, weight] : gauss_rule) {
        const double share = (part + node) / parts;
        add_moments(series[j], share,
                    weight / parts * low_pass(static_cast<double>(j) - Sampler::reach + share));
      }
    }
    for (std::size_t k = 0; k < excess.size(); ++k)
      excess[k] += series[j][k] *= static_cast<double>(2 * k + 1);
  }
  // Shifted copies now add up to exactly 1, so the samples keep an impulse whenever it comes.
  for (Moments& terms : series) {
    for (std::size_t k = 0; k < excess.size(); ++k) terms[k] -= excess[k] / filter_span;
  }
  return series;
}

Moments reversed(Moments moments) {
  for (std::size_t k = 1; k < moments.size(); k += 2) moments[k] = -moments[k];
  return moments;
}

/// The slope at the start of `edge`, or 0 unless its parabola also predicts the interval after it.
double slope_if_smooth(const Moments& edge, const Moments& next) {
  const double slope = 6 * edge[1];
  const double bend = 60 * edge[2];
  const double surprise = std::abs(next[0] - edge[0] - slope - bend / 2) +
                          std::abs(6 * next[1] - slope - bend) + 84 * std::abs(edge[3]);
  return 3 * surprise <= std::abs(slope) + std::abs(bend) ? slope - bend / 2 : 0;
}

/// An interval `depth` intervals inside an edge, as far outside it. It is mirrored about the line square to
/// the edge's slope, so a trend goes on, and an impact beside the edge keeps its impulse.
Moments mirrored(Moments inside, std::int64_t depth, double slope) {
  inside[0] -= slope * static_cast<double>(2 * depth + 1);
  inside[1] -= slope / 3;
  return reversed(inside);
}

}  // namespace

void Sampler::add(const Arc& arc, double rate) {
  const Arc scaled{reached_, arc.end * rate, arc.first, arc.last, arc.bulge};
  while (reached_ < scaled.end) {
    const auto edge = static_cast<double>(closed_ + 1);
    const double to = std::min(scaled.end, edge);
    integrate(scaled, reached_, to);
    reached_ = to;
    if (to == edge) close_interval();
  }
}

void Sampler::finish(std::size_t count, double last) {
  // Rounding may have left the last interval just short.
  add({0, static_cast<double>(count - 1), last, last}, 1);
  if (closed_ == 0) samples.push_back(last);
  while (samples.end() < count) make_sample();
}

void Sampler::integrate(const Arc& arc, double from, double to) {
  const double per_length = 1 / (arc.end - arc.start);
  const double into_interval = from - static_cast<double>(closed_);
  for (const auto& [node, weight] : gauss_rule) {
    const double offset = node * (to - from);
    add_moments(open_, into_interval + offset,
                weight * (to - from) * arc.at_share((from - arc.start + offset) * per_length));
  }
}

void Sampler::close_interval() {
  recent_[static_cast<std::size_t>(closed_++) % filter_span] = open_;
  open_ = {};
  if (closed_ >= reach) make_sample();
}

void Sampler::make_sample() {
  static const std::array<Moments, filter_span> series = make_filter_series();
  const std::int64_t first = static_cast<std::int64_t>(samples.end()) - reach;
  const bool is_inside = first >= 0 && first + 2 * reach <= closed_;
  Moments sums{};
  for (std::size_t j = 0; j < filter_span; ++j) {
    const std::int64_t number = first + static_cast<std::int64_t>(j);
    const Moments moments =
        is_inside ? recent_[static_cast<std::size_t>(number) % filter_span] : interval(number);
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += series[j][k] * moments[k];
  }
  samples.push_back(sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5]);
}

Moments Sampler::interval(std::int64_t number) const {
  if (number < 0) {
    const double slope = closed_ > 1 ? slope_if_smooth(interval(0), interval(1)) : 0;
    return mirrored(interval(-1 - number), -1 - number, slope);
  }
  if (number < closed_) return recent_[static_cast<std::size_t>(number) % filter_span];
  const std::int64_t depth = number - closed_;
  const auto backward = [&](std::int64_t back) { return reversed(interval(closed_ - 1 - back)); };
  return reversed(
      mirrored(backward(depth), depth, closed_ > 1 ? slope_if_smooth(backward(0), backward(1)) : 0));
}

}  // namespace jounce::detail
