// A tangency is a pair of points at which two surfaces have opposite normals: a stationary point of their
// gap, such as the closest or the deepest points.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "closest_point.hpp"

namespace jounce::collision::detail {

/// A point's weight fades to zero as its gap grows to this fraction of the thickness.
inline constexpr double fading_gap = 2e-3;
/// A curvature counts as zero if its product with the smaller shape's diagonal is below this. A resting
/// overlap would then spread over a third of the shape.
inline constexpr double flat_curvature = 0.02;

struct Tangency {
  std::array<ClosestPoint, 2> points;  ///< On A and on B, each with its normal toward the other.
  Vec3 normal;                         ///< From A to B.
  double depth;                        ///< Along the normal; negative if they are apart.

  /// A principal direction of the gap.
  struct PrincipalAxis {
    Vec3 direction;
    double slope;
    double curvature;
    /// The gap's curvature is about zero, as along a roller or round a seat, so the contact is not a point.
    bool is_degenerate;
  };
  std::array<PrincipalAxis, 2> axes;

  [[nodiscard]] bool is_isolated() const { return !axes[0].is_degenerate && !axes[1].is_degenerate; }
  [[nodiscard]] const Vec3& position() const { return points[1].point; }
};

/// The shape operator at a closest point, with edges and vertices rounded to the radius `sharpest`.
Mat3 rounded_curvature(const ClosestPoint& closest, double sharpest);

/// Finds the tangencies of two leaves by Newton's method, using only closest-point queries. Where the gap has
/// a degenerate direction, its minima form a valley.
class TangencyFinder {
 public:
  /// With `either_side`, a solid's surface may also be touched from inside.
  TangencyFinder(const Placed& a, const Placed& b, bool either_side);

  /// Starts from a point of B about `depth` inside A, and converges across the gap's valley but not along it.
  /// Returns nothing if the surfaces do not face each other there.
  [[nodiscard]] std::optional<Tangency> solve(const Vec3& position, const Vec3& normal, double depth) const;
  /// As solve(), starting from a known tangency displaced by `step`.
  [[nodiscard]] std::optional<Tangency> moved(const Tangency& from, const Vec3& step) const;
  /// The fallback for solve(): measures the nearby point of each surface against the other surface, and
  /// returns the deeper. With `descends`, each point first goes through descend_gap().
  [[nodiscard]] std::optional<Tangency> penetrating_point(const Vec3& position, const Vec3& normal,
                                                          double depth, bool descends) const;
  /// Projected gradient descent, which is slower than Newton's method but robust. Moves a point of one side
  /// closer to the other, which lies in direction `toward`, until a step gains no more than `gain`.
  [[nodiscard]] Vec3 descend_gap(std::size_t side, Vec3 point, Vec3 toward, double gain) const;
  /// Whether `position` lies on a flat part of B, and `position + depth * normal` on a flat part of A.
  [[nodiscard]] bool is_on_flats(const Vec3& position, const Vec3& normal, double depth) const;
  /// Descends along the valley until a step gains no more than `gain`.
  [[nodiscard]] Tangency deepest_from(Tangency from, double gain) const;
  /// Whether the surfaces also touch midway between two tangencies.
  [[nodiscard]] bool are_connected(const Tangency& one, const Tangency& other) const;
  /// Whether the gap is degenerate because the two surfaces' curvatures cancel.
  [[nodiscard]] bool is_conforming(const Tangency& at) const;
  [[nodiscard]] bool is_flat(const ClosestPoint& closest) const {
    return closest.shape_operator.norm() * span_ <= flat_curvature;
  }

  /// Whether either leaf is a curved sheet, at whose border Newton's method can fail.
  [[nodiscard]] bool has_border() const {
    return std::ranges::any_of(
        sides_, [](const Placed* side) { return side->leaf->curved && side->leaf->is_sheet(); });
  }
  /// The sum of the two tessellation errors.
  [[nodiscard]] double deviation() const {
    return sides_[0]->leaf->mesh.deviation() + sides_[1]->leaf->mesh.deviation();
  }
  /// The thickness of the thinner leaf.
  [[nodiscard]] double scale() const { return scale_; }
  /// The diagonal of the smaller leaf.
  [[nodiscard]] double span() const { return span_; }

 private:
  [[nodiscard]] ClosestPoint facing(std::size_t side, const Vec3& probe, const Vec3& toward) const;
  [[nodiscard]] std::optional<ClosestPoint> closest_toward(std::size_t side, const Vec3& probe,
                                                           const Vec3& toward) const;
  [[nodiscard]] Vec3 probe_after(std::size_t side, const ClosestPoint& closest, const Vec3& move,
                                 const Vec3& toward) const;
  [[nodiscard]] std::optional<Tangency> iterate(std::array<Vec3, 2> probes, Vec3 normal) const;

  std::array<const Placed*, 2> sides_;
  bool either_side_;
  double scale_;
  double span_;
  /// Queries are made at this offset from the surfaces. Offset surfaces have rounded edges and vertices, so
  /// those need no special case.
  double standoff_;
  double tolerance_;
};

}  // namespace jounce::collision::detail
