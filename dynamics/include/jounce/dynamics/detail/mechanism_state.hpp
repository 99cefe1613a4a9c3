// What changes about joints, springs and belts in a run.
#pragma once

#include <vector>

#include "jounce/dynamics/detail/force_element.hpp"
#include "jounce/dynamics/detail/mechanism_model.hpp"

namespace jounce::detail {

/// A limit or a cone, as it suits the joint's present pose. joint_stops.cpp explains it.
struct Stop {
  HardeningSpring spring;
  // The reaction per unit of the stop's force, in the joint's frame.
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
  double inertia = 1;             ///< The effective inertia of the two bodies alone against the stop.
  std::array<double, 2> sides{};  ///< Each body's inverse effective mass against it, as in JointSide.
};

struct JointState {
  /// The first body's end and frame, shifted so that the springs bear the load at time 0.
  Vec3 arm = Vec3::Zero();
  Quat frame = Quat::Identity();
  Vec3 first_gap = Vec3::Zero();  ///< The gap that this shift gives.
  Vec3 first_tilt = Vec3::Zero();

  Stop limit = {};
  Stop cone = {};

  double position = 0;                   ///< With whole turns counted.
  double gripped = 0;                    ///< The position that friction holds on to,
  Quat gripped_turn = Quat::Identity();  ///< and a ball's attitude.
  bool broken = false;
  double broken_gap = 0;  ///< Its gap plus tilt times span, when it broke.

  // At the last step, to see how they change.
  Vec3 gap_rate = Vec3::Zero();
  Vec3 spin = Vec3::Zero();
  double breaking_share = 0;
};

/// A belt's history, and its tensions.
struct BeltState {
  std::array<double, most_belt_points> rest_lengths{};  ///< Of each span.
  std::array<double, most_belt_points> tensions{};      ///< Of each span's spring; negative while slack.
  std::array<std::int8_t, most_belt_points>
      slipping{};  ///< Into each span (1), or out of it (-1), at its start.
  double payout = 0;
  double stroke = 0;  ///< The part of its pull that the pretensioner has had time for.
};

/// What the joints, springs and belts on a body add to its highest frequency.
struct ElementBound {
  double squared = 0;   ///< Of the frequency.
  double held = 0;      ///< The rate of the dampers that go with a stiff spring,
  double damped = 0;    ///< and of the others.
  double followed = 0;  ///< The square of the rate that the step must follow closely.
  double strongest = 0;
  Index culprit = 0;
  bool is_jointed = false;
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
  std::vector<BeltState> belts;
  std::vector<double> line_speeds;   ///< Of each spring, then each belt, at the last step.
  std::vector<std::uint8_t> parted;  ///< For each pair that may part: whether its bodies touch by now.
  std::vector<ElementBound> bounds;  ///< For each body.

  StoredEnergy energy;
  double driven_push = 0;     ///< The most that a driven body accelerates within the lookahead.
  double line_push = 0;       ///< The most that a spring or a belt accelerates a body.
  double step_rate = 0;       ///< One over the longest step that they allow.
  ElementPeak quickest;       ///< For stability [1/s].
  ElementPeak fastest_swing;  ///< The frequency of a spring or a belt that swings.

  // So far.
  ElementPeak gap_share;
  ElementPeak tilt;
  ElementPeak overshoot;  ///< Of a limit: in radians, or as a share of a slider's span.
  ElementPeak coarsest;   ///< `fastest_swing` times a stated step.
};

}  // namespace jounce::detail
