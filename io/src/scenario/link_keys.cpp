// The keys of joints, springs, belts and prescribed motion.
#include <fmt/format.h>

#include "../tables/table_file.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/detail/text.hpp"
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

constexpr std::array<NumberKey<Joint>, 3> optional_joint_numbers{{
    {"restitution", &Joint::restitution},
    {"break_force", &Joint::break_force},
    {"break_torque", &Joint::break_torque},
}};

/// Reads `key`, or `key_degrees`, by `read(node, radians in one of its units)`.
template <class Target, class Read>
void read_angle(const Node& node, const Joint& joint, const std::string& key, Target& target,
                const Read& read) {
  node.read(key, target, [&](const Node& value) { return read(value, 1); });
  node.read(key + "_degrees", target, [&](const Node& value) {
    if (node.find(key))
      throw InputError(value.key(), fmt::format("'{}' is given too. Remove one of them.", key));
    if (joint.type == JointType::slider)
      throw InputError(value.key(), fmt::format("a slider does not turn. Write '{}' in metres.", key));
    return read(value, detail::pi / 180);
  });
}

Holding read_holding(const Node& node) {
  node.allow({"stiffness", "angular_stiffness", "knee", "angular_knee"});
  Holding holding;
  for (const auto& key : holding_numbers) node.read(key.name, holding.*key.member, number_or_auto);
  return holding;
}

Joint read_joint(const Node& node) {
  node.allow({"name", "type", "bodies", "point", "axis", "limits", "limits_degrees", "cone", "cone_degrees",
              "restitution", "stiffness", "rest", "rest_degrees", "damping", "friction", "break_force",
              "break_torque", "collide", "holding"});
  Joint joint{one_of<JointType>(detail::joint_type_names)(node.at("type", "\"hinge\"")),
              read_name_pair(node.at("bodies", R"(["world", "bar"])")),
              node.at("point", "[0, 0, 0]").vector()};
  node.read("name", joint.name, &Node::text);
  node.read("axis", joint.axis, &Node::vector);
  const auto number = [](const Node& value, double unit) { return unit * value.number(); };
  read_angle(node, joint, "limits", joint.limits, [&](const Node& value, double unit) {
    value.require_size(2, "two numbers, [least, greatest]");
    return std::array{number(value.item(0), unit), number(value.item(1), unit)};
  });
  read_angle(node, joint, "cone", joint.cone, number);
  read_angle(node, joint, "rest", joint.rest, number);
  node.read("stiffness", joint.stiffness, &Node::number);
  node.read("damping", joint.damping, &Node::number);
  node.read("friction", joint.friction, &Node::number);
  for (const auto& key : optional_joint_numbers) node.read(key.name, joint.*key.member, &Node::number);
  node.read("collide", joint.collide, &Node::flag);
  node.read("holding", joint.holding, read_holding);
  return joint;
}

Spring read_spring(const Node& node, const NamedFiles& files) {
  node.allow({"name", "bodies", "points", "stiffness", "damping", "rest_length", "tension_only", "curve",
              "damping_curve"});
  const Node points = node.at("points", "[[0, 0, 1], [0, 0, 0.5]]");
  points.require_size(2, "two points, one on each body");
  Spring spring{read_name_pair(node.at("bodies", R"(["world", "weight"])")),
                {points.item(0).vector(), points.item(1).vector()}};
  if (!node.find("curve") && !node.find("damping") && !node.find("damping_curve"))
    (void)node.at("stiffness", "1000");
  node.read("name", spring.name, &Node::text);
  node.read("stiffness", spring.stiffness, &Node::number);
  node.read("damping", spring.damping, &Node::number);
  node.read("rest_length", spring.rest_length, &Node::number);
  node.read("tension_only", spring.tension_only, &Node::flag);
  node.read("curve", spring.curve, [&](const Node& curve) {
    return read_curve(curve, files, {"extension", Dimension::length}, {"force", Dimension::force});
  });
  node.read("damping_curve", spring.damping_curve, [&](const Node& curve) {
    return read_curve(curve, files, {"speed", Dimension::velocity}, {"force", Dimension::force});
  });
  return spring;
}

Pretensioner read_pretensioner(const Node& node) {
  node.allow({"time", "duration", "pull", "force"});
  Pretensioner tensioner{node.at("time", "0.015").number(), node.at("duration", "0.008").number(),
                         node.at("pull", "0.1").number()};
  node.read("force", tensioner.force, &Node::number);
  return tensioner;
}

LoadLimiter read_load_limiter(const Node& node) {
  node.allow({"force", "max_payout"});
  LoadLimiter limiter{node.at("force", "4000").number()};
  node.read("max_payout", limiter.max_payout, &Node::number);
  return limiter;
}

Belt read_belt(const Node& node) {
  node.allow({"name", "bodies", "points", "stiffness", "damping", "slack", "friction", "pretensioner",
              "load_limiter"});
  Belt belt;
  node.at("bodies", R"(["sled", "chest", "sled"])").for_each([&](const Node& name) {
    belt.bodies.push_back(name.text());
  });
  node.at("points", "[[0, 0, 1], [0.3, 0, 0.5], [0, 0, 0]]").for_each([&](const Node& point) {
    belt.points.push_back(point.vector());
  });
  belt.stiffness = node.at("stiffness", "1e5").number();
  node.read("name", belt.name, &Node::text);
  node.read("damping", belt.damping, &Node::number);
  node.read("slack", belt.slack, &Node::number);
  node.read("friction", belt.friction, &Node::number);
  node.read("pretensioner", belt.pretensioner, read_pretensioner);
  node.read("load_limiter", belt.load_limiter, read_load_limiter);
  return belt;
}

/// Inline, or from the CSV file that it names.
TimeTable read_motion_table(const Node& node, const NamedFiles& files, Dimension dimension) {
  if (node.json().is_array()) return read_time_table(node);
  if (!node.json().is_string()) node.expected("rows of [t, x, y, z], or the name of a CSV file");
  const bool is_speed = dimension == Dimension::velocity;
  const std::vector<WantedColumn> wanted{{"time", Dimension::time},
                                         {is_speed ? "vx" : "ax", dimension},
                                         {is_speed ? "vy" : "ay", dimension, true},
                                         {is_speed ? "vz" : "az", dimension, true}};
  return from_table_file(node, files, wanted, [](const SiColumns& table) {
    std::vector<TimeTable::Row> rows;
    rows.reserve(table.lines.size());
    for (std::size_t i = 0; i < table.lines.size(); ++i)
      rows.push_back({table.values[0][i], {table.values[1][i], table.values[2][i], table.values[3][i]}});
    return TimeTable(std::move(rows));
  });
}

Ordered named_object(const std::string& name) {
  return name.empty() ? Ordered::object() : Ordered::object({{"name", name}});
}

void write_unless_zero(Ordered& out, const char* key, double value) {
  if (value != 0) out[key] = value;
}

void write_if_given(Ordered& out, const char* key, const std::optional<double>& value) {
  if (value) out[key] = *value;
}

Ordered write_joint(const Joint& joint) {
  Ordered out = named_object(joint.name);
  out["type"] = name_of(joint.type, detail::joint_type_names);
  out["bodies"] = joint.bodies;
  out["point"] = list(joint.point);
  if (joint.axis) out["axis"] = list(*joint.axis);
  if (joint.limits) out["limits"] = *joint.limits;
  write_if_given(out, "cone", joint.cone);
  write_unless_zero(out, "stiffness", joint.stiffness);
  write_unless_zero(out, "rest", joint.rest);
  write_unless_zero(out, "damping", joint.damping);
  write_unless_zero(out, "friction", joint.friction);
  for (const auto& key : optional_joint_numbers) write_if_given(out, key.name, joint.*key.member);
  if (joint.collide) out["collide"] = true;
  for (const auto& key : holding_numbers) {
    if (const auto& value = joint.holding.*key.member) out["holding"][key.name] = *value;
  }
  return out;
}

template <class Line>
Ordered write_line(const Line& line) {
  Ordered out = named_object(line.name);
  out["bodies"] = line.bodies;
  out["points"] = Ordered::array();
  for (const Vec3& point : line.points) out["points"].push_back(list(point));
  out["stiffness"] = line.stiffness;
  write_unless_zero(out, "damping", line.damping);
  return out;
}

Ordered write_spring(const Spring& spring) {
  Ordered out = write_line(spring);
  write_if_given(out, "rest_length", spring.rest_length);
  if (spring.tension_only) out["tension_only"] = true;
  if (spring.curve) out["curve"] = write_curve(*spring.curve);
  if (spring.damping_curve) out["damping_curve"] = write_curve(*spring.damping_curve);
  return out;
}

Ordered write_belt(const Belt& belt) {
  Ordered out = write_line(belt);
  write_unless_zero(out, "slack", belt.slack);
  write_unless_zero(out, "friction", belt.friction);
  if (const auto& tensioner = belt.pretensioner) {
    out["pretensioner"] = {
        {"time", tensioner->time}, {"duration", tensioner->duration}, {"pull", tensioner->pull}};
    write_if_given(out["pretensioner"], "force", tensioner->force);
  }
  if (const auto& limiter = belt.load_limiter) {
    out["load_limiter"]["force"] = limiter->force;
    write_if_given(out["load_limiter"], "max_payout", limiter->max_payout);
  }
  return out;
}

}  // namespace

void read_links(const Node& root, const NamedFiles& files, Scenario& scenario) {
  root.read("joints", scenario.joints, list_of(&read_joint));
  root.read("springs", scenario.springs, list_of([&](const Node& node) { return read_spring(node, files); }));
  root.read("belts", scenario.belts, list_of(&read_belt));
}

void write_links(const Scenario& scenario, Ordered& root) {
  for (const Joint& joint : scenario.joints) root["joints"].push_back(write_joint(joint));
  for (const Spring& spring : scenario.springs) root["springs"].push_back(write_spring(spring));
  for (const Belt& belt : scenario.belts) root["belts"].push_back(write_belt(belt));
}

Motion read_motion(const Node& node, const NamedFiles& files) {
  node.allow({"acceleration", "velocity"});
  Motion motion;
  node.read("acceleration", motion.acceleration,
            [&](const Node& table) { return read_motion_table(table, files, Dimension::acceleration); });
  node.read("velocity", motion.velocity,
            [&](const Node& table) { return read_motion_table(table, files, Dimension::velocity); });
  return motion;
}

Ordered write_motion(const Motion& motion) {
  Ordered out = Ordered::object();
  if (motion.acceleration) out["acceleration"] = write_time_table(*motion.acceleration);
  if (motion.velocity) out["velocity"] = write_time_table(*motion.velocity);
  return out;
}

}  // namespace jounce::io
