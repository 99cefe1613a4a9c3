// Fixes the scenario's joints to their bodies, with their motors and couplings.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "element_checks.hpp"
#include "jounce/engine/detail/joint_types.hpp"

namespace jounce::detail {
namespace {

Quat placed_orientation(const ModelData& model, Index body) {
  return body == world_body ? Quat::Identity() : Quat(RigidState(model.start.data(), body).orientation());
}

/// Whether `one` is the harder to turn.
bool is_steadier(const ModelData& model, Index one, Index other) {
  const auto rank = [&](Index body) {
    return std::pair(body == world_body ? 0 : model.inverse_inertias[body].max_inverse_moment, body);
  };
  return rank(one) < rank(other);
}

/// Warns of a round number above a full turn, which is probably in degrees.
void warn_of_degrees(ModelData& model, const Joint& joint, const char* key, std::span<const double> angles) {
  const auto looks_like_degrees = [](double angle) {
    return std::abs(angle) >= 7 && std::abs(angle) <= 720 && std::abs(std::remainder(angle, 0.1)) < 1e-9;
  };
  const auto angle = std::ranges::find_if(angles, looks_like_degrees);
  if (travels(joint) || angle == angles.end()) return;
  model.warnings.push_back(fmt::format(
      "{} has {:g} in '{}', which is in radians: {:.3g} turns. If it is in degrees, write '{}_degrees'.",
      element_label("joint", joint.name, model.mechanism.joints.size()), *angle, key,
      std::abs(*angle) / (2 * pi), key));
}

TimeTable along_x(const ScalarTable& table) {
  std::vector<TimeTable::Row> rows;
  for (const auto& [time, value] : table.rows()) rows.push_back({time, value * Vec3::UnitX()});
  return TimeTable(std::move(rows));
}

/// An exact motor needs an impulse to turn a corner of its table.
void find_jolts(ModelData& model, const Joint& joint, MotorData& motor) {
  const std::vector<Path::Moment>& kinks = motor.path.kinks();
  for (std::size_t i = 1; i < kinks.size(); ++i) {
    const double before = motor.path.at(kinks[i].time, kinks[i - 1].time).velocity.x();
    const double jump = std::abs(kinks[i].velocity.x() - before);
    if (jump <= 1e-6 * (std::abs(before) + std::abs(kinks[i - 1].velocity.x()))) continue;
    model.mechanism.jolt_times.push_back(kinks[i].time);
    if (motor.jolt == 0 && motor.is_exact(motor.mode))
      std::tie(motor.jolt_time, motor.jolt) = std::pair(kinks[i].time, jump);
  }
  if (motor.jolt_time >= model.scenario.duration) return;
  model.warnings.push_back(fmt::format(
      "at {:.6g} s the motor of {} jumps in speed by {:.3g} {}/s. That takes an impulse, which the efforts "
      "and "
      "loads cannot show. Give it a 'max_effort', or round that corner of its table with more rows.",
      motor.jolt_time, element_label("joint", joint.name, model.mechanism.joints.size()), motor.jolt,
      travels(joint) ? "m" : "rad"));
}

MotorData make_motor(ModelData& model, const Joint& joint) {
  const Motor& stated = *joint.motor;
  const TimeTable table =
      along_x(stated.position.value_or(stated.velocity.value_or(stated.effort.value_or(ScalarTable()))));
  MotorData motor{.mode = stated.position ? MotorMode::position
                                          : (stated.velocity ? MotorMode::velocity : MotorMode::effort),
                  .path = stated.position ? Path::from_position(table) : Path::from_velocity(table),
                  .max_effort = stated.max_effort.value_or(infinity),
                  .stiffness = stated.stiffness,
                  .damping = stated.damping};
  if (stated.position) find_jolts(model, joint, motor);
  return motor;
}

void fix_frames(const ModelData& model, const Joint& joint, JointData& data) {
  data.ends = {fix_point(model, joint.bodies[0], 0, joint.point),
               fix_point(model, joint.bodies[1], 1, joint.second_point.value_or(joint.point))};
  Mat3 axes = joint_axes(joint);
  data.is_swapped = joint.type == JointType::slider &&
                    (joint.holding.stiffness || joint.holding.angular_stiffness) &&
                    is_steadier(model, data.ends[1].body, data.ends[0].body);
  if (data.is_swapped) {
    std::swap(data.ends[0], data.ends[1]);
    axes.rightCols<2>() *= -1;
  }
  for (std::size_t side = 0; side < 2; ++side) {
    const Attachment& end = data.ends[side];
    data.frames[side] = placed_orientation(model, end.body).conjugate() * Quat(axes);
    // A small bob on a long arm need not be held to its own size.
    if (model.mechanism.is_free(end.body))
      data.span = std::max({data.span, gyration_size(model.inverse_inertias[end.body]), end.arm.norm() / 20});
  }
}

HardeningSpring bushing(const std::optional<double>& stiffness, const std::optional<double>& knee,
                        int coordinates) {
  return {coordinates > 0 ? stiffness.value_or(0) : 0, 1 / square(knee.value_or(infinity))};
}

}  // namespace

Mat3 joint_axes(const Joint& joint) {
  const Vec3 z = joint.axis.value_or(Vec3::UnitZ()).normalized();
  const Vec3 across = joint.second_axis.value_or(std::abs(z.x()) < 0.9 ? Vec3::UnitX() : Vec3::UnitY());
  const Vec3 y = z.cross(across).normalized();
  return (Mat3() << y.cross(z), y, z).finished();
}

void add_joint(ModelData& model, const Joint& joint) {
  check_joint(joint);
  if (joint.limits) warn_of_degrees(model, joint, "limits", *joint.limits);
  warn_of_degrees(model, joint, "rest", {&joint.rest, 1});
  warn_of_degrees(model, joint, "start.position", joint.start.position);
  JointData data;
  data.type = joint.type;
  data.kind = kind_of(joint);
  fix_frames(model, joint, data);
  note_connected(model, data.ends, true);
  data.pitch = joint.lead.value_or(0) / (2 * pi);
  data.length = (joint.second_point.value_or(joint.point) - joint.point).norm();
  data.gap = bushing(joint.holding.stiffness, joint.holding.knee, data.kind.gaps);
  data.tilt = bushing(joint.holding.angular_stiffness, joint.holding.angular_knee, data.kind.tilts);
  data.rigid = (joint.holding.stiffness ? 0 : data.kind.gap_set()) |
               (joint.holding.angular_stiffness ? 0 : data.kind.tilt_set());
  if (joint.limits) std::tie(data.least, data.most) = std::pair((*joint.limits)[0], (*joint.limits)[1]);
  data.armature = joint.armature;
  data.cone = joint.cone.value_or(infinity);
  if (joint.motor) data.motor = make_motor(model, joint);
  data.is_resisted = joint.stiffness + joint.damping + joint.friction + joint.armature > 0 || joint.limits ||
                     joint.cone || joint.motor || joint.brake;

  if (joint.tyre) within("tyre", [&] { add_tyre(model, joint, data); });

  const Index index = count_of(model.mechanism.joints);
  const auto [a, b] = std::minmax(data.ends[0].body, data.ends[1].body);
  if (!joint.collide && b != world_body && model.has_shape(a) && model.has_shape(b))
    model.mechanism.passing[{a, b}].push_back(index);
  if (!joint.name.empty()) model.joints_by_name.emplace(joint.name, index);
  model.mechanism.joints.push_back(std::move(data));
}

void add_coupling(ModelData& model, const Coupling& coupling) {
  CouplingData data{{}, coupling.ratio};
  for (std::size_t i = 0; i < 2; ++i) {
    const std::string key = fmt::format("joints.{}", i);
    data.joints[i] = joint_named(model, coupling.joints[i], key);
    const JointData& joint = model.mechanism.joints[data.joints[i]];
    if (joint.kind.free == 0 || joint.type == JointType::ball)
      throw InputError(key,
                       fmt::format("a {} has no one position to couple. Name a hinge, a slider or a screw.",
                                   joint.kind.name));
  }
  if (data.joints[0] == data.joints[1])
    throw InputError("joints", "they are one joint. Name two different ones.");
  if (!(std::abs(coupling.ratio) > 1e-30 && std::abs(coupling.ratio) < 1e30))
    throw InputError(
        "ratio", fmt::format("found {:g}. Write the second joint's motion over the first's, which is not 0.",
                             coupling.ratio));
  model.mechanism.couplings.push_back(data);
}

Index joint_named(const ModelData& model, std::string_view name, const std::string& key) {
  if (const auto found = model.joints_by_name.find(name); found != model.joints_by_name.end())
    return found->second;
  std::vector<std::string_view> known;
  known.reserve(model.joints_by_name.size());
  for (const auto& [other, index] : model.joints_by_name) known.push_back(other);
  throw InputError(key, fmt::format("no joint is called {}. {}", in_quotes(name),
                                    known.empty() ? "Give it that 'name'." : suggestion(name, known)));
}

}  // namespace jounce::detail
