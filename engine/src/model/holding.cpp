// Picks the springs and dampers that hold each joint together. docs/joints.md gives the reasoning.
#include <fmt/format.h>

#include <Eigen/LU>
#include <algorithm>
#include <map>

#include "jounce/dynamics/detail/element_loads.hpp"
#include "jounce/engine/detail/fixed_step.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

/// The estimated load opens a joint by the rest overlap divided by this.
constexpr double holding_margin = 12;
/// A joint is this many times stiffer than its bodies' contacts, so that an impact moves them as one.
constexpr double over_contacts = 4;
/// Twice the damping ratio of a body's quickest mode on its joints. More would shorten the step.
constexpr double holding_damping = 0.7;
/// Radians of that mode in a stated step, with room left to harden.
constexpr double stated_step_phase = 1.2;
/// The most that a stop's damper, and friction's, may add to a body's rate, over its frequency on its joints.
constexpr double most_stop_rate = 4;
constexpr double most_grip_rate = 0.25;

bool is_movable(const ModelData& model, Index body) { return body != world_body && !model.is_fixed(body); }

/// The inertia of the joint's two bodies alone against each motion that it leaves free.
void measure_inertia(const ModelData& model, JointData& joint) {
  InverseMassMatrix inverse_effective_mass = InverseMassMatrix::Zero();
  for (std::size_t side = 0; side < 2; ++side) {
    const Attachment& end = joint.ends[side];
    if (is_movable(model, end.body))
      inverse_effective_mass += inverse_mass_matrix_at(model.inverse_inertias[end.body], end.arm,
                                                       joint.frames[side].toRotationMatrix());
  }
  // With the point pinned, by the Schur complement.
  const Mat3 coupling = inverse_effective_mass.topRightCorner<3, 3>();
  const Mat3 at_point = inverse_effective_mass.topLeftCorner<3, 3>();
  const Mat3 turning = inverse_effective_mass.bottomRightCorner<3, 3>();
  const Mat3 pinned = turning - coupling.transpose() * at_point.inverse() * coupling;
  const Mat3 sliding = at_point - coupling * turning.inverse() * coupling.transpose();
  joint.swing_inertia = 2 / (pinned(0, 0) + pinned(1, 1));
  joint.inertia = joint.type == JointType::ball
                      ? 1 / pinned(2, 2)
                      : (joint.type == JointType::slider ? sliding : pinned).inverse()(2, 2);
}

void measure_joint(const ModelData& model, JointData& joint) {
  const double coupling =
      is_movable(model, joint.ends[0].body) && is_movable(model, joint.ends[1].body) ? 2 : 1;
  joint.span = infinity;
  for (std::size_t side = 0; side < 2; ++side) {
    const Attachment& end = joint.ends[side];
    if (!is_movable(model, end.body)) continue;
    const InverseInertia& body = model.inverse_inertias[end.body];
    const Vec3 axis = joint.frames[side] * Vec3::UnitZ();
    double free = body.max_inverse_moment;
    if (joint.type == JointType::hinge) free = turning_about(body, axis);
    if (joint.type == JointType::slider) free = body.inverse_mass + turning_about(body, end.arm.cross(axis));
    const bool turns_freely = joint.type == JointType::hinge || joint.type == JointType::ball;
    const double turning =
        turns_freely ? max_inverse_mass_at(body, axis) - body.inverse_mass : body.max_inverse_moment;
    joint.sides[side] = {coupling * max_inverse_mass_at(body, end.arm), coupling * turning, coupling * free};
    // A small bob on a long arm need not be held to its own size.
    joint.span = std::min(joint.span, std::max(model.thickness(end.body), end.arm.norm() / 20));
  }
  measure_inertia(model, joint);
}

/// The stiffness of the stiffest contact that each body can make.
class ContactStiffnesses {
 public:
  explicit ContactStiffnesses(const ModelData& model) : model_(model), known_(model.body_count()) {
    for (std::size_t entry = 0; entry + 1 < model.first_copy.size(); ++entry) {
      // Copies are alike, but the nearest may be jointed to it.
      const Index end = std::min(model.first_copy[entry + 1], model.first_copy[entry] + 4);
      for (Index body = model.first_copy[entry]; body < end; ++body)
        kinds_[{model.laws.kind_of(body), model.exclusions.class_of(body)}].push_back(body);
    }
  }

  double of(Index body) {
    if (!known_[body]) known_[body] = search(body);
    return *known_[body];
  }

 private:
  [[nodiscard]] double search(Index body) const {
    const auto of_law = [&](const ContactLaw& law) { return stiffness_felt(model_, law, body); };
    double ceiling = 0;
    for (const ContactLaw& law : model_.laws.laws) ceiling = std::max(ceiling, of_law(law));
    double most = 0;
    for (auto kind = kinds_.begin(); kind != kinds_.end() && most < ceiling; ++kind) {
      const std::vector<Index>& alike = kind->second;
      if (model_.exclusions.excludes(body, alike.front())) continue;
      const auto other =
          std::ranges::find_if(alike, [&](Index one) { return one != body && model_.can_touch(body, one); });
      if (other != alike.end())
        most = std::max(most, of_law(model_.laws.laws[model_.laws.between(body, *other)]));
    }
    return most;
  }

  const ModelData& model_;
  std::map<std::pair<Index, Index>, std::vector<Index>> kinds_;  ///< By their laws and their exclusions.
  std::vector<std::optional<double>> known_;
};

class HoldingChooser {
 public:
  explicit HoldingChooser(ModelData& model)
      : model_(model), joints_(model.mechanism.joints), stated_(joints_.size()), contacts_(model) {
    const std::vector<JointDemand> demands = joint_demands(model);
    for (std::size_t i = 0; i < joints_.size(); ++i) {
      stated_[i] = model.scenario.joints[i].holding;
      const bool slides = joints_[i].type == JointType::slider;
      joints_[i].has_automatic_stop = (joints_[i].has_limits() || joints_[i].has_cone()) &&
                                      !(slides ? stated_[i].stiffness : stated_[i].angular_stiffness);
      joints_[i].has_automatic_gap = !stated_[i].stiffness;
      measure_joint(model, joints_[i]);
      choose(joints_[i], demands[i], model.scenario.joints[i].holding);
    }
    add_up();
    if (fixed_step(model.scenario.integrator) > 0) soften(fixed_step(model.scenario.integrator));
    for (std::size_t i = 0; i < joints_.size(); ++i) damp(model.scenario.joints[i], joints_[i]);
    estimate_step();
  }

 private:
  /// A body's squared frequencies on its joints.
  struct Sums {
    double gap = 0;
    double tilt = 0;
    double free = 0;
    [[nodiscard]] double all() const { return gap + tilt + free; }
  };

  void choose(const JointData& joint, const JointDemand& demand, Holding& holding) {
    const Tolerances& tolerances = model_.tolerances;
    double stiffness = holding_margin * demand.force / (tolerances.rest_overlap * joint.span);
    double angular = holding_margin * demand.torque / tolerances.rest_overlap;
    for (const Attachment& end : joint.ends) {
      if (!is_movable(model_, end.body)) continue;
      const double contact = contacts_.of(end.body);
      const bool is_rigid = joint.type == JointType::weld || joint.type == JointType::slider;
      const double size = model_.collider(end.body).size / 2;
      stiffness = std::max(stiffness, over_contacts * contact);
      angular = std::max(angular,
                         contact * (is_rigid ? over_contacts * square(size + end.arm.norm()) : square(size)));
    }
    const double knee = tolerances.impact_overlap / 4;
    if (!holding.stiffness)
      holding = {stiffness, holding.angular_stiffness, holding.knee.value_or(knee * joint.span),
                 holding.angular_knee};
    if (holding.angular_stiffness) return;
    holding.angular_stiffness = angular;
    holding.angular_knee = holding.angular_knee.value_or(knee);
  }

  void add_up() {
    sums_.assign(model_.body_count(), {});
    for (std::size_t i = 0; i < joints_.size(); ++i) {
      const Joint& stated = model_.scenario.joints[i];
      const Holding& holding = stated.holding;
      JointData& joint = joints_[i];
      joint.gap = {*holding.stiffness, 1 / square(holding.knee.value_or(infinity))};
      const HardeningSpring angular{*holding.angular_stiffness,
                                    1 / square(holding.angular_knee.value_or(infinity))};
      if (joint.type != JointType::ball) joint.tilt = angular;
      joint.stop = joint.type == JointType::slider ? joint.gap : angular;
      joint.grip.stiffness = stated.friction > 0 ? joint.stop.stiffness : 0;
      const int free_springs = (joint.has_limits() ? 1 : 0) + (stated.friction > 0 ? 1 : 0);
      for (std::size_t side = 0; side < 2; ++side) {
        if (!is_movable(model_, joint.ends[side].body)) continue;
        Sums& sums = sums_[joint.ends[side].body];
        sums.gap += joint.gap.stiffness * joint.sides[side].at_point;
        sums.tilt += joint.tilt.stiffness * joint.sides[side].turning;
        sums.free += free_springs * joint.stop.stiffness * joint.sides[side].free;
        if (joint.has_cone()) sums.free += joint.stop.stiffness * joint.sides[side].turning;
      }
    }
  }

  /// The greater of something on the joint's two bodies.
  template <class Measure>
  [[nodiscard]] double most_of(const JointData& joint, const Measure& measure) const {
    double most = 0;
    for (const Attachment& end : joint.ends) {
      if (is_movable(model_, end.body)) most = std::max(most, std::invoke(measure, sums_[end.body]));
    }
    return most;
  }

  /// A stated step is never changed, so the automatic stiffnesses are lowered to suit it.
  void soften(double step) {
    double least = 1;
    std::size_t culprit = 0;
    for (std::size_t i = 0; i < joints_.size(); ++i) {
      const double factor = square(stated_step_phase / step) / most_of(joints_[i], &Sums::all);
      if (factor >= 1 || (stated_[i].stiffness && stated_[i].angular_stiffness)) continue;
      const auto scale = [&](std::optional<double>& value, const std::optional<double>& stated, double by) {
        if (value && !stated) *value *= by;
      };
      Holding& holding = model_.scenario.joints[i].holding;
      scale(holding.stiffness, stated_[i].stiffness, factor);
      scale(holding.angular_stiffness, stated_[i].angular_stiffness, factor);
      scale(holding.knee, stated_[i].knee, 1 / factor);
      scale(holding.angular_knee, stated_[i].angular_knee, 1 / factor);
      if (factor < least) std::tie(least, culprit) = std::pair(factor, i);
    }
    add_up();
    if (least * holding_margin >= 1) return;
    model_.warnings.push_back(fmt::format(
        "the step of {:g} s allows {} only {:.2g}% of the stiffness that it calls for, so it will open "
        "further. Use {:.2g} s or less, or \"auto\".",
        step, element_label("joint", model_.scenario.joints[culprit].name, culprit), 100 * least,
        0.95 * step * std::sqrt(least)));
  }

  void damp(const Joint& stated, JointData& joint) const {
    joint.gap.damping = holding_damping * joint.gap.stiffness / std::sqrt(most_of(joint, &Sums::gap));
    if (joint.tilt.stiffness > 0)
      joint.tilt.damping = holding_damping * joint.tilt.stiffness / std::sqrt(most_of(joint, &Sums::tilt));
    const double frequency = std::sqrt(most_of(joint, &Sums::all));
    const double per_rate = frequency / std::max(joint.sides[0].free, joint.sides[1].free);
    joint.stop_ratio =
        damping_ratio_for(std::max(stated.restitution.value_or(default_restitution), least_restitution), 1);
    joint.most_stop_rate = most_stop_rate * frequency;
    if (joint.type == JointType::slider)
      joint.per_travel2 = joint.gap.stiffness * joint.sides[0].turning / most_of(joint, &Sums::gap);
    const double gripped = joint.type == JointType::ball ? joint.swing_inertia : joint.inertia;
    joint.grip.damping = std::min(std::sqrt(joint.grip.stiffness * gripped), most_grip_rate * per_rate);
  }

  void estimate_step() {
    const Index body = *std::ranges::max_element(model_.mechanism.connected, {},
                                                 [&](Index one) { return sums_[one].all(); });
    const double step = model_.tolerances.stability_phase / std::sqrt(sums_[body].all());
    model_.choices.joint_step = step;
    const double steps = model_.scenario.duration / step;
    if (steps < tedious_steps || model_.scenario.integrator.dt) return;
    model_.warnings.push_back(fmt::format(
        "{} is so light for its joints that the step is about {:.1g} s: {:.1g} steps in all. Give it more "
        "mass or inertia, or them a lower stiffness in 'holding'.",
        in_quotes(model_.name(body)), step, steps));
  }

  ModelData& model_;
  std::vector<JointData>& joints_;
  std::vector<Holding> stated_;
  ContactStiffnesses contacts_;
  std::vector<Sums> sums_;
};

void warn_of_jolts(ModelData& model) {
  for (std::size_t i = 0; i < model.mechanism.joints.size(); ++i) {
    const JointData& joint = model.mechanism.joints[i];
    const JointPose pose(joint, {.arm = joint.ends[0].arm, .frame = joint.frames[0]}, model.start.data());
    double speed = 0;
    for (const AttachmentPose& end : {pose.a, pose.b})
      speed +=
          end.velocity.norm() + end.spin.norm() * (joint.span + (end.spin.isZero(0) ? 0 : end.arm.norm()));
    if (pose.gap_rate.norm() + joint.span * pose.tilt_rate.norm() <= 1e-3 * speed) continue;
    model.warnings.push_back(fmt::format(
        "the bodies of {} start with velocities that it does not allow ({:.3g} m/s and {:.3g} rad/s apart), "
        "so it will jolt them and take energy. Unless that is meant, make them agree at its point.",
        element_label("joint", model.scenario.joints[i].name, i), pose.gap_rate.norm(),
        pose.tilt_rate.norm()));
    return;
  }
}

}  // namespace

void choose_holding(ModelData& model) {
  if (model.mechanism.joints.empty()) return;
  const HoldingChooser chooser(model);
  warn_of_jolts(model);
}

}  // namespace jounce::detail
