// One or two crush curves under one sample.
#include <algorithm>
#include <cmath>

#include "jounce/contact/detail/crush_curve.hpp"

namespace jounce::detail {
namespace {

/// Finds where the two bear the same force. Level and falling curves give many answers; the true one is the
/// nearest to the last, so the search goes out from there. Like bodies then share alike.
Pressed press_in_series(const CrushSides& sides, const CrushPoint& point, double depth) {
  const double scale_a = point.scale(sides, 0);
  const double scale_b = point.scale(sides, 1);
  // A sample of no size still has to tell how deep each body is crushed.
  const double b_over_a = scale_a > 0 && scale_b > 0 ? scale_b / scale_a : 1;
  const auto on_a = [&](double crush) { return sides[0]->force(crush, point.memory[0]); };
  const auto excess = [&](double crush) {
    return on_a(crush) - b_over_a * sides[1]->force(depth - crush, point.memory[1]);
  };
  const auto answer = [&](double crush) { return Pressed{scale_a * on_a(crush), {crush, depth - crush}}; };
  const auto within_reach = [&](double crush) {
    return std::max(point.memory[0].dent, std::min(crush, depth - point.memory[1].dent));
  };
  constexpr int most_tries = 64;
  constexpr double balanced = 1e-10;

  const double change = depth - point.depth();
  double near = within_reach(point.crush[0] + change / 2);
  double at_near = excess(near);
  const double tolerance = balanced * (on_a(near) + std::abs(at_near));
  double far = near;
  double at_far = at_near;
  double stride = std::copysign(std::abs(change) / 2 + 1e-6 * depth, -at_near);
  for (int i = 0; i < most_tries && at_far * at_near > 0 && std::abs(at_far) > tolerance; ++i, stride *= 2) {
    near = far;
    at_near = at_far;
    far = within_reach(far + stride);
    at_far = excess(far);
  }
  // The Illinois form of false position.
  for (int i = 0; i < most_tries && at_far * at_near < 0 && std::abs(at_far) > tolerance; ++i) {
    const double next = far - at_far * (far - near) / (at_far - at_near);
    const double at_next = excess(next);
    if (at_next * at_far < 0) {
      near = far;
      at_near = at_far;
    } else {
      at_near /= 2;
    }
    far = next;
    at_far = at_next;
  }
  return answer(far);
}

}  // namespace

Pressed press(const CrushSides& sides, const CrushPoint& point, double depth) {
  if (sides[0] != nullptr && sides[1] != nullptr) {
    if (depth > point.dent()) return press_in_series(sides, point, depth);
    const double half_gap = (point.dent() - depth) / 2;
    return {0, {point.memory[0].dent - half_gap, point.memory[1].dent - half_gap}};
  }
  const std::size_t side = sides[0] != nullptr ? 0 : 1;
  Pressed out{point.scale(sides, side) * sides[side]->force(depth, point.memory[side]), {0, 0}};
  out.crush[side] = depth;
  return out;
}

std::array<double, 2> advance(const CrushSides& sides, CrushPoint& point, double depth) {
  point.crush = press(sides, point, depth).crush;
  std::array<double, 2> work{};
  for (std::size_t side = 0; side < 2; ++side) {
    if (sides[side] == nullptr || point.crush[side] <= point.memory[side].deepest) continue;
    const double before = sides[side]->lost(point.memory[side]);
    point.memory[side] = sides[side]->after(point.crush[side]);
    work[side] = point.scale(sides, side) * (sides[side]->lost(point.memory[side]) - before);
  }
  return work;
}

double stored_energy(const CrushSides& sides, const CrushPoint& point) {
  double energy = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    if (sides[side] != nullptr)
      energy += point.scale(sides, side) * sides[side]->stored(point.crush[side], point.memory[side]);
  }
  return energy;
}

double stiffest(const CrushSides& sides, const CrushPoint& point, double further) {
  double compliance = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    if (sides[side] == nullptr) continue;
    const double own = point.scale(sides, side) * sides[side]->stiffest(point.memory[side], further);
    if (own == 0) return 0;
    compliance += 1 / own;
  }
  return 1 / compliance;
}

}  // namespace jounce::detail
