// The time of impact of two shapes at constant linear and angular velocity.
#include "jounce/collision/impact.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "approach.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// The first root of |r + v t| = R, in a form that subtracts no two squares.
std::optional<Arrival> balls_meet(const MovingLeaf& a, const MovingLeaf& b, double duration) {
  const Vec3 apart = b.at(0).origin - a.at(0).origin;
  const Vec3 velocity = b.motion.velocity - a.motion.velocity;
  const double radii = a.leaf.radius + b.leaf.radius;
  const double distance = apart.norm();
  if (distance <= radii) return Arrival{0, true, unit_or(apart, Vec3::UnitZ())};
  const double speed = velocity.norm();
  if (speed == 0) return std::nullopt;
  const double ahead = -apart.dot(velocity) / speed;
  const double aside = apart.cross(velocity).norm() / speed;
  if (ahead <= 0 || aside > radii) return std::nullopt;
  const double half_chord = std::sqrt((radii - aside) * (radii + aside));
  const double time = (distance - radii) * (distance + radii) / (ahead + half_chord) / speed;
  if (time > duration) return std::nullopt;
  return Arrival{time, true, unit_or(apart + time * velocity, apart / distance)};
}

/// Dispatches two leaves to the fastest search for their kinds.
std::optional<Arrival> leaves_meet(const MovingLeaf& a, const MovingLeaf& b, const SearchLimits& limits) {
  const auto is_ball = [](const MovingLeaf& one) { return one.leaf.kind == Kind::sphere && !one.spins(); };
  const bool has_leeway = limits.leeway.margin > 0 || limits.leeway.acceleration > 0;
  if (is_ball(a) && is_ball(b) && !has_leeway) return balls_meet(a, b, limits.duration);
  return advance_leaves(a, b, limits);
}

/// The search, in a frame that translates with one shape, so that no precision is lost to a distant origin or
/// a common velocity.
class TimeOfImpact {
 public:
  TimeOfImpact(const Geometry& a, const SteadyMotion& motion_a, const Geometry& b,
               const SteadyMotion& motion_b)
      : a_(a),
        b_(b),
        origin_((a.is_plane() ? motion_b : motion_a).start.position),
        velocity_((a.is_plane() ? motion_b : motion_a).velocity),
        motion_a_(seen(motion_a)),
        motion_b_(seen(motion_b)),
        noise_(rounding_noise(a, motion_a_.start, b, motion_b_.start)) {}

  /// Whether they touch, or the steps run out, within the duration.
  bool search(SearchLimits limits) {
    limits.noise = noise_;
    // With a plane, every leaf is tried.
    const double speed = a_.is_plane() || b_.is_plane()
                             ? 0
                             : (motion_a_.velocity - motion_b_.velocity).norm() + compound_swing();
    const auto reach_by = [&](double time) { return speed * time + limits.leeway.at(time) + noise_; };
    double reach = reach_by(limits.duration);
    bool is_found = false;
    const auto visit = [&](Index i, Index j) {
      const auto arrival = leaves_meet({a_.leaves()[i], motion_a_}, {b_.leaves()[j], motion_b_}, limits);
      if (!arrival || (is_found && arrival->time >= first_.time)) return;
      is_found = true;
      first_ = *arrival;
      parts_ = {i, j};
      limits.duration = first_.time;
      reach = first_.time > 0 ? reach_by(first_.time) : -1;
    };
    each_leaf_pair(a_, motion_a_.start, b_, motion_b_.start, reach, std::cref(visit));
    return is_found;
  }

  [[nodiscard]] double time() const { return first_.time; }

  [[nodiscard]] Impact describe() const {
    const Placed a = a_.place(parts_[0], motion_a_.at(time()));
    Placed b = b_.place(parts_[1], motion_b_.at(time()));
    WarmStart warm;
    Proximity gap;
    leaf_gap(a, b, infinity, noise_, warm, gap);
    Impact impact{time(), origin_ + time() * velocity_ + (gap.points[0] + gap.points[1]) / 2, gap.normal,
                  parts_, first_.touches};
    const auto knows_normal = [](const Leaf& leaf) {
      return leaf.kind == Kind::plane || leaf.rounding() > 0;
    };
    if (!first_.touches || first_.heading.isZero(0) || knows_normal(*a.leaf) || knows_normal(*b.leaf)) {
      return impact;
    }
    // A gap that is lost in rounding has no direction, so they are drawn a little apart.
    const double size = std::min({a.bounds().size().norm(), b.bounds().size().norm()});
    const double shift = std::max(std::sqrt(noise_ * size), 1e3 * noise_);
    b.origin += shift * first_.heading;
    const bool has_opened = leaf_gap(a, b, 2 * shift, noise_, warm, gap) && gap.distance > 0.01 * shift;
    impact.normal = has_opened ? gap.normal : first_.heading;
    return impact;
  }

 private:
  [[nodiscard]] SteadyMotion seen(SteadyMotion motion) const {
    motion.start.position -= origin_;
    motion.velocity -= velocity_;
    return motion;
  }

  /// Two lone leaves have no boxes to prune by.
  [[nodiscard]] double compound_swing() const {
    if (a_.leaves().size() + b_.leaves().size() == 2) return 0;
    return most_swing(a_, motion_a_) + most_swing(b_, motion_b_);
  }

  const Geometry& a_;
  const Geometry& b_;
  Vec3 origin_;
  Vec3 velocity_;
  SteadyMotion motion_a_;
  SteadyMotion motion_b_;
  double noise_;
  Arrival first_;
  std::array<Index, 2> parts_{0, 0};
};

bool meet_at_once(const Geometry& a, const SteadyMotion& motion_a, const Geometry& b,
                  const SteadyMotion& motion_b, double duration) {
  WarmStart warm;
  if (collides(a, motion_a.start, b, motion_b.start, 0, warm)) return true;
  if (!a.is_plane() || !b.is_plane()) return false;
  // They face each other, and cross somewhere as soon as one tips against the other.
  const Vec3 up = motion_a.start.orientation * Vec3::UnitZ();
  return duration > 0 && (!(motion_a.angular_velocity - motion_b.angular_velocity).cross(up).isZero(0) ||
                          (motion_a.angular_velocity != motion_b.angular_velocity &&
                           !motion_a.angular_velocity.cross(up).isZero(0)));
}

}  // namespace

std::optional<Impact> find_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                  const SteadyMotion& motion_b, const SearchLimits& limits) {
  if (meet_at_once(a.geometry(), motion_a, b.geometry(), motion_b, limits.duration)) {
    const Proximity now = collision::proximity(a, motion_a.start, b, motion_b.start);
    return Impact{
        0, (now.points[0] + now.points[1]) / 2, now.normal, {now.features[0].part, now.features[1].part}};
  }
  TimeOfImpact impact(a.geometry(), motion_a, b.geometry(), motion_b);
  return impact.search(limits) ? std::optional(impact.describe()) : std::nullopt;
}

}  // namespace jounce::collision::detail::queries

namespace jounce::collision::detail {

SteadyMotion checked_motion(const char* key, SteadyMotion motion) {
  motion.start = checked_pose(key, motion.start);
  const double largest = motion.center.norm() + motion.velocity.norm() + motion.angular_velocity.norm();
  if (!(largest <= 1e15)) {
    throw InputError(
        key, fmt::format("the center, velocity or angular velocity is {:g}. Give finite numbers within 1e15.",
                         largest));
  }
  return motion;
}

void check_search(const char* key, double duration, const ImpactOptions& options) {
  if (!(duration >= 0 && duration <= 1e100)) {
    throw InputError(key, fmt::format("found {:g}. Give a time in seconds, from 0 to 1e100.", duration));
  }
  if (options.max_steps < 1) {
    throw InputError("max_steps", fmt::format("found {}. Give 1 or more.", options.max_steps));
  }
}

double time_apart(const Geometry& a, const SteadyMotion& motion_a, const Geometry& b,
                  const SteadyMotion& motion_b, double duration, const Leeway& leeway) {
  constexpr int few_steps = 6;
  queries::TimeOfImpact impact(a, motion_a, b, motion_b);
  return impact.search({duration, few_steps, leeway}) ? impact.time() : duration;
}

}  // namespace jounce::collision::detail

namespace jounce::collision {

Pose SteadyMotion::at(double time) const {
  const double angle = angular_velocity.norm() * time;
  if (angle == 0) return {start.position + time * velocity, start.orientation};
  const Quat orientation =
      (Quat(Eigen::AngleAxisd(angle, angular_velocity.normalized())) * start.orientation).normalized();
  return {start * center + time * velocity - orientation * center, orientation};
}

std::optional<Impact> first_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                   const SteadyMotion& motion_b, double duration,
                                   const ImpactOptions& options) {
  detail::check_search("duration", duration, options);
  return detail::queries::find_impact(a, detail::checked_motion("motion_a", motion_a), b,
                                      detail::checked_motion("motion_b", motion_b),
                                      {duration, options.max_steps});
}

std::optional<double> time_of_impact(const Shape& a, const SteadyMotion& motion_a, const Shape& b,
                                     const SteadyMotion& motion_b, double duration) {
  const auto impact = first_impact(a, motion_a, b, motion_b, duration);
  return impact ? std::optional(impact->time) : std::nullopt;
}

}  // namespace jounce::collision
