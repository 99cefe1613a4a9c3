#include "jounce/contact/detail/crush_keys.hpp"

#include <algorithm>

#include "jounce/contact/detail/law.hpp"
#include "jounce/core/error.hpp"

namespace jounce::detail {
namespace {

constexpr std::array<std::string_view, 6> face_names{"-x", "+x", "-y", "+y", "-z", "+z"};

void drop_normal_force(ContactProperties& keys) {
  keys.law.reset();
  keys.curve.reset();
  keys.unloading_curve.reset();
  keys.stiffness = keys.damping = keys.restitution = keys.unloading_stiffness = std::optional<double>();
}

bool gives_foam(const ContactProperties& keys) {
  return keys.curve && std::holds_alternative<Foam>(*keys.curve);
}

}  // namespace

ContactPlaces without_foreign_keys(ContactPlaces places) {
  auto& [one, other] = places.materials;
  const bool has_crushable = one.law == Law::crush || other.law == Law::crush;
  const Law law =
      places.rules.law.value_or(has_crushable ? Law::crush : places.general.law.value_or(Law::linear));
  for (ContactProperties& material : places.materials) {
    // What crushes is far softer than what it meets, so the other's law gives way without a clash.
    const bool is_crushable = material.law == Law::crush;
    const bool gives_way = is_crushable ? law != Law::crush || (places.rules.curve && material.curve)
                                        : law == Law::crush && has_crushable;
    if (gives_way) drop_normal_force(material);
  }
  if (law != Law::crush) return places;

  // A foam's damping is for each unit of area.
  const bool has_foam = gives_foam(places.rules) || gives_foam(one) || gives_foam(other);
  for (ContactProperties* keys : {&places.general, &one, &other}) {
    const bool is_overruled = keys != &places.general || places.rules.curve || one.curve || other.curve;
    if (keys->curve && is_overruled && gives_foam(*keys) != has_foam) keys->damping.reset();
  }
  return places;
}

CrushLaw crush_law_of(const ContactPlaces& places, const std::array<std::string, 2>& material_names) {
  if (places.rules.stiffness || places.rules.restitution) {
    throw InputError(
        places.rules.stiffness ? "stiffness" : "restitution",
        R"(the 'crush' law holds here, and has no use for it. Write "law": "linear" beside it, or remove it.)");
  }
  const auto& [one, other] = places.materials;
  const auto curve_from = [&](const ContactProperties& material) {
    return CrushCurve(overlay(overlay(places.general, material), places.rules));
  };
  if (places.rules.curve || !(one.curve || other.curve)) {
    const ContactPlaces own = without_foreign_keys(places);
    return {{{curve_from(combine(own.materials[0], own.materials[1])), ""}}, true};
  }
  CrushLaw crush;
  for (std::size_t side = 0; side < 2; ++side) {
    const ContactProperties& own = places.materials[side];
    if (own.curve) {
      crush.layers.push_back({curve_from(own), material_names[side]});
    } else if (own.stiffness &&
               own.law.value_or(places.general.law.value_or(Law::linear)) != Law::foundation) {
      crush.layers.push_back({CrushCurve(*own.stiffness), material_names[side]});
    }
  }
  return crush;
}

void check_sides(const Material& material) {
  for (const auto& [name, keys] : material.sides) {
    const std::string key = "sides." + name;
    if (std::ranges::count(face_names, name) == 0 && name != "x" && name != "y" && name != "z")
      throw InputError(key,
                       R"(no side has this name. Write one from "+x" to "-z", or "x", "y" or "z" for both.)");
    if (!material.contact.curve)
      throw InputError(key, "the material has no 'curve' for its other sides. Give it one.");
    if (!keys.curve && !keys.unloading_stiffness && !keys.unloading_curve)
      throw InputError(key, "it is empty. Give this side a 'curve', or remove it.");
    if (keys.curve && gives_foam(keys) != gives_foam(material.contact))
      throw InputError(key + ".curve",
                       "a material is a foam on all its sides or on none. Give its curves alike.");
    try {
      check(overlay(material.contact, keys));
    } catch (const InputError& error) {
      throw InputError(key + "." + error.key(), error.problem());
    }
  }
}

void add_side_curves(const ContactProperties& general, const Material& material, CrushLaw::Layer& layer) {
  if (material.sides.empty()) return;
  for (const std::string_view name : face_names) {
    auto side = material.sides.find(std::string(name));
    if (side == material.sides.end()) side = material.sides.find(std::string(name.substr(1)));
    layer.faces.push_back(side == material.sides.end()
                              ? layer.curve
                              : CrushCurve(overlay(overlay(general, material.contact), side->second)));
  }
}

}  // namespace jounce::detail
