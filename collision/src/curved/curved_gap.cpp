// The distance between a curved leaf and any other: the meshes say where, and the surfaces how far.
#include <algorithm>
#include <cmath>
#include <vector>

#include "../queries/leaves.hpp"
#include "tangency.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// B is a ball, whose centre alone needs asking.
Proximity ball_gap(const Placed& a, const Placed& ball) {
  const Foot foot = foot_on(a, ball.origin);
  Proximity found{.distance = foot.distance - ball.leaf->radius, .normal = foot.normal};
  found.points = {foot.point, ball.origin - ball.leaf->radius * foot.normal};
  found.features[0].type = foot.type;
  return found;
}

/// If there is a plane, it is A. Otherwise A has a mesh.
class CurvedGap {
 public:
  CurvedGap(const Placed& a, const Placed& b, double noise)
      : a_(a),
        b_(b),
        noise_(noise),
        deviation_(a.leaf->deviation + b.leaf->deviation),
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

  /// Other places may be nearer by what the meshes cut off. Those a facet apart stand for all between them.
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
    const Foot on_b = foot_on(b_, foot_on(a_, place.points[0]).point);
    const Foot on_a = foot_on(a_, on_b.point);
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
    const std::optional<Tangency> settled = finder_.settle(place.points[1], place.normal, -place.distance);
    Vec3 on_b = place.points[1];
    Vec3 normal = place.normal;
    if (settled) {
      const Tangency deepest = finder_.deepest_from(*settled, noise_);
      on_b = deepest.position();
      normal = deepest.normal;
      if (!on_plane_ && deepest.depth >= 0 && is_true_overlap(deepest, place)) {
        offer(on_b, on_b, deepest.normal);
        return;
      }
    }
    if (!settled) on_b = foot_on(b_, on_b).point;
    polish(on_b, normal, place);
  }

  /// Through A's surface, which can be no deeper than the meshes stray, and not round its edge.
  [[nodiscard]] bool is_behind(const Foot& on_a, const Vec3& on_b, const Vec3& normal) const {
    const double depth = normal.dot(on_a.point - on_b);
    return depth > 0.7 * std::abs(on_a.distance) && depth <= 2 * deviation_;
  }

  /// What this offers is a true distance between the surfaces, whatever became of Newton's method.
  void polish(Vec3 on_b, const Vec3& normal, const Proximity& place) {
    // Creeping may lose its way at an edge, and must not lose this.
    const Foot first = foot_on(a_, on_b);
    if (first.distance > noise_) offer(first.point, on_b, first.normal);
    const bool starts_behind = is_behind(first, on_b, normal);
    if (!on_plane_) {
      const Foot under = foot_on(b_, finder_.crept(0, first.point, normal, noise_));
      if (!b_.leaf->is_sheet() && under.distance < -noise_ && foot_on(b_, first.point).distance > noise_) {
        offer(under.point, under.point, normal);
        return;
      }
      on_b = under.point;
    }
    on_b = finder_.crept(1, on_b, -normal, noise_);
    const Foot on_a = foot_on(a_, on_b);
    // By now it may be far round a hole, where `normal` says nothing; but a solid knows its sides.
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
      return solid.leaf->is_sheet() || foot_on(solid, point).distance <= noise_;
    };
    return is_in(a_, found.feet[1].point) && is_in(b_, found.feet[0].point);
  }

  /// Newton's method for a point on both surfaces.
  bool find_crossing(const Proximity& place) {
    Vec3 point = place.points[0];
    for (int count = 0; count < 24; ++count) {
      const Foot one = foot_on(a_, point);
      const Foot other = foot_on(b_, point);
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
    const double reach = limit + a.leaf->deviation + b.leaf->deviation;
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
