// A model's joints, springs, belts and driven bodies, with names resolved and stiffnesses chosen.
#pragma once

#include <array>
#include <cmath>
#include <map>
#include <span>
#include <vector>

#include "jounce/dynamics/detail/path.hpp"
#include "jounce/dynamics/detail/rigid_state.hpp"
#include "jounce/dynamics/mechanism.hpp"

namespace jounce::detail {

/// Stands for "world" where a body's index is expected.
inline constexpr Index world_body = no_index;
inline constexpr std::size_t most_belt_points = 16;

/// A point of a body.
struct Attachment {
  Index body = world_body;
  Vec3 arm = Vec3::Zero();  ///< From the centre of mass, in the body's axes.
};

/// A spring whose force is k x (1 + x^2 / knee^2), so that an unexpected load opens it only a little. Its
/// functions take x^2.
struct HardeningSpring {
  double stiffness = 0;
  double per_knee2 = 0;
  double damping = 0;

  [[nodiscard]] double secant(double x2) const { return stiffness * (1 + x2 * per_knee2); }
  [[nodiscard]] double tangent(double x2) const { return stiffness * (1 + 3 * x2 * per_knee2); }
  [[nodiscard]] double energy(double x2) const { return stiffness * x2 / 2 * (1 + x2 * per_knee2 / 2); }
  /// The damping grows as the slope of sqrt(energy), which makes the restitution independent of speed.
  [[nodiscard]] double damper(double x2) const {
    return damping * (1 + x2 * per_knee2) / std::sqrt(1 + x2 * per_knee2 / 2);
  }
};

/// The inverse effective masses of one of a joint's bodies, doubled if the other body is free too.
struct JointSide {
  double at_point = 0;  ///< In the worst direction.
  double turning = 0;   ///< About the worst axis that the joint holds, or that a ball swings about.
  double free = 0;      ///< In the directions that the joint leaves free.
};

struct JointData {
  JointType type = JointType::ball;
  /// A slider's springs ride on the second end, and its travel lengthens their lever on the first. So the
  /// first is the body that is harder to turn; if that takes a swap, the axis is reversed too.
  std::array<Attachment, 2> ends;
  bool is_swapped = false;
  std::array<Quat, 2> frames;  ///< In each body's axes, with z along the joint's axis.
  std::array<JointSide, 2> sides;

  HardeningSpring gap;
  HardeningSpring tilt;
  HardeningSpring stop;             ///< At the limits and the cone. Its damper is in Stop.
  bool has_automatic_stop = false;  ///< It has a limit or a cone, whose stiffness the engine picked.
  bool has_automatic_gap = false;
  double stop_ratio = 0;
  double most_stop_rate = 0;  ///< The most that a stop's damper may add to a body's rate.
  double per_travel2 = 0;     ///< How the squared frequency of a slider's gap grows with its travel.
  HardeningSpring grip;       ///< Friction's anchor; linear.
  double least = -infinity;
  double most = infinity;
  double cone = infinity;

  double inertia = 0;        ///< Of the two bodies alone against the position, as placed.
  double swing_inertia = 0;  ///< The same against a ball's swing.
  double span = 0;           ///< The length against which its gap is judged.

  /// Whether it holds a component of the gap, or from 3 on of the tilt.
  [[nodiscard]] bool holds(int component) const {
    return !((type == JointType::slider && component == 2) || (type == JointType::hinge && component == 5) ||
             (type == JointType::ball && component >= 3));
  }
  /// The gap's damper eases as a slider's lever grows, which keeps its ratio.
  [[nodiscard]] double gap_easing(double position) const {
    return per_travel2 == 0 ? 1 : 1 / std::sqrt(1 + per_travel2 * position * position);
  }
  [[nodiscard]] bool has_limits() const { return least != -infinity; }
  [[nodiscard]] bool has_cone() const { return cone != infinity; }
};

struct SpringData {
  std::array<Attachment, 2> ends;
  double rest_length = 0;
  double steepest = 0;  ///< The greatest slope of its force against extension,
  double thickest = 0;  ///< and against speed.
};

/// A span is a stretch of one tension: each segment if the guides have friction, or else the whole belt.
struct BeltData {
  std::vector<Attachment> points;
  std::vector<double> stiffnesses;   ///< Of each span.
  std::vector<double> rest_lengths;  ///< Of each span, at time 0.

  [[nodiscard]] std::size_t span_of(std::size_t segment) const {
    return stiffnesses.size() > 1 ? segment : 0;
  }
};

struct Drive {
  Path path;
  Eigen::AlignedBox3d velocities;  ///< Bounds every velocity that it has in the run.
};

struct DrivenBody {
  Index body;
  Index drive;
};

/// What the joints, springs and belts bring to a body that moves, for the choice of stiffnesses.
struct LoadEstimate {
  double mass = 0;    ///< Of all that is jointed to it, itself included.
  double force = 0;   ///< Of springs and belts.
  double energy = 0;  ///< That they hold at the start, or get from a pretensioner.
};

struct Mechanism {
  // Views of the rest of the model.
  std::span<const Joint> described_joints;
  std::span<const Spring> described_springs;
  std::span<const Belt> described_belts;
  std::span<const InverseInertia> inverse_inertias;
  std::span<const double> thicknesses;

  std::vector<JointData> joints;
  std::vector<SpringData> springs;
  std::vector<BeltData> belts;
  std::vector<Drive> drives;
  std::vector<DrivenBody> driven;

  std::vector<Index> connected;  ///< The free bodies that a joint, a spring or a belt holds, in order.
  std::vector<LoadEstimate> load_estimates;  ///< For each body, if any is connected.
  std::vector<std::uint8_t> is_driven;       ///< For each body, if any is.
  /// The joints that keep two bodies, the lower index first, from touching; and the pairs that they may all
  /// let go.
  std::map<std::pair<Index, Index>, std::vector<Index>> passing;
  std::map<std::pair<Index, Index>, Index> parting;
  std::vector<Index> jointed;  ///< The bodies of those pairs, in order.
  double shake = 0;            ///< The acceleration that driven bodies may pass on.

  [[nodiscard]] bool empty() const { return connected.empty() && driven.empty(); }
  /// Whether forces move it.
  [[nodiscard]] bool is_free(Index body) const {
    return body != world_body && inverse_inertias[body].inverse_mass != 0;
  }
  [[nodiscard]] bool drives_body(Index body) const { return body < is_driven.size() && is_driven[body] != 0; }
  [[nodiscard]] bool are_jointed(Index a, Index b) const {
    return !passing.empty() && passing.contains(std::minmax(a, b));
  }
  [[nodiscard]] bool never_touch(Index a, Index b) const {
    return are_jointed(a, b) && !parting.contains(std::minmax(a, b));
  }
  /// Whether the body cannot share a collider with flush neighbours, since it moves or touches differently.
  [[nodiscard]] bool needs_own_collider(Index body) const;
};

}  // namespace jounce::detail
