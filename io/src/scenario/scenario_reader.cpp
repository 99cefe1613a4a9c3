// Reads the form of a scenario. Whether its values make physical sense is the model's to judge.
#include <fmt/format.h>

#include "scenario_format.hpp"
#include "shape_reader.hpp"

namespace jounce::io {
namespace {

std::map<std::string, ContactProperties> read_sides(const Node& node, const NamedFiles& files) {
  node.require_object();
  std::map<std::string, ContactProperties> sides;
  for (const auto& item : node.json().items()) {
    const Node side = node.at(item.key(), "{}");
    side.allow({"curve", "unloading_stiffness", "unloading_curve"});
    sides[item.key()] = read_contact(side, files, {});
  }
  return sides;
}

std::map<std::string, Material> read_materials(const Node& node, const NamedFiles& files) {
  node.require_object();
  Node::Words own_keys;
  for (const auto& key : material_numbers) own_keys.emplace_back(key.name);
  own_keys.emplace_back("sides");
  std::map<std::string, Material> materials;
  for (const auto& item : node.json().items()) {
    const Node entry = node.at(item.key(), "");
    Material& material = materials[item.key()];
    material.contact = read_contact(entry, files, own_keys);
    for (const auto& key : material_numbers) entry.read(key.name, material.*key.member, &Node::number);
    entry.read("sides", material.sides, [&](const Node& sides) { return read_sides(sides, files); });
  }
  return materials;
}

ContactPair read_contact_pair(const Node& node, const NamedFiles& files) {
  const ContactProperties contact = read_contact(node, files, {"between"});
  return {read_name_pair(node.at("between", R"(["box", "ground"])")), contact};
}

Mat3 read_inertia(const Node& node) {
  node.require_size(3, "the diagonal [xx, yy, zz], or three rows of three numbers");
  if (!node.item(0).json().is_array()) return node.vector().asDiagonal();
  Mat3 inertia;
  for (int row = 0; row < 3; ++row) inertia.row(row) = node.item(static_cast<std::size_t>(row)).vector();
  return inertia;
}

Repeat read_repeat(const Node& node) {
  node.allow({"count", "step"});
  const Node count = node.at("count", "[1, 1, 10]");
  count.require_size(3, "three counts, along x, y and z");
  return {{count.item(0).whole_number(), count.item(1).whole_number(), count.item(2).whole_number()},
          node.at("step", "[0, 0, 0.1]").vector()};
}

class BodyReader {
 public:
  explicit BodyReader(const NamedFiles& files) : files_(files), shapes_(files.folder) {}

  Body operator()(const Node& node) {
    static const Node::Words keys{"name",     "shape",
                                  "material", "group",
                                  "mass",     "density",
                                  "position", "orientation",
                                  "velocity", "angular_velocity",
                                  "fixed",    "center_of_mass",
                                  "inertia",  "repeat",
                                  "motion",   "surface_velocity"};
    node.allow(keys);
    if (!node.find("inertia") && !node.find("motion") && !node.find("fixed"))
      (void)node.at("shape", R"({"type": "box", "size": [0.1, 0.1, 0.1]})");
    Body body{fmt::format("body{}", count_++)};
    node.read("shape", body.shape, [&](const Node& shape) { return shapes_.read(shape); });
    node.read("name", body.name, &Node::text);
    node.read("fixed", body.fixed, &Node::flag);
    node.read("material", body.material, &Node::text);
    node.read("group", body.group, &Node::text);
    node.read("mass", body.mass, &Node::number);
    node.read("density", body.density, &Node::number);
    node.read("position", body.position, &Node::vector);
    node.read("orientation", body.orientation, &Node::orientation);
    node.read("velocity", body.velocity, &Node::vector);
    node.read("angular_velocity", body.angular_velocity, &Node::vector);
    node.read("surface_velocity", body.surface_velocity, &Node::vector);
    node.read("center_of_mass", body.center_of_mass, &Node::vector);
    node.read("inertia", body.inertia, read_inertia);
    node.read("repeat", body.repeat, read_repeat);
    node.read("motion", body.motion, [&](const Node& motion) { return read_motion(motion, files_); });
    return body;
  }

 private:
  NamedFiles files_;
  ShapeReader shapes_;
  std::size_t count_ = 0;
};

Load read_load(const Node& node) {
  node.allow({"body", "force", "torque", "point", "axes"});
  Load load{node.at("body", "\"box\"").text()};
  if (!node.find("torque")) (void)node.at("force", "[10, 0, 0]");
  node.read("force", load.force, read_time_table);
  node.read("torque", load.torque, read_time_table);
  node.read("point", load.point, &Node::vector);
  node.read("axes", load.axes, one_of<Axes>(axes_names));
  return load;
}

Integrator read_integrator(const Node& node) {
  node.allow({"method", "dt", "max_dt", "accuracy", "sleep", "local_stiffness"});
  Integrator integrator;
  node.read("method", integrator.method, one_of<Method>(method_names));
  node.read("accuracy", integrator.accuracy, one_of<Accuracy>(accuracy_names));
  node.read("dt", integrator.dt, number_or_auto);
  node.read("max_dt", integrator.max_dt, &Node::number);
  node.read("sleep", integrator.sleep, &Node::flag);
  node.read("local_stiffness", integrator.local_stiffness, &Node::flag);
  return integrator;
}

Output read_output(const Node& node) {
  node.allow({"rate", "sensor_rate", "contacts"});
  Output output;
  node.read("rate", output.rate, &Node::number);
  node.read("sensor_rate", output.sensor_rate, &Node::number);
  node.read("contacts", output.contacts, &Node::flag);
  return output;
}

}  // namespace

Scenario read_scenario(const Node& root, const NamedFiles& files) {
  root.require_object();
  if (const std::optional<Node> format = root.find("format"); format && format->json() != scenario_format) {
    format->expected("1, the format that this version of jounce reads; a later one needs a later jounce");
  }
  root.allow({"format",    "name",      "duration",      "gravity",        "integrator", "output",
              "materials", "contact",   "contact_pairs", "excluded_pairs", "bodies",     "loads",
              "joints",    "couplings", "springs",       "belts",          "sensors",    "limits",
              "includes",  "height",    "airbags",       "vehicle",        "$schema"});
  Scenario scenario;
  root.read("name", scenario.name, &Node::text);
  scenario.duration = root.at("duration", "2.0").number();
  if (const std::optional<Node> height = root.find("height"); height && !(height->number() > 0))
    height->expected("the part's height in metres");
  root.read("gravity", scenario.gravity, &Node::vector);
  root.read("integrator", scenario.integrator, read_integrator);
  root.read("output", scenario.output, read_output);
  root.read("materials", scenario.materials, [&](const Node& node) { return read_materials(node, files); });
  root.read("contact", scenario.contact, [&](const Node& node) { return read_contact(node, files); });
  root.read("contact_pairs", scenario.contact_pairs,
            list_of([&](const Node& node) { return read_contact_pair(node, files); }));
  root.read("excluded_pairs", scenario.excluded_pairs, list_of(&read_name_pair));
  scenario.bodies = list_of(BodyReader(files))(root.at("bodies", R"([{"name": ..., "shape": ...}])"));
  root.read("loads", scenario.loads, list_of(&read_load));
  read_links(root, files, scenario);
  if (const std::optional<Node> vehicle = root.find("vehicle")) read_vehicle(*vehicle, files, scenario);
  read_sensors(root, scenario);
  read_limits(root, scenario);
  return scenario;
}

}  // namespace jounce::io
