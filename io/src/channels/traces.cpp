#include "traces.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "../tables/text_cells.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "mme_codes.hpp"

namespace jounce::io {
namespace {

using analysis::Quantity;
using jounce::detail::in_quotes;
using TraceGroup = std::vector<Trace>;

bool is_along_axis(const Trace& trace) {
  return trace.component == "x" || trace.component == "y" || trace.component == "z";
}

bool are_recorded_alike(const Trace& a, const Trace& b) {
  const double slack = 1e-3 * a.sampling.step;
  return a.values.size() == b.values.size() && a.cfc == b.cfc && a.prefiltered == b.prefiltered &&
         std::abs(a.sampling.start - b.sampling.start) <= slack &&
         std::abs(a.sampling.step - b.sampling.step) * static_cast<double>(a.values.size()) <= slack;
}

/// Less the number that a logger puts before it, as in `Ch1 Head` or `Chan 0: Head`.
std::string_view without_input_number(std::string_view name) {
  constexpr std::string_view gaps = " _-:.#";
  const std::size_t letters = name.find_first_of(" _-#0123456789");
  const std::string word = lower_case(name.substr(0, letters));
  const std::size_t digits = name.find_first_not_of(gaps, letters);
  const std::size_t end = std::min(name.find_first_not_of("0123456789", digits), name.size());
  if ((word != "ch" && word != "chan" && word != "channel" && word != "ai") || end <= digits) return name;
  return name.substr(std::min(name.find_first_not_of(gaps, end), name.size()));
}

/// The same for names that differ only as typing makes them.
std::string loose_name(std::string_view name) {
  const std::string plain = lower_case(with_plain_gaps(without_input_number(name)));
  return fmt::format("{}", fmt::join(words_between(plain, " \t_-.:,"), ""));
}

bool has_component(const TraceGroup& group, std::string_view component) {
  return std::ranges::count(group, component, &Trace::component) > 0;
}

/// Joins the groups that have one dimension and one `key`, and no component in common.
template <class Key>
void join_parts(std::vector<TraceGroup>& groups, const Key& key, std::set<std::string>& notes) {
  std::map<std::tuple<std::string, Dimension>, std::vector<TraceGroup*>> named;
  for (TraceGroup& part : groups) {
    const std::optional<std::string> name = key(part.front());
    if (!name) continue;
    std::vector<TraceGroup*>& candidates = named[{*name, part.front().dimension}];
    TraceGroup* home = nullptr;
    const Trace* unlike = nullptr;
    for (TraceGroup* candidate : candidates) {
      if (std::ranges::any_of(part,
                              [&](const Trace& trace) { return has_component(*candidate, trace.component); }))
        continue;
      if (are_recorded_alike(candidate->front(), part.front())) home = candidate;
      unlike = &candidate->front();
    }
    if (home != nullptr) {
      std::ranges::move(part, std::back_inserter(*home));
      part.clear();
      continue;
    }
    candidates.push_back(&part);
    if (unlike == nullptr) continue;
    notes.insert(fmt::format("{} and {} are not one vector, since their times or filters differ.",
                             in_quotes(unlike->own_name), in_quotes(part.front().own_name)));
  }
  std::erase_if(groups, [](const TraceGroup& group) { return group.empty(); });
}

std::vector<TraceGroup> vectors_among(std::vector<Trace> traces, std::vector<std::string>& notes) {
  using Key = std::optional<std::string>;
  std::vector<TraceGroup> groups(traces.size());
  for (std::size_t i = 0; i < traces.size(); ++i) groups[i].push_back(std::move(traces[i]));
  std::set<std::string> unlike;
  const auto exactly = [](const Trace& trace) {
    return is_along_axis(trace) || quantity_of(trace.dimension) == Quantity::other ? Key(trace.channel)
                                                                                   : Key();
  };
  const auto loosely = [](const Trace& trace) {
    return is_along_axis(trace) && !trace.is_identified ? Key(loose_name(trace.channel)) : Key();
  };
  // Names that agree exactly come first, so that `head` and `Head` can be two sensors.
  join_parts(groups, exactly, unlike);
  join_parts(groups, loosely, unlike);
  notes.insert(notes.end(), unlike.begin(), unlike.end());
  for (TraceGroup& group : groups) {
    const std::string name(without_input_number(group.front().channel));
    if (group.front().channel != group.back().channel)
      for (Trace& trace : group) trace.channel = name.empty() ? group.front().channel : name;
    if (std::ranges::all_of(group, is_along_axis)) std::ranges::sort(group, {}, &Trace::component);
  }
  return groups;
}

/// Three forces and three moments of one name are one load cell's.
void join_wrenches(std::vector<TraceGroup>& groups) {
  std::map<std::string, TraceGroup*> forces;
  for (TraceGroup& group : groups) {
    if (group.size() == 3 && group[0].dimension == Dimension::force) forces.emplace(group[0].channel, &group);
  }
  for (TraceGroup& moment : groups) {
    if (moment.size() != 3 || moment[0].dimension != Dimension::moment) continue;
    const auto force = forces.find(moment[0].channel);
    if (force == forces.end() || !are_recorded_alike(force->second->front(), moment[0])) continue;
    std::ranges::move(moment, std::back_inserter(*force->second));
    for (Trace& trace : *force->second)
      trace.component = fmt::format("{}{}", trace.dimension == Dimension::force ? 'f' : 'm', trace.component);
    moment.clear();
    forces.erase(force);
  }
  std::erase_if(groups, [](const TraceGroup& group) { return group.empty(); });
}

/// Each curve's loose name, component and dimension.
using Listing = std::set<std::tuple<std::string, std::string, std::optional<Dimension>>>;

std::vector<std::string> axes_lost_by(const TraceGroup& group, const Listing& listing) {
  std::vector<std::string> axes;
  if (!is_along_axis(group[0])) return axes;
  const std::string name = loose_name(group[0].channel);
  for (const char* axis : {"x", "y", "z"}) {
    const bool is_listed =
        listing.contains({name, axis, {}}) || listing.contains({name, axis, group[0].dimension});
    if (is_listed && !has_component(group, axis)) axes.emplace_back(axis);
  }
  return axes;
}

/// Those of one name are each compared with each.
void require_few_namesakes(const std::vector<Trace>& traces) {
  constexpr std::size_t most_namesakes = 1000;
  std::map<std::string, std::size_t> counts;
  for (const Trace& trace : traces) {
    if (++counts[loose_name(trace.channel)] <= most_namesakes) continue;
    throw InputError(fmt::format("more than {} curves are called {}. Give each a name of its own.",
                                 most_namesakes, in_quotes(trace.channel)));
  }
}

std::vector<std::string> unique_channel_names(const std::vector<TraceGroup>& groups) {
  const auto is_vector = [](const TraceGroup& group) { return group.size() > 1 || is_along_axis(group[0]); };
  std::map<std::string, std::vector<const TraceGroup*>> sharing;
  for (const TraceGroup& group : groups) sharing[group[0].channel].push_back(&group);
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const TraceGroup& group : groups) {
    const Trace& first = group[0];
    const std::vector<const TraceGroup*>& rivals = sharing[first.channel];
    std::string name = first.channel;
    if (rivals.size() > 1 && !is_vector(group)) name = first.own_name;
    for (const TraceGroup* rival : rivals) {
      if (rival == &group || !is_vector(group) || !is_vector(*rival)) continue;
      if (rival->front().dimension != first.dimension) {
        name = fmt::format("{} {}", first.channel, dimension_name(first.dimension));
      } else if (first.cfc && rival->front().cfc != first.cfc) {
        name = fmt::format("{} CFC {}", first.channel, *first.cfc);
      }
    }
    names.push_back(name);
    for (int copy = 2; !taken.insert(names.back()).second; ++copy)
      names.back() = fmt::format("{} ({})", name, copy);
  }
  return names;
}

}  // namespace

std::vector<double> scaled_values(std::vector<double> values, double scale) {
  for (double& value : values) {
    if (!std::isfinite(value * scale))
      throw InputError(fmt::format("the value {} is too large. Correct it.", value));
    value *= scale;
  }
  return values;
}

void require_few_samples(std::size_t count) {
  if (count <= most_data_numbers) return;
  throw InputError(
      fmt::format("holds more than {} samples. Name the file of one channel at a time.", most_data_numbers));
}

std::string occupant_name(std::string_view vehicle, std::string_view seat) {
  if (seat.starts_with('0')) seat.remove_prefix(1);
  return (vehicle == "1" ? "" : fmt::format("vehicle {} ", vehicle)) +
         (seat == "1" ? "driver" : fmt::format("seat {}", seat));
}

Quantity quantity_of(Dimension dimension) {
  switch (dimension) {
    case Dimension::acceleration:
      return Quantity::acceleration;
    case Dimension::angular_velocity:
      return Quantity::angular_velocity;
    case Dimension::force:
      return Quantity::force;
    case Dimension::moment:
      return Quantity::moment;
    case Dimension::length:
      return Quantity::length;
    case Dimension::velocity:
      return Quantity::velocity;
    default:
      return Quantity::other;
  }
}

void gather_traces(std::vector<Trace> traces, std::vector<ListedTrace> lost, ChannelFile& file) {
  if (traces.empty()) {
    std::string message = "holds no channel that can be used.";
    for (std::size_t i = 0; i < std::min<std::size_t>(file.notes.size(), 3); ++i)
      message += " " + file.notes[i];
    throw InputError(file.notes.empty() ? message + " Give a time and at least one measurement." : message);
  }
  require_few_namesakes(traces);
  // An axis that is sampled or filtered otherwise is lost to its vector too.
  for (const Trace& trace : traces) lost.push_back({trace.channel, trace.component, trace.dimension});
  Listing listing;
  for (const ListedTrace& trace : lost)
    listing.emplace(loose_name(trace.channel), trace.component, trace.dimension);
  std::vector<TraceGroup> groups = vectors_among(std::move(traces), file.notes);
  join_wrenches(groups);
  const std::vector<std::string> names = unique_channel_names(groups);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const Trace& first = groups[i].front();
    analysis::Channel channel{.name = names[i],
                              .quantity = first.dimension == groups[i].back().dimension
                                              ? quantity_of(first.dimension)
                                              : Quantity::wrench,
                              .start = first.sampling.start,
                              .step = first.sampling.step,
                              .components = {},
                              .cfc = first.cfc,
                              .prefiltered = first.prefiltered,
                              .lost_axes = axes_lost_by(groups[i], listing),
                              .is_identified = first.is_identified,
                              .mount = first.code.empty() ? first.mount : mme::mount_of(first.code)};
    for (Trace& trace : groups[i]) {
      channel.components.push_back(
          {trace.component, std::string(si_unit(trace.dimension)), std::move(trace.values), trace.code});
      if (channel.doubt.empty()) channel.doubt = trace.doubt;
      if (channel.assumption.empty()) channel.assumption = trace.assumption;
    }
    file.channels.push_back(std::move(channel));
  }
}

}  // namespace jounce::io
