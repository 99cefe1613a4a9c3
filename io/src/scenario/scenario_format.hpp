// What the scenario's reader and writer share.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "../tables/table_file.hpp"
#include "jounce/core/curve.hpp"
#include "jounce/engine/scenario.hpp"
#include "json_node.hpp"
#include "named_files.hpp"

namespace jounce::io {

inline constexpr int scenario_format = 1;

// Each in the order of its enumeration.
inline constexpr std::array<std::string_view, 2> method_names{"rk4", "dopri5"};
inline constexpr std::array<std::string_view, 3> accuracy_names{"fast", "standard", "precise"};
inline constexpr std::array<std::string_view, 2> axes_names{"world", "body"};
/// The kinds of leaf, then the rest.
inline constexpr std::array<std::string_view, 16> shape_names{
    "plane",      "box",    "convex", "cylinder", "capsule", "sphere", "mesh",  "compound",
    "polyhedron", "bezier", "nurbs",  "medial",   "csg",     "cone",   "torus", "ellipsoid"};

template <class Owner>
struct NumberKey {
  const char* name;
  std::optional<double> Owner::* member;
};

inline constexpr std::array<NumberKey<Material>, 3> material_numbers{{
    {"density", &Material::density},
    {"youngs_modulus", &Material::youngs_modulus},
    {"poisson_ratio", &Material::poisson_ratio},
}};

using Ordered = nlohmann::ordered_json;

inline Ordered list(const Vec3& v) { return {v.x(), v.y(), v.z()}; }
inline Ordered list(const Quat& q) { return {q.w(), q.x(), q.y(), q.z()}; }

template <class Enum, std::size_t size>
std::string_view name_of(Enum value, const std::array<std::string_view, size>& names) {
  return names.at(static_cast<std::size_t>(value));
}

template <class Enum, std::size_t size>
auto one_of(const std::array<std::string_view, size>& names) {
  return [&names](const Node& node) { return static_cast<Enum>(node.choice(names)); };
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

// common_keys.cpp
/// A number, or "auto" for none.
std::optional<double> number_or_auto(const Node& node);
NamePair read_name_pair(const Node& node);
TimeTable read_time_table(const Node& node);
Ordered write_time_table(const TimeTable& table);
/// A constant, rows, or the name of a CSV file.
ScalarTable read_scalar_table(const Node& node, const NamedFiles& files, const WantedColumn& column);
Ordered write_scalar_table(const ScalarTable& table);
/// `row_form` is for messages, as in "two numbers, [crush, force]".
Curve read_curve_rows(const Node& node, std::string_view row_form);
/// Rows, or the name of a CSV file.
Curve read_curve(const Node& node, const NamedFiles& files, const WantedColumn& x, const WantedColumn& y);
Ordered write_curve(const Curve& curve);

/// With the file's name, and the line of a row that the error has as its key.
InputError table_file_error(const Node& node, const SiColumns& table, const InputError& error);

/// `make(columns)` for the CSV file that the node names.
template <class Make>
auto from_table_file(const Node& node, const NamedFiles& files, const std::vector<WantedColumn>& wanted,
                     const Make& make) {
  const std::filesystem::path file = named_path(node, files.folder);
  SiColumns table;
  try {
    table = read_columns(file, wanted);
    files.table_rows.add(table.lines.size());
    files.table_files.insert({file.filename(), std::filesystem::weakly_canonical(file).filename()});
    return make(table);
  } catch (const InputError& error) {
    throw table_file_error(node, table, error);
  }
}

// contact_keys.cpp
/// The contact keys of an object that may have `other_keys` too.
ContactProperties read_contact(const Node& node, const NamedFiles& files, Node::Words other_keys = {});
void write_contact(const ContactProperties& contact, Ordered& out);

// joint_keys.cpp
/// With the couplings.
void read_joints(const Node& root, const NamedFiles& files, Scenario& scenario);
void write_joints(const Scenario& scenario, Ordered& root);

/// Keys that are left out keep their values in `tyre`. The object may have `other_keys` too.
Tyre read_tyre(const Node& node, Tyre tyre, Node::Words other_keys);

// vehicle_keys.cpp
/// Gives the body that the `vehicle` names its wheels.
void read_vehicle(const Node& node, const NamedFiles& files, Scenario& scenario);

// link_keys.cpp
Ordered named_object(const std::string& name);
void write_unless_zero(Ordered& out, const char* key, double value);
void write_if_given(Ordered& out, const char* key, const std::optional<double>& value);
void read_links(const Node& root, const NamedFiles& files, Scenario& scenario);
void write_links(const Scenario& scenario, Ordered& root);
Motion read_motion(const Node& node, const NamedFiles& files);
Ordered write_motion(const Motion& motion);

// sensor_keys.cpp
void read_sensors(const Node& root, Scenario& scenario);
void write_sensors(const Scenario& scenario, Ordered& root);

// limit_keys.cpp
void read_limits(const Node& root, Scenario& scenario);
void write_limits(const Scenario& scenario, Ordered& root);

Scenario read_scenario(const Node& root, const NamedFiles& files);

}  // namespace jounce::io
