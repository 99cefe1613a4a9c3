#include "dense_output.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::detail {
namespace {

/// A kink turns the slope by at least this many times what the bending on either side would.
constexpr double kink_sharpness = 4;

DenseOutput unbroken(const Arc& arc) { return {arc, {arc.end, arc.end, arc.last, arc.last}}; }

DenseOutput broken(const Arc& chord, double share, double value) {
  const double time = std::min(chord.start + share * (chord.end - chord.start), chord.end);
  return {{chord.start, time, chord.first, value}, {time, chord.end, value, chord.last}};
}

double bulge_of(double bend, double length) { return -bend * length * length / 12; }

/// The van Albada limiter: about the mean of two similar values, and the lesser of two that differ much.
double cautious_mean(double a, double b) {
  if (std::abs(a) > std::abs(b)) std::swap(a, b);
  if (a == 0) return 0;
  const double ratio = a / b;
  return a * (1 + ratio) / (1 + ratio * ratio);
}

/// Where the signal is smooth on both sides but turns sharply within the step, as when a contact begins or a
/// belt goes slack, each side goes on until they meet.
std::optional<DenseOutput> kinked_dense_output(const Neighbourhood& around) {
  if (around.earlier < 2 || around.later < 2) return std::nullopt;
  const double length = around.lengths[1];
  const double bend_before = around.bends[0];
  const double bend_after = around.bends[3];
  const double entering = around.slopes[0] + bend_before * around.lengths[0] / 2;
  const double leaving = around.slopes[2] - bend_after * around.lengths[2] / 2;
  const double turn = std::abs(leaving - entering);
  const double bending =
      std::ranges::max(around.lengths) * std::max(std::abs(bend_before), std::abs(bend_after));
  if (!(turn > kink_sharpness * bending)) return std::nullopt;

  double share = 0.5;
  double slope_before = 0;
  for (int pass = 0; pass < 3; ++pass) {
    const double held = std::clamp(share, 0.0, 1.0);
    slope_before = entering + bend_before * held * length / 2;
    const double slope_after = leaving - bend_after * (1 - held) * length / 2;
    share = (slope_after - around.slopes[1]) / (slope_after - slope_before);
  }
  if (!(share > 0 && share < 1)) return std::nullopt;
  DenseOutput dense_output = broken(around.chord, share, around.chord.first + share * length * slope_before);
  dense_output.before.bulge = bulge_of(bend_before, share * length);
  dense_output.after.bulge = bulge_of(bend_after, (1 - share) * length);
  if (!around.mean) return dense_output;

  // Simpson's rule, by which RK4 finds the mean, misses a kink's by up to turn x length / 24. Any more, and
  // this was no plain kink.
  const auto mean_of = [](const Arc& arc) { return (arc.first + arc.last) / 2 + arc.bulge; };
  const double mean = share * mean_of(dense_output.before) + (1 - share) * mean_of(dense_output.after);
  if (std::abs(mean - *around.mean) > turn * length / 16) return std::nullopt;
  return dense_output;
}

/// The second derivatives at the step's two ends. Where the record ends, the next one inward is used.
std::array<double, 2> bends_at_ends(const Neighbourhood& around) {
  const std::array<double, 4>& bends = around.bends;
  if (around.earlier == 0 && around.later == 0) return {0, 0};
  if (around.earlier == 0) return {bends[around.later == 2 ? 3 : 2], bends[2]};
  if (around.later == 0) return {bends[1], bends[around.earlier == 2 ? 0 : 1]};
  return {bends[1], bends[2]};
}

/// Keeps the mean, but makes no crest or trough unless the neighbours bend that way too: beside a jump, a
/// parabola would overshoot.
DenseOutput dense_output_with_mean(const Neighbourhood& around, double mean) {
  Arc arc = around.chord;
  arc.bulge = mean - (arc.first + arc.last) / 2;
  const double rise = arc.last - arc.first;
  const auto bears_out = [&](double bend) { return 2 * bulge_of(bend, around.lengths[1]) / arc.bulge >= 1; };
  if (6 * std::abs(arc.bulge) <= std::abs(rise) || std::ranges::all_of(bends_at_ends(around), bears_out))
    return unbroken(arc);
  if (2 * std::abs(arc.bulge) >= std::abs(rise)) return unbroken({arc.start, arc.end, mean, mean});
  const double level = 2 * arc.bulge / rise;
  return level < 0 ? broken(around.chord, -level, arc.first) : broken(around.chord, 1 - level, arc.last);
}

}  // namespace

DenseOutput dense_output_through(const Neighbourhood& around) {
  if (const std::optional<DenseOutput> dense_output = kinked_dense_output(around)) return *dense_output;
  if (around.mean) return dense_output_with_mean(around, *around.mean);
  const auto [at_start, at_end] = bends_at_ends(around);
  Arc arc = around.chord;
  arc.bulge = bulge_of(cautious_mean(at_start, at_end), around.lengths[1]);
  return unbroken(arc);
}

}  // namespace jounce::detail
