// What ties bodies together or drives them. The fields are the keys of docs/joints.md, in SI units. Points
// and axes are in world coordinates at time 0, and "world" is a body that never moves.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jounce/core/curve.hpp"
#include "jounce/dynamics/time_table.hpp"

namespace jounce {

enum class JointType : std::uint8_t { ball, hinge, slider, weld };

/// The stiff springs that hold a joint together. The engine picks a stiffness that is left out, and its knee.
struct Holding {
  std::optional<double> stiffness = {};          ///< [N/m]
  std::optional<double> angular_stiffness = {};  ///< [N m/rad]
  /// The gap at which the spring has hardened to twice its linear force [m]. Without one it is linear.
  std::optional<double> knee = {};
  std::optional<double> angular_knee = {};  ///< [rad]
};

/// Its position is the second body's angle about the axis, or for a slider its travel along it, and starts at
/// 0.
struct Joint {
  JointType type = JointType::ball;
  std::array<std::string, 2> bodies = {};
  Vec3 point = Vec3::Zero();
  std::optional<Vec3> axis = {};
  std::string name = {};

  // On the motion that the joint leaves free: in N and m for a slider, and otherwise in N m and rad.
  std::optional<std::array<double, 2>> limits = {};  ///< The least and the greatest position.
  std::optional<double> cone = {};                   ///< How far a ball's axis may swing.
  std::optional<double> restitution = {};            ///< At the limits and the cone.
  double stiffness = 0;
  double rest = 0;  ///< The position at which `stiffness` gives no force.
  double damping = 0;
  double friction = 0;

  std::optional<double> break_force = {};
  std::optional<double> break_torque = {};
  bool collide = false;  ///< Whether its two bodies touch each other while it holds.
  Holding holding = {};
};

/// A spring and a damper side by side, between a point on each of two bodies. Tension is positive.
struct Spring {
  std::array<std::string, 2> bodies = {};
  std::array<Vec3, 2> points{Vec3::Zero(), Vec3::Zero()};
  double stiffness = 0;
  double damping = 0;
  std::optional<double> rest_length = {};  ///< By default as placed.
  bool tension_only = false;
  std::optional<Curve> curve = {};          ///< Force against extension, in place of `stiffness`.
  std::optional<Curve> damping_curve = {};  ///< Force against its rate, in place of `damping`.
  std::string name = {};
};

/// Draws a belt in at its first point, at a steady rate.
struct Pretensioner {
  double time = 0;
  double duration = 0;
  double pull = 0;                   ///< [m]
  std::optional<double> force = {};  ///< The tension at which it stalls.
};

/// Pays a belt out at its first point, so that the tension there stays at `force`.
struct LoadLimiter {
  double force = 0;
  std::optional<double> max_payout = {};
};

/// It only pulls. It is fastened at its first and last points, and slips through those between.
struct Belt {
  std::vector<std::string> bodies = {};  ///< One for each point.
  std::vector<Vec3> points = {};
  double stiffness = 0;  ///< Of its whole length [N/m].
  double damping = 0;
  double slack = 0;
  double friction = 0;  ///< The capstan coefficient at each guide.
  std::optional<Pretensioner> pretensioner = {};
  std::optional<LoadLimiter> load_limiter = {};
  std::string name = {};
};

/// Drives a body's centre of mass along one of two tables, in world axes, whatever pushes it.
struct Motion {
  std::optional<TimeTable> acceleration = {};
  std::optional<TimeTable> velocity = {};
};

}  // namespace jounce
