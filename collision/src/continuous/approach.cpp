#include "approach.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "../medial/medial_pair.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// The first root after 0 of `gap - rate * t - gain * t^2 / 2`, for a positive gap; infinity if none.
double closing_time(double gap, double rate, double gain) {
  if (gain == 0) return rate > 0 ? gap / rate : infinity;
  const double discriminant = square(rate) + 2 * gain * gap;
  if (discriminant < 0) return infinity;
  if (rate > 0) return 2 * gap / (rate + std::sqrt(discriminant));
  return gain > 0 ? (std::sqrt(discriminant) - rate) / gain : infinity;
}

/// A separating slab between two convex sets.
struct ClearSlab {
  Vec3 normal;
  double width;
  std::array<Index, 2> triangles{no_index, no_index};  ///< no_index stands for the whole leaf.
  bool is_exact = true;                                ///< As for MovingLeaf::extent().
};

class Approach {
 public:
  Approach(const MovingLeaf& a, const MovingLeaf& b, const SearchLimits& limits)
      : a_(a),
        b_(b),
        closing_(a.motion.velocity - b.motion.velocity),
        fastest_(closing_.norm() + a.swing + b.swing),
        deviation_(a.leaf.mesh.deviation() + b.leaf.mesh.deviation()),
        duration_(limits.duration),
        noise_(limits.noise),
        leeway_(limits.leeway),
        has_plane_(a.is_plane() || b.is_plane()),
        tips_((a.is_plane() && a.spins()) || (b.is_plane() && b.spins())) {
    // With one spin and no drift, the second turn is like the first.
    const bool has_one_spin = a.spins() != b.spins() || (a.spins() && a.spin == b.spin);
    if (has_one_spin && closing_.isZero(0) && leeway_.acceleration == 0) {
      duration_ = std::min(duration_, 2 * pi / (a.spins() ? a : b).spin.norm());
    }
  }

  std::optional<Arrival> first_touch(int max_steps, const std::atomic<bool>* stop) {
    double last_free = 0;
    for (int step = 0; step < max_steps && (stop == nullptr || !*stop); ++step) {
      const std::optional<double> safe = safe_step(step);
      if (!safe) return Arrival{time_, true, heading_};
      if (*safe > left() || left() <= 0) return std::nullopt;
      last_free = time_ + *safe;
      time_ = std::min(time_ + std::max(*safe, resolution * time_), duration_);
    }
    return Arrival{last_free, false, heading_};
  }

 private:
  /// The shortest step, as a fraction of the time. Without it the search would converge on a touch but never
  /// reach it.
  static constexpr double resolution = 1e-11;

  [[nodiscard]] double left() const { return duration_ - time_; }

  /// A lower bound on the time to contact; nothing if the leaves touch now.
  std::optional<double> safe_step(int count) {
    const Placed a = a_.at(time_);
    const Placed b = b_.at(time_);
    const double limit = tips_ ? infinity : fastest_ * left() + leeway_.at(duration_) + 2 * noise_;
    Proximity gap;
    double step = infinity;
    const bool by_pieces = !has_plane_ && medial::is_pair(a_.leaf, b_.leaf);
    if (!(by_pieces ? medial_step(a, b, limit, gap, step) : leaf_gap(a, b, limit, noise_, warm_, gap)))
      return infinity;
    if (gap.distance - leeway_.at(time_) <= noise_) return std::nullopt;
    if (gap.distance > 1e3 * noise_ || heading_.isZero(0)) heading_ = gap.normal;
    if (has_plane_ || (!a.leaf->mesh && !b.leaf->mesh)) {
      step = time_to_close({gap.normal, gap.distance}, left());
    } else if (!by_pieces) {
      step = mesh_step(a, b, gap);
    }
    // This costs a pass over the vertices, and matters only after many turns.
    if (count % 16 == 15) step = std::max(step, revolved_step(gap.normal));
    return step;
  }

  /// Cones and slabs are convex and exact, so one search of them finds both the step and a gap, which
  /// is the least if they are close. False if none is within `reach`.
  bool medial_step(const Placed& a, const Placed& b, double reach, Proximity& least, double& step) const {
    const double grain = std::min(a_.grain(), b_.grain());
    least.distance = infinity;
    const auto visit = [&](const Proximity& one, const std::array<Index, 2>& pieces) {
      if (one.distance < least.distance) least = one;
      step = std::min(step, time_to_close({one.normal, one.distance, pieces}, std::min(step, left())));
      // At a distance many pairs are about equally near. A step that stops short of them all need not test
      // them.
      step = std::min(step, time_at_rate(std::lerp(leeway_.at(time_), one.distance, 0.7) + grain, fastest_));
      const double span = std::min(step, left());
      reach = step > 0 ? std::min(reach, fastest_ * span + leeway_.at(time_ + span) + 2 * noise_) : -infinity;
    };
    medial::each_piece_gap(a, b, reach, noise_, std::cref(visit));
    return least.distance < infinity;
  }

  double mesh_step(const Placed& a, const Placed& b, const Proximity& gap) {
    double coarse = time_at_rate(gap.distance, fastest_);
    // If a plane separates the leaves, as over a floor, their convex hulls suffice.
    ClearSlab hulls{.normal = gap.normal, .width = 0, .is_exact = false};
    hulls.width = width_at(time_, hulls.normal, hulls);
    hulls.is_exact = std::abs(hulls.width) < 2 * (a_.roughness() + b_.roughness());
    if (hulls.is_exact) hulls.width = width_at(time_, hulls.normal, hulls);
    coarse = std::max(coarse, time_to_close(hulls, left()));
    const double grain = std::min(a_.grain(), b_.grain());
    const double spare = gap.distance - 2 * deviation_ - leeway_.at(time_);
    if (coarse * fastest_ > grain || coarse > left() || spare <= 0) return coarse;

    // At close range, each pair of triangles is convex and gets its own separating direction.
    double step = time_at_rate(gap.distance + grain, fastest_);
    Vec3 heading = heading_;
    const auto visit = [&](const Proximity& one) {
      if (step <= coarse) return;
      const double time = time_to_close({one.normal,
                                         one.distance - deviation_,
                                         {a_.triangle_of(one.features[0]), b_.triangle_of(one.features[1])},
                                         false},
                                        step);
      if (time >= step) return;
      step = time;
      if (one.distance > 1e3 * noise_) heading = one.normal;
    };
    each_gap(a, b, gap.distance + grain + deviation_, noise_, std::cref(visit));
    if (deviation_ == 0) heading_ = heading;
    return std::max(step, coarse);
  }

  [[nodiscard]] double time_at_rate(double width, double rate) const {
    const double room = width - leeway_.at(time_);
    return room > 0 ? closing_time(room, rate + leeway_.acceleration * time_, leeway_.acceleration) : 0;
  }

  /// The search stops once it has proved `enough`.
  [[nodiscard]] double time_to_close(const ClearSlab& slab, double enough) const {
    if (slab.width - leeway_.at(time_) <= noise_) return 0;
    const Vec3& normal = slab.normal;
    double time = 0;
    if (!tips_) {
      time = time_at_rate(slab.width, closing_.dot(normal) + a_.swing_along(normal) + b_.swing_along(normal));
    }
    if (!a_.spins() && !b_.spins()) return time;
    // The slab may stand still or turn with either leaf; a plane's can only stay with the plane.
    const auto attempt = [&](const Vec3& spin) {
      if (time <= enough) time = std::max(time, chord_step(slab, spin));
    };
    if (has_plane_) {
      attempt((a_.is_plane() ? a_ : b_).spin);
      return time;
    }
    attempt(Vec3::Zero());
    if (a_.spins()) attempt(a_.spin);
    if (b_.spins() && b_.spin != a_.spin) attempt(b_.spin);
    return time;
  }

  [[nodiscard]] double width_at(double time, const Vec3& normal, const ClearSlab& slab) const {
    // A mesh's exact extent may need all its triangles, and is not worth finding when there is a margin.
    const auto is_exact = [&](const MovingLeaf& one) {
      return slab.is_exact && (one.leaf.curved || leeway_.margin == 0);
    };
    return -a_.extent(time, normal, slab.triangles[0], is_exact(a_)) -
           b_.extent(time, -normal, slab.triangles[1], is_exact(b_));
  }

  /// A bound, over the next `span`, on the second derivative of the distance between any point of A and any
  /// of B, along a normal that turns with `spin`.
  [[nodiscard]] double most_bend(const Vec3& normal, const Vec3& spin, double span) const {
    const double normal_rate = spin.cross(normal).norm();
    double bend = leeway_.acceleration;
    if (normal_rate > 0) {
      const double drift = spin.cross(closing_).norm();
      const double orbit = spin.cross(b_.centre_at(time_) - a_.centre_at(time_)).norm() + drift * span;
      bend += normal_rate * (orbit + 2 * drift / spin.norm());
    }
    for (const MovingLeaf* one : {&a_, &b_}) {
      const Vec3 relative = one->spin - spin;
      const double rate = relative.norm();
      const double slide = one->rim * one->spin.norm();
      bend +=
          normal_rate * rate * one->radius +
          std::min(rate, relative.cross(normal).norm() + rate * normal_rate * span) * (one->swing + slide);
    }
    return bend;
  }

  /// The slab's width is the minimum of smooth distances, so the bound on their second derivatives also
  /// bounds how far it falls below its chord. Where a spin only slides the leaves past each other, this step
  /// grows as the square root of the gap.
  [[nodiscard]] double chord_step(const ClearSlab& slab, const Vec3& spin) const {
    const double room = width_at(time_, slab.normal, slab) - leeway_.at(time_);
    if (room <= 0 || left() <= 0) return 0;
    const double bend_now = most_bend(slab.normal, spin, 0);
    // Twice the time that is left, so that a step can clear it.
    double span = std::min(2 * left(), bend_now > 0 ? 2 * std::sqrt(room / bend_now) : infinity);
    Vec3 normal = slab.normal;
    if (!spin.cross(normal).isZero(0)) {
      if (bend_now > 0) span = std::min(span, 1 / spin.norm());
      normal = Eigen::AngleAxisd(spin.norm() * span, spin.normalized()) * normal;
    }
    const double bend = most_bend(slab.normal, spin, span);
    const double room_then = width_at(time_ + span, normal, slab) - leeway_.at(time_ + span);
    return std::min(span, closing_time(room, (room - room_then) / span + bend * span / 2, -bend));
  }

  /// However they turn, they stay within their solids of revolution.
  [[nodiscard]] double revolved_step(const Vec3& normal) const {
    if (!a_.spins() && !b_.spins()) return 0;
    return time_at_rate(-a_.revolved_extent(time_, normal) - b_.revolved_extent(time_, -normal) - noise_,
                        closing_.dot(normal));
  }

  const MovingLeaf& a_;
  const MovingLeaf& b_;
  Vec3 closing_;
  double fastest_;    ///< Not for a plane that tips.
  double deviation_;  ///< Triangles, vertices and extents are the meshes', and may be off by this much.
  double duration_;
  double noise_;
  Leeway leeway_;
  bool has_plane_;
  bool tips_;
  double time_ = 0;
  Vec3 heading_ = Vec3::Zero();
  WarmStart warm_;
};

}  // namespace

std::optional<Arrival> advance_leaves(const MovingLeaf& a, const MovingLeaf& b, const SearchLimits& limits) {
  return Approach(a, b, limits).first_touch(limits.max_steps, limits.stop);
}

}  // namespace jounce::collision::detail::queries
