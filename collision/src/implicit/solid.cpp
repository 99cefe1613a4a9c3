#include "solid.hpp"

#include <cmath>

namespace jounce::collision::detail::implicit {

bool Solid::is_bounded_by(Index surface, const Vec3& point) const {
  const auto holds_on = [&](bool side) {
    return holds(formula, [&](Index other) {
      return other == surface ? side : surfaces[other]->sample(point).value < 0;
    });
  };
  return holds_on(true) != holds_on(false);
}

std::optional<Vec3> Solid::intersection(std::span<const Index> which, const Vec3& start, double noise) const {
  // Where surfaces are tangent, Newton's method only halves the error at each step.
  constexpr int most_steps = 40;
  Vec3 point = start;
  double before = infinity;
  for (int step = 0; step < most_steps; ++step) {
    // The shortest move onto all the tangent planes. One that adds no new direction is left out.
    std::array<Vec3, 3> directions;
    std::size_t count = 0;
    Vec3 move = Vec3::Zero();
    double worst = 0;
    for (const Index surface : which) {
      const Sample sample = surfaces[surface]->sample(point);
      worst = std::max(worst, std::abs(sample.value));
      Vec3 fresh = sample.gradient;
      for (std::size_t i = 0; i < count; ++i) fresh -= fresh.dot(directions[i]) * directions[i];
      const double length = fresh.norm();
      if (!(length > 1e-8)) continue;
      directions[count] = fresh / length;
      move -= (sample.value + sample.gradient.dot(move)) / length * directions[count++];
    }
    // A field may have more noise of its own.
    if (worst <= noise || (worst >= before && worst <= 1e5 * noise)) return point;
    before = worst;
    if (count == 0 || !(move.norm() < 1e18 * noise)) break;
    point += move;
  }
  return {};
}

}  // namespace jounce::collision::detail::implicit
