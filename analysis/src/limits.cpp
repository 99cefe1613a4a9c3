#include "jounce/analysis/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "catalog.hpp"
#include "jounce/analysis/detail/limit_class.hpp"
#include "jounce/core/detail/numbers.hpp"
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
  const bool is_sure = figure.doubt.empty();
  const double lowest = is_sure || figure.truth == Truth::at_least ? value : -detail::infinity;
  const double highest = is_sure || figure.truth == Truth::at_most ? value : detail::infinity;
  const double min = requirement.min.value_or(-detail::infinity);
  const double max = requirement.max.value_or(detail::infinity);
  if (lowest > max || highest < min) return {requirement, figure, Outcome::fail};
  if (lowest >= min && highest <= max) return {requirement, figure, Outcome::pass};
  Verdict verdict{requirement, figure, Outcome::unknown};
  verdict.figure.reason = figure.doubt;
  return verdict;
}

Verdict judge(const Requirement& requirement, const Channel& channel, const Options& options,
              const Channel* yaw_rate) {
  validate(requirement);
  require_criterion(requirement.criterion, criterion_keys(channel),
                    fmt::format("channel {} has", detail::in_quotes(channel.name)));
  Options narrowed = detail::options_for_limit(requirement, channel, options);
  narrowed.only = {requirement.criterion};
  const ChannelFigures found = analyze(channel, narrowed, yaw_rate);
  Figure figure = found.figures.front();
  // A verdict may be read without the channel's report.
  for (const std::string& warning : found.warnings) {
    if (warning != figure.reason && figure.doubt.find(warning) == std::string::npos)
      figure.note += (figure.note.empty() ? "" : " Also, ") + warning;
  }
  Verdict verdict = judge(requirement, figure);
  verdict.requirement.cfc = narrowed.cfc;
  return verdict;
}

}  // namespace jounce::analysis

namespace jounce::detail {
namespace {

/// SAE J211-1's classes for a head's acceleration and a chest's.
constexpr double head_class = 1000;
constexpr double chest_class = 180;

bool is_among(const analysis::Requirement& requirement, std::initializer_list<std::string_view> stems) {
  return std::ranges::any_of(stems,
                             [&](std::string_view stem) { return requirement.criterion.starts_with(stem); });
}

}  // namespace

analysis::Options options_for_limit(const analysis::Requirement& requirement,
                                    const analysis::Channel& channel, analysis::Options options) {
  // A clip is taken of heads and of chests. The criteria with a class of their own keep it under any filter.
  const bool is_standard =
      is_among(requirement, {"hic"}) || (is_among(requirement, {"clip"}) && options.cfc < chest_class) ||
      (is_among(requirement, {"asi", "oiv", "ridedown", "bric", "nij", "neck_", "chest_", "vc", "femur_"}) &&
       options.cfc == analysis::no_filter);
  options.cfc = requirement.cfc.value_or(is_standard ? head_class : options.cfc);
  // What was recorded at a higher class is brought down to the limit's.
  if (channel.cfc) options.refilter = *channel.cfc > options.cfc;
  return options;
}

double least_rate(const analysis::Requirement& requirement) {
  const double cfc = requirement.cfc.value_or(head_class);
  if (is_among(requirement, {"hic", "clip"})) return std::max(10 * cfc, 1000.0);
  if (cfc != analysis::no_filter && is_among(requirement, {"nij", "neck_", "chest_", "vc", "femur_"}))
    return is_among(requirement, {"neck_"}) ? 10000 : (is_among(requirement, {"vc"}) ? 1800 : 6000);
  if (is_among(requirement, {"srs"})) return std::max(10 * cfc, 100.0);
  if (is_among(requirement, {"peak", "min", "max", "last"})) return 10 * cfc;
  if (is_among(requirement, {"asi", "oiv", "ridedown"})) return cfc == analysis::no_filter ? 200 : 1800;
  return is_among(requirement, {"bric"}) && cfc != analysis::no_filter ? 600 : 0;
}

void add_doubt(analysis::Figure& figure, std::string_view doubt) {
  if (figure.doubt.find(doubt) == std::string::npos)
    figure.doubt.append(figure.doubt.empty() ? "" : " Also, ").append(doubt);
}

}  // namespace jounce::detail
