// What can be read from a simulation. Vectors are in world axes, and all is in SI units.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "jounce/engine/model.hpp"

namespace jounce {

struct BodyState {
  Vec3 position = Vec3::Zero();  ///< Of the body's frame.
  Quat orientation = Quat::Identity();
  Vec3 velocity = Vec3::Zero();  ///< Of the centre of mass.
  Vec3 angular_velocity = Vec3::Zero();
};

/// A joint's coordinates are lengths or angles, as docs/reference/joints.md lists them. Those that it lacks
/// read 0.
struct JointReading {
  double position = 0;  ///< Of its first coordinate, with whole turns counted.
  double velocity = 0;
  std::array<double, 2> other_positions{};
  std::array<double, 2> other_velocities{};
  double effort = 0;  ///< What its motor gives.
  /// All that the first body does to the second through it, with the torque about its point on the second.
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
  double dissipated = 0;  ///< By its damping, friction, stops and breaking, so far.
  double work = 0;        ///< Of its motor, so far.
};

struct AirbagReading {
  double pressure = 0;  ///< Over the atmosphere's.
  double volume = 0;    ///< Of its gas.
};

/// The dent that stays in one side of a body. Places are in the body's own frame.
struct DentedSide {
  static constexpr std::size_t stations = 31;

  int axis = 0;  ///< The side faces along x, y or z,
  int sign = 1;  ///< this way.
  /// From where to where it runs: along y on a side that faces x, and otherwise along x.
  std::array<double, 2> along{};
  std::array<double, 2> across{};         ///< The same along the third axis.
  std::array<double, stations> depths{};  ///< The deepest at even stations along it, the ends included.
};

struct Damage {
  BodyId body;
  double plastic_work = 0;  ///< The body's own share of Energy::plastic.
  double mass = 0;          ///< With all that is jointed to it.
  std::vector<DentedSide> sides = {};
};

/// Each term is computed on its own, none as the remainder.
struct Energy {
  double kinetic = 0;
  double potential = 0;   ///< Of gravity, from the world's origin.
  double elastic = 0;     ///< In contacts, joints, springs and belts.
  double dissipated = 0;  ///< By dampers and slip, so far.
  double work = 0;        ///< Of applied forces, motors, driven bodies, conveyors and pretensioners, so far.
  double plastic = 0;     ///< The part of `dissipated` that went into dents.

  /// Constant, up to numerical error.
  [[nodiscard]] double total() const { return kinetic + potential + elastic + dissipated - work; }
};

/// All that `a` does to `b`, where `a` is the earlier of the two in the scenario.
struct PairForce {
  BodyId a;
  BodyId b;
  Vec3 force = Vec3::Zero();
  Vec3 point = Vec3::Zero();   ///< The centre of pressure.
  Vec3 torque = Vec3::Zero();  ///< About that point.
};

/// One contact point of two bodies that overlap, with the forces on `b`.
struct ContactSample {
  BodyId a;
  BodyId b;
  Vec3 position = Vec3::Zero();  ///< Midway between the surfaces.
  Vec3 normal = Vec3::Zero();    ///< From `a` to `b`.
  double depth = 0;
  double normal_force = 0;
  Vec3 friction_force = Vec3::Zero();
  bool slipping = false;
};

struct ContactForces {
  std::vector<Vec3> on_body;     ///< The sum on each body, fixed ones too.
  std::vector<PairForce> pairs;  ///< In order of `a`, then `b`.
  std::vector<ContactSample> samples;
};

/// The greatest value of something so far, and where it was met.
struct Peak {
  double value = 0;
  double time = 0;
  BodyId a;
  BodyId b;
};

struct JointBreak {
  std::size_t joint = 0;  ///< Its place in the scenario's list.
  double time = 0;
};

/// Kept at every step, so nothing between frames is missed.
struct Summary {
  std::uint64_t steps = 0;
  double shortest_step = 0;
  double longest_step = 0;
  Peak deepest_overlap;        ///< [m]
  Peak deepest_overlap_share;  ///< As a share of the thinner body.
  Peak peak_force;             ///< The normal force of one pair [N].
  Peak stiffening;  ///< The factor by which a contact was stiffened for a coming impact; 0 if none was.
  /// The greatest drift of Energy::total(), as a fraction of the most energy that has been in play.
  double ledger_error = 0;
  std::vector<JointBreak> breaks = {};  ///< In order of time.
};

}  // namespace jounce
