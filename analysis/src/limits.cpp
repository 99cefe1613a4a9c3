#include "jounce/analysis/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "catalog.hpp"
#include "jounce/analysis/detail/least_rate.hpp"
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
  if (value > requirement.max.value_or(value)) return {requirement, figure, Outcome::fail};
  if (figure.doubt.empty())
    return {requirement, figure, value >= requirement.min.value_or(value) ? Outcome::pass : Outcome::fail};
  Verdict verdict{requirement, figure, Outcome::unknown};
  verdict.figure.reason = figure.doubt;
  return verdict;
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
    if (warning != figure.reason && warning != figure.doubt)
      figure.note += (figure.note.empty() ? "" : " Also, ") + warning;
  }
  return judge(requirement, figure);
}

}  // namespace jounce::analysis

double jounce::detail::least_rate(const analysis::Requirement& requirement) {
  using namespace analysis;
  const double cfc = requirement.cfc.value_or(Options().cfc);
  const auto is_among = [&](std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(
        stems, [&](std::string_view stem) { return requirement.criterion.starts_with(stem); });
  };
  if (is_among({"hic", "clip"})) return std::max(10 * cfc, 1000.0);
  if (is_among({"srs"})) return std::max(10 * cfc, 100.0);
  if (is_among({"peak", "min", "max", "last"})) return 10 * cfc;
  if (is_among({"asi", "oiv", "ridedown"})) return cfc == no_filter ? 200 : 1800;
  return is_among({"bric"}) && cfc != no_filter ? 600 : 0;
}
