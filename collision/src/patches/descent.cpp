#include "descent.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace jounce::collision::detail::bezier {
namespace {

using Mat2 = Eigen::Matrix2d;

constexpr int most_steps = 60;
// This near a pole is the pole but for rounding, and the derivative round it still has a direction.
constexpr double pole_margin = 1e-16;

/// Of half the squared distance, and positive definite. It leaves out how the parameters' lines bend within
/// the surface, which vanishes at the answer and misleads near a pole.
Mat2 surface_hessian(const Jet& jet, const Vec3& offset) {
  const Vec3 area = jet.area();
  const double area2 = area.squaredNorm();
  const Vec3 height = area2 > 0 ? Vec3(area.dot(offset) / area2 * area) : Vec3::Zero();
  Mat2 hessian;
  for (const int k : {0, 1})
    hessian(k, k) = (1 + 1e-14) * jet.first[k].squaredNorm() + height.dot(jet.second[k]);
  double mixed = jet.first[0].dot(jet.first[1]) + height.dot(jet.mixed);
  if (!(hessian(0, 0) > 0 && hessian(0, 0) * hessian(1, 1) > square(mixed))) {
    for (const int k : {0, 1})
      hessian(k, k) = std::max(std::abs(hessian(k, k)), 1e-12 * jet.first[k].squaredNorm());
    const double most = 0.9 * std::sqrt(hessian(0, 0) * hessian(1, 1));
    mixed = std::clamp(mixed, -most, most);
  }
  hessian(0, 1) = hessian(1, 0) = mixed;
  return hessian;
}

/// The lowest point within the window of a convex quadratic about `uv`.
Vec2 lowest_within(const Window& window, const Vec2& uv, const Vec2& slope, const Mat2& hessian) {
  Vec2 free = uv - hessian.inverse() * slope;
  if (free == window.clamp(free)) return free;
  Vec2 best = uv;
  double least = 0;
  for (const int k : {0, 1}) {
    const int other = 1 - k;
    for (const double bound : {window.low[k], window.high[k]}) {
      Vec2 tried;
      tried[k] = bound;
      tried[other] = uv[other] - (slope[other] + hessian(0, 1) * (bound - uv[k])) / hessian(other, other);
      tried = window.clamp(tried);
      const Vec2 step = tried - uv;
      const double value = step.dot(slope + hessian * step / 2);
      if (value < least) std::tie(least, best) = std::pair(value, tried);
    }
  }
  return best;
}

/// A line search toward `goal`. Returns false if every step goes uphill.
bool advance(const Piece& piece, const Vec3& target, Vec2 goal, double noise, LocalMinimum& here) {
  for (int attempt = 0; attempt < 30 && goal != here.uv; ++attempt) {
    const Jet jet = piece.jet(goal);
    const double distance = (jet.point - target).norm();
    const bool is_downhill = distance <= here.distance + noise;
    // Where the derivatives vanish or are parallel, the gradient can be zero away from a minimum.
    if (is_downhill && !jet.is_singular(1e-12)) {
      here = {goal, jet, distance};
      return true;
    }
    goal = here.uv + (is_downhill ? 0.97 : 0.4) * (goal - here.uv);
  }
  return false;
}

}  // namespace

LocalMinimum descend(const Piece& piece, Window window, const Vec2& start, const Vec3& target) {
  if (piece.has_pole) {
    window.low[0] = std::max(window.low[0], pole_margin);
    window.high[0] = std::max(window.high[0], pole_margin);
  }
  LocalMinimum here{window.clamp(start), piece.jet(window.clamp(start))};
  here.distance = (here.jet.point - target).norm();
  const double noise = 8 * epsilon * (piece.size + here.distance);
  for (int step = 0; step < most_steps; ++step) {
    const Jet& jet = here.jet;
    const Vec3 offset = jet.point - target;
    const Vec2 slope(offset.dot(jet.first[0]), offset.dot(jet.first[1]));
    std::array<bool, 2> is_level{};
    std::array<bool, 2> is_held{};
    for (const int k : {0, 1}) {
      is_level[k] = square(slope[k]) <= square(noise) * jet.first[k].squaredNorm();
      is_held[k] = !is_level[k] && here.uv[k] == (slope[k] > 0 ? window.low[k] : window.high[k]);
    }
    here.holds = static_cast<int>(is_held[0]) + static_cast<int>(is_held[1]);
    if (piece.has_pole && is_held[0] && here.uv[0] == pole_margin) here.holds = 2;
    if ((is_level[0] || is_held[0]) && (is_level[1] || is_held[1])) return here;

    Vec2 goal = here.uv;
    if (is_held[0] || is_held[1]) {
      const int k = is_held[0] ? 1 : 0;
      const double speed2 = jet.first[k].squaredNorm();
      goal[k] -= slope[k] / std::max(speed2 + offset.dot(jet.second[k]), 1e-12 * speed2);
      goal = window.clamp(goal);
    } else {
      goal = lowest_within(window, here.uv, slope, surface_hessian(jet, offset));
    }
    const int holds = here.holds;
    if (!goal.allFinite() || !advance(piece, target, goal, noise, here)) break;
    here.holds = holds;
  }
  return here;
}

}  // namespace jounce::collision::detail::bezier
