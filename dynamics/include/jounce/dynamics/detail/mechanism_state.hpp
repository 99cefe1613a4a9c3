// What changes about joints, springs and belts in a run.
#pragma once

#include <vector>

#include "jounce/dynamics/detail/force_element.hpp"
#include "jounce/dynamics/detail/mechanism_model.hpp"

namespace jounce::detail {

/// What Simulation::set_motor() asked for, in place of the motor's table.
struct MotorCommand {
  MotorMode mode = MotorMode::effort;
  double value = 0;
  double time = 0;
  double position = 0;  ///< Where a velocity starts from.
};

struct JointState {
  Vec3 position = Vec3::Zero();          ///< Its free coordinates, with whole turns counted.
  Vec3 gripped = Vec3::Zero();           ///< The position that friction holds on to,
  Quat gripped_turn = Quat::Identity();  ///< and a ball's attitude.
  std::array<double, 2> closing{};  ///< The fastest so far in this impact, on the limits and on the cone.
  std::optional<MotorCommand> command;
  bool broken = false;
  double broken_gap = 0;  ///< Its gap plus tilt times span, when it broke.

  // Constant through a step.
  /// Of the free coordinates, with all else in the assembly free to follow.
  Mat3 inverse_inertia = Mat3::Zero();
  double grip_damping = 0;
  double motor_compliance =
      0;  ///< A trace, which lets limited motors share a load or find that they cannot follow.
  double correction = 0;  ///< What a limited motor adds to its target's acceleration, to get back there.
  int saturation = 0;     ///< 1 or -1 while that motor gives all that it has.

  // At the last commit.
  Vec3 velocity = Vec3::Zero();
  Wrench wrench;  ///< On the second body, about its point, in world axes.
  double effort = 0;
  double anchor_energy = 0;

  // At the last step, to see how they change.
  Vec6 rates = Vec6::Zero();
  double breaking_share = 0;
};

struct ConstraintState {
  Coordinates redundant = 0;  ///< Rows that the others imply. They are left out through the next step.
  // Of its rows against the other joints', with no motor.
  double regularity = 1;  ///< The sine of the least angle between a row and the others; 0 if singular.
  int weakest_row = 0;
  bool is_nearly_singular = false;
  double driven_regularity = 1;  ///< The same with the motors.
};

struct AssemblyState {
  std::vector<ConstraintState> constraints;
  /// For each body, its acceleration under a unit wrench, with the rest of the assembly following.
  std::vector<Mat6> inverse_masses;
  std::vector<Vec6> accelerations;  ///< At the last step.
  double peak_energy = 0;           ///< Kinetic.
  double fastest_spin = 0;          ///< At the last step.
  double misfit = 0;                ///< How far its redundant joints have disagreed, as an angle.
  /// The greatest change in the last step of a regularity, as a share of itself.
  double change = 0;
  bool has_redundant_motor = false;
  bool has_conflict = false;
};

/// A belt's history, and its tensions.
struct BeltState {
  std::array<double, most_belt_nodes> rest_lengths{};  ///< Of each span.
  std::array<double, most_belt_nodes> tensions{};      ///< Of each span's spring; negative while slack.
  std::array<std::int8_t, most_belt_nodes>
      slipping{};  ///< Into each span (1), or out of it (-1), at its start.
  double payout = 0;
  double stroke = 0;  ///< The part of its pull that the pretensioner has had time for.
};

/// A maximum over the joints, springs and belts, which are numbered in that order.
struct ElementPeak {
  double value = 0;
  Index element = 0;
  double time = 0;

  void offer(double other, Index of_element, double at_time) {
    if (other > value) *this = {other, of_element, at_time};
  }
};

struct MechanismState {
  std::vector<JointState> joints;
  std::vector<AssemblyState> assemblies;
  std::vector<BeltState> belts;
  std::vector<BeltRoute> routes;     ///< Of each belt.
  std::vector<double> line_speeds;   ///< Of each spring, then each belt, at the last step.
  std::vector<std::uint8_t> parted;  ///< For each pair that may part: whether its bodies touch by now.
  bool has_new_command =
      false;  ///< A motor has been set since the last step, or its table jumps in speed here.

  StoredEnergy energy;
  double driven_push = 0;          ///< The most that a driven body accelerates within the lookahead.
  double line_push = 0;            ///< The most that a spring or a belt accelerates a body.
  std::vector<double> step_rates;  ///< What each element asks of `step_rate`.
  ElementPeak step_rate;           ///< One over the longest step that they allow.
  ElementPeak quickest;            ///< For stability [1/s].
  ElementPeak fastest_swing;       ///< The frequency of a spring or a belt that swings.

  // So far.
  ElementPeak gap_share;
  ElementPeak tilt;
  ElementPeak overshoot;  ///< Of a limit: in radians, or as a share of a slider's span.
  ElementPeak coarsest;   ///< `fastest_swing` times a stated step.
};

}  // namespace jounce::detail
