// Resolves a pair's crush law from the general, material and pair settings.
#pragma once

#include <array>
#include <string>

#include "jounce/contact/detail/crush_curve.hpp"

namespace jounce::detail {

/// From the least specific to the most.
struct ContactPlaces {
  ContactProperties general;
  std::array<ContactProperties, 2> materials;
  ContactProperties rules;  ///< All matching pair rules, merged.
};

/// Drops the keys that were written for another law or another curve than the one that holds, where one of
/// them is a crush. The rest can then be laid over each other as for any law.
ContactPlaces without_foreign_keys(ContactPlaces places);

/// The rules' curve if they give one, else those of the materials, else the general one. Throws InputError.
CrushLaw crush_law_of(const ContactPlaces& places, const std::array<std::string, 2>& material_names);

/// Throws InputError, with the key, for a side that has no such name or no sound curve.
void check_sides(const Material& material);
/// Gives a material's layer the curves of its sides.
void add_side_curves(const ContactProperties& general, const Material& material, CrushLaw::Layer& layer);

}  // namespace jounce::detail
