// The step that one spring or belt allows.
#include <algorithm>
#include <cmath>
#include <utility>

#include "jounce/dynamics/detail/line_loads.hpp"
#include "step_limiter.hpp"

namespace jounce::detail {
namespace {

/// A step over a kink in a force is of second order, so it is this many times shorter.
constexpr double kink_care = 4;
/// A swing of one part in this many of what a spring bears is still followed in full.
constexpr double slight_swing = 100;
constexpr double steps_in_a_pull = 100;

/// The least and the greatest slope of a curve between two places.
std::pair<double, double> slopes_within(const Curve& curve, double from, double to) {
  double least = std::abs(curve.slope(from));
  double most = least;
  const auto& points = curve.points();
  for (auto point = std::ranges::upper_bound(points, from, {}, &Curve::Point::x);
       point != points.end() && point->x < to; ++point) {
    least = std::min(least, std::abs(curve.slope(point->x)));
    most = std::max(most, std::abs(curve.slope(point->x)));
  }
  return {least, most};
}

/// What the straight parts of a spring or a belt add up to, for one choice of the bodies' masses.
struct LineInertia {
  double inverse_mass = 0;  ///< Of its length, times the stiffness of each span over that of the whole.
  double root = 0;          ///< The sum of the roots of the segments' inverse masses.
  double sideways = 0;      ///< The squared frequency that its tension gives.

  [[nodiscard]] double along() const { return std::max(inverse_mass, square(root)); }
};

class LineStepLimit {
 public:
  LineStepLimit(const StepLimiter& limiter, double speed)
      : limiter_(limiter), tolerances_(limiter.around.tolerances), speed_(std::abs(speed)) {
    double& before = limiter.state.line_speeds[limiter.element - limiter.mechanism.joints.size()];
    acceleration_ = limiter.per_step() * std::abs(speed - std::exchange(before, speed));
  }

  /// How far its length may change within the lookahead.
  [[nodiscard]] double reach() const {
    const double ahead = limiter_.around.lookahead_time;
    return ahead * (speed_ + ahead * (acceleration_ + limiter_.around.gravity + limiter_.state.driven_push));
  }

  /// `share` is the stiffness of the segment's span over that of the whole.
  void add_segment(const Attachment& from, const Attachment& to, double tension, double share) {
    if (from.body == to.body) return;
    const Mechanism& mechanism = limiter_.mechanism;
    const std::array<AttachmentPose, 2> ends{AttachmentPose(limiter_.rows.x.data(), from),
                                             AttachmentPose(limiter_.rows.x.data(), to)};
    const LinePose pose(ends[0], ends[1]);
    const Index assembly = mechanism.membership(from.body).assembly;
    const double coupling =
        assembly != no_index && assembly == mechanism.membership(to.body).assembly ? 2 : 1;
    std::array<double, 2> along{};
    for (std::size_t i = 0; i < 2; ++i) {
      const Index body = (i == 0 ? from : to).body;
      if (!mechanism.is_free(body)) continue;
      const Vec3& arm = ends[i].arm;
      const double length = std::max(pose.length, gyration_size(mechanism.inverse_inertias[body]) / 10);
      Eigen::Matrix<double, 6, 3> pushes;
      for (int axis = 0; axis < 3; ++axis)
        pushes.col(axis) = stacked(Vec3::Unit(axis), arm.cross(Vec3::Unit(axis)));
      for (const std::size_t choice : {alone, felt}) {
        const Mat6 inverse = choice == alone ? limiter_.inverse_mass_alone(body)
                                             : Mat6(coupling * limiter_.inverse_mass_felt(body));
        const Mat3 at_point = pushes.transpose() * (inverse * pushes);
        const Mat3 by_turning =
            pushes.bottomRows<3>().transpose() * inverse.bottomRightCorner<3, 3>() * pushes.bottomRows<3>();
        const double anyway = greatest_eigenvalue_bound(at_point);
        along[choice] += std::max(pose.direction.dot(at_point * pose.direction), 0.0);
        inertias_[choice].sideways +=
            std::abs(tension) *
            (anyway / length + greatest_eigenvalue_bound(by_turning) / (arm.norm() + 1e-300));
        if (choice == felt)
          limiter_.state.line_push = std::max(limiter_.state.line_push, std::abs(tension) * anyway);
      }
      if (!arm.isZero(0)) limiter_.need(ends[i].spin.norm() / tolerances_.turn);
      limiter_.need((ends[1].velocity - ends[0].velocity).cross(pose.direction).norm() / length /
                    tolerances_.turn);
    }
    for (const std::size_t choice : {alone, felt}) {
      inertias_[choice].inverse_mass += share * along[choice];
      inertias_[choice].root += std::sqrt(along[choice]);
    }
    tension_ = std::max(tension_, std::abs(tension));
  }

  /// The short segments of a wrapped belt must be stable, but only its whole length is followed closely.
  void follow_only(double inverse_mass) { followed_ = inverse_mass; }

  /// `near` is its stiffness within reach, and `anywhere` the most that it has.
  void finish(std::span<const Attachment> attachments, double near, double anywhere, double damping,
              bool has_kink) const {
    const double inverse_mass = followed_.value_or(inertias_[felt].along());
    const double frequency = std::sqrt(near * inverse_mass + (followed_ ? 0 : inertias_[felt].sideways));
    const double decay = damping * inverse_mass;
    const double swing = ((frequency + decay) * speed_ + acceleration_) /
                         (tension_ * inverse_mass + limiter_.around.gravity + 1e-300);
    const double least_care = tolerances_.lone_impact_phase / tolerances_.crowd_impact_phase;
    const double care = std::clamp(std::sqrt(std::sqrt(slight_swing * swing)), least_care, 1.0);
    const double followed = std::max(care * (has_kink ? kink_care : 1) * std::max(frequency, decay / 3),
                                     least_care * std::sqrt(anywhere * inverse_mass));
    if (care == 1) limiter_.state.fastest_swing.offer(frequency, limiter_.element, limiter_.rows.time);
    const auto rates = [&](const LineInertia& inertia) {
      return Rates{anywhere * inertia.along() + inertia.sideways, 0, damping * inertia.along()};
    };
    const auto lightness = [&](const Attachment& end) {
      return limiter_.mechanism.is_free(end.body) ? limiter_.mechanism.inverse_inertias[end.body].inverse_mass
                                                  : 0;
    };
    const double lightest = lightness(std::ranges::max(attachments, {}, lightness));
    for (auto attachment = attachments.begin(); attachment != attachments.end(); ++attachment) {
      const Index body = attachment->body;
      if (!limiter_.mechanism.is_free(body) ||
          std::ranges::find(attachments, body, &Attachment::body) != attachment)
        continue;
      limiter_.add(body, rates(inertias_[alone]), rates(inertias_[felt]));
      // Springs that each shake a light body do not add up on the heavy one that they share.
      limiter_.bounds[body].followed += lightness(*attachment) / lightest * square(followed);
    }
  }

 private:
  // As in ElementBound.
  static constexpr std::size_t alone = 0;
  static constexpr std::size_t felt = 1;

  const StepLimiter& limiter_;
  const Tolerances& tolerances_;
  double speed_;
  double acceleration_;
  double tension_ = 0;
  std::array<LineInertia, 2> inertias_;
  std::optional<double> followed_;
};

double inverse_mass_of_length(const StepLimiter& limiter, const BeltData& data, const BeltRoute& route,
                              const BeltLoad& load) {
  double sum = 0;
  Vec6 pull = Vec6::Zero();
  for (std::size_t i = 0; i <= load.segments; ++i) {
    const Vec3 force = (i < load.segments ? load.lines[i].direction : Vec3::Zero()) -
                       (i > 0 ? load.lines[i - 1].direction : Vec3::Zero());
    pull += stacked(force, load.arms[i].cross(force));
    const Index body = data.attachment(route.nodes[i]).body;
    if (i < load.segments && data.attachment(route.nodes[i + 1]).body == body) continue;
    if (limiter.mechanism.is_free(body)) sum += pull.dot(limiter.inverse_mass_felt(body) * pull);
    pull.setZero();
  }
  return sum;
}

}  // namespace

void limit_spring(const StepLimiter& limiter, Index index) {
  const Spring& spring = limiter.mechanism.described_springs[index];
  const SpringData& data = limiter.mechanism.springs[index];
  const LinePose pose({limiter.rows.x.data(), data.ends[0]}, {limiter.rows.x.data(), data.ends[1]});
  LineStepLimit line(limiter, pose.speed);
  line.add_segment(data.ends[0], data.ends[1], spring_load(spring, data, pose, sharp_onset).tension, 1);
  const double extension = pose.length - data.rest_length;
  const double reach = line.reach();
  auto [least, most] = spring.curve ? slopes_within(*spring.curve, extension - reach, extension + reach)
                                    : std::pair(spring.stiffness, spring.stiffness);
  if (spring.tension_only && extension < reach) least = 0;
  if (spring.tension_only && extension < -reach) most = 0;
  line.finish(data.ends, most, data.max_stiffness, data.max_damping, most > 1.5 * least);
}

void limit_belt(const StepLimiter& limiter, Index index) {
  const Belt& belt = limiter.mechanism.described_belts[index];
  const BeltData& data = limiter.mechanism.belts[index];
  const BeltRoute& route = limiter.state.routes[index];
  const BeltLoad load(limiter.mechanism, limiter.state, index, limiter.rows.x.data(), limiter.rows.time);
  LineStepLimit line(limiter, load.speed);
  for (std::size_t i = 0; i < load.segments; ++i)
    line.add_segment(data.attachment(route.nodes[i]), data.attachment(route.nodes[i + 1]), load.tensions[i],
                     route.stiffnesses[route.span_of(i)] / belt.stiffness);
  if (data.wraps()) line.follow_only(inverse_mass_of_length(limiter, data, route, load));
  const double reach = line.reach();
  bool has_kink = std::abs(load.stretch) < reach;
  if (belt.load_limiter) {
    const double room = (belt.load_limiter->force - load.after.tensions[0]) / route.stiffnesses[0];
    has_kink = has_kink || room < reach;
  }
  if (const auto& tensioner = belt.pretensioner) {
    const double since = limiter.rows.time - tensioner->time;
    if (since > -1e-6 * limiter.around.lookahead_time && since < tensioner->duration)
      limiter.need(steps_in_a_pull / tensioner->duration);
  }
  // With friction, guides stick and slip at any time.
  has_kink = has_kink || (!data.wraps() && route.stiffnesses.size() > 1 && load.stretch > 0);
  line.finish(data.points, load.stretch < -reach ? 0 : belt.stiffness, belt.stiffness, belt.damping,
              has_kink);
}

}  // namespace jounce::detail
