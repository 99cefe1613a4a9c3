#include "jounce/io/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "../scenario/limit_keys.hpp"
#include "channel_choice.hpp"
#include "jounce/analysis/detail/limit_class.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "stated_mounts.hpp"

namespace jounce::io {
namespace {

constexpr const char* unfinished_reason = "the run has not reached its end.";

const analysis::Channel* yaw_rate_channel(const ChannelFile& file, const AnalysisRequest& request) {
  if (!request.yaw_rate.empty()) return &channel_named(file, request.yaw_rate);
  const ChannelList all = chosen_channels(file, {});
  const analysis::Channel* gyro = only_channel_of(all, analysis::Quantity::angular_velocity);
  if (request.options.no_yaw || gyro == nullptr ||
      only_channel_of(all, analysis::Quantity::acceleration) == nullptr)
    return nullptr;
  return std::ranges::count(gyro->components, "z", &analysis::Component::name) == 1 ? gyro : nullptr;
}

/// Whether the two may be parts of one vector, by their axes and times. Codes tell sensors apart for certain.
bool may_be_one_vector(const analysis::Channel& a, const analysis::Channel& b) {
  const auto is_part = [](const analysis::Channel& one) {
    const std::string& first = one.components.front().name;
    const bool has_axis = first == "x" || first == "y" || first == "z";
    return one.type.empty() && !one.is_identified && one.components.size() < 3 &&
           (has_axis || (first == "value" && one.quantity == analysis::Quantity::acceleration));
  };
  const auto is_in_b = [&](const analysis::Component& axis) {
    return axis.name != "value" &&
           std::ranges::count(b.components, axis.name, &analysis::Component::name) > 0;
  };
  return &a != &b && a.quantity == b.quantity && a.size() > 0 && b.size() > 0 && is_part(a) && is_part(b) &&
         std::ranges::none_of(a.components, is_in_b);
}

/// Adds what only the file as a whole shows.
void add_file_doubts(const ChannelFile& file, const analysis::Channel& channel,
                     std::span<analysis::Figure> figures) {
  const auto other = std::ranges::find_if(
      file.channels, [&](const analysis::Channel& one) { return may_be_one_vector(channel, one); });
  for (analysis::Figure& figure : figures) {
    if (!figure.value) continue;
    if (!file.complete) detail::add_doubt(figure, unfinished_reason);
    if (other == file.channels.end() || figure.is_signed) continue;
    detail::add_doubt(
        figure,
        fmt::format("it may be only a part of a vector, with {}. If so, name them alike but for the axis, "
                    "as in 'Head X' and 'Head Y'. If not, set limits on single axes, or call a column that "
                    "holds a whole one 'Head resultant'.",
                    detail::in_quotes(other->name)));
  }
}

analysis::ChannelFigures figures_in_file(const ChannelFile& file, const analysis::Channel& channel,
                                         const analysis::Options& options,
                                         const analysis::Channel* yaw_rate) {
  analysis::ChannelFigures found = analysis::analyze(channel, options, yaw_rate);
  add_file_doubts(file, channel, found.figures);
  if (options.only.empty()) found.leading = analysis::leading_figures(channel, options, yaw_rate);
  add_file_doubts(file, channel, found.leading);
  return found;
}

/// Every limit, each with its channel.
std::vector<analysis::Requirement> gather_limits(const ChannelFile& file, const AnalysisRequest& request,
                                                 const ChannelList& chosen) {
  std::vector<analysis::Requirement> limits = recorded_limits(file.scenario);
  // How a run is looked at must not change whether it meets its own limits.
  for (analysis::Requirement& limit : limits) limit.cfc = limit.cfc.value_or(analysis::Options().cfc);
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
  const analysis::Channel& channel = channel_named(file, limit.channel);
  const analysis::Options options = detail::options_for_limit(limit, channel, request.options);
  const auto reported = std::ranges::find(so_far.channels, limit.channel, &analysis::ChannelFigures::name);
  const bool is_at_hand = reported != so_far.channels.end() && reported->find(limit.criterion) != nullptr &&
                          options.cfc == request.options.cfc && options.refilter == request.options.refilter;
  analysis::Figure figure =
      is_at_hand ? *reported->find(limit.criterion)
                 : analysis::judge(limit, channel, request.options, yaw_rate_channel(file, request)).figure;
  add_file_doubts(file, channel, {&figure, 1});
  if (!channel.assumption.empty()) figure.note += (figure.note.empty() ? "" : " Also, ") + channel.assumption;
  analysis::Verdict verdict = analysis::judge(limit, figure);
  verdict.requirement.cfc = options.cfc;
  return verdict;
}

void add_protocol(const ChannelFile& file, const AnalysisRequest& request, FileAnalysis& result) {
  if (request.protocol != "fmvss208")
    throw InputError(
        fmt::format("there is no protocol {}. Use fmvss208.", detail::in_quotes(request.protocol)));
  result.protocol = request.protocol;
  result.occupants = analysis::judge_fmvss208(
      file.channels, [&](const analysis::Requirement& limit, const analysis::Channel&) {
        return verdict_on(limit, file, request, result);
      });
  if (result.occupants.empty()) {
    throw InputError(
        "no channel is known to be on an occupant. Give a scenario's sensors their 'mount', or name a "
        "measured "
        "channel's, as in --mount Head=driver.head.");
  }
  for (const analysis::OccupantVerdict& occupant : result.occupants) {
    for (const auto& [key, verdict] : occupant.criteria) result.verdicts.push_back(verdict);
  }
}

/// Of an unfinished run that has no samples yet.
FileAnalysis nothing_known(const ChannelFile& file, const AnalysisRequest& request) {
  FileAnalysis result;
  result.complete = false;
  result.notes = file.notes;
  std::vector<analysis::Requirement> limits = recorded_limits(file.scenario);
  limits.insert(limits.end(), request.limits.begin(), request.limits.end());
  if (!request.protocol.empty())
    limits.push_back({.channel = request.protocol, .criterion = "hic15", .max = 700});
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
  if (!request.mounts.empty() || !request.dummies.empty()) {
    AnalysisRequest rest = request;
    rest.mounts = rest.dummies = {};
    return analyze(with_stated_mounts(file, request), rest, measured);
  }
  const ChannelList chosen = chosen_channels(file, request.channels);
  const std::vector<analysis::Requirement> limits = gather_limits(file, request, chosen);
  const analysis::Channel* yaw_rate = yaw_rate_channel(file, request);

  FileAnalysis result;
  result.complete = file.complete;
  result.notes = file.notes;
  result.vehicles = file.vehicles;
  if (request.options.zero && !file.scenario.empty() && measured == nullptr)
    result.notes.emplace_back("a simulation has no bias, so --zero is not used.");
  for (const analysis::Channel* channel : chosen)
    result.channels.push_back(figures_in_file(file, *channel, request.options, yaw_rate));
  for (const analysis::Requirement& limit : limits)
    result.verdicts.push_back(verdict_on(limit, file, request, result));
  if (!request.protocol.empty()) add_protocol(file, request, result);
  if (measured == nullptr) return result;
  for (const std::string& note : measured->notes) result.notes.push_back("in the test: " + note);
  for (const auto& [ours, theirs] : paired_channels(chosen, *measured, request))
    result.comparisons.push_back(analysis::compare(*ours, *theirs, request.options, request.alignment));
  return result;
}

}  // namespace jounce::io
