#pragma once

#include "jounce/analysis/figures.hpp"

namespace jounce::analysis {

inline constexpr std::array<std::string_view, 3> axis_names = {"x", "y", "z"};

/// The place of the component of that name.
std::optional<std::size_t> find_component(const Channel& channel, std::string_view name);

/// Whether any component is x, y or z.
bool has_axes(const Channel& channel);

/// The figures that a channel of this kind has, in the order of the report, with no values yet.
std::vector<Figure> blank_figures(const Channel& channel);

bool is_signed_criterion(std::string_view key);

/// Throws InputError with the key "criterion" unless `key` is among those `known`.
/// `whose` starts the message.
void require_criterion(std::string_view key, const std::vector<std::string_view>& known,
                       std::string_view whose);

}  // namespace jounce::analysis
