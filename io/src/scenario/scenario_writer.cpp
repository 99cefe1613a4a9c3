#include "csg_keys.hpp"
#include "file_keys.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "jounce/io/scenario_file.hpp"
#include "medial_keys.hpp"
#include "patch_keys.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

using collision::detail::Kind;
using collision::detail::Leaf;

Ordered write(const FileOrigin& origin, Kind kind) {
  Ordered out{{"type", origin.polyhedron ? "polyhedron" : name_of(kind, shape_names)}};
  write_origin(origin, out);
  return out;
}

Ordered write(const Leaf& leaf) {
  if (std::optional<Ordered> patches = write_patch_shape(leaf)) return std::move(*patches);
  if (collision::detail::medial_source(leaf) != nullptr) return write_medial_shape(leaf);
  if (std::optional<Ordered> solid = write_csg_shape(leaf)) return std::move(*solid);
  if (leaf.origin) return write(*leaf.origin, leaf.kind);
  Ordered out{{"type", name_of(leaf.kind, shape_names)}};
  if (leaf.kind == Kind::box) out["size"] = list(2 * leaf.half_size);
  if (leaf.radius > 0) out["radius"] = leaf.radius;
  if (leaf.kind == Kind::capsule || leaf.kind == Kind::cylinder) out["length"] = 2 * leaf.half_size.z();
  if (leaf.kind == Kind::hull) {
    for (const Vec3& point : leaf.polytope->points) out["vertices"].push_back(list(point));
  }
  if (leaf.mesh) {
    for (const Vec3& vertex : leaf.mesh->vertices) out["vertices"].push_back(list(vertex));
    out["faces"] = leaf.mesh->triangles;
  }
  return out;
}

Ordered write(const Shape& shape) {
  const std::vector<Leaf>& leaves = shape.geometry().leaves();
  const Pose& first = leaves.front().pose;
  if (leaves.size() == 1 && first.position.isZero(0) && first.orientation.vec().isZero(0))
    return write(leaves.front());
  Ordered out{{"type", "compound"}};
  for (const Leaf& leaf : leaves) {
    out["parts"].push_back({{"shape", write(leaf)},
                            {"position", list(leaf.pose.position)},
                            {"orientation", list(leaf.pose.orientation)}});
  }
  return out;
}

Ordered write(const Body& body) {
  Ordered out = Ordered::object();
  out.get_ref<Ordered::object_t&>().reserve(8);
  out["name"] = body.name;
  if (!body.shape.geometry().is_empty()) out["shape"] = write(body.shape);
  if (body.fixed) out["fixed"] = true;
  if (!body.material.empty()) out["material"] = body.material;
  if (!body.group.empty()) out["group"] = body.group;
  if (body.mass) out["mass"] = *body.mass;
  if (body.density) out["density"] = *body.density;
  out["position"] = list(body.position);
  if (body.orientation.coeffs() != Quat::Identity().coeffs()) out["orientation"] = list(body.orientation);
  if (!body.velocity.isZero(0)) out["velocity"] = list(body.velocity);
  if (!body.angular_velocity.isZero(0)) out["angular_velocity"] = list(body.angular_velocity);
  if (!body.surface_velocity.isZero(0)) out["surface_velocity"] = list(body.surface_velocity);
  if (body.center_of_mass) out["center_of_mass"] = list(*body.center_of_mass);
  for (int row = 0; body.inertia && row < 3; ++row)
    out["inertia"].push_back(list(Vec3(body.inertia->row(row))));
  if (body.repeat) out["repeat"] = {{"count", body.repeat->count}, {"step", list(body.repeat->step)}};
  if (body.motion) out["motion"] = write_motion(*body.motion);
  return out;
}

Ordered write(const Load& load) {
  Ordered out{{"body", load.body},
              {"force", write_time_table(load.force)},
              {"torque", write_time_table(load.torque)},
              {"axes", name_of(load.axes, axes_names)}};
  if (load.point) out["point"] = list(*load.point);
  return out;
}

Ordered write(const Integrator& integrator) {
  Ordered out{{"method", name_of(integrator.method, method_names)},
              {"accuracy", name_of(integrator.accuracy, accuracy_names)},
              {"dt", integrator.dt ? Ordered(*integrator.dt) : Ordered("auto")},
              {"sleep", integrator.sleep}};
  if (integrator.local_stiffness) out["local_stiffness"] = true;
  if (integrator.max_dt) out["max_dt"] = *integrator.max_dt;
  return out;
}

Ordered write_settings(const Scenario& scenario) {
  const Output& output = scenario.output;
  Ordered out{
      {"format", scenario_format},
      {"name", scenario.name},
      {"duration", scenario.duration},
      {"gravity", list(scenario.gravity)},
      {"integrator", write(scenario.integrator)},
      {"output", {{"rate", output.rate}, {"sensor_rate", output.sensor_rate}, {"contacts", output.contacts}}},
      {"contact", Ordered::object()}};
  write_contact(scenario.contact, out["contact"]);
  if (!scenario.materials.empty()) out["materials"] = Ordered::object();
  for (const auto& [name, material] : scenario.materials) {
    // Adding by key would search through all those before it.
    Ordered& entry =
        out["materials"].get_ref<Ordered::object_t&>().emplace_back(name, Ordered::object()).second;
    for (const auto& key : material_numbers) {
      if (const auto& value = material.*key.member) entry[key.name] = *value;
    }
    write_contact(material.contact, entry);
    for (const auto& [side, keys] : material.sides) {
      write_contact({.curve = keys.curve,
                     .unloading_stiffness = keys.unloading_stiffness,
                     .unloading_curve = keys.unloading_curve},
                    entry["sides"][side] = Ordered::object());
    }
  }
  for (const ContactPair& pair : scenario.contact_pairs) {
    write_contact(pair.contact,
                  out["contact_pairs"].emplace_back(Ordered::object({{"between", pair.between}})));
  }
  if (!scenario.excluded_pairs.empty()) out["excluded_pairs"] = scenario.excluded_pairs;
  for (const Load& load : scenario.loads) out["loads"].push_back(write(load));
  write_links(scenario, out);
  write_sensors(scenario, out);
  write_limits(scenario, out);
  return out;
}

std::string one_line(const Ordered& value) {
  return value.dump(-1, ' ', false, Ordered::error_handler_t::replace);
}

}  // namespace

std::string to_json(const Scenario& scenario) {
  // A line for each setting and each body: readable, and no tree of a million bodies in memory.
  std::string text = "{\n";
  const Ordered settings = write_settings(scenario);
  for (const auto& item : settings.items()) {
    text += "  \"" + item.key() + "\": ";
    if (!item.value().is_array() || !item.value().front().is_object()) {
      text += one_line(item.value()) + ",\n";
      continue;
    }
    for (const Ordered& entry : item.value())
      text += (&entry == &item.value().front() ? "[\n    " : ",\n    ") + one_line(entry);
    text += "\n  ],\n";
  }
  text += "  \"bodies\": [";
  for (const Body& body : scenario.bodies) {
    text += &body == scenario.bodies.data() ? "\n    " : ",\n    ";
    text += one_line(write(body));
  }
  return text + "\n  ]\n}\n";
}

}  // namespace jounce::io
