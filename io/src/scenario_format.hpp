// What the scenario's reader and writer share.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "jounce/engine/scenario.hpp"
#include "json_node.hpp"

namespace jounce::io {

inline constexpr int scenario_format = 1;

// Each in the order of its enumeration.
inline constexpr std::array<std::string_view, 2> method_names{"rk4", "dopri5"};
inline constexpr std::array<std::string_view, 3> accuracy_names{"fast", "standard", "precise"};
inline constexpr std::array<std::string_view, 2> axes_names{"world", "body"};
/// The kinds of leaf, then the rest.
inline constexpr std::array<std::string_view, 9> shape_names{
    "plane", "box", "convex", "cylinder", "capsule", "sphere", "mesh", "compound", "polyhedron"};

template <class Owner>
struct NumberKey {
  const char* name;
  std::optional<double> Owner::* member;
};

inline constexpr std::array<NumberKey<ContactProperties>, 7> contact_numbers{{
    {"stiffness", &ContactProperties::stiffness},
    {"impact_overlap", &ContactProperties::impact_overlap},
    {"damping", &ContactProperties::damping},
    {"restitution", &ContactProperties::restitution},
    {"friction", &ContactProperties::friction},
    {"kinetic_friction", &ContactProperties::kinetic_friction},
    {"rolling_friction", &ContactProperties::rolling_friction},
}};

inline constexpr std::array<NumberKey<Material>, 3> material_numbers{{
    {"density", &Material::density},
    {"youngs_modulus", &Material::youngs_modulus},
    {"poisson_ratio", &Material::poisson_ratio},
}};

/// `folder` is where the files that it names are looked for.
Scenario read_scenario(const Node& root, const std::filesystem::path& folder);

/// Applies one "KEY=VALUE". Returns the key as a path with list items by index.
std::vector<std::string> apply_override(Json& document, const std::string& assignment);

}  // namespace jounce::io
