#include "dents.hpp"

#include <algorithm>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::detail {
namespace {

// Cosines.
constexpr double same_side = 0.8;
constexpr double same_direction = 0.97;

double depth_of(const Dent& dent) { return std::ranges::max(dent.marks, {}, &Dent::Mark::deepest).deepest; }

Vec3 middle_of(const Dent& dent) {
  Vec3 sum = Vec3::Zero();
  double total = 0;
  for (const Dent::Mark& mark : dent.marks) {
    sum += mark.deepest * mark.position;
    total += mark.deepest;
  }
  return sum / total;
}

/// Between the marks by inverse distance. Outside them it shallows as a ball's dent would.
double depth_at(const Dent& dent, const Vec3& position, double size) {
  Mat3 axes;
  axes.row(0) = dent.outward.unitOrthogonal();
  axes.row(1) = dent.outward.cross(dent.outward.unitOrthogonal());
  axes.row(2) = dent.outward;
  collision::detail::Aabb footprint;
  double sum = 0;
  double total = 0;
  for (const Dent::Mark& mark : dent.marks) {
    const Vec3 offset = mark.position - position;
    footprint.include(Vec3(axes * offset));
    const double weight = 1 / square(offset.squaredNorm() / square(size) + 1e-18);
    sum += weight * mark.deepest;
    total += weight;
  }
  return sum / total - footprint.low.cwiseMax(-footprint.high).cwiseMax(0).squaredNorm() / size;
}

}  // namespace

void Dents::add(Dent dent, double size) {
  const double depth = depth_of(dent);
  if (!(depth > 0)) return;
  const Vec3 middle = middle_of(dent);
  // A dent that is being made takes the place of its own earlier form.
  const auto earlier = std::ranges::find_if(dents_, [&](const Dent& other) {
    return other.kind == dent.kind && other.outward.dot(dent.outward) > same_direction &&
           (middle_of(other) - middle).squaredNorm() < std::max(0.1 * depth * size, square(0.02 * size));
  });
  if (earlier == dents_.end()) {
    dents_.push_back(std::move(dent));
  } else if (depth >= 0.9 * depth_of(*earlier)) {
    *earlier = std::move(dent);
  }
}

double Dents::deepest(const DentKind& kind, const Vec3& position, const Vec3& outward, double size) const {
  double deepest = 0;
  for (const Dent& dent : dents_) {
    if (dent.kind == kind && dent.outward.dot(outward) > same_side)
      deepest = std::max(deepest, depth_at(dent, position, size));
  }
  return deepest;
}

}  // namespace jounce::detail
