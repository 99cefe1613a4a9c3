#include "jounce/contact/detail/dents.hpp"

#include <algorithm>
#include <ranges>

namespace jounce::detail {
namespace {

// Cosines.
constexpr double same_side = 0.8;
constexpr double same_dent = 0.97;

/// How far a place lies beyond the last mark, on the way out from the middle.
double beyond_marks(const Dent& dent, const Vec3& middle, const Vec3& position) {
  const Vec3 way = dent.outward.cross(position - middle).cross(dent.outward).normalized();
  double beyond = infinity;
  for (const Dent::Mark& mark : dent.marks) beyond = std::min(beyond, way.dot(position - mark.position));
  return std::max(beyond, 0.0);
}

/// By inverse distance.
double between_marks(const Dent& dent, const Vec3& position, double size) {
  double sum = 0;
  double total = 0;
  for (const Dent::Mark& mark : dent.marks) {
    const double weight = 1 / square((mark.position - position).squaredNorm() + square(1e-9 * size));
    sum += weight * mark.deepest;
    total += weight;
  }
  return sum / total;
}

}  // namespace

void Dents::add(Dent dent, double size) {
  Kept fresh{std::move(dent), 0, Vec3::Zero(), Vec3::Zero(), Mat3::Zero(), {}};
  const Vec3& outward = fresh.dent.outward;
  fresh.axes << outward.unitOrthogonal().transpose(), outward.cross(outward.unitOrthogonal()).transpose(),
      outward.transpose();
  double total = 0;
  for (const Dent::Mark& mark : fresh.dent.marks) {
    fresh.footprint.include(Vec3(fresh.axes * mark.position));
    fresh.depth = std::max(fresh.depth, mark.deepest);
    total += mark.deepest;
    if (total > 0) fresh.middle += mark.deepest / total * (mark.position - fresh.middle);
  }
  // A dent that is being made takes the place of its own earlier form.
  const auto earlier = std::ranges::find_if(kept_, [&](const Kept& other) {
    return other.dent.kind == fresh.dent.kind && other.dent.outward.dot(outward) > same_dent &&
           (other.first_middle - fresh.middle).squaredNorm() <
               std::max(0.1 * fresh.depth * size, square(0.02 * size));
  });
  fresh.first_middle = earlier == kept_.end() ? fresh.middle : earlier->first_middle;
  if (earlier == kept_.end()) {
    kept_.push_back(std::move(fresh));
  } else if (fresh.depth >= 0.9 * earlier->depth) {
    *earlier = std::move(fresh);
  }
}

double Dents::deepest(const DentKind& kind, const Vec3& position, const Vec3& outward, double size) const {
  double deepest = 0;
  // The latest is likely the deepest, and then rules most others out.
  for (const Kept& kept : std::views::reverse(kept_)) {
    if (kept.dent.kind != kind || kept.dent.outward.dot(outward) < same_side) continue;
    // Outside its marks it shallows as a ball's dent would.
    const Vec3 local = kept.axes * position;
    const double boxed = (kept.footprint.low - local)
                             .cwiseMax(local - kept.footprint.high)
                             .head<2>()
                             .cwiseMax(0)
                             .squaredNorm();
    const double above =
        std::max({kept.footprint.low.z() - local.z(), local.z() - kept.footprint.high.z(), 0.0});
    if (kept.depth - boxed / size <= deepest || above > kept.depth) continue;
    const double rise = std::max(boxed, square(beyond_marks(kept.dent, kept.middle, position))) / size;
    if (kept.depth - rise > deepest)
      deepest = std::max(deepest, between_marks(kept.dent, position, size) - rise);
  }
  return deepest;
}

}  // namespace jounce::detail
