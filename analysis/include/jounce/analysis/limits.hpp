#pragma once

#include <cstdint>

#include "jounce/analysis/figures.hpp"

namespace jounce::analysis {

/// Bounds on one figure of a channel, in the figure's unit. A value on a bound passes.
struct Requirement {
  std::string channel;
  std::string criterion;
  std::optional<double> min = {};
  std::optional<double> max = {};
  /// By default that of the criterion's standard; or `Options::cfc`, as far as the standard leaves it open.
  std::optional<double> cfc = {};
};

/// From best to worst. A figure that has no value is `unknown`, which is not a pass. So is one with a doubt,
/// unless the outcome is the same wherever the truth lies.
enum class Outcome : std::uint8_t { pass, unknown, fail };

std::string_view name_of(Outcome outcome);

struct Verdict {
  Requirement requirement;  ///< With the class that it was judged at, if it was judged on a channel.
  Figure figure;
  Outcome outcome = Outcome::unknown;
};

/// Throws InputError, with the field as its key, for an unknown criterion or bounds that make no sense.
void validate(const Requirement& requirement);

/// Throws InputError if `channel` has no such figure. `yaw_rate` is as for `analyze`.
Verdict judge(const Requirement& requirement, const Channel& channel, const Options& options = {},
              const Channel* yaw_rate = nullptr);

/// The same for a figure that is at hand.
Verdict judge(const Requirement& requirement, const Figure& figure);

}  // namespace jounce::analysis
