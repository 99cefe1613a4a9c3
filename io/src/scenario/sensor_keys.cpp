// The keys of sensors.
#include <algorithm>

#include "../channels/mme_codes.hpp"
#include "../channels/stated_mounts.hpp"
#include "scenario_format.hpp"
#include "sensor_types.hpp"

namespace jounce::io {
namespace {

Node::Words keys_of_sensor(SensorType type) {
  switch (type) {
    case SensorType::load_cell:
      return {"name", "type", "code", "mount", "occupant", "dummy", "body", "from", "point", "orientation"};
    case SensorType::joint_load:
      return {"name", "type", "code", "mount", "occupant", "dummy", "joint", "point", "orientation"};
    case SensorType::joint_position:
      return {"name", "type", "code", "mount", "occupant", "dummy", "joint"};
    case SensorType::belt_force:
      return {"name", "type", "code", "mount", "occupant", "dummy", "belt", "segment"};
    case SensorType::airbag_pressure:
      return {"name", "type", "code", "airbag"};
    case SensorType::distance:
      return {"name", "type", "code", "mount", "occupant", "dummy", "bodies", "points"};
    case SensorType::crush:
      return {"name", "type", "code", "mount", "occupant", "dummy", "body", "permanent"};
    default:
      return {"name", "type", "code", "mount", "occupant", "dummy", "body", "point", "orientation"};
  }
}

bool sensor_has(SensorType type, std::string_view key) {
  return std::ranges::count(keys_of_sensor(type), key) > 0;
}

Sensor read_sensor(const Node& node) {
  Sensor sensor{node.at("name", "\"head\"").text(),
                one_of<SensorType>(sensor_type_names)(node.at("type", "\"accelerometer\""))};
  node.allow(keys_of_sensor(sensor.type));
  if (sensor_has(sensor.type, "body")) sensor.body = node.at("body", "\"head\"").text();
  if (sensor_has(sensor.type, "joint")) sensor.joint = node.at("joint", "\"neck\"").text();
  if (sensor_has(sensor.type, "belt")) sensor.belt = node.at("belt", "\"shoulder\"").text();
  if (sensor_has(sensor.type, "airbag")) sensor.airbag = node.at("airbag", "\"driver\"").text();
  if (sensor_has(sensor.type, "bodies"))
    sensor.bodies = read_name_pair(node.at("bodies", R"(["head", "wheel"])"));
  node.read("code", sensor.code, [](const Node& code) {
    if (!mme::starts_code(code.text()))
      code.expected(R"(the first 12, 14 or 16 capitals and digits of an ISO-MME code, as in "11HEADCG00H3")");
    return code.text();
  });
  node.read("mount", sensor.mount, [](const Node& mount) {
    if (mount.text().empty() || std::ranges::count(analysis::part_names, mount.text()) == 0)
      mount.expected(R"("head", "neck", "chest", "pelvis", "left_femur", "right_femur" or "vehicle")");
    return mount.text();
  });
  node.read("occupant", sensor.occupant, &Node::text);
  node.read("dummy", sensor.dummy,
            [](const Node& size) { return std::string(dummy_names.at(size.choice(dummy_names))); });
  node.read("point", sensor.point, &Node::vector);
  node.read("orientation", sensor.orientation, &Node::orientation);
  node.read("from", sensor.from, &Node::text);
  node.read("segment", sensor.segment,
            [](const Node& value) { return static_cast<int>(value.whole_number()); });
  node.read("permanent", sensor.permanent, &Node::flag);
  node.read("points", sensor.points, [](const Node& points) {
    points.require_size(2, "two points, [[x, y, z], [x, y, z]]");
    return std::array{points.item(0).vector(), points.item(1).vector()};
  });
  return sensor;
}

Ordered write_sensor(const Sensor& sensor) {
  Ordered all{{"name", sensor.name},           {"type", name_of(sensor.type, sensor_type_names)},
              {"body", sensor.body},           {"joint", sensor.joint},
              {"belt", sensor.belt},           {"bodies", sensor.bodies},
              {"permanent", sensor.permanent}, {"airbag", sensor.airbag}};
  if (!sensor.code.empty()) all["code"] = sensor.code;
  if (!sensor.mount.empty()) all["mount"] = sensor.mount;
  if (!sensor.occupant.empty()) all["occupant"] = sensor.occupant;
  if (!sensor.dummy.empty()) all["dummy"] = sensor.dummy;
  if (!sensor.from.empty()) all["from"] = sensor.from;
  if (sensor.segment) all["segment"] = *sensor.segment;
  if (sensor.point) all["point"] = list(*sensor.point);
  if (sensor.points) all["points"] = {list(sensor.points->front()), list(sensor.points->back())};
  if (sensor.orientation) all["orientation"] = list(*sensor.orientation);
  Ordered out;
  for (const auto& item : all.items()) {
    if (sensor_has(sensor.type, item.key())) out[item.key()] = item.value();
  }
  return out;
}

}  // namespace

void read_sensors(const Node& root, Scenario& scenario) {
  root.read("sensors", scenario.sensors, list_of(&read_sensor));
}

void write_sensors(const Scenario& scenario, Ordered& root) {
  for (const Sensor& sensor : scenario.sensors) root["sensors"].push_back(write_sensor(sensor));
}

}  // namespace jounce::io
