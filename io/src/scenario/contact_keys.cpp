// The contact keys, which `contact`, materials and pairs share.
#include "jounce/contact/detail/law.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

constexpr std::array<NumberKey<ContactProperties>, 8> contact_numbers{{
    {"stiffness", &ContactProperties::stiffness},
    {"impact_overlap", &ContactProperties::impact_overlap},
    {"damping", &ContactProperties::damping},
    {"restitution", &ContactProperties::restitution},
    {"friction", &ContactProperties::friction},
    {"kinetic_friction", &ContactProperties::kinetic_friction},
    {"rolling_friction", &ContactProperties::rolling_friction},
    {"unloading_stiffness", &ContactProperties::unloading_stiffness},
}};

Curve read_crush_table(const Node& node, const NamedFiles& files, bool of_foam) {
  if (of_foam) return read_curve(node, files, {"strain", Dimension::ratio}, {"stress", Dimension::pressure});
  return read_curve(node, files, {"crush", Dimension::length}, {"force", Dimension::force});
}

Crushing read_crushing(const Node& node, const NamedFiles& files) {
  if (!node.json().is_object()) return read_crush_table(node, files, false);
  if (node.find("stress") || node.find("thickness")) {
    node.allow({"stress", "thickness"});
    return Foam{read_crush_table(node.at("stress", "[[0, 0], [0.05, 1e5], [0.7, 2e5]]"), files, true),
                node.at("thickness", "0.05").number()};
  }
  if (node.find("force")) {
    node.allow({"force", "width"});
    return WidthCurve{read_crush_table(node.at("force", "[[0, 0], [0.2, 3e5]]"), files, false),
                      node.at("width", "1.5").number()};
  }
  node.allow({"a", "b", "width", "restitution"});
  Crash3 car{node.at("a", "87600").number(), node.at("b", "1.14e6").number(),
             node.at("width", "1.5").number()};
  node.read("restitution", car.restitution, &Node::number);
  return car;
}

Ordered write_crushing(const Crushing& curve) {
  if (const auto* car = std::get_if<Crash3>(&curve)) {
    Ordered out{{"a", car->a}, {"b", car->b}, {"width", car->width}};
    if (car->restitution) out["restitution"] = *car->restitution;
    return out;
  }
  if (const auto* table = std::get_if<WidthCurve>(&curve))
    return {{"force", write_curve(table->force)}, {"width", table->width}};
  if (const auto* foam = std::get_if<Foam>(&curve))
    return {{"stress", write_curve(foam->stress)}, {"thickness", foam->thickness}};
  return write_curve(std::get<Curve>(curve));
}

}  // namespace

ContactProperties read_contact(const Node& node, const NamedFiles& files, Node::Words other_keys) {
  // Elsewhere "auto" could not undo a stiffness that a more general place states.
  const bool may_be_auto = other_keys.empty();
  other_keys.insert(other_keys.end(), {"law", "sampling", "curve", "unloading_curve", "equilibrium"});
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
  node.read("equilibrium", contact.equilibrium, &Node::flag);
  node.read("curve", contact.curve, [&](const Node& curve) { return read_crushing(curve, files); });
  if (contact.curve && !contact.law) contact.law = Law::crush;
  node.read("unloading_curve", contact.unloading_curve, [&](const Node& curve) {
    return read_crush_table(curve, files, contact.curve && std::holds_alternative<Foam>(*contact.curve));
  });
  return contact;
}

void write_contact(const ContactProperties& contact, Ordered& out) {
  if (contact.law) out["law"] = name_of(*contact.law, detail::law_names);
  for (const auto& key : contact_numbers) {
    if (const auto& value = contact.*key.member) out[key.name] = *value;
  }
  if (contact.sampling) out["sampling"] = *contact.sampling;
  if (contact.equilibrium) out["equilibrium"] = *contact.equilibrium;
  if (contact.curve) out["curve"] = write_crushing(*contact.curve);
  if (contact.unloading_curve) out["unloading_curve"] = write_curve(*contact.unloading_curve);
}

}  // namespace jounce::io
