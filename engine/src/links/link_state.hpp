// What changes about the joints, springs and belts in a run, and their stages of a step.
#pragma once

#include <string>
#include <vector>

#include "link_table.hpp"

namespace jounce::detail {

struct StateData;
struct Workspace;

/// A limit or a cone, as it suits the joint's present pose. stops.cpp explains it.
struct Stop {
  HardeningSpring spring;
  // The reaction to each unit of its push, in the joint's frame.
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
  double inertia = 1;             ///< Of the two bodies alone against it.
  std::array<double, 2> sides{};  ///< How readily each gives way to it, as in JointSide.
};

struct JointState {
  /// The first body's end and frame, shifted so that the springs bear the load at time 0.
  Vec3 arm = Vec3::Zero();
  Quat frame = Quat::Identity();
  Vec3 first_gap = Vec3::Zero();  ///< That the shift gives.
  Vec3 first_tilt = Vec3::Zero();

  Stop limit = {};
  Stop cone = {};

  double position = 0;                   ///< With whole turns counted.
  double gripped = 0;                    ///< The position that friction holds on to,
  Quat gripped_turn = Quat::Identity();  ///< and a ball's attitude.
  bool broken = false;
  double broken_gap = 0;  ///< How far apart it had been drawn by then.

  // At the last step, to see how they change.
  Vec3 gap_rate = Vec3::Zero();
  Vec3 spin = Vec3::Zero();
  double breaking_share = 0;
};

/// What a joint does to its bodies at one stage.
struct JointEffect {
  Vec3 force;  ///< On the second.
  std::array<Vec3, 2> torques;
  double power;
};

/// Everything about a belt that its past decides, and its tensions.
struct BeltState {
  std::array<double, most_belt_points> rest_lengths{};  ///< Of each span.
  std::array<double, most_belt_points> tensions{};      ///< Of each span's spring; negative while slack.
  std::array<std::int8_t, most_belt_points>
      slipping{};  ///< Into each span (1), or out of it (-1), at its start.
  double payout = 0;
  double stroke = 0;  ///< The part of its pull that the pretensioner has had time for.
};

/// What the joints, springs and belts on a body add to its quickest motion.
struct ElementBound {
  double squared = 0;   ///< Of the frequency.
  double held = 0;      ///< The rate of the dampers that go with a stiff spring,
  double damped = 0;    ///< and of the others.
  double followed = 0;  ///< The square of the rate that the step must follow closely.
  double strongest = 0;
  Index culprit = 0;
  bool is_jointed = false;
};

/// A contact on a jointed body, from when it began to press.
struct JointedImpact {
  struct Stopping {
    double impulse = 0;
    double change = 0;
    double time = 0;
  };

  Index other = no_index;
  double start = 0;
  double speed = 0;  ///< The greatest,
  double depth = 0;  ///< and the same.
  double impulse = 0;
  double change = 0;       ///< Of speed, that the impulse would give the two bodies alone.
  Stopping stopping = {};  ///< Up to the greatest depth.
  bool has_turned = false;
};

struct HeavyImpact {
  double excess = 0;  ///< The mass behind it, over that which its damper was tuned for.
  double time = 0;
  Index body = 0;
  Index other = 0;
};

/// The greatest of something among the joints, springs and belts, which are numbered joints first, then
/// springs, then belts.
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
  std::vector<double> line_speeds;     ///< Of each spring, then each belt, at the last step.
  std::vector<std::uint8_t> parted;    ///< For each pair that may part: whether its bodies touch by now.
  std::vector<ElementBound> bounds;    ///< For each body.
  std::vector<JointedImpact> impacts;  ///< The same, if there are joints.

  double springs = 0;
  double anchors = 0;
  double driven_push = 0;  ///< The most that a driven body accelerates within the lookahead.
  double line_push = 0;    ///< The most that a spring or a belt accelerates a body.
  double step_rate = 0;    ///< One over the longest step that they allow.
  ElementPeak quickest;    ///< For stability [1/s].
  ElementPeak liveliest;   ///< The frequency of a spring or a belt that swings.

  // So far.
  ElementPeak gap_share;
  ElementPeak tilt;
  ElementPeak overshoot;  ///< Of a limit: in radians, or as a share of a slider's span.
  ElementPeak coarsest;   ///< `liveliest` times a stated step.
  HeavyImpact heaviest_impact;
};

// element_forces.cpp
void start_mechanism(StateData& state, Workspace& space);
/// Adds the joints, springs and belts' wrenches to those of the bodies. Returns the power that their dampers
/// and anchors take.
double apply_links(const StateData& state, Workspace& space, const double* x, double time);
/// Lets friction, guides, limiters and pretensioners advance to the settled state, and sums the energy.
void commit_links(StateData& state);
/// A joint's load over that at which it breaks.
double breaking_share(const StateData& state, Index index);
/// Returns whether any broke.
bool break_joints(StateData& state);

// preload.cpp: `state.rates` must be those of the bodies with their joints unloaded.
void preload_joints(StateData& state);

// drives.cpp
/// Puts each driven body exactly on its path.
void place_driven(StateData& state);
/// Once the lookahead is known.
void foresee_driven(StateData& state);
/// Writes the driven bodies' rates and clears their wrenches. Returns the power that they give.
double drive_bodies(const StateData& state, const double* x, double time, double* wrenches, double* rates);

// parting.cpp
/// Whether a joint holds the two, or they have overlapped ever since it broke.
bool is_kept_apart(const StateData& state, Index a, Index b);
/// Lets the bodies of broken joints touch once they are clear. Returns whether any pair is new.
bool let_parted_touch(StateData& state);

// element_limit.cpp: after the contacts' own bounds.
void limit_mechanism_step(StateData& state);

// impacts.cpp: once `bounds` says which bodies are still jointed.
void weigh_impacts(StateData& state);

// element_warnings.cpp
std::string element_name(const ModelData& model, Index element);
void add_mechanism_warnings(const StateData& state, std::vector<std::string>& warnings);

}  // namespace jounce::detail
