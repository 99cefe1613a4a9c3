#include "jounce/analysis/limits.hpp"

#include <fmt/format.h>

#include <cmath>

#include "catalog.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::analysis {

std::string_view name_of(Outcome outcome) {
  return outcome == Outcome::pass ? "pass" : outcome == Outcome::fail ? "fail" : "unknown";
}

void validate(const Requirement& requirement) {
  require_criterion(requirement.criterion, criterion_keys(), "there is");
  if (!requirement.min && !requirement.max)
    throw InputError("this limit has no bound. Give 'max', 'min' or both.");
  for (const auto& [key, bound] : {std::pair("min", requirement.min), std::pair("max", requirement.max)}) {
    if (!std::isfinite(bound.value_or(0))) throw InputError(key, "the bound is not finite. Give a number.");
    if (bound.value_or(0) < 0 && is_signed_criterion(requirement.criterion)) {
      throw InputError(
          key,
          fmt::format("a limit holds the magnitude of {}, so {:g} cannot be its bound. Give 'max' as {:g}.",
                      requirement.criterion, *bound, -*bound));
    }
  }
  if (requirement.min && requirement.max && *requirement.min > *requirement.max) {
    throw InputError("min", fmt::format("{:g} is above the 'max' of {:g}, so nothing could pass. Swap them.",
                                        *requirement.min, *requirement.max));
  }
  const double cfc = requirement.cfc.value_or(no_filter);
  if (cfc != no_filter && !(cfc >= 1 && std::isfinite(cfc)))
    throw InputError("cfc",
                     fmt::format("{:g} is not a filter class. Use 60, 180, 600 or 1000, for example.", cfc));
}

Verdict judge(const Requirement& requirement, const Figure& figure) {
  validate(requirement);
  if (!figure.value) return {requirement, figure, Outcome::unknown};
  const double value = figure.is_signed ? std::abs(*figure.value) : *figure.value;
  const bool holds = value >= requirement.min.value_or(value) && value <= requirement.max.value_or(value);
  return {requirement, figure, holds ? Outcome::pass : Outcome::fail};
}

Verdict judge(const Requirement& requirement, const Channel& channel, const Options& options,
              const Channel* yaw_rate) {
  validate(requirement);
  require_criterion(requirement.criterion, criterion_keys(channel),
                    fmt::format("channel {} has", detail::in_quotes(channel.name)));
  Options narrowed = options;
  narrowed.cfc = requirement.cfc.value_or(options.cfc);
  narrowed.only = {requirement.criterion};
  const ChannelFigures found = analyze(channel, narrowed, yaw_rate);
  Figure figure = found.figures.front();
  // A verdict may be read without the channel's report.
  for (const std::string& warning : found.warnings) {
    if (warning != figure.reason) figure.note += (figure.note.empty() ? "" : " Also, ") + warning;
  }
  return judge(requirement, figure);
}

}  // namespace jounce::analysis
