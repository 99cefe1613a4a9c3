#include "jounce/io/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "limit_keys.hpp"

namespace jounce::io {
namespace {

using ChannelList = std::vector<const analysis::Channel*>;

constexpr const char* unfinished_reason = "the run has not reached its end.";

const analysis::Channel& channel_named(const ChannelFile& file, const std::string& name) {
  const auto found = std::ranges::find(file.channels, name, &analysis::Channel::name);
  if (found != file.channels.end()) return *found;
  std::vector<std::string_view> names(file.channels.size());
  std::ranges::transform(file.channels, names.begin(), &analysis::Channel::name);
  throw InputError(
      fmt::format("there is no channel {}. {}", detail::in_quotes(name), detail::suggestion(name, names)));
}

ChannelList chosen_channels(const ChannelFile& file, const std::vector<std::string>& names) {
  ChannelList chosen;
  for (const std::string& name : names) {
    const analysis::Channel* channel = &channel_named(file, name);
    if (std::ranges::find(chosen, channel) == chosen.end()) chosen.push_back(channel);
  }
  if (!names.empty()) return chosen;
  for (const analysis::Channel& channel : file.channels) chosen.push_back(&channel);
  return chosen;
}

/// Null if there is none, or more than one.
const analysis::Channel* only_channel_of(const ChannelList& channels, analysis::Quantity quantity) {
  if (std::ranges::count(channels, quantity, &analysis::Channel::quantity) != 1) return nullptr;
  return *std::ranges::find(channels, quantity, &analysis::Channel::quantity);
}

const analysis::Channel* yaw_rate_channel(const ChannelFile& file, const AnalysisRequest& request) {
  if (!request.yaw_rate.empty()) return &channel_named(file, request.yaw_rate);
  const ChannelList all = chosen_channels(file, {});
  const analysis::Channel* gyro = only_channel_of(all, analysis::Quantity::angular_velocity);
  if (request.options.no_yaw || gyro == nullptr ||
      only_channel_of(all, analysis::Quantity::acceleration) == nullptr)
    return nullptr;
  return std::ranges::count(gyro->components, "z", &analysis::Component::name) == 1 ? gyro : nullptr;
}

/// Empty unless the figure needs a resultant, and the channel may be one axis of a vector whose other axes
/// became channels of their own.
std::string lone_axis_warning(const ChannelFile& file, const analysis::Channel& channel,
                              std::string_view key) {
  const auto is_lone = [](const analysis::Channel& one) {
    return one.quantity == analysis::Quantity::acceleration && one.components.size() == 1 &&
           one.components[0].name != "resultant";
  };
  if (!is_lone(channel) || !(key.starts_with("hic") || key.starts_with("clip"))) return "";
  const std::string& axis = channel.components[0].name;
  const auto other = std::ranges::find_if(file.channels, [&](const analysis::Channel& one) {
    return &one != &channel && is_lone(one) && (axis == "value" || one.components[0].name != axis);
  });
  if (other == file.channels.end()) return "";
  return fmt::format(
      "HIC and the clips are of this component alone. If it makes a vector with {}, name them "
      "alike but for the axis, as in 'Head X' and 'Head Y'.",
      detail::in_quotes(other->name));
}

analysis::ChannelFigures figures_in_file(const ChannelFile& file, const analysis::Channel& channel,
                                         const analysis::Options& options,
                                         const analysis::Channel* yaw_rate) {
  analysis::ChannelFigures found = analysis::analyze(channel, options, yaw_rate);
  for (const analysis::Figure& figure : found.figures) {
    const std::string warning = lone_axis_warning(file, channel, figure.key);
    if (!warning.empty() && std::ranges::count(found.warnings, warning) == 0)
      found.warnings.push_back(warning);
  }
  return found;
}

/// Every limit, each with its channel.
std::vector<analysis::Requirement> gather_limits(const ChannelFile& file, const AnalysisRequest& request,
                                                 const ChannelList& chosen) {
  std::vector<analysis::Requirement> limits = recorded_limits(file.scenario);
  for (const analysis::Requirement& limit : request.limits) {
    analysis::validate(limit);
    const std::size_t before = limits.size();
    if (!limit.channel.empty()) limits.push_back(limit);
    for (const analysis::Channel* channel : limit.channel.empty() ? chosen : ChannelList()) {
      if (std::ranges::count(analysis::criterion_keys(*channel), limit.criterion) == 0) continue;
      limits.emplace_back(limit).channel = channel->name;
    }
    if (limits.size() > before) continue;
    throw InputError(fmt::format(
        "no channel has the criterion {}, so its limit holds nothing. Choose another, or remove it.",
        detail::in_quotes(limit.criterion)));
  }
  return limits;
}

analysis::Verdict verdict_on(const analysis::Requirement& limit, const ChannelFile& file,
                             const AnalysisRequest& request, const FileAnalysis& so_far) {
  const auto reported = std::ranges::find(so_far.channels, limit.channel, &analysis::ChannelFigures::name);
  const bool is_at_hand = reported != so_far.channels.end() && reported->find(limit.criterion) != nullptr &&
                          limit.cfc.value_or(request.options.cfc) == request.options.cfc;
  analysis::Verdict verdict = is_at_hand ? analysis::judge(limit, *reported->find(limit.criterion))
                                         : analysis::judge(limit, channel_named(file, limit.channel),
                                                           request.options, yaw_rate_channel(file, request));
  if (const std::string warning =
          lone_axis_warning(file, channel_named(file, limit.channel), limit.criterion);
      !warning.empty())
    verdict.figure.note += (verdict.figure.note.empty() ? "" : " Also, ") + warning;
  // What is too low so far may yet rise.
  const bool is_too_high =
      limit.max && verdict.figure.value &&
      (verdict.figure.is_signed ? std::abs(*verdict.figure.value) : *verdict.figure.value) > *limit.max;
  if (!file.complete && verdict.outcome != analysis::Outcome::unknown && !is_too_high) {
    verdict.outcome = analysis::Outcome::unknown;
    verdict.figure.reason = unfinished_reason;
  }
  return verdict;
}

std::vector<analysis::Comparison> compare_files(const ChannelList& chosen, const ChannelFile& measured,
                                                const AnalysisRequest& request) {
  const ChannelList candidates = chosen_channels(
      measured, request.against.empty() ? std::vector<std::string>() : std::vector{request.against});
  std::vector<analysis::Comparison> comparisons;
  for (const analysis::Channel* channel : chosen) {
    const auto namesake = std::ranges::find(candidates, channel->name, &analysis::Channel::name);
    const analysis::Channel* partner = nullptr;
    if (namesake != candidates.end()) {
      partner = *namesake;
    } else if (chosen.size() == 1 && candidates.size() == 1) {
      partner = candidates.front();
    } else if (!request.channels.empty() || only_channel_of(chosen, channel->quantity) != nullptr) {
      partner = only_channel_of(candidates, channel->quantity);
    }
    if (partner != nullptr)
      comparisons.push_back(analysis::compare(*channel, *partner, request.options, request.alignment));
  }
  if (!comparisons.empty()) return comparisons;
  const auto listed = [](const ChannelList& channels) {
    constexpr std::size_t most = 12;
    std::string names;
    for (std::size_t i = 0; i < std::min(channels.size(), most); ++i)
      names += (i == 0 ? "" : ", ") + detail::in_quotes(channels[i]->name);
    return channels.empty() ? "no channels" : channels.size() > most ? names + ", ..." : names;
  };
  throw InputError(fmt::format(
      "it is not clear what to compare. Choose with --channel from {}, and with --against from {}.",
      listed(chosen), listed(candidates)));
}

/// Of an unfinished run that has no samples yet.
FileAnalysis nothing_known(const ChannelFile& file, const AnalysisRequest& request) {
  FileAnalysis result;
  result.complete = false;
  result.notes = file.notes;
  std::vector<analysis::Requirement> limits = recorded_limits(file.scenario);
  limits.insert(limits.end(), request.limits.begin(), request.limits.end());
  for (const analysis::Requirement& limit : limits) {
    analysis::validate(limit);
    result.verdicts.push_back({limit, {.key = limit.criterion, .reason = unfinished_reason}});
  }
  return result;
}

}  // namespace

std::optional<analysis::Outcome> FileAnalysis::outcome() const {
  if (verdicts.empty()) return {};
  return std::ranges::max_element(verdicts, {}, &analysis::Verdict::outcome)->outcome;
}

FileAnalysis analyze(const ChannelFile& file, const AnalysisRequest& request, const ChannelFile* measured) {
  if (file.channels.empty() && !file.complete) return nothing_known(file, request);
  if (file.channels.empty())
    throw InputError(
        "there are no channels to analyze. List instruments under 'sensors' in the scenario, and run it.");
  const ChannelList chosen = chosen_channels(file, request.channels);
  const std::vector<analysis::Requirement> limits = gather_limits(file, request, chosen);
  const analysis::Channel* yaw_rate = yaw_rate_channel(file, request);

  FileAnalysis result;
  result.complete = file.complete;
  result.notes = file.notes;
  if (request.options.zero && !file.scenario.empty() && measured == nullptr)
    result.notes.emplace_back("a simulation has no bias, so --zero is not used.");
  for (const analysis::Channel* channel : chosen)
    result.channels.push_back(figures_in_file(file, *channel, request.options, yaw_rate));
  for (const analysis::Requirement& limit : limits)
    result.verdicts.push_back(verdict_on(limit, file, request, result));
  if (measured == nullptr) return result;
  for (const std::string& note : measured->notes) result.notes.push_back("in the test: " + note);
  result.comparisons = compare_files(chosen, *measured, request);
  return result;
}

}  // namespace jounce::io
