// The step that one joint allows.
#include <algorithm>

#include "step_limiter.hpp"

namespace jounce::detail {
namespace {

/// A joint breaks within this share of its breaking load.
constexpr double break_slack = 0.002;
/// The reaches by which a stop may be pressed in a step, for each radian that a lone impact is allowed.
constexpr double stop_travel = 3;

class JointStepLimit {
 public:
  JointStepLimit(const StepLimiter& limiter, Index index, const JointPose& pose)
      : limiter_(limiter),
        tolerances_(limiter.around.tolerances),
        joint_(limiter.mechanism.described_joints[index]),
        data_(limiter.mechanism.joints[index]),
        state_(limiter.state.joints[index]),
        pose_(pose),
        ahead_(limiter.around.lookahead_time),
        changes_(limiter.per_step() * (pose.rates - std::exchange(state_.rates, pose.rates))) {}

  void scan() {
    const JointKind& kind = data_.kind;
    limiter_.need(std::max(pose_.a.spin.norm(),
                           limiter_.mechanism.spin_share(data_.ends[1].body) * pose_.b.spin.norm()) /
                  tolerances_.turn);
    add_load();
    limit_bushing(data_.gap, kind.free, kind.gaps, limiter_.state.gap_share);
    limit_bushing(data_.tilt, kind.free + kind.gaps, kind.tilts, limiter_.state.tilt);
    if (data_.is_resisted) limit_free_motion();
    const double share = breaking_share(joint_, state_);
    const double rise = limiter_.per_step() * (share - std::exchange(state_.breaking_share, share));
    limiter_.need(rise / std::max((1 - share) / 2, break_slack));
  }

 private:
  /// Calls `use(side, body, coupling)` for each free body. A spring between two is no stiffer than one of
  /// twice its stiffness from each to the ground.
  template <class Use>
  void for_each_body(const Use& use) const {
    const auto is_free = [&](std::size_t side) { return limiter_.mechanism.is_free(data_.ends[side].body); };
    for (std::size_t side = 0; side < 2; ++side) {
      if (is_free(side)) use(side, data_.ends[side].body, is_free(1 - side) ? 2.0 : 1.0);
    }
  }

  /// Adds a spring and damper along the columns of `lines`, among `count` coordinates from `first` on.
  /// Returns their greatest inverse inertia.
  double add(const Rates& rates, int first, int count, const Mat3& lines) const {
    const auto greatest = [&](const Mat3& inverse) {
      return greatest_eigenvalue_bound(lines.transpose() * inverse * lines);
    };
    const bool is_measured = first < data_.kind.free && data_.assembly != no_index;
    double whole = 0;
    for_each_body([&](std::size_t side, Index body, double coupling) {
      const auto of = [&](const Mat6& inverse_mass) {
        return coupling * greatest(inverse_inertia_of(pose_.wrenches[side], first, count, inverse_mass));
      };
      const double alone = of(limiter_.inverse_mass_alone(body));
      const bool is_held = limiter_.mechanism.membership(body).assembly != no_index;
      const double felt = is_measured ? greatest(state_.inverse_inertia) / coupling
                                      : (is_held ? of(limiter_.inverse_mass_felt(body)) : alone);
      limiter_.add(body, alone * rates, felt * rates);
      whole = is_measured ? whole + felt : std::max(whole, felt);
    });
    return whole;
  }

  /// A stiff spring is followed as a contact is: more closely the greater its share of the energy in play.
  void follow_ringing(double frequency, double inverse_inertia, double speed2, double acceleration2) const {
    if (!(frequency > 0)) return;
    const double energy = (speed2 + acceleration2 / square(frequency)) / (2 * inverse_inertia);
    const double share = std::min(energy / limiter_.around.energy_in_play, 1.0);
    limiter_.need(frequency * std::sqrt(std::sqrt(share)) / tolerances_.lone_impact_phase);
  }

  /// A force F at the arm r gives the stiffness (F . r) 1 - F r^T against turning.
  void add_load() const {
    const Vec3 force = data_.is_swapped ? -state_.wrench.force : state_.wrench.force;
    const Vec3 apart = pose_.b.position - pose_.a.position;
    // A slack rope may pass through its own anchor.
    const double length = std::max(apart.norm(), data_.length / 20);
    const bool is_rod = data_.type == JointType::distance;
    if (is_rod) limiter_.need((pose_.b.velocity - pose_.a.velocity).norm() / length / tolerances_.turn);
    for_each_body([&](std::size_t side, Index body, double coupling) {
      ElementBound& bound = limiter_.bounds[body];
      const Vec3 arm = side == 1 ? pose_.b.arm : Vec3(is_rod ? -pose_.a.arm : -pose_.far_arm());
      bound.turning +=
          force.dot(arm) * Mat3::Identity() - (force * arm.transpose() + arm * force.transpose()) / 2;
      if (is_rod) {
        bound.shifting += coupling * force.norm() / length;
        bound.twisting += coupling * force.norm() / length * arm.squaredNorm();
      } else if (data_.type != JointType::ball) {
        bound.twisting += state_.wrench.torque.norm();
        if (data_.kind.free_lengths != 0) bound.sliding += coupling * force.norm();
      }
    });
  }

  void limit_bushing(const HardeningSpring& spring, int first, int count, ElementPeak& widest) const {
    if (spring.stiffness == 0) return;
    const Coordinates set = coordinate_range(first, first + count);
    const double open = std::sqrt(squared_norm(pose_.values, set));
    const double speed2 = squared_norm(pose_.rates, set);
    const double soon2 = square(open + ahead_ * std::sqrt(speed2));
    const double inverse_inertia =
        add({spring.tangent(soon2), spring.damper(soon2)}, first, count, Mat3::Identity());
    follow_ringing(std::sqrt(spring.tangent(soon2) * inverse_inertia), inverse_inertia, speed2,
                   squared_norm(changes_, set));
    widest.offer(open / data_.scale(first), limiter_.element, limiter_.rows.time);
  }

  /// The first `count` free coordinates.
  static Mat3 first_lines(int count) { return Vec3(1, count > 1 ? 1 : 0, count > 2 ? 1 : 0).asDiagonal(); }

  void limit_spring(double stiffness, double damping, int count) const {
    if (stiffness + damping == 0) return;
    const double inverse_inertia = add({stiffness, 0, damping}, 0, count, first_lines(count));
    const double frequency = std::sqrt(stiffness * inverse_inertia);
    const Coordinates set = coordinate_range(0, count);
    follow_ringing(frequency, inverse_inertia, squared_norm(pose_.rates, set), squared_norm(changes_, set));
    limiter_.state.fastest_swing.offer(frequency, limiter_.element, limiter_.rows.time);
  }

  /// Friction that slides too fast to stop soon is a constant force.
  [[nodiscard]] bool may_stick() const {
    const double least_slide =
        2 * (friction_at(joint_, limiter_.rows.time) / state_.grip_damping + ahead_ * std::abs(changes_[0]));
    return data_.kind.resisted > 1 || limiter_.around.last_step == 0 ||
           std::abs(pose_.rates[0]) < least_slide;
  }

  void limit_stop(const StopPose& pose, double fastest_closing, bool is_limit) const {
    const Stop& stop = data_.stop;
    const auto& [depth, closing, line] = pose;
    limiter_.state.overshoot.offer(depth / data_.scale(0), limiter_.element, limiter_.rows.time);
    // The force rises steeply, so a step may go only a little way into the stop.
    const double knee =
        stop.reach > 0 ? stop.reach : std::max(1 / std::sqrt(stop.spring.per_knee2), depth / 3);
    const double travel = stop_travel * tolerances_.lone_impact_phase * knee;
    const double acceleration = line.dot(changes_.head<3>());
    const auto approach = [&](double gap, double speed, double gain) {
      if (gap + travel == infinity) return;
      limiter_.need((speed + std::sqrt(square(speed) + 2 * std::max(gain, 0.0) * (gap + travel))) /
                    (2 * (gap + travel)));
    };
    approach(std::max(-depth, 0.0), depth > 0 ? std::abs(closing) : closing, acceleration);
    const double soon = depth + ahead_ * (std::max(closing, 0.0) + ahead_ * std::abs(acceleration));
    if (soon < 0) {
      if (is_limit) approach(data_.most - data_.least + depth, -closing, -acceleration);
      return;
    }
    const double next = std::min(soon, std::max(depth, 0.0) + travel);
    const double inverse_inertia = line.dot(state_.inverse_inertia * line);
    const double damping = stop.force(next) / stop_speed(stop, next, fastest_closing, inverse_inertia);
    Mat3 lines = Mat3::Zero();
    lines.col(0) = line;
    (void)add({stop.tangent(next), 0, damping}, 0, data_.kind.free, lines);
    follow_ringing(std::max(std::sqrt(stop.tangent(next) * inverse_inertia), damping * inverse_inertia),
                   inverse_inertia, square(closing), depth > 0 ? square(acceleration) : 0);
  }

  void limit_free_motion() const {
    const int count = data_.kind.resisted;
    limit_spring(joint_.stiffness, joint_.damping, count);
    if (data_.grip > 0 && may_stick())
      (void)add({data_.grip, state_.grip_damping}, 0, count, first_lines(count));
    const std::array<StopPose, 2> stops = stop_poses(data_, pose_);
    for (std::size_t i = 0; i < stops.size(); ++i) {
      if (stops[i].depth > -infinity) limit_stop(stops[i], state_.closing[i], i == 0);
    }
    if (data_.motor) limit_spring(data_.motor->stiffness, data_.motor->damping, 1);
    if (motor_action(data_, state_) == MotorAction::limited)
      limiter_.need(2 * limiter_.mechanism.catch_up_rate);
  }

  const StepLimiter& limiter_;
  const Tolerances& tolerances_;
  const Joint& joint_;
  const JointData& data_;
  JointState& state_;
  const JointPose& pose_;
  double ahead_;
  Vec6 changes_;  ///< The coordinates' accelerations over the last step.
};

}  // namespace

void limit_joint(const StepLimiter& limiter, Index index, const JointPose& pose) {
  if (!limiter.state.joints[index].broken) JointStepLimit(limiter, index, pose).scan();
}

}  // namespace jounce::detail
