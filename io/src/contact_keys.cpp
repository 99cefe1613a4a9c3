// The contact keys, which `contact`, materials and pairs share.
#include "jounce/contact/detail/law.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

constexpr std::array<NumberKey<ContactProperties>, 7> contact_numbers{{
    {"stiffness", &ContactProperties::stiffness},
    {"impact_overlap", &ContactProperties::impact_overlap},
    {"damping", &ContactProperties::damping},
    {"restitution", &ContactProperties::restitution},
    {"friction", &ContactProperties::friction},
    {"kinetic_friction", &ContactProperties::kinetic_friction},
    {"rolling_friction", &ContactProperties::rolling_friction},
}};

}  // namespace

ContactProperties read_contact(const Node& node, const std::filesystem::path& /*folder*/,
                               Node::Words other_keys) {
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

void write_contact(const ContactProperties& contact, Ordered& out) {
  if (contact.law) out["law"] = name_of(*contact.law, detail::law_names);
  for (const auto& key : contact_numbers) {
    if (const auto& value = contact.*key.member) out[key.name] = *value;
  }
  if (contact.sampling) out["sampling"] = *contact.sampling;
}

}  // namespace jounce::io
