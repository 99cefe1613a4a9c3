// Chooses what the scenario leaves open about the joints' springs: the bushings' dampers, the stops, and the
// anchors of friction. No shape bears on any of it.
#include <fmt/format.h>

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "jounce/dynamics/detail/mechanism_step_limit.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

/// Twice the damping ratio of a body's quickest mode on its bushings. More would shorten the step.
constexpr double bushing_damping = 0.7;
// Shares of the rest overlap, in radians or of the joint's span.
constexpr double stop_reach = 0.4;
constexpr double grip_turn = 0.25;
constexpr double grip_travel = 0.05;
/// How far a brake winds up under its greatest load, in radians or of the span.
constexpr double brake_give = 0.03;
/// Radians of an automatic spring's ringing in a stated step.
constexpr double stated_step_phase = 0.5;
constexpr double quickest_catch_up = 500;  ///< [1/s]

class SpringChooser {
 public:
  explicit SpringChooser(ModelData& model)
      : model_(model), mechanism_(model.mechanism), step_(fixed_step(model.scenario.integrator)) {
    mechanism_.catch_up_rate = std::min(quickest_catch_up, 0.5 / step_);
    start_ = settled_start(mechanism_, model.start).state;
    model_.choices.joint_step = 1 / model.scenario.output.rate;
  }

  void choose() {
    damp_bushings(&JointData::gap, [](const JointKind& kind) { return std::pair(kind.free, kind.gaps); });
    damp_bushings(&JointData::tilt,
                  [](const JointKind& kind) { return std::pair(kind.free + kind.gaps, kind.tilts); });

    for (Index i = 0; i < mechanism_.joints.size(); ++i) {
      if (mechanism_.joints[i].is_resisted) choose_for_free_motion(i, start_.joints[i].inverse_inertia);
    }
    const double steps = model_.scenario.duration / *model_.choices.joint_step;
    if (steps < tedious_steps || model_.scenario.integrator.dt || quickest_ == no_index) return;
    model_.warnings.push_back(
        fmt::format("{} is so stiff for the inertia of its bodies that the step is about {:.1g} s: {:.1g} "
                    "steps in all. Give "
                    "them more, or soften it. A joint with no 'holding' is rigid, and needs no short step.",
                    element_name(model_, quickest_), *model_.choices.joint_step, steps));
  }

 private:
  void foresee(double step, Index joint) {
    if (step < *model_.choices.joint_step)
      std::tie(model_.choices.joint_step, quickest_) = std::pair(step, joint);
  }

  /// `range(kind)` gives the first of the spring's coordinates, and their count.
  template <class Range>
  void damp_bushings(HardeningSpring JointData::* spring, const Range& range) {
    std::vector<double> rates2(model_.body_count());
    for (const JointData& joint : mechanism_.joints) {
      if ((joint.*spring).stiffness == 0) continue;
      JointPose pose;
      pose.locate(joint, joint.start, model_.start.data());
      const auto [first, count] = range(joint.kind);
      for (std::size_t side = 0; side < 2; ++side) {
        const Index body = joint.ends[side].body;
        if (!mechanism_.is_free(body)) continue;
        const Mat6 inverse_mass = felt_inverse_mass(mechanism_, start_, model_.start.data(), body);
        const Mat3 inverse = inverse_inertia_of(pose.wrenches[side], first, count, inverse_mass);
        // Rigid joints may leave it nothing to move.
        const Mat3 least = 1e-9 * inverse_inertia_of(pose.wrenches[side], first, count,
                                                     inverse_mass_matrix({model_.start.data(), body},
                                                                         model_.inverse_inertias[body]));
        rates2[body] += (mechanism_.is_free(joint.ends[1 - side].body) ? 2 : 1) * (joint.*spring).stiffness *
                        Eigen::SelfAdjointEigenSolver<Mat3>()
                            .computeDirect(inverse + least, Eigen::EigenvaluesOnly)
                            .eigenvalues()[2];
      }
    }
    for (Index i = 0; i < mechanism_.joints.size(); ++i) {
      HardeningSpring& own = mechanism_.joints[i].*spring;
      if (own.stiffness == 0) continue;
      double rate2 = 0;
      for (const Attachment& end : mechanism_.joints[i].ends)
        rate2 = std::max(rate2, mechanism_.is_free(end.body) ? rates2[end.body] : 0);

      own.damping = bushing_damping * own.stiffness / std::sqrt(rate2);
      foresee(model_.tolerances.stability_phase / std::sqrt(rate2), i);
    }
  }

  void choose_for_free_motion(Index index, const Mat3& inverse_inertia) {
    const Joint& joint = model_.scenario.joints[index];
    JointData& data = mechanism_.joints[index];
    const Tolerances& tolerances = model_.tolerances;
    const auto [slowest, inverse] = inverse_inertia_range(data, inverse_inertia);
    const double most_for_step = square(stated_step_phase / step_) / inverse;
    // A bushing is as stiff at its stops and in its friction as it is across them.
    const bool is_length = data.kind.is_length(0);
    const std::optional<double> held = is_length ? joint.holding.stiffness : joint.holding.angular_stiffness;
    const std::optional<double> knee = is_length ? joint.holding.knee : joint.holding.angular_knee;
    if (joint.brake) {
      const double most =
          joint.friction + std::ranges::max(joint.brake->rows(), {}, &ScalarTable::Row::value).value;
      data.grip = held.value_or(std::min(most / (brake_give * data.scale(0)), most_for_step));
    } else if (joint.friction > 0)
      data.grip = held.value_or(std::min(
          joint.friction / (tolerances.rest_overlap * (is_length ? grip_travel * data.span : grip_turn)),
          most_for_step));
    const double stiffness = joint.stiffness + (data.motor ? data.motor->stiffness : 0);
    foresee(tolerances.lone_impact_phase / std::sqrt(stiffness * inverse), index);
    foresee(tolerances.stability_phase / std::sqrt(data.grip * inverse), index);
    if (!data.has_limits() && !data.has_cone()) return;

    Stop& stop = data.stop;
    stop.hysteresis =
        hysteresis_for(std::max(joint.restitution.value_or(default_restitution), least_restitution));
    stop.is_automatic = !joint.limit_stiffness && !held;
    if (!stop.is_automatic) {
      stop.spring = {joint.limit_stiffness.value_or(held.value_or(0)),
                     joint.limit_stiffness ? 0 : 1 / square(knee.value_or(infinity))};
    } else if (step_ > 0) {
      stop.spring.stiffness = most_for_step / std::max(1.0, stop.hysteresis / 2);
    } else {
      // Its bodies' weight on Earth presses it by about one reach.
      stop.reach = stop_reach * tolerances.rest_overlap * data.scale(0);

      stop.spring.stiffness = 9.81 / (is_length ? 1 : data.span) / slowest / stop.reach;
    }
  }

  ModelData& model_;
  Mechanism& mechanism_;
  double step_;  ///< 0 unless it is stated.
  MechanismState start_;
  Index quickest_ = no_index;
};

}  // namespace

void choose_joint_springs(ModelData& model) {
  if (!model.mechanism.joints.empty()) SpringChooser(model).choose();
}

}  // namespace jounce::detail
