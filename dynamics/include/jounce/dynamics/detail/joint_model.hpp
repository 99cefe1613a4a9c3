// A joint, with its names resolved and its springs chosen.
//
// Six coordinates give the pose of a joint's second body relative to its first. The joint leaves the first
// few free, and keeps the others at zero.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string_view>

#include "jounce/dynamics/detail/attachment.hpp"
#include "jounce/dynamics/detail/path.hpp"
#include "jounce/dynamics/mechanism.hpp"

namespace jounce::detail {

/// A set of coordinates, with bit i for coordinate i.
using Coordinates = std::uint8_t;

constexpr Coordinates coordinate_range(int first, int end) {
  return static_cast<Coordinates>((1 << end) - (1 << first));
}
constexpr bool contains(Coordinates set, int coordinate) { return (set >> coordinate & 1) != 0; }
inline constexpr Coordinates first_coordinate = 1;

/// After the free coordinates come the gaps, which are lengths, and then the tilts, which are angles.
struct JointKind {
  std::string_view name;
  int free;
  int gaps;
  int tilts;
  Coordinates free_lengths;  ///< The other free coordinates are angles.
  int resisted;              ///< How many coordinates its spring, damper and friction act on.

  [[nodiscard]] constexpr Coordinates gap_set() const { return coordinate_range(free, free + gaps); }
  [[nodiscard]] constexpr Coordinates tilt_set() const {
    return coordinate_range(free + gaps, free + gaps + tilts);
  }
  [[nodiscard]] constexpr bool is_length(int coordinate) const {
    return contains(free_lengths | gap_set(), coordinate);
  }
};

/// In the order of JointType.
inline constexpr std::array<JointKind, 9> joint_kinds{{
    {"ball", 3, 3, 0, 0b000, 3},
    {"hinge", 1, 3, 2, 0b000, 1},
    {"slider", 1, 2, 3, 0b001, 1},
    {"weld", 0, 3, 3, 0b000, 0},
    {"screw", 1, 3, 2, 0b000, 1},
    {"universal", 2, 3, 1, 0b000, 2},
    {"cylindrical", 2, 2, 2, 0b010, 1},
    {"planar", 3, 1, 2, 0b011, 2},
    {"distance", 0, 1, 0, 0b000, 0},
}};

/// A distance joint whose length may change.
inline constexpr JointKind strut_kind{"distance", 1, 0, 0, 0b001, 1};

inline const JointKind& kind_of(const Joint& joint) {
  const bool is_strut = joint.type == JointType::distance && (joint.motor || joint.limits);
  return is_strut ? strut_kind : joint_kinds.at(static_cast<std::size_t>(joint.type));
}

/// The most that its friction and its brake give.
inline double friction_at(const Joint& joint, double time) {
  return joint.friction + (joint.brake ? joint.brake->at(time) : 0);
}

/// A spring whose force is k x (1 + x^2 / knee^2). Its functions take x^2.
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

/// What pushes back at a limit or a cone.
struct Stop {
  HardeningSpring spring;
  /// If not 0, the force at the depth d is k reach sinh(d / reach) instead. Its stiffness then suits any
  /// load, and a million times the load goes only 14 reaches deeper.
  double reach = 0;
  double hysteresis = 0;  ///< Hunt and Crossley's factor for its restitution.
  bool is_automatic = false;

  [[nodiscard]] double force(double depth) const {
    return reach > 0 ? spring.stiffness * reach * std::sinh(depth / reach)
                     : spring.secant(square(depth)) * depth;
  }
  [[nodiscard]] double tangent(double depth) const {
    return reach > 0 ? spring.stiffness * std::cosh(depth / reach) : spring.tangent(square(depth));
  }
  [[nodiscard]] double energy(double depth) const {
    return reach > 0 ? 2 * spring.stiffness * square(reach * std::sinh(depth / reach / 2))
                     : spring.energy(square(depth));
  }
};

struct MotorData {
  MotorMode mode = MotorMode::effort;
  Path path;          ///< Along x. For an effort, the table is the path's velocity.
  double offset = 0;  ///< Added to the path's shift, so that a table of velocity starts where the joint does.
  double max_effort = infinity;
  double stiffness = 0;
  double damping = 0;
  /// When its table first makes it jump in speed, and by how much.
  double jolt_time = infinity;
  double jolt = 0;

  [[nodiscard]] bool is_exact(MotorMode in) const {
    return in != MotorMode::effort && stiffness + damping == 0 && max_effort == infinity;
  }
};

struct JointData {
  JointType type = JointType::ball;
  JointKind kind;
  /// The springs of a slider on a bushing ride on the second end, and its travel lengthens their lever on the
  /// first. So the first is the body that is harder to turn; if that takes a swap, the axis is reversed too.
  std::array<Attachment, 2> ends;
  bool is_swapped = false;
  std::array<Quat, 2> frames;  ///< In each body's axes, with z along the joint's axis.
  double pitch = 0;            ///< A screw's travel in one radian.
  double length = 0;           ///< Of a distance joint, as written.
  Vec3 start = Vec3::Zero();   ///< The free coordinates at time 0.

  Coordinates rigid = 0;  ///< Those that constraints hold. A bushing holds the other gaps and tilts.
  HardeningSpring gap;
  HardeningSpring tilt;

  double least = -infinity;
  double most = infinity;
  double cone = infinity;
  Stop stop;
  double grip = 0;  ///< The stiffness of friction's anchor.
  std::optional<MotorData> motor;
  double armature = 0;

  /// Whether anything springy acts on its free coordinates, or a motor.
  bool is_resisted = false;
  Index assembly = no_index;  ///< None if it has no constraint.
  double span = 0;            ///< The size of its bodies, as their inertia shows it.

  [[nodiscard]] bool has_limits() const { return least != -infinity; }
  [[nodiscard]] bool has_cone() const { return cone != infinity; }
  /// The length that matches one radian, for one of its coordinates.
  [[nodiscard]] double scale(int coordinate) const { return kind.is_length(coordinate) ? span : 1; }
};

struct CouplingData {
  std::array<Index, 2> joints;
  double ratio;
};

}  // namespace jounce::detail
