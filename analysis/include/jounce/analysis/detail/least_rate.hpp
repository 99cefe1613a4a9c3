#pragma once

#include "jounce/analysis/limits.hpp"

namespace jounce::detail {

/// The lowest sample rate at which its figure can be had, with `Options` at their defaults [Hz].
double least_rate(const analysis::Requirement& requirement);

}  // namespace jounce::detail
