// What ties bodies together or drives them. The fields are the keys of docs/reference/joints.md, in SI units.
// Points and axes are in world coordinates, on the bodies as written, and "world" is a body that never moves.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jounce/core/curve.hpp"
#include "jounce/dynamics/time_table.hpp"

namespace jounce {

enum class JointType : std::uint8_t {
  ball,
  hinge,
  slider,
  weld,
  screw,
  universal,
  cylindrical,
  planar,
  distance
};

/// Springs that hold a joint together, as a bushing does. Where no stiffness is given, the joint is rigid.
struct Holding {
  std::optional<double> stiffness = {};          ///< [N/m]
  std::optional<double> angular_stiffness = {};  ///< [N m/rad]
  /// The gap at which the spring has hardened to twice its linear force [m]. Without one it is linear.
  std::optional<double> knee = {};
  std::optional<double> angular_knee = {};  ///< [rad]
};

enum class MotorMode : std::uint8_t { effort, velocity, position };

/// Drives a joint's first coordinate by one of three tables. With none it is off, until
/// Simulation::set_motor(). An effort is a force or a torque, as suits the coordinate.
struct Motor {
  std::optional<ScalarTable> position = {};
  std::optional<ScalarTable> velocity = {};
  std::optional<ScalarTable> effort = {};
  std::optional<double> max_effort = {};
  // A servo's gains, on the errors in position and in velocity. Without them the motor follows exactly.
  double stiffness = 0;
  double damping = 0;
};

/// A joint's coordinates at time 0, in order. Those that are left out follow from the bodies as written.
struct JointStart {
  std::vector<double> position = {};
  std::vector<double> velocity = {};
};

/// Makes a hinge's first body, a cylinder about its axis, touch as a tyre that turns with the second body.
struct Tyre {
  double cornering_stiffness = 0;  ///< [N/rad]
  double slip_stiffness = 0;       ///< Along its way [N for a slip of 1].
  double lateral_grip = 1;         ///< The sideways axis of the friction ellipse, over the other.
  double rim_depth = 0;            ///< The overlap from which the rim bears too [m].
  double rim_stiffness = 0;
  /// Toward a body that covers it. Only what lies under the hub then touches it.
  std::optional<Vec3> covered = {};
};

/// Its coordinates, which docs/reference/joints.md lists for each type, are 0 for the bodies as written.
struct Joint {
  JointType type = JointType::ball;
  std::array<std::string, 2> bodies = {};
  Vec3 point = Vec3::Zero();
  std::optional<Vec3> axis = {};
  std::string name = {};

  // On its first coordinate: in N and m for a travel, and in N m and rad for an angle.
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

  std::optional<double> limit_stiffness = {};  ///< Of the limits and the cone.
  std::optional<Vec3> second_axis = {};        ///< Across `axis`.
  std::optional<Vec3> second_point = {};       ///< Of a distance joint, on the second body.
  std::optional<double> lead = {};             ///< A screw's travel in one turn [m].
  JointStart start = {};
  std::optional<Motor> motor = {};
  std::optional<ScalarTable> brake = {};  ///< Adds to `friction`.
  std::optional<Tyre> tyre = {};
  double armature = 0;  ///< An inertia on its position alone, as a geared motor has [kg m^2 or kg].
};

/// Keeps the second joint's position at `ratio` times the first's, as gears or a rack do.
struct Coupling {
  std::array<std::string, 2> joints = {};
  double ratio = 1;
  std::string name = {};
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
  /// Bodies or groups that it goes round, and slides on. Its points on them only say which way round.
  std::vector<std::string> wraps = {};
  double wrap_friction = 0.3;
};

/// A volume of gas. When full it is an ellipsoid that reaches from `point` along `direction`.
struct Airbag {
  std::string body = {};  ///< That carries it.
  Vec3 point = Vec3::Zero();
  Vec3 direction = Vec3::UnitX();
  double depth = 0;
  double diameter = 0;
  ScalarTable inflator = {};  ///< The flow of gas [kg/s], from the time of firing.
  double time = 0;            ///< Of firing.
  double temperature = 600;   ///< Of the inflator's gas [K].
  double vent = 0;            ///< Its area times its coefficient of discharge [m^2].
  std::string name = {};
};

/// Drives a body along tables in world axes, whatever pushes it.
struct Motion {
  // At most one of these, for its centre of mass.
  std::optional<TimeTable> acceleration = {};
  std::optional<TimeTable> velocity = {};

  std::optional<TimeTable> angular_velocity = {};
};

}  // namespace jounce
