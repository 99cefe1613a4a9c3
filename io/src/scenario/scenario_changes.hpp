// What makes one run's scenario differ from another's. The texts are those of to_json().
#pragma once

#include <string>
#include <vector>

#include "jounce/core/detail/archive.hpp"
#include "jounce/engine/scenario.hpp"

namespace jounce::io {

/// Without the duration and the paths of shapes' files, which may change when a run is resumed.
std::string fixed_part(const std::string& text);

/// A line for each key of the fixed part that differs, up to a few. Throws InputError if `before` is not
/// JSON.
std::vector<std::string> changes_between(const std::string& before, const std::string& now);

/// `text`, with the duration that `other` states.
std::string with_duration_of(const std::string& other, std::string text);

/// 0 if the text gives none.
double stated_duration(const std::string& text);

/// For each entry of `bodies`. They tell whether a file that the text only names has changed.
jounce::detail::Words shape_digests(const Scenario& scenario);

}  // namespace jounce::io
