// The distance between a curved leaf and any other: located on the meshes, and refined on the exact surfaces.
#include <algorithm>
#include <cmath>
#include <vector>

#include "../queries/leaves.hpp"
#include "tangency.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// B is a sphere, so one closest-point query of its centre suffices.
Proximity ball_gap(const Placed& a, const Placed& ball) {
  const ClosestPoint closest = closest_point_on(a, ball.origin);
  Proximity found{.distance = closest.distance - ball.leaf->radius, .normal = closest.normal};
  found.points = {closest.point, ball.origin - ball.leaf->radius * closest.normal};
  found.features[0].type = closest.type;
  return found;
}

/// If there is a plane, it is A. Otherwise A has a mesh.
class CurvedGap {
 public:
  CurvedGap(const Placed& a, const Placed& b, double noise)
      : a_(a),
        b_(b),
        noise_(noise),
        deviation_(a.leaf->mesh.deviation() + b.leaf->mesh.deviation()),
        on_plane_(a.leaf->kind == Kind::plane),
        finder_(a, b, !on_plane_) {}

  /// `coarse` is the gap of the meshes.
  Proximity refine(const Proximity& coarse) {
    best_.distance = infinity;
    start_from(coarse);
    if (!is_crossing()) search_around(coarse);
    best_.features = {feature_under(a_, best_.points[0], best_.normal),
                      feature_under(b_, best_.points[1], -best_.normal)};
    return best_;
  }

 private:
  [[nodiscard]] bool is_crossing() const { return !on_plane_ && best_.distance <= noise_; }

  /// Any place within the tessellation error of the best may be the true minimum. Tries such places, about
  /// one for each facet.
  void search_around(const Proximity& coarse) {
    constexpr std::size_t most_starts = 256;
    std::vector<Proximity> places;
    const auto list = [&](const Proximity& gap) { places.push_back(gap); };
    if (on_plane_) {
      Placed lowered = a_;
      lowered.origin += coarse.distance * coarse.normal;
      each_gap(lowered, b_, deviation_, noise_, list);
      for (Proximity& place : places) place.distance += coarse.distance;
    } else {
      each_gap(a_, b_, best_.distance + deviation_, noise_, list);
    }
    std::ranges::stable_sort(places, {}, &Proximity::distance);
    const double facet2 = 4 * deviation_ * finder_.scale();
    for (const Proximity& place : places) {
      if (place.distance - deviation_ >= best_.distance || is_crossing() || tried_.size() >= most_starts)
        break;
      const auto is_beside = [&](const std::array<Vec3, 2>& points) {
        return (points[0] - place.points[0]).squaredNorm() <
                   facet2 + square(on_plane_ ? place.distance : 0) &&
               (points[1] - place.points[1]).squaredNorm() < facet2;
      };
      if (std::ranges::none_of(tried_, is_beside)) start_from(place);
    }
  }

  void start_from(const Proximity& place) {
    tried_.push_back(place.points);
    descend(place);
    if (on_plane_ || is_crossing()) return;
    // Beside an edge that the mesh cuts off, its normal may be far from the true one.
    const ClosestPoint on_b = closest_point_on(b_, closest_point_on(a_, place.points[0]).point);
    const ClosestPoint on_a = closest_point_on(a_, on_b.point);
    const Vec3 between = on_b.point - on_a.point;
    const double distance = between.norm();
    if (distance <= noise_ || distance > best_.distance + deviation_) return;
    const Vec3 normal = between / distance;
    if (distance < best_.distance) offer(on_a.point, on_b.point, normal);
    if (normal.dot(place.normal) < 0.9 && on_a.distance > 0 && on_b.distance > 0)
      descend({.distance = distance, .points = {on_a.point, on_b.point}, .normal = normal});
  }

  void descend(const Proximity& place) {
    if (!on_plane_ && place.distance <= noise_ && find_crossing(place)) return;
    const std::optional<Tangency> solved = finder_.solve(place.points[1], place.normal, -place.distance);
    Vec3 on_b = place.points[1];
    Vec3 normal = place.normal;
    if (solved) {
      const Tangency deepest = finder_.deepest_from(*solved, noise_);
      on_b = deepest.position();
      normal = deepest.normal;
      if (!on_plane_ && deepest.depth >= 0 && is_true_overlap(deepest, place)) {
        offer(on_b, on_b, deepest.normal);
        return;
      }
    }
    if (!solved) on_b = closest_point_on(b_, on_b).point;
    polish(on_b, normal, place);
  }

  /// Whether `on_b` has passed through A's surface, by no more than the tessellation error allows, rather
  /// than round its edge.
  [[nodiscard]] bool is_behind(const ClosestPoint& on_a, const Vec3& on_b, const Vec3& normal) const {
    const double depth = normal.dot(on_a.point - on_b);
    return depth > 0.7 * std::abs(on_a.distance) && depth <= 2 * deviation_;
  }

  /// Offers a distance between two actual surface points, whether or not Newton's method converged.
  void polish(Vec3 on_b, const Vec3& normal, const Proximity& place) {
    // Offer the starting point first, since the descent may fail at an edge.
    const ClosestPoint first = closest_point_on(a_, on_b);
    if (first.distance > noise_) offer(first.point, on_b, first.normal);
    const bool starts_behind = is_behind(first, on_b, normal);
    if (!on_plane_) {
      const ClosestPoint under = closest_point_on(b_, finder_.descend_gap(0, first.point, normal, noise_));
      if (!b_.leaf->is_sheet() && under.distance < -noise_ &&
          closest_point_on(b_, first.point).distance > noise_) {
        offer(under.point, under.point, normal);
        return;
      }
      on_b = under.point;
    }
    on_b = finder_.descend_gap(1, on_b, -normal, noise_);
    const ClosestPoint on_a = closest_point_on(a_, on_b);
    // The point may have moved far round a hole, where `normal` no longer applies; a solid's signed distance
    // still does.
    const bool is_through = a_.leaf->is_sheet() ? is_behind(on_a, on_b, normal)
                                                : starts_behind || first.distance * on_a.distance < 0;
    if (!on_plane_ && place.distance > noise_ && is_through) {
      offer(on_b, on_b, normal);
      return;
    }
    const bool is_outside = on_plane_ || on_a.distance > 0;
    offer(on_a.point, on_b, is_outside ? on_a.normal : Vec3(-on_a.normal));
  }

  /// Where the meshes cross, their normal is a guess, and from the wrong side a gap looks like an overlap.
  [[nodiscard]] bool is_true_overlap(const Tangency& found, const Proximity& place) const {
    if (place.distance > noise_) return found.depth <= 2 * deviation_ + noise_;
    const auto is_in = [&](const Placed& solid, const Vec3& point) {
      return solid.leaf->is_sheet() || closest_point_on(solid, point).distance <= noise_;
    };
    return is_in(a_, found.points[1].point) && is_in(b_, found.points[0].point);
  }

  /// Newton's method for a point on both surfaces.
  bool find_crossing(const Proximity& place) {
    Vec3 point = place.points[0];
    for (int count = 0; count < 24; ++count) {
      const ClosestPoint one = closest_point_on(a_, point);
      const ClosestPoint other = closest_point_on(b_, point);
      if (std::max(std::abs(one.distance), std::abs(other.distance)) <= noise_ + 1e-11 * finder_.scale()) {
        offer(point, point, place.normal);
        return true;
      }
      const double cosine = one.normal.dot(other.normal);
      const Vec3 step = ((cosine * other.distance - one.distance) * one.normal +
                         (cosine * one.distance - other.distance) * other.normal) /
                        (1 - square(cosine));
      if (!(step.norm() < finder_.span())) break;
      point += step;
    }
    return false;
  }

  void offer(const Vec3& on_a, const Vec3& on_b, const Vec3& normal) {
    const double distance = normal.dot(on_b - on_a);
    if (distance < best_.distance) best_ = {.distance = distance, .points = {on_a, on_b}, .normal = normal};
  }

  const Placed& a_;
  const Placed& b_;
  double noise_;
  double deviation_;
  bool on_plane_;
  TangencyFinder finder_;
  Proximity best_;
  std::vector<std::array<Vec3, 2>> tried_;
};

}  // namespace

bool curved_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
                Proximity& found) {
  Proximity gap;
  if (b.leaf->kind == Kind::sphere) {
    gap = ball_gap(a, b);
  } else {
    const double reach = limit + a.leaf->mesh.deviation() + b.leaf->mesh.deviation();
    if (a.leaf->kind == Kind::plane) {
      gap = plane_gap(a, b);
      if (gap.distance > reach) return false;
    } else if (!mesh_gap(a, b, reach, noise, warm, gap)) {
      return false;
    }
    gap = CurvedGap(a, b, noise).refine(gap);
  }
  if (gap.distance <= limit) found = gap;
  return gap.distance <= limit;
}

}  // namespace jounce::collision::detail::queries
