// The first touch of two shapes in steady motion, by conservative advancement (Mirtich, 1996).
#include <fmt/format.h>

#include <algorithm>

#include "jounce/core/error.hpp"
#include "leaves.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// The most speed that the spin gives a leaf's surface, leaving out what only slides it along itself.
double swing_speed(const Leaf& leaf, const SteadyMotion& motion) {
  if (motion.spin.isZero(0)) return 0;
  const Vec3 spin = (motion.start.orientation * leaf.pose.orientation).conjugate() * motion.spin;
  const Vec3 centre = inverse(leaf.pose) * motion.centre;
  const auto speed = [&](const Vec3& point) { return spin.cross(point - centre).norm(); };
  if (leaf.polytope || leaf.mesh) {
    double fastest = 0;
    for (const Vec3& vertex : leaf.mesh ? leaf.mesh->vertices : leaf.polytope->vertices) {
      fastest = std::max(fastest, speed(vertex));
    }
    return fastest;
  }
  const double rim = leaf.kind == Kind::cylinder ? leaf.radius * spin.head<2>().norm() : 0;
  return rim + std::max(speed(leaf.half_size), speed(-leaf.half_size));
}

struct MovingLeaf {
  const Leaf& leaf;
  const SteadyMotion& motion;
  double swing;

  [[nodiscard]] Placed at(double time) const { return {leaf, motion.at(time) * leaf.pose}; }
  /// The share of the swing that can lie along a direction.
  [[nodiscard]] double swing_along(const Vec3& normal) const {
    return swing > 0 ? swing * motion.spin.normalized().cross(normal).norm() : 0;
  }
  /// About the size of a mesh's triangles.
  [[nodiscard]] double grain() const {
    if (!leaf.mesh) return infinity;
    return leaf.mesh->tree.nodes()[0].half.norm() /
           std::sqrt(static_cast<double>(leaf.mesh->triangles.size()));
  }
};

class Approach {
 public:
  Approach(const MovingLeaf& a, const MovingLeaf& b, double duration, double noise)
      : a_(a), b_(b), closing_(a.motion.velocity - b.motion.velocity), noise_(noise) {
    // A plane that tips sweeps the faster, the farther off the other leaf is.
    for (const auto& [plane, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
      if (plane->leaf.kind != Kind::plane) continue;
      const Placed start = other->at(0);
      const Aabb bounds = other->leaf.kind == Kind::plane ? Aabb{start.origin, start.origin} : start.bounds();
      const Vec3 centre = other->motion.start * other->motion.centre;
      const double far = (centre - plane->motion.start * plane->motion.centre).norm() +
                         closing_.norm() * duration + (bounds.centre() - centre).norm() +
                         bounds.size().norm() / 2;
      tipping_ += far * plane->motion.spin.cross(plane->at(0).axes.col(2)).norm();
    }
  }

  std::optional<double> first_touch(double duration) {
    // Past so many steps the leaves are skimming each other, and the rest of the time is sampled instead.
    constexpr int careful_steps = 20000;
    double time = 0;
    double last_free = 0;
    for (int step = 0;; ++step) {
      const std::optional<double> safe = safe_step(time, duration - time);
      if (!safe) return bisect(last_free, time);
      if (time >= duration || *safe == infinity) return std::nullopt;
      const double least = step < careful_steps ? 1e-11 * time : duration / careful_steps;
      last_free = std::min(time + *safe, duration);
      time = std::min(time + std::max(*safe, least), duration);
    }
  }

 private:
  /// How long they are sure to stay apart; nothing if they touch now.
  std::optional<double> safe_step(double time, double left) {
    const Placed a = a_.at(time);
    const Placed b = b_.at(time);
    const double fastest = closing_.norm() + a_.swing + b_.swing + tipping_;
    Proximity gap;
    if (!leaf_gap(a, b, fastest * left + 2 * noise_, noise_, warm_, gap)) return infinity;
    if (gap.distance <= noise_) return std::nullopt;
    const bool has_plane = a.leaf->kind == Kind::plane || b.leaf->kind == Kind::plane;
    if (has_plane || (!a.leaf->mesh && !b.leaf->mesh)) return time_to_close(gap);
    const double grain = std::min(a_.grain(), b_.grain());
    // Where a plane parts them, as over a floor, their hulls will do.
    Proximity hulls = gap;
    hulls.distance = -a.extent(gap.normal) - b.extent(-gap.normal);
    const double coarse =
        std::max(gap.distance / fastest, hulls.distance > noise_ ? time_to_close(hulls) : 0);
    if (coarse * fastest > grain) return coarse;
    // Up close, each two triangles are convex, and have a direction of their own.
    double step = (gap.distance + grain) / fastest;
    each_gap(a, b, gap.distance + grain, noise_,
             [&](const Proximity& one) { step = std::min(step, time_to_close(one)); });
    return std::max(step, coarse);
  }

  /// For convex pieces.
  [[nodiscard]] double time_to_close(const Proximity& gap) const {
    const double rate =
        tipping_ > 0 ? closing_.norm() + a_.swing + b_.swing + tipping_
                     : closing_.dot(gap.normal) + a_.swing_along(gap.normal) + b_.swing_along(gap.normal);
    return rate > 0 ? gap.distance / rate : infinity;
  }

  double bisect(double free, double touching) {
    while (touching - free > 1e-11 * touching) {
      const double middle = (free + touching) / 2;
      const Placed a = a_.at(middle);
      const Placed b = b_.at(middle);
      (leaves_touch(a, b, noise_, noise_, warm_) ? touching : free) = middle;
    }
    return touching;
  }

  const MovingLeaf& a_;
  const MovingLeaf& b_;
  Vec3 closing_;
  double noise_;
  double tipping_ = 0;
  WarmStart warm_;
};

SteadyMotion checked_motion(const char* key, SteadyMotion motion) {
  motion.start = checked_pose(key, motion.start);
  const double largest = motion.centre.norm() + motion.velocity.norm() + motion.spin.norm();
  if (!(largest <= 1e15)) {
    throw InputError(
        key, fmt::format("the centre, velocity or spin is {:g}. Give finite numbers within 1e15.", largest));
  }
  return motion;
}

std::optional<double> first_impact(const Geometry& a, const SteadyMotion& motion_a, const Geometry& b,
                                   const SteadyMotion& motion_b, double duration) {
  WarmStart warm;
  if (collides(a, motion_a.start, b, motion_b.start, 0, warm)) return 0.0;
  if (a.is_plane() && b.is_plane()) {
    // They face each other, and cross somewhere as soon as one tips against the other.
    const Vec3 up = motion_a.start.orientation * Vec3::UnitZ();
    if (duration > 0 && !(motion_a.spin - motion_b.spin).cross(up).isZero(0)) return 0.0;
  }
  const auto moving = [](const Geometry& geometry, const SteadyMotion& motion, double& fastest) {
    std::vector<MovingLeaf> leaves;
    for (const Leaf& leaf : geometry.leaves()) {
      leaves.push_back({leaf, motion, geometry.is_plane() ? 0 : swing_speed(leaf, motion)});
      fastest = std::max(fastest, leaves.back().swing);
    }
    return leaves;
  };
  double swing_a = 0;
  double swing_b = 0;
  const std::vector<MovingLeaf> leaves_a = moving(a, motion_a, swing_a);
  const std::vector<MovingLeaf> leaves_b = moving(b, motion_b, swing_b);
  const double speed = (motion_a.velocity - motion_b.velocity).norm() + swing_a + swing_b;
  const double noise = rounding_noise(a, motion_a.start, b, motion_b.start);
  std::optional<double> first;
  double reach = speed * duration + noise;
  each_leaf_pair(a, motion_a.start, b, motion_b.start, reach, [&](Index i, Index j) {
    const double until = first.value_or(duration);
    if (const auto time = Approach(leaves_a[i], leaves_b[j], until, noise).first_touch(until)) {
      first = time;
      reach = speed * *time + noise;
    }
  });
  return first;
}

}  // namespace
}  // namespace jounce::collision::detail::queries

namespace jounce::collision::detail {

Pose SteadyMotion::at(double time) const {
  const double angle = spin.norm() * time;
  if (angle == 0) return {start.position + time * velocity, start.orientation};
  const Quat orientation =
      (Quat(Eigen::AngleAxisd(angle, spin.normalized())) * start.orientation).normalized();
  return {start * centre + time * velocity - orientation * centre, orientation};
}

std::optional<double> time_of_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                     const SteadyMotion& motion_b, double duration) {
  if (!(duration >= 0 && duration < infinity)) {
    throw InputError("duration",
                     fmt::format("found {:g}. Give a finite time in seconds, 0 or more.", duration));
  }
  return queries::first_impact(a.geometry(), queries::checked_motion("motion_a", motion_a), b.geometry(),
                               queries::checked_motion("motion_b", motion_b), duration);
}

}  // namespace jounce::collision::detail
