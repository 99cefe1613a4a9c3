// The keys of joints, their motors and their couplings.
#include <fmt/format.h>

#include "../tables/table_file.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/engine/detail/joint_types.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

constexpr std::array<NumberKey<Holding>, 4> holding_numbers{{
    {"stiffness", &Holding::stiffness},
    {"angular_stiffness", &Holding::angular_stiffness},
    {"knee", &Holding::knee},
    {"angular_knee", &Holding::angular_knee},
}};

constexpr std::array<NumberKey<Joint>, 5> optional_joint_numbers{{
    {"restitution", &Joint::restitution},
    {"break_force", &Joint::break_force},
    {"break_torque", &Joint::break_torque},
    {"limit_stiffness", &Joint::limit_stiffness},
    {"lead", &Joint::lead},
}};

constexpr std::array<std::pair<const char*, double Tyre::*>, 5> tyre_numbers{{
    {"cornering_stiffness", &Tyre::cornering_stiffness},
    {"slip_stiffness", &Tyre::slip_stiffness},
    {"lateral_grip", &Tyre::lateral_grip},
    {"rim_depth", &Tyre::rim_depth},
    {"rim_stiffness", &Tyre::rim_stiffness},
}};

struct MotorTable {
  const char* name;
  std::optional<ScalarTable> Motor::* member;
  Dimension of_travel;
  Dimension of_turn;
};

constexpr std::array<MotorTable, 3> motor_tables{{
    {"position", &Motor::position, Dimension::length, Dimension::angle},
    {"velocity", &Motor::velocity, Dimension::velocity, Dimension::angular_velocity},
    {"effort", &Motor::effort, Dimension::force, Dimension::moment},
}};

/// Reads `key`, or `key_degrees`, by `read(node, radians in one of its units)`.
template <class Target, class Read>
void read_angle(const Node& node, const Joint& joint, const std::string& key, Target& target,
                const Read& read) {
  node.read(key, target, [&](const Node& value) { return read(value, 1); });
  node.read(key + "_degrees", target, [&](const Node& value) {
    if (node.find(key))
      throw InputError(value.key(), fmt::format("'{}' is given too. Remove one of them.", key));
    if (detail::travels(joint))
      throw InputError(value.key(),
                       fmt::format("this joint's position is a length. Write '{}' in metres.", key));
    return read(value, detail::pi / 180);
  });
}

Holding read_holding(const Node& node) {
  node.allow({"stiffness", "angular_stiffness", "knee", "angular_knee"});
  Holding holding;
  for (const auto& key : holding_numbers) node.read(key.name, holding.*key.member, number_or_auto);
  return holding;
}

Motor read_motor(const Node& node, const Joint& joint, const NamedFiles& files) {
  node.allow({"position", "velocity", "effort", "max_effort", "stiffness", "damping"});
  Motor motor;
  for (const MotorTable& key : motor_tables) {
    node.read(key.name, motor.*key.member, [&](const Node& table) {
      return read_scalar_table(table, files,
                               {key.name, detail::travels(joint) ? key.of_travel : key.of_turn});
    });
  }
  node.read("max_effort", motor.max_effort, &Node::number);
  node.read("stiffness", motor.stiffness, &Node::number);
  node.read("damping", motor.damping, &Node::number);
  return motor;
}

JointStart read_start(const Node& node, const Joint& joint) {
  node.allow({"position", "position_degrees", "velocity"});
  // One number, or one for each coordinate.
  const auto coordinates = [&](const Node& value, double unit) {
    std::vector<double> numbers;
    const auto add = [&](const Node& item) { numbers.push_back(item.number()); };
    value.json().is_array() ? value.for_each(add) : add(value);
    for (int i = 0; i < std::ssize(numbers) && i < 3; ++i)
      numbers[i] *= detail::kind_of(joint).is_length(i) ? 1 : unit;
    return numbers;
  };
  JointStart start;
  read_angle(node, joint, "position", start.position, coordinates);
  node.read("velocity", start.velocity, [&](const Node& value) { return coordinates(value, 1); });
  return start;
}

Joint read_joint(const Node& node, const NamedFiles& files) {
  node.allow({"name",        "type",           "bodies",       "point",        "axis",
              "limits",      "limits_degrees", "cone",         "cone_degrees", "restitution",
              "stiffness",   "rest",           "rest_degrees", "damping",      "friction",
              "break_force", "break_torque",   "collide",      "holding",      "limit_stiffness",
              "second_axis", "second_point",   "lead",         "start",        "motor",
              "brake",       "tyre",           "armature"});
  Joint joint{one_of<JointType>(detail::joint_type_names)(node.at("type", "\"hinge\"")),
              read_name_pair(node.at("bodies", R"(["world", "bar"])")),
              node.at("point", "[0, 0, 0]").vector()};
  node.read("name", joint.name, &Node::text);
  node.read("axis", joint.axis, &Node::vector);
  node.read("second_axis", joint.second_axis, &Node::vector);
  node.read("second_point", joint.second_point, &Node::vector);
  const auto number = [](const Node& value, double unit) { return unit * value.number(); };
  read_angle(node, joint, "limits", joint.limits, [&](const Node& value, double unit) {
    value.require_size(2, "two numbers, [least, greatest]");
    return std::array{number(value.item(0), unit), number(value.item(1), unit)};
  });
  read_angle(node, joint, "cone", joint.cone, number);
  read_angle(node, joint, "rest", joint.rest, number);
  node.read("stiffness", joint.stiffness, &Node::number);
  node.read("damping", joint.damping, &Node::number);
  node.read("armature", joint.armature, &Node::number);
  node.read("friction", joint.friction, &Node::number);
  for (const auto& key : optional_joint_numbers) node.read(key.name, joint.*key.member, &Node::number);
  node.read("collide", joint.collide, &Node::flag);
  node.read("holding", joint.holding, read_holding);
  node.read("start", joint.start, [&](const Node& start) { return read_start(start, joint); });
  node.read("motor", joint.motor, [&](const Node& motor) { return read_motor(motor, joint, files); });
  node.read("brake", joint.brake, [&](const Node& table) {
    return read_scalar_table(table, files,
                             {"brake", detail::travels(joint) ? Dimension::force : Dimension::moment});
  });
  node.read("tyre", joint.tyre, [](const Node& tyre) {
    const double cornering = tyre.at("cornering_stiffness", "7e4").number();
    Tyre keys = read_tyre(tyre, {cornering, cornering}, {"covered"});
    tyre.read("covered", keys.covered, &Node::vector);
    return keys;
  });
  return joint;
}

Coupling read_coupling(const Node& node) {
  node.allow({"name", "joints", "ratio"});
  Coupling coupling{read_name_pair(node.at("joints", R"(["pinion", "wheel"])")),
                    node.at("ratio", "-0.5").number()};
  node.read("name", coupling.name, &Node::text);
  return coupling;
}

Ordered write_motor(const Motor& motor) {
  Ordered out = Ordered::object();
  for (const MotorTable& key : motor_tables) {
    if (motor.*key.member) out[key.name] = write_scalar_table(*(motor.*key.member));
  }
  write_if_given(out, "max_effort", motor.max_effort);
  write_unless_zero(out, "stiffness", motor.stiffness);
  write_unless_zero(out, "damping", motor.damping);
  return out;
}

Ordered write_joint(const Joint& joint) {
  Ordered out = named_object(joint.name);
  out["type"] = name_of(joint.type, detail::joint_type_names);
  out["bodies"] = joint.bodies;
  out["point"] = list(joint.point);
  if (joint.axis) out["axis"] = list(*joint.axis);
  if (joint.second_axis) out["second_axis"] = list(*joint.second_axis);
  if (joint.second_point) out["second_point"] = list(*joint.second_point);
  if (!joint.start.position.empty()) out["start"]["position"] = joint.start.position;
  if (!joint.start.velocity.empty()) out["start"]["velocity"] = joint.start.velocity;
  if (joint.motor) out["motor"] = write_motor(*joint.motor);
  if (joint.brake) out["brake"] = write_scalar_table(*joint.brake);
  if (joint.tyre) {
    for (const auto& [name, member] : tyre_numbers) out["tyre"][name] = *joint.tyre.*member;
    if (joint.tyre->covered) out["tyre"]["covered"] = list(*joint.tyre->covered);
  }
  if (joint.limits) out["limits"] = *joint.limits;
  write_if_given(out, "cone", joint.cone);
  write_unless_zero(out, "stiffness", joint.stiffness);
  write_unless_zero(out, "rest", joint.rest);
  write_unless_zero(out, "damping", joint.damping);
  write_unless_zero(out, "armature", joint.armature);
  write_unless_zero(out, "friction", joint.friction);
  for (const auto& key : optional_joint_numbers) write_if_given(out, key.name, joint.*key.member);
  if (joint.collide) out["collide"] = true;
  for (const auto& key : holding_numbers) {
    if (const auto& value = joint.holding.*key.member) out["holding"][key.name] = *value;
  }
  return out;
}

}  // namespace

Tyre read_tyre(const Node& node, Tyre tyre, Node::Words other_keys) {
  for (const auto& key : tyre_numbers) other_keys.emplace_back(key.first);
  node.allow(other_keys);
  for (const auto& [name, member] : tyre_numbers) node.read(name, tyre.*member, &Node::number);
  return tyre;
}

void read_joints(const Node& root, const NamedFiles& files, Scenario& scenario) {
  root.read("joints", scenario.joints, list_of([&](const Node& node) { return read_joint(node, files); }));
  root.read("couplings", scenario.couplings, list_of(&read_coupling));
}

void write_joints(const Scenario& scenario, Ordered& root) {
  for (const Joint& joint : scenario.joints) root["joints"].push_back(write_joint(joint));
  for (const Coupling& coupling : scenario.couplings) {
    Ordered out = named_object(coupling.name);
    out["joints"] = coupling.joints;
    out["ratio"] = coupling.ratio;
    root["couplings"].push_back(out);
  }
}

}  // namespace jounce::io
