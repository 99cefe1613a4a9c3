// The step limit of the joints, springs and belts: stability together with the contacts on the same body, and
// resolution of their oscillations.
#include <algorithm>
#include <cmath>
#include <utility>

#include "jounce/dynamics/detail/element_loads.hpp"
#include "jounce/dynamics/detail/mechanism_element.hpp"

namespace jounce::detail {
namespace {

/// A step over a kink in a force is of second order, so it is this many times shorter.
constexpr double kink_care = 4;
/// A swing of one part in this many of what a spring bears is still followed in full.
constexpr double slight_swing = 100;
constexpr double steps_in_a_pull = 100;
/// A joint breaks within this share of its breaking load.
constexpr double break_slack = 0.002;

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

class MechanismStepLimiter {
 public:
  MechanismStepLimiter(const Mechanism& mechanism, const StateVector& rows, const StepSurroundings& around,
                       MechanismState& own)
      : mechanism_(mechanism),
        rows_(rows),
        around_(around),
        state_(own),
        tolerances_(around.tolerances),
        ahead_(around.lookahead_time),
        per_step_(around.last_step > 0 ? 1 / around.last_step : 0),
        gravity_(around.gravity),
        per_energy_(1 / around.energy_in_play) {}

  void scan() {
    for (const Index body : mechanism_.connected) state_.bounds[body] = {};
    state_.quickest = state_.fastest_swing = {};
    state_.step_rate = state_.line_push = 0;
    for (Index i = 0; i < mechanism_.joints.size(); ++i, ++element_) limit_joint(i);
    for (Index i = 0; i < mechanism_.springs.size(); ++i, ++element_) limit_spring(i);
    for (Index i = 0; i < mechanism_.belts.size(); ++i, ++element_) limit_belt(i);
    for (const Index body : mechanism_.connected) bound_body(body);
    need(state_.quickest.value / tolerances_.stability_phase);
  }

 private:
  /// What the straight parts of a spring or a belt add up to.
  struct Line {
    double inverse_effective_mass =
        0;                ///< Of its length, times the stiffness of each span over that of the whole.
    double sideways = 0;  ///< The squared frequency that its tension gives.
    double tension = 0;
    double speed = 0;
    double acceleration = 0;
  };

  void need(double rate) { state_.step_rate = std::max(state_.step_rate, rate); }

  void add(Index body, double squared, double held, double damped, double followed = 0) {
    if (!mechanism_.is_free(body)) return;
    ElementBound& bound = state_.bounds[body];
    bound.squared += squared;
    bound.held += held;
    bound.damped += damped;
    bound.followed += followed;
    if (squared + square(damped) <= bound.strongest) return;
    bound.strongest = squared + square(damped);
    bound.culprit = element_;
  }

  /// A stiff spring is followed as a contact is: more closely the greater its share of the energy in play.
  void follow_ringing(double frequency, double inverse_effective_mass, double speed2, double acceleration2) {
    const double energy = (speed2 + acceleration2 / square(frequency)) / (2 * inverse_effective_mass);
    need(frequency * std::sqrt(std::sqrt(std::min(energy * per_energy_, 1.0))) /
         tolerances_.lone_impact_phase);
  }

  /// Returns the spring's stiffness and damping as they may soon be.
  std::pair<double, double> limit_holding(const HardeningSpring& spring, double inverse_effective_mass,
                                          double open, const Vec3& rate, const Vec3& change) {
    const double soon2 = square(open + ahead_ * rate.norm());
    const double stiffness = spring.tangent(soon2);
    if (stiffness > 0)
      follow_ringing(std::sqrt(stiffness * inverse_effective_mass), inverse_effective_mass,
                     rate.squaredNorm(), change.squaredNorm());
    return {stiffness, spring.damper(soon2)};
  }

  /// Returns the stop's stiffness and damping as they may soon be.
  std::pair<double, double> limit_stop(const Stop& stop, double beyond, double speed, double change) {
    const double soon = beyond + ahead_ * (std::max(speed, 0.0) + ahead_ * std::abs(change));
    const double depth2 = square(std::max(soon, 0.0));
    const double stiffness = stop.spring.tangent(depth2);
    if (soon < 0) return {stiffness, 0};
    const double damping = stop.spring.damper(depth2);
    follow_ringing(std::max(std::sqrt(stiffness / stop.inertia), damping / stop.inertia), 1 / stop.inertia,
                   square(speed), beyond > 0 ? square(change) : 0);
    return {stiffness, damping};
  }

  std::pair<double, double> limit_limits(const JointData& data, const JointState& joint,
                                         const JointPose& pose, const Vec3& change) {
    if (!data.has_limits()) return {0, 0};
    const auto past = [&](double position) { return std::max(position - data.most, data.least - position); };
    state_.overshoot.offer(past(pose.position) / (data.type == JointType::slider ? data.span : 1), element_,
                           rows_.time);
    const auto [position, rate] = felt_by_stop(joint.limit, joint, pose, pose.position, pose.rate);
    const bool is_upper = 2 * position > data.least + data.most;
    const double soon = position + ahead_ * rate;
    const bool may_cross = is_upper ? soon < data.least : soon > data.most;
    return limit_stop(joint.limit, past(position), may_cross ? std::abs(rate) : (is_upper ? 1 : -1) * rate,
                      change.dot(pose.line));
  }

  /// The stiffness and damping in the directions that the joint leaves free.
  std::pair<double, double> limit_free_motion(const Joint& joint, const JointData& data) {
    if (joint.stiffness > 0 || joint.damping > 0) {
      const double inertia =
          data.type == JointType::ball ? std::min(data.inertia, data.swing_inertia) : data.inertia;
      const double frequency = std::sqrt(joint.stiffness / inertia);
      need(std::max(frequency / tolerances_.lone_impact_phase,
                    joint.damping / inertia / tolerances_.crowd_impact_phase));
      state_.fastest_swing.offer(frequency, element_, rows_.time);
    }
    return {joint.stiffness + data.grip.stiffness, joint.damping + data.grip.damping};
  }

  std::pair<double, double> limit_cone(const JointData& data, const JointState& joint, const JointPose& pose,
                                       const Vec3& change) {
    if (!data.has_cone()) return {0, 0};
    const Vec3 line = pose.swing_line();
    const double beyond = pose.swing() - data.cone;
    state_.overshoot.offer(beyond, element_, rows_.time);
    const auto [felt, rate] = felt_by_stop(joint.cone, joint, pose, beyond, line.dot(pose.spin));
    return limit_stop(joint.cone, felt, rate, line.dot(change));
  }

  void limit_joint(Index index) {
    const JointData& data = mechanism_.joints[index];
    JointState& joint = state_.joints[index];
    if (joint.broken) return;
    const JointPose pose(data, joint, rows_.x.data());
    const bool slides = data.type == JointType::slider;
    std::array<JointSide, 2> sides = data.sides;
    if (slides && mechanism_.is_free(data.ends[0].body)) {
      const Vec3 arm = pose.a.orientation.conjugate() * pose.far_arm();
      sides[0].at_point = (mechanism_.is_free(data.ends[1].body) ? 2 : 1) *
                          max_inverse_mass_at(mechanism_.inverse_inertias[data.ends[0].body], arm);
    }
    const Vec3 moving = pose.gap_rate + (slides ? pose.rate : 0) * Vec3::UnitZ();
    Vec3 pushing = per_step_ * (moving - std::exchange(joint.gap_rate, moving));
    Vec3 turning = per_step_ * (pose.spin - std::exchange(joint.spin, pose.spin));
    const auto [free_stiffness, free_damping] = limit_free_motion(mechanism_.described_joints[index], data);
    const auto [limit_stiffness, limit_damping] = limit_limits(data, joint, pose, slides ? pushing : turning);
    const auto [cone_stiffness, cone_damping] = limit_cone(data, joint, pose, turning);
    if (slides) pushing.z() = 0;
    if (data.type == JointType::hinge) turning.z() = 0;

    const double gap = pose.gap.norm();
    const double tilt = std::sqrt(pose.tilt2);
    const auto [gap_stiffness, gap_damping] =
        limit_holding(data.gap, std::max(sides[0].at_point, sides[1].at_point), gap, pose.gap_rate, pushing);
    const auto [tilt_stiffness, tilt_damping] =
        limit_holding(data.tilt, std::max(sides[0].turning, sides[1].turning), tilt, pose.tilt_rate, turning);
    const double eased = gap_damping * data.gap_easing(pose.position);
    for (std::size_t i = 0; i < 2; ++i) {
      const JointSide& side = sides[i];
      const auto [limit, cone] = std::pair(joint.limit.sides[i], joint.cone.sides[i]);
      add(data.ends[i].body,
          gap_stiffness * side.at_point + tilt_stiffness * side.turning + free_stiffness * side.free +
              limit_stiffness * limit + cone_stiffness * cone,
          eased * side.at_point + tilt_damping * side.turning,
          free_damping * side.free + limit_damping * limit + cone_damping * cone);
      if (mechanism_.is_free(data.ends[i].body)) state_.bounds[data.ends[i].body].is_jointed = true;
    }
    need(std::max(pose.a.spin.norm(), pose.b.spin.norm()) / tolerances_.turn);
    state_.gap_share.offer(gap / data.span, element_, rows_.time);
    state_.tilt.offer(tilt, element_, rows_.time);

    const double share = breaking_share(mechanism_, state_, rows_.x.data(), index);
    const double rise = per_step_ * (share - std::exchange(joint.breaking_share, share));
    need(rise / std::max((1 - share) / 2, break_slack));
  }

  /// Returns the root of the segment's inverse effective mass along itself, or a little more.
  double limit_segment(const Attachment& from, const Attachment& to, double tension, Line& line) {
    if (from.body == to.body) return 0;
    const std::array<AttachmentPose, 2> ends{AttachmentPose(rows_.x.data(), from),
                                             AttachmentPose(rows_.x.data(), to)};
    const LinePose pose(ends[0], ends[1]);
    double inverse_effective_mass = 0;
    for (std::size_t i = 0; i < 2; ++i) {
      const Attachment& attachment = i == 0 ? from : to;
      if (!mechanism_.is_free(attachment.body)) continue;
      const InverseInertia& body = mechanism_.inverse_inertias[attachment.body];
      const double length = std::max(pose.length, mechanism_.thicknesses[attachment.body] / 10);
      const double anyway = max_inverse_mass_at(body, attachment.arm);
      inverse_effective_mass +=
          body.inverse_mass +
          turning_about(body, attachment.arm.cross(ends[i].orientation.conjugate() * pose.direction));
      line.sideways += std::abs(tension) * anyway / length;
      if (!attachment.arm.isZero(0)) {
        line.sideways += std::abs(tension) * (anyway - body.inverse_mass) / attachment.arm.norm();
        need(ends[i].spin.norm() / tolerances_.turn);
      }
      need((ends[1].velocity - ends[0].velocity).cross(pose.direction).norm() / length / tolerances_.turn);
      state_.line_push = std::max(state_.line_push, std::abs(tension) * anyway);
    }
    line.tension = std::max(line.tension, std::abs(tension));
    return std::sqrt(inverse_effective_mass);
  }

  /// How far its length may change within the lookahead.
  double reach_of(Line& line, double speed) {
    double& before = state_.line_speeds[element_ - mechanism_.joints.size()];
    line.speed = std::abs(speed);
    line.acceleration = per_step_ * std::abs(speed - std::exchange(before, speed));
    return ahead_ * (line.speed + ahead_ * (line.acceleration + gravity_ + state_.driven_push));
  }

  /// `near` is its stiffness within reach, and `anywhere` the most that it has.
  template <class Attachments>
  void add_line(const Attachments& attachments, const Line& line, double near, double anywhere,
                double damping, bool has_kink) {
    const double frequency = std::sqrt(near * line.inverse_effective_mass + line.sideways);
    const double decay = damping * line.inverse_effective_mass;
    const double swing = ((frequency + decay) * line.speed + line.acceleration) /
                         (line.tension * line.inverse_effective_mass + gravity_ + 1e-300);
    const double least_care = tolerances_.lone_impact_phase / tolerances_.crowd_impact_phase;
    const double care = std::clamp(std::sqrt(std::sqrt(slight_swing * swing)), least_care, 1.0);
    const double followed = std::max(care * (has_kink ? kink_care : 1) * std::max(frequency, decay / 3),
                                     least_care * std::sqrt(anywhere * line.inverse_effective_mass));
    if (care == 1) state_.fastest_swing.offer(frequency, element_, rows_.time);
    for (auto attachment = attachments.begin(); attachment != attachments.end(); ++attachment) {
      if (std::ranges::find(attachments.begin(), attachment, attachment->body, &Attachment::body) ==
          attachment)
        add(attachment->body, anywhere * line.inverse_effective_mass + line.sideways, 0, decay,
            square(followed));
    }
  }

  void limit_spring(Index index) {
    const Spring& spring = mechanism_.described_springs[index];
    const SpringData& data = mechanism_.springs[index];
    const LinePose pose({rows_.x.data(), data.ends[0]}, {rows_.x.data(), data.ends[1]});
    Line line;
    const double tension = spring_load(spring, data, pose, sharp_onset).tension;
    line.inverse_effective_mass = square(limit_segment(data.ends[0], data.ends[1], tension, line));
    const double extension = pose.length - data.rest_length;
    const double reach = reach_of(line, pose.speed);
    auto [least, most] = spring.curve ? slopes_within(*spring.curve, extension - reach, extension + reach)
                                      : std::pair(spring.stiffness, spring.stiffness);
    if (spring.tension_only && extension < reach) least = 0;
    if (spring.tension_only && extension < -reach) most = 0;
    add_line(data.ends, line, most, data.steepest, data.thickest, most > 1.5 * least);
  }

  void limit_belt(Index index) {
    const Belt& belt = mechanism_.described_belts[index];
    const BeltData& data = mechanism_.belts[index];
    const BeltLoad load(belt, data, state_.belts[index], rows_.x.data(), rows_.time, sharp_onset);
    Line line;
    double root = 0;
    for (std::size_t i = 0; i < load.segments; ++i) {
      const double own = limit_segment(data.points[i], data.points[i + 1], load.tensions[i], line);
      root += own;
      line.inverse_effective_mass += data.stiffnesses[data.span_of(i)] / belt.stiffness * square(own);
    }
    line.inverse_effective_mass = std::max(line.inverse_effective_mass, square(root));
    const double reach = reach_of(line, load.speed);
    bool has_kink = std::abs(load.stretch) < reach;
    if (belt.load_limiter) {
      const double room = (belt.load_limiter->force - load.after.tensions[0]) / data.stiffnesses[0];
      has_kink = has_kink || room < reach;
    }
    if (const auto& tensioner = belt.pretensioner) {
      const double since = rows_.time - tensioner->time;
      if (since > -1e-6 * ahead_ && since < tensioner->duration) need(steps_in_a_pull / tensioner->duration);
    }
    // With friction, guides stick and slip at any time.
    has_kink = has_kink || (data.stiffnesses.size() > 1 && load.stretch > 0);
    add_line(data.points, line, load.stretch < -reach ? 0 : belt.stiffness, belt.stiffness, belt.damping,
             has_kink);
  }

  /// Springs add up in the square. So do their dampers while all are underdamped; other dampers add as they
  /// are.
  void bound_body(Index body) {
    const ElementBound& own = state_.bounds[body];
    const BodyStability& contacts = around_.contact_bounds[body];
    if (around_.stays_asleep(body)) return;
    const bool is_overdamped =
        square(contacts.rate) > 1.01 * contacts.squared || square(own.held) > 1.01 * own.squared;
    const double stiff = std::sqrt(square(contacts.rate) + own.squared);
    const double rate = is_overdamped ? std::max(stiff, contacts.rate + own.held) : stiff;
    if (own.strongest > 0) state_.quickest.offer(rate + own.damped, own.culprit, rows_.time);
    need(std::sqrt(own.followed) / tolerances_.lone_impact_phase);
  }

  const Mechanism& mechanism_;
  const StateVector& rows_;
  const StepSurroundings& around_;
  MechanismState& state_;
  const Tolerances& tolerances_;
  double ahead_;
  double per_step_;
  double gravity_;
  double per_energy_;
  Index element_ = 0;
};

}  // namespace

void limit_step(const Mechanism& mechanism, const StateVector& rows, const StepSurroundings& around,
                MechanismState& state) {
  MechanismStepLimiter(mechanism, rows, around, state).scan();
}

}  // namespace jounce::detail
