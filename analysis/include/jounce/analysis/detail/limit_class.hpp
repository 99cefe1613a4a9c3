#pragma once

#include "jounce/analysis/limits.hpp"

namespace jounce::detail {

/// The options under which a limit's figure is found.
analysis::Options options_for_limit(const analysis::Requirement& requirement,
                                    const analysis::Channel& channel, analysis::Options options);

/// The lowest sample rate at which its figure can be had, with `Options` at their defaults [Hz].
double least_rate(const analysis::Requirement& requirement);

/// Adds to a figure's doubt.
void add_doubt(analysis::Figure& figure, std::string_view doubt);

}  // namespace jounce::detail
