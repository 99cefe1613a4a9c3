// Reads the form of a scenario. Whether its values make physical sense is the model's to judge.
#include <fmt/format.h>

#include "jounce/contact/detail/law.hpp"
#include "scenario_format.hpp"
#include "shape_reader.hpp"

namespace jounce::io {
namespace {

template <class Enum, std::size_t size>
auto one_of(const std::array<std::string_view, size>& names) {
  return [&names](const Node& node) { return static_cast<Enum>(node.choice(names)); };
}

/// A number, or "auto" for none.
std::optional<double> number_or_auto(const Node& node) {
  if (node.json() == "auto") return std::nullopt;
  if (!node.json().is_number()) node.expected("a number, or \"auto\"");
  return node.number();
}

/// The contact keys of an object that may have `other_keys` too.
ContactProperties read_contact(const Node& node, Node::Words other_keys = {}) {
  // Elsewhere "auto" could not undo a stiffness that a more general place states.
  const bool may_be_auto = other_keys.empty();
  other_keys.insert(other_keys.end(), {"law", "sampling"});
  for (const auto& key : contact_numbers) other_keys.emplace_back(key.name);
  node.allow(other_keys);
  ContactProperties contact;
  node.read("law", contact.law, one_of<Law>(detail::law_names));
  node.read("sampling", contact.sampling,
            [](const Node& value) { return static_cast<int>(value.whole_number()); });
  for (const auto& key : contact_numbers) {
    if (may_be_auto && key.member == &ContactProperties::stiffness) {
      node.read(key.name, contact.*key.member, number_or_auto);
    } else {
      node.read(key.name, contact.*key.member, &Node::number);
    }
  }
  return contact;
}

std::map<std::string, Material> read_materials(const Node& node) {
  node.require_object();
  Node::Words own_keys;
  for (const auto& key : material_numbers) own_keys.emplace_back(key.name);
  std::map<std::string, Material> materials;
  for (const auto& item : node.json().items()) {
    const Node entry = node.at(item.key(), "");
    Material& material = materials[item.key()];
    material.contact = read_contact(entry, own_keys);
    for (const auto& key : material_numbers) entry.read(key.name, material.*key.member, &Node::number);
  }
  return materials;
}

NamePair read_name_pair(const Node& node) {
  node.require_size(2, R"(two names, as in ["box", "ground"])");
  return {node.item(0).text(), node.item(1).text()};
}

ContactPair read_contact_pair(const Node& node) {
  const ContactProperties contact = read_contact(node, {"between"});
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
  explicit BodyReader(const std::filesystem::path& folder) : shapes_(folder) {}

  Body operator()(const Node& node) {
    static const Node::Words keys{"name",    "shape",          "material",    "group",    "mass",
                                  "density", "position",       "orientation", "velocity", "angular_velocity",
                                  "fixed",   "center_of_mass", "inertia",     "repeat"};
    node.allow(keys);
    const Node shape = node.at("shape", R"({"type": "box", "size": [0.1, 0.1, 0.1]})");
    Body body{fmt::format("body{}", count_++), shapes_.read(shape)};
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
    node.read("center_of_mass", body.center_of_mass, &Node::vector);
    node.read("inertia", body.inertia, read_inertia);
    node.read("repeat", body.repeat, read_repeat);
    return body;
  }

 private:
  ShapeReader shapes_;
  std::size_t count_ = 0;
};

TimeTable read_table(const Node& node) {
  if (!node.json().is_array()) node.expected("[x, y, z], or a table [[t, x, y, z], ...]");
  if (!node.json().empty() && !node.item(0).json().is_array()) return TimeTable(node.vector());
  std::vector<TimeTable::Row> rows;
  node.for_each([&](const Node& row) {
    row.require_size(4, "four numbers, [t, x, y, z]");
    rows.push_back(
        {row.item(0).number(), {row.item(1).number(), row.item(2).number(), row.item(3).number()}});
  });
  return node.blame([&] { return TimeTable(std::move(rows)); });
}

Load read_load(const Node& node) {
  node.allow({"body", "force", "torque", "point", "axes"});
  Load load{node.at("body", "\"box\"").text()};
  if (!node.find("torque")) (void)node.at("force", "[10, 0, 0]");
  node.read("force", load.force, read_table);
  node.read("torque", load.torque, read_table);
  node.read("point", load.point, &Node::vector);
  node.read("axes", load.axes, one_of<Axes>(axes_names));
  return load;
}

Integrator read_integrator(const Node& node) {
  node.allow({"method", "dt", "max_dt", "accuracy", "sleep"});
  Integrator integrator;
  node.read("method", integrator.method, one_of<Method>(method_names));
  node.read("accuracy", integrator.accuracy, one_of<Accuracy>(accuracy_names));
  node.read("dt", integrator.dt, number_or_auto);
  node.read("max_dt", integrator.max_dt, &Node::number);
  node.read("sleep", integrator.sleep, &Node::flag);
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

template <class Reader>
auto list_of(const Reader& reader) {
  return [reader](const Node& node) {
    Reader read_item = reader;
    std::vector<decltype(read_item(node))> items;
    node.for_each([&](const Node& item) { items.push_back(read_item(item)); });
    return items;
  };
}

}  // namespace

Scenario read_scenario(const Node& root, const std::filesystem::path& folder) {
  root.require_object();
  if (const std::optional<Node> format = root.find("format"); format && format->json() != scenario_format) {
    format->expected("1, the format that this version of jounce reads; a later one needs a later jounce");
  }
  root.allow({"format", "name", "duration", "gravity", "integrator", "output", "materials", "contact",
              "contact_pairs", "excluded_pairs", "bodies", "loads"});
  Scenario scenario;
  root.read("name", scenario.name, &Node::text);
  scenario.duration = root.at("duration", "2.0").number();
  root.read("gravity", scenario.gravity, &Node::vector);
  root.read("integrator", scenario.integrator, read_integrator);
  root.read("output", scenario.output, read_output);
  root.read("materials", scenario.materials, read_materials);
  root.read("contact", scenario.contact, [](const Node& node) { return read_contact(node); });
  root.read("contact_pairs", scenario.contact_pairs, list_of(&read_contact_pair));
  root.read("excluded_pairs", scenario.excluded_pairs, list_of(&read_name_pair));
  scenario.bodies = list_of(BodyReader(folder))(root.at("bodies", R"([{"name": ..., "shape": ...}])"));
  root.read("loads", scenario.loads, list_of(&read_load));
  return scenario;
}

}  // namespace jounce::io
