// Tables whose rows are samples in time.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "../tables/table_file.hpp"
#include "../tables/text_cells.hpp"
#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "mme_codes.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

constexpr std::string_view prefiltered_ending = " prefiltered";

struct NamedClass {
  double cfc;
  std::size_t begin;
  std::size_t end;
};

/// The last `CFC 60`, `cfc_60` or `SAE Class) 60` in a text.
std::optional<NamedClass> class_named(std::string_view text) {
  const std::string plain = lower_case(text);
  for (const std::string_view word : {"cfc", "sae class"}) {
    const std::size_t begin = plain.rfind(word);
    if (begin == std::string::npos) continue;
    const std::size_t digits =
        std::min(plain.find_first_not_of(" _-:=)]", begin + word.size()), plain.size());
    std::size_t end = std::min(plain.find_first_not_of("0123456789.", digits), plain.size());
    if (plain[end - 1] == '.') --end;
    const std::optional<double> cfc = parse_number(std::string_view(plain).substr(digits, end - digits));
    if (cfc > 0) return NamedClass{*cfc, begin, end};
  }
  return {};
}

/// Takes `CFC 60` out of a name, or `prefiltered` off its end.
void take_filter(std::string& name, Trace& trace) {
  trace.prefiltered = lower_case(name).ends_with(prefiltered_ending);
  if (trace.prefiltered) name.resize(name.size() - prefiltered_ending.size());
  const std::optional<NamedClass> named = class_named(name);
  // In `CHANNEL.component`, as an export writes it, the channel's name is taken as it is.
  if (!named || name.find('.', named->end) != std::string::npos) return;
  trace.cfc = named->cfc;
  const std::string before =
      name.substr(0, named->begin == 0 ? 0 : name.find_last_not_of(" _-,([", named->begin - 1) + 1);
  const std::string after = name.substr(std::min(name.find_first_not_of(" _-,)]", named->end), name.size()));
  name = before + (before.empty() || after.empty() ? "" : " ") + after;
}

bool is_channel_code(std::string_view name) {
  return name.size() == mme::code_length && mme::starts_code(name) &&
         std::ranges::count(mme::dimension_codes, name.substr(mme::dimension_at, 2),
                            &mme::DimensionCode::letters) > 0;
}

bool names_resultant(std::string_view name) {
  const std::string plain = lower_case(name);
  return std::ranges::any_of(words_between(plain, " _-.:"), [](std::string_view word) {
    return word == "resultant" || word == "res" || word == "magnitude" || word == "absolute";
  });
}

/// `head.x` and `belt.force` are a channel and its component. Other names may have an axis among their words.
void name_trace(Trace& trace, const std::string& default_name) {
  const std::string& name = trace.own_name;
  if (is_channel_code(name)) return mme::name_by_code(name, trace);
  const std::size_t dot = name.rfind('.');
  const std::string ending = dot == std::string::npos ? "" : name.substr(dot + 1);
  const bool is_word =
      !ending.empty() && ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
  std::optional<AxisName> axis = axis_named(is_word ? ending : name);
  if (!axis && trace.dimension == Dimension::acceleration) axis = vehicle_axis_named(is_word ? ending : name);
  trace.component = axis ? std::string(1, static_cast<char>('x' + axis->axis)) : is_word ? ending : "value";
  if (trace.component == "value" && trace.dimension == Dimension::acceleration && names_resultant(name))
    trace.component = "resultant";
  if (is_word) {
    trace.channel = name.substr(0, dot) + (axis && !axis->stem.empty() ? "." + axis->stem : "");
  } else {
    trace.channel = axis ? axis->stem : name;
  }
  if (trace.channel.empty()) trace.channel = default_name;
}

/// Moves a filter class that stands in brackets back into the name, and fills in the stated units.
void settle_units(NumberTable& table, StatedUnits& units) {
  for (TableColumn& column : table.columns) {
    if (lower_case(column.unit).starts_with("cfc")) {
      Heading rest = split_heading(column.name);
      column.name = rest.name + " " + column.unit;
      column.unit = rest.unit;
    }
    const std::string stated = units.for_column({column.name, std::to_string(column.number)});
    if (stated.empty()) continue;
    if (const std::optional<Unit> own = find_unit(column.unit);
        own && (own->dimension != find_unit(stated)->dimension || own->scale != find_unit(stated)->scale)) {
      throw InputError(fmt::format("line {}, {}: the file says {}, but {} was stated. Correct one of them.",
                                   table.header_line, column.label(), in_quotes(column.unit),
                                   in_quotes(stated)));
    }
    column.unit = stated;
  }
  TableColumn& first = table.columns.front();
  if (std::ranges::none_of(table.columns, &TableColumn::holds_time)) {
    if (!first.name.empty() || first.values.empty()) {
      throw InputError(
          fmt::format("line {}: no column holds the time. Name one 'time', or give it a unit, as in {}.",
                      table.header_line, in_quotes("t [ms]")));
    }
    first.name = "time";
  }
  for (TableColumn& column : table.columns) {
    if (column.unit.empty() && !column.values.empty())
      column.unit = units.for_any(dimension_named(column.name));
  }
}

/// Up to three columns without names are the axes of a vector.
void name_bare_columns(NumberTable& table, std::vector<std::string>& notes) {
  std::map<Dimension, std::vector<TableColumn*>> bare;
  for (TableColumn& column : table.columns) {
    if (!column.name.empty() || column.holds_time()) continue;
    const std::optional<Unit> unit = find_unit(column.unit);
    bare[unit ? unit->dimension : Dimension::acceleration].push_back(&column);
  }
  const bool has_header = std::ranges::any_of(
      table.columns, [](const TableColumn& column) { return !column.name.empty() && !column.holds_time(); });
  for (const auto& [dimension, columns] : bare) {
    const bool is_vector = !has_header && columns.back()->number - columns.front()->number < 3;
    for (TableColumn* column : columns) {
      const auto axis = static_cast<char>('x' + column->number - columns.front()->number);
      column->name = !is_vector ? fmt::format("column {}", column->number)
                                : fmt::format("{}{}", dimension == Dimension::acceleration ? "a" : "", axis);
    }
    if (is_vector && columns.front()->unit.empty())
      notes.emplace_back("The columns have no names, so they are taken as the time and then ax, ay, az.");
  }
}

/// Empty if the column can be used.
std::string reason_to_leave_out(const TableColumn& column, bool has_dimension) {
  if (column.values.empty()) return "it holds no numbers.";
  if (!column.unit.empty() && !find_unit(column.unit))
    return fmt::format("its unit {} is unknown or ambiguous. State one such as g, m/s2 or kN.",
                       in_quotes(column.unit));
  if (has_dimension) return "";
  return fmt::format("it has no unit, and its name does not tell what it measures. State the unit, as in {}.",
                     in_quotes(column.name + " [g]"));
}

/// One sentence for all the columns that lack a unit.
std::string assumed_units_note(std::vector<std::string> columns) {
  constexpr std::size_t most_listed = 8;
  if (columns.size() > most_listed) {
    columns.resize(most_listed);
    columns.back() = "and so on";
  }
  return fmt::format(
      "Where the file gives no unit, SI is assumed: {}. If that is wrong, state the unit, as in --unit g.",
      fmt::join(columns, ", "));
}

/// Whole steps over a whole rate print as short numbers, with an exact 0.
double printed_time(const analysis::Channel& channel, std::size_t sample) {
  const double rate = std::round(1 / channel.step);
  const double first = std::round(channel.start * rate);
  const bool is_whole =
      std::abs(rate * channel.step - 1) < 1e-14 && std::abs(channel.start * rate - first) < 1e-9;
  return is_whole ? (first + static_cast<double>(sample)) / rate : channel.time(sample);
}

}  // namespace

ChannelFile read_csv_channels(std::string bytes, const std::string& default_name, StatedUnits& units) {
  NumberTable table = parse_table(std::move(bytes));
  ChannelFile file;
  settle_units(table, units);
  name_bare_columns(table, file.notes);
  std::vector<std::string> assumed;
  const TableColumn* times = nullptr;
  Sampling sampling;
  const auto take_times = [&](const TableColumn& column) {
    times = &column;
    sampling = sampling_of_times(column.values, table.scale(column, Dimension::time),
                                 [&](std::size_t row) { return fmt::format("line {}", table.lines[row]); });
    if (sampling.jitter > 0) file.notes.push_back(resampling_note(sampling));
    if (column.unit.empty()) assumed.push_back(in_quotes(column.name) + " in s");
  };
  // Each time column holds for those on its right, and the first also for those on its left.
  const auto first_time = std::ranges::find_if(table.columns, &TableColumn::holds_time);
  if (first_time == table.columns.end())
    throw InputError(
        fmt::format("line {}: no column holds the time. Put it first, in s or ms.", table.header_line));
  take_times(*first_time);
  if (first_time->may_be_milliseconds()) {
    file.notes.push_back(fmt::format(
        "The time has no unit, so the record is taken to last {:g} s. If it is in ms, give --unit ms.",
        first_time->values.back() - first_time->values.front()));
  }
  const std::optional<NamedClass> table_class = class_named(table.title);
  if (table_class)
    file.notes.push_back(fmt::format(
        "The title says CFC {:g}, which is taken for each column that names no class.", table_class->cfc));
  std::vector<Trace> traces;
  std::vector<ListedTrace> lost;
  for (TableColumn& column : table.columns) {
    if (column.holds_time()) {
      if (&column != &*first_time) take_times(column);
      continue;
    }
    Trace trace{.channel = {}, .component = {}, .own_name = column.name, .sampling = sampling};
    if (table_class) trace.cfc = table_class->cfc;
    take_filter(trace.own_name, trace);
    const std::optional<Unit> unit = find_unit(column.unit);
    const std::optional<Dimension> dimension = unit ? unit->dimension : dimension_named(trace.own_name);
    trace.dimension = dimension.value_or(Dimension::acceleration);
    name_trace(trace, default_name);
    if (const std::string reason = reason_to_leave_out(column, dimension.has_value()); !reason.empty()) {
      // A resultant that lacks an axis would be a wrong number.
      if (dimension && axis_named(trace.own_name) && !column.values.empty())
        (void)table.scale(column, *dimension);
      file.notes.push_back(
          fmt::format("Left out {} of line {}: {}", column.label(), table.header_line, reason));
      lost.push_back({trace.channel, trace.component});
      continue;
    }
    const double scale = table.scale(column, trace.dimension);
    if (sampling.jitter > 0) column.values = evenly_resampled(times->values, column.values);
    trace.values = scaled_values(std::move(column.values), scale);
    if (column.unit.empty()) {
      assumed.push_back(fmt::format("{} in {}", in_quotes(column.name), si_unit(trace.dimension)));
      trace.assumption = fmt::format("the file gives no unit, and {} is assumed.", si_unit(trace.dimension));
    } else if (times->unit.empty()) {
      trace.assumption = "the file gives no unit for the time, and s is assumed.";
    }
    traces.push_back(std::move(trace));
  }
  gather_traces(std::move(traces), std::move(lost), file);
  if (!assumed.empty()) file.notes.push_back(assumed_units_note(std::move(assumed)));
  return file;
}

void write_csv_channels(const std::filesystem::path& file, const std::vector<analysis::Channel>& channels,
                        StagedFiles& staged) {
  const analysis::Channel& first = channels.front();
  std::string text = "time [s]";
  for (const analysis::Channel& channel : channels) {
    const double slack = 1e-3 * first.step;
    if (channel.size() != first.size() || std::abs(channel.start - first.start) > slack ||
        std::abs(channel.time(first.size()) - first.time(first.size())) > slack) {
      throw InputError(
          fmt::format("{} and {} are sampled at different times, so they do not fit in one table. "
                      "Export them one by one, or as .mme.",
                      in_quotes(first.name), in_quotes(channel.name)));
    }
    const std::string filter = channel.cfc ? fmt::format(" CFC {}", *channel.cfc)
                                           : std::string(channel.prefiltered ? prefiltered_ending : "");
    for (const analysis::Component& component : channel.components) {
      text += ',';
      text += text_cell(fmt::format("{}.{}{} [{}]", channel.name, component.name, filter, component.unit));
    }
  }
  // Without the mark, a spreadsheet takes UTF-8 for its local encoding.
  if (std::ranges::any_of(text, [](char letter) { return static_cast<unsigned char>(letter) >= 0x80U; }))
    text.insert(0, "\xEF\xBB\xBF");
  staged.begin(file);
  staged.write(text);
  for (std::size_t sample = 0; sample < first.size(); ++sample) {
    staged.write("\n");
    staged.write(printed_time(first, sample));
    for (const analysis::Channel& channel : channels) {
      for (const analysis::Component& component : channel.components) {
        staged.write(",");
        staged.write(component.values[sample]);
      }
    }
  }
  staged.write("\n");
}

}  // namespace jounce::io
