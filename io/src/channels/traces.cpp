#include "traces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "mme_codes.hpp"
#include "text_cells.hpp"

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

std::vector<TraceGroup> vectors_among(std::vector<Trace> traces, std::vector<std::string>& notes) {
  std::vector<TraceGroup> groups;
  std::map<std::tuple<std::string, Dimension>, std::vector<std::size_t>> named;
  for (Trace& trace : traces) {
    std::size_t home = groups.size();
    if (is_along_axis(trace) || quantity_of(trace.dimension) == Quantity::other) {
      std::vector<std::size_t>& candidates = named[{trace.channel, trace.dimension}];
      const Trace* unlike = nullptr;
      for (const std::size_t candidate : candidates) {
        if (std::ranges::count(groups[candidate], trace.component, &Trace::component) > 0) continue;
        if (are_recorded_alike(groups[candidate].front(), trace)) home = candidate;
        unlike = &groups[candidate].front();
      }
      if (home == groups.size()) candidates.push_back(home);
      if (home == groups.size() && unlike != nullptr) {
        notes.push_back(fmt::format("{} and {} are not one vector, since their times or filters differ.",
                                    in_quotes(unlike->own_name), in_quotes(trace.own_name)));
      }
    }
    if (home == groups.size()) groups.emplace_back();
    groups[home].push_back(std::move(trace));
  }
  for (TraceGroup& group : groups) {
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

/// Channels with their components.
using TraceNames = std::set<std::pair<std::string, std::string>>;

std::vector<std::string> axes_lost_by(const TraceGroup& group, const TraceNames& lost) {
  std::vector<std::string> axes;
  for (const char* axis : {"x", "y", "z"}) {
    if (is_along_axis(group[0]) && lost.contains({group[0].channel, axis}) &&
        std::ranges::count(group, axis, &Trace::component) == 0)
      axes.emplace_back(axis);
  }
  return axes;
}

/// Those of one name are each compared with each.
void require_few_namesakes(const std::vector<Trace>& traces) {
  constexpr std::size_t most_namesakes = 1000;
  std::map<std::string_view, std::size_t> counts;
  for (const Trace& trace : traces) {
    if (++counts[trace.channel] <= most_namesakes) continue;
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

void name_by_code(std::string_view code, Trace& trace) {
  const std::string direction = lower_case(code.substr(mme::direction_at, 1));
  trace.channel = code.substr(0, mme::direction_at);
  trace.component = direction.find_first_of("xyz") == 0 ? direction
                    : direction == "r"                  ? "resultant"
                                                        : "value";
  const char letter = code[mme::filter_at];
  const auto* filter = std::ranges::find(mme::filter_letters, letter, &mme::FilterLetter::first);
  if (!trace.cfc && filter != mme::filter_letters.end()) trace.cfc = filter->second;
  trace.prefiltered = !trace.cfc && (trace.prefiltered || (letter != '0' && letter != 'X'));
}

void gather_traces(std::vector<Trace> traces, const std::vector<Trace>& lost, ChannelFile& file) {
  if (traces.empty()) {
    std::string message = "holds no channel that can be used.";
    for (std::size_t i = 0; i < std::min<std::size_t>(file.notes.size(), 3); ++i)
      message += " " + file.notes[i];
    throw InputError(file.notes.empty() ? message + " Give a time and at least one measurement." : message);
  }
  require_few_namesakes(traces);
  TraceNames lost_names;
  for (const Trace& trace : lost) lost_names.emplace(trace.channel, trace.component);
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
                              .lost_axes = axes_lost_by(groups[i], lost_names)};
    for (Trace& trace : groups[i])
      channel.components.push_back(
          {trace.component, std::string(si_unit(trace.dimension)), std::move(trace.values)});
    file.channels.push_back(std::move(channel));
  }
}

StatedUnits::StatedUnits(const std::vector<std::string>& statements) {
  for (const std::string_view statement : statements) {
    const std::size_t equals = statement.rfind('=');
    const std::string column(equals == std::string_view::npos ? "" : trimmed(statement.substr(0, equals)));
    const std::string unit(trimmed(statement.substr(equals + 1)));
    const std::optional<Unit> known = find_unit(unit);
    if (!known) {
      throw InputError(
          fmt::format("the stated unit {} is unknown or ambiguous. Use one such as g, m/s2, ms, kN or deg/s.",
                      in_quotes(unit)));
    }
    for (const Statement& earlier : statements_) {
      if (earlier.column != column || (column.empty() && earlier.dimension != known->dimension)) continue;
      throw InputError(fmt::format("both {} and {} are stated for the same data. Keep one.",
                                   in_quotes(earlier.unit), in_quotes(unit)));
    }
    statements_.push_back({column, unit, known->dimension});
  }
}

std::string StatedUnits::for_column(const std::vector<std::string>& names) {
  for (Statement& statement : statements_) {
    if (statement.column.empty() || std::ranges::count(names, statement.column) == 0) continue;
    statement.used = true;
    return statement.unit;
  }
  return "";
}

std::string StatedUnits::for_any(std::optional<Dimension> dimension) {
  Statement* found = nullptr;
  for (Statement& statement : statements_) {
    if (!statement.column.empty()) continue;
    if (dimension ? statement.dimension != *dimension : statement.dimension == Dimension::time) continue;
    if (found != nullptr) {
      throw InputError(fmt::format("a column could be in {} or in {}. State its unit as COLUMN=UNIT.",
                                   in_quotes(found->unit), in_quotes(statement.unit)));
    }
    found = &statement;
  }
  if (found == nullptr) return "";
  found->used = true;
  return found->unit;
}

void StatedUnits::note_unused(std::vector<std::string>& notes) const {
  for (const Statement& statement : statements_) {
    if (statement.used) continue;
    notes.push_back(fmt::format("The stated unit {} was not used: {}.", in_quotes(statement.unit),
                                statement.column.empty()
                                    ? "no data of that kind lacks a unit"
                                    : "there is no column " + in_quotes(statement.column)));
  }
}

}  // namespace jounce::io
