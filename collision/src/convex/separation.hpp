#pragma once

#include <optional>

#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {

/// The direction in which two leaves overlap least, or lie farthest apart.
struct Separation {
  Vec3 normal;   ///< Unit length, from A to B.
  double depth;  ///< Overlap along the normal; negative if apart.
  /// The point of B that reaches deepest into A, where the method yields one.
  std::optional<Vec3> witness = {};
};

/// Any two leaves but two planes. Beyond `margin`, the gap may be understated.
Separation separate(const Placed& a, const Placed& b, double margin);

/// The separating axis test (Gottschalk, Lin and Manocha 1996). If the boxes are apart, the gap is a lower
/// bound.
Separation separate_boxes(const Placed& a, const Placed& b, double margin);

/// A point of the Minkowski difference of two cores, with the point of B that it came from.
struct Support {
  Vec3 difference;
  Vec3 on_b;
};

inline Support support(const Placed& a, const Placed& b, const Vec3& direction) {
  const Vec3 on_b = b.core_support(-direction);
  return {a.core_support(direction) - on_b, on_b};
}

/// The separation of the cores, by GJK; nothing if they touch or overlap. Beyond `margin` there is no
/// witness.
std::optional<Separation> core_distance(const Placed& a, const Placed& b, double margin);

/// The penetration of cores that touch or overlap, by EPA. At least one core must have volume.
Separation core_overlap(const Placed& a, const Placed& b);
/// As core_overlap(), with the many more iterations that deep overlaps of fine hulls need, and converged to
/// `noise`, the rounding error of a length.
Separation fine_core_overlap(const Placed& a, const Placed& b, double noise);

/// The length against which tolerances for a pair are set.
inline double pair_scale(const Placed& a, const Placed& b) {
  return std::min(a.leaf->thickness(), b.leaf->thickness());
}

}  // namespace jounce::collision::detail
