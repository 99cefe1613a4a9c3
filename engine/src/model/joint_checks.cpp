// Checks that a joint's keys make sense for its type.
#include <fmt/format.h>

#include <cmath>

#include "element_checks.hpp"

namespace jounce::detail {
namespace {

/// A twist has no meaning once the axis has swung right round.
constexpr double widest_cone = 170 * pi / 180;

void require_number(const std::string& key, double value) { require_finite(key, Vec3::Constant(value)); }

std::string why_nothing_is_free(const Joint& joint) {
  return joint.type == JointType::weld
             ? "a weld leaves no motion free"
             : "a distance joint with no 'motor' and no 'limits' leaves no motion free";
}

void check_axes(const Joint& joint) {
  if (joint.axis) require_finite("axis", *joint.axis);
  const bool is_rod = joint.type == JointType::distance;
  const bool needs_axis =
      joint.cone || !(joint.type == JointType::ball || joint.type == JointType::weld || is_rod);
  if (joint.axis ? !(joint.axis->norm() > 1e-30) : needs_axis)
    throw InputError("axis", "this joint needs a direction. Write one such as [0, 1, 0].");
  if (joint.second_axis) {
    require_finite("second_axis", *joint.second_axis);
    const double cosine =
        joint.second_axis->normalized().dot(joint.axis.value_or(Vec3::UnitZ()).normalized());
    if (!(joint.second_axis->norm() > 1e-30 && std::abs(cosine) < 1e-3))
      throw InputError("second_axis", "it is not at a right angle to 'axis'. Write a direction that is.");
  } else if (joint.type == JointType::universal) {
    throw InputError("second_axis",
                     "a universal joint needs the axis of its pin in the second body too. Write a direction "
                     "at a right angle to 'axis'.");
  }
  refuse_key(!is_rod && joint.second_point, "second_point", "only a distance joint has one");
  if (joint.second_point) require_finite("second_point", *joint.second_point);
  if (is_rod && joint.second_point.value_or(joint.point) == joint.point)
    throw InputError(
        "second_point",
        "a distance joint needs its point on the second body too. Write one that is apart from 'point'.");
  refuse_key(joint.type != JointType::screw && joint.lead, "lead", "only a screw has one");
  if (joint.type == JointType::screw &&
      !(std::abs(joint.lead.value_or(0)) > 1e-30 && std::abs(*joint.lead) < 1e30))
    throw InputError(
        "lead",
        "a screw needs its travel in one turn. Write it in metres, and negative for a left-hand thread.");
}

void check_resistance(const Joint& joint) {
  const bool is_locked = kind_of(joint).free == 0;
  for (const auto& [key, value] :
       {std::pair("stiffness", joint.stiffness), std::pair("damping", joint.damping),
        std::pair("friction", joint.friction)}) {
    require_amount(key, value);
    refuse_key(is_locked && value > 0, key,
               why_nothing_is_free(joint) + "; its own springs are under 'holding'");
  }
  refuse_key(is_locked && joint.brake, "brake", why_nothing_is_free(joint));
  if (joint.brake) {
    for (const ScalarTable::Row& row : joint.brake->rows()) require_amount("brake", row.value);
  }
  require_amount("armature", joint.armature);
  refuse_key(joint.armature > 0 && (kind_of(joint).free != 1 || joint.break_force || joint.break_torque),
             "armature", "only a joint with one coordinate, which cannot break, has one");
  require_number("rest", joint.rest);
  refuse_key(is_locked && joint.rest != 0, "rest", why_nothing_is_free(joint));
  refuse_key(joint.type == JointType::ball && joint.rest != 0, "rest", "a ball rests as it is written");
}

void check_stops(const Joint& joint) {
  const bool is_ball = joint.type == JointType::ball;
  refuse_key(joint.type == JointType::weld && joint.limits, "limits", why_nothing_is_free(joint));
  refuse_key(!is_ball && joint.cone, "cone", "only a ball has one");
  for (const auto& [key, value] :
       {std::pair("restitution", joint.restitution), std::pair("limit_stiffness", joint.limit_stiffness)})
    refuse_key(value && !joint.limits && !joint.cone, key, "the joint has no limit to strike");
  require_amount("limit_stiffness", joint.limit_stiffness, false);
  if (joint.restitution && !(*joint.restitution >= 0 && *joint.restitution <= 1))
    throw InputError("restitution",
                     fmt::format("found {:g}. Write a number from 0 to 1.", *joint.restitution));
  if (joint.cone && !(*joint.cone > 0 && *joint.cone <= widest_cone * (1 + 1e-12))) {
    throw InputError("cone",
                     fmt::format("found {:g} rad. Write more than 0 and up to 170 degrees, in radians or as "
                                 "'cone_degrees'.",
                                 *joint.cone));
  }
  if (!joint.limits) return;
  const auto [least, most] = *joint.limits;
  if (!(least >= -1e30 && most <= 1e30 && least < most))
    throw InputError(
        "limits",
        fmt::format("found [{:g}, {:g}]. Write the least position, and then a greater one.", least, most));
  if (is_ball && !joint.cone)
    throw InputError("limits",
                     "a twist is defined only while the axis cannot swing right round. Add a 'cone'.");
}

void check_start(const Joint& joint) {
  const auto free = static_cast<std::size_t>(kind_of(joint).free);
  for (const auto& [key, values] : {std::pair("start.position", &joint.start.position),
                                    std::pair("start.velocity", &joint.start.velocity)}) {
    refuse_key(free == 0 && !values->empty(), key, why_nothing_is_free(joint));
    if (values->size() > free)
      throw InputError(key, fmt::format("found {} numbers. A {} has {} to state.", values->size(),
                                        kind_of(joint).name, free));
    for (const double value : *values) require_number(key, value);
  }
}

void check_motor(const Motor& motor) {
  if ((motor.position ? 1 : 0) + (motor.velocity ? 1 : 0) + (motor.effort ? 1 : 0) > 1)
    throw InputError(
        "give only one of 'position', 'velocity' and 'effort'. To limit the effort, give 'max_effort'.");
  for (const auto& [key, table] :
       {std::pair("position", &motor.position), std::pair("velocity", &motor.velocity),
        std::pair("effort", &motor.effort)}) {
    if (!*table) continue;
    for (const ScalarTable::Row& row : (*table)->rows()) require_number(key, row.value);
  }
  require_amount("max_effort", motor.max_effort, false);
  require_amount("stiffness", motor.stiffness);
  require_amount("damping", motor.damping);
}

}  // namespace

void check_joint(const Joint& joint) {
  require_finite("point", joint.point);
  check_resistance(joint);
  check_stops(joint);
  check_axes(joint);
  check_start(joint);
  refuse_key(joint.motor && joint.type == JointType::weld, "motor", why_nothing_is_free(joint));
  refuse_key(joint.motor && joint.type == JointType::ball, "motor",
             "a ball has no one axis to drive, but three hinges in a row have");
  if (joint.motor) within("motor", [&] { check_motor(*joint.motor); });
  require_amount("break_force", joint.break_force, false);
  require_amount("break_torque", joint.break_torque, false);
  within("holding", [&] {
    require_amount("stiffness", joint.holding.stiffness, false);
    require_amount("angular_stiffness", joint.holding.angular_stiffness, false);
    require_amount("knee", joint.holding.knee, false);
    require_amount("angular_knee", joint.holding.angular_knee, false);
  });
}

}  // namespace jounce::detail
