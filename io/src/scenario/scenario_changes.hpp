// What makes one run's scenario differ from another's. The texts are those of to_json().
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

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

using Hash = std::uint64_t (*)(std::span<const std::byte> bytes, std::uint64_t seed);

/// For each entry of `bodies`. They tell whether a file that the text only names has changed.
std::vector<std::uint64_t> shape_digests(const Scenario& scenario, Hash hash);

}  // namespace jounce::io
