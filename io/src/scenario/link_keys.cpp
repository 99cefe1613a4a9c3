// The keys of springs, belts, airbags and prescribed motion.
#include <fmt/format.h>

#include "../tables/table_file.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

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
              "load_limiter", "wraps", "wrap_friction"});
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
  node.read("wraps", belt.wraps, list_of([](const Node& name) { return name.text(); }));
  node.read("wrap_friction", belt.wrap_friction, &Node::number);
  return belt;
}

Airbag read_airbag(const Node& node, const NamedFiles& files) {
  node.allow(
      {"name", "body", "point", "direction", "depth", "diameter", "inflator", "time", "temperature", "vent"});
  Airbag airbag{node.at("body", R"("sled")").text(),
                node.at("point", "[0.5, 0, 0.5]").vector(),
                node.at("direction", "[-1, 0, 0]").vector(),
                node.at("depth", "0.3").number(),
                node.at("diameter", "0.6").number(),
                read_scalar_table(node.at("inflator", "[[0, 0], [0.01, 2], [0.04, 0]]"), files,
                                  {"flow", Dimension::mass_flow})};
  node.read("name", airbag.name, &Node::text);
  node.read("time", airbag.time, &Node::number);
  node.read("temperature", airbag.temperature, &Node::number);
  node.read("vent", airbag.vent, &Node::number);
  return airbag;
}

Ordered write_airbag(const Airbag& airbag) {
  Ordered out = named_object(airbag.name);
  out.update(Ordered{{"body", airbag.body},
                     {"point", list(airbag.point)},
                     {"direction", list(airbag.direction)},
                     {"depth", airbag.depth},
                     {"diameter", airbag.diameter},
                     {"inflator", write_scalar_table(airbag.inflator)},
                     {"time", airbag.time},
                     {"temperature", airbag.temperature},
                     {"vent", airbag.vent}});
  return out;
}

/// Inline, or from the CSV file that it names.
TimeTable read_motion_table(const Node& node, const NamedFiles& files, Dimension dimension,
                            const std::string& letter) {
  if (node.json().is_array()) return read_time_table(node);
  if (!node.json().is_string()) node.expected("rows of [t, x, y, z], or the name of a CSV file");
  const std::array<std::string, 3> names{letter + "x", letter + "y", letter + "z"};
  const std::vector<WantedColumn> wanted{{"time", Dimension::time},
                                         {names[0], dimension},
                                         {names[1], dimension, true},
                                         {names[2], dimension, true}};
  return from_table_file(node, files, wanted, [](const SiColumns& table) {
    std::vector<TimeTable::Row> rows;
    rows.reserve(table.lines.size());
    for (std::size_t i = 0; i < table.lines.size(); ++i)
      rows.push_back({table.values[0][i], {table.values[1][i], table.values[2][i], table.values[3][i]}});
    return TimeTable(std::move(rows));
  });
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
  if (!belt.wraps.empty()) {
    out["wraps"] = belt.wraps;
    out["wrap_friction"] = belt.wrap_friction;
  }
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

Ordered named_object(const std::string& name) {
  return name.empty() ? Ordered::object() : Ordered::object({{"name", name}});
}

void write_unless_zero(Ordered& out, const char* key, double value) {
  if (value != 0) out[key] = value;
}

void write_if_given(Ordered& out, const char* key, const std::optional<double>& value) {
  if (value) out[key] = *value;
}

void read_links(const Node& root, const NamedFiles& files, Scenario& scenario) {
  read_joints(root, files, scenario);
  root.read("springs", scenario.springs, list_of([&](const Node& node) { return read_spring(node, files); }));
  root.read("belts", scenario.belts, list_of(&read_belt));
  root.read("airbags", scenario.airbags, list_of([&](const Node& node) { return read_airbag(node, files); }));
}

void write_links(const Scenario& scenario, Ordered& root) {
  write_joints(scenario, root);
  for (const Spring& spring : scenario.springs) root["springs"].push_back(write_spring(spring));
  for (const Belt& belt : scenario.belts) root["belts"].push_back(write_belt(belt));
  for (const Airbag& airbag : scenario.airbags) root["airbags"].push_back(write_airbag(airbag));
}

Motion read_motion(const Node& node, const NamedFiles& files) {
  node.allow({"acceleration", "velocity", "angular_velocity"});
  Motion motion;
  node.read("acceleration", motion.acceleration,
            [&](const Node& table) { return read_motion_table(table, files, Dimension::acceleration, "a"); });
  node.read("velocity", motion.velocity,
            [&](const Node& table) { return read_motion_table(table, files, Dimension::velocity, "v"); });
  node.read("angular_velocity", motion.angular_velocity, [&](const Node& table) {
    return read_motion_table(table, files, Dimension::angular_velocity, "w");
  });
  return motion;
}

Ordered write_motion(const Motion& motion) {
  Ordered out = Ordered::object();
  if (motion.acceleration) out["acceleration"] = write_time_table(*motion.acceleration);
  if (motion.velocity) out["velocity"] = write_time_table(*motion.velocity);
  if (motion.angular_velocity) out["angular_velocity"] = write_time_table(*motion.angular_velocity);
  return out;
}

}  // namespace jounce::io
