#include "separation.hpp"
#include "support_maps.hpp"

namespace jounce::collision::detail {

std::optional<Separation> core_distance(const Placed& a, const Placed& b, double margin) {
  // Nearer than this, the direction of the gap is too noisy to use.
  const double touching = 1e-7 * pair_scale(a, b);
  const double tolerance = 1e-11 * pair_scale(a, b);
  const Relative relative(a, b);
  LeafCore core_a(*a.leaf);
  MovedCore core_b{LeafCore(*b.leaf), relative};
  const auto support_along = [&](const Vec3& direction) {
    return SimplexVertex::of(core_a.support(direction), core_b.support(-direction));
  };
  Simplex simplex;
  simplex.start(support_along(relative.shift));
  // No early exit: its bound depends on how ties between vertices round, and so would the next check's time.
  gjk(simplex, core_a, core_b, {infinity, touching, tolerance});
  if (simplex.length() <= touching) return std::nullopt;

  // The simplex's length is an upper bound. The gap along its direction is a lower one, which is safe.
  const Vec3 normal = simplex.between() / simplex.length();
  const double gap = support_along(normal).between.dot(normal);
  if (gap > margin) return Separation{a.axes * normal, -gap};
  if (gap <= 0) return std::nullopt;
  return Separation{a.axes * normal, -gap, a.to_world(simplex.on_a() + simplex.between())};
}

}  // namespace jounce::collision::detail
