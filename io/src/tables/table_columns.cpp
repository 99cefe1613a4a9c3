// A table's columns in SI, and those of them that a pulse or a curve needs.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "table_file.hpp"
#include "text_cells.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;
using ColumnPicks = std::vector<const TableColumn*>;

std::string wanted_names(const std::vector<WantedColumn>& wanted) {
  std::string names;
  for (const WantedColumn& column : wanted)
    names +=
        fmt::format("{}{}{}", names.empty() ? "" : ", ", column.optional ? "optionally " : "", column.name);
  return names;
}

/// How much a heading says: 2 with a dimension and an axis, 1 with either.
int clues_in(const TableColumn& column) {
  return static_cast<int>(find_unit(column.unit) || dimension_named(column.name)) +
         static_cast<int>(axis_named(column.name).has_value());
}

bool column_suits(const TableColumn& column, const WantedColumn& wanted) {
  const std::optional<Unit> unit = find_unit(column.unit);
  const std::optional<Dimension> dimension = unit ? unit->dimension : dimension_named(column.name);
  const std::optional<AxisName> axis = axis_named(column.name);
  const std::optional<AxisName> wanted_axis = axis_named(wanted.name);
  if (dimension && dimension != wanted.dimension) return false;
  if (axis && wanted.dimension == Dimension::time) return false;
  return !axis || !wanted_axis || axis->axis == wanted_axis->axis;
}

ColumnPicks pick_columns(const NumberTable& table, const std::vector<WantedColumn>& wanted) {
  ColumnPicks order;
  for (const TableColumn& column : table.columns) {
    // A column without numbers may be a gap, which would shift those that only their order tells.
    const auto goes_by_order = [&](const TableColumn& later) {
      return later.number > column.number && !later.values.empty() && clues_in(later) == 0;
    };
    const bool may_be_gap = column.number <= wanted.size() &&
                            (column.name.empty() || std::ranges::any_of(table.columns, goes_by_order));
    if (!column.values.empty() || clues_in(column) > 0 || may_be_gap) order.push_back(&column);
    if (order.size() > wanted.size()) break;  // One of these has no place.
  }
  const bool has_axes = axis_named(wanted.back().name).has_value();
  std::ranges::stable_sort(order, std::greater(), [&](const TableColumn* column) {
    return has_axes ? clues_in(*column)
                    : static_cast<int>(find_unit(column->unit) || dimension_named(column->name));
  });
  ColumnPicks picks(wanted.size());
  for (const TableColumn* column : order) {
    std::size_t slot = 0;
    while (slot < wanted.size() && (picks[slot] != nullptr || !column_suits(*column, wanted[slot]))) ++slot;
    if (slot == wanted.size()) {
      throw InputError(fmt::format(
          "line {}: {}{} has no place here. Give only the columns {}.", table.header_line, column->label(),
          find_unit(column->unit) ? " in " + column->unit : "", wanted_names(wanted)));
    }
    picks[slot] = column;
  }
  return picks;
}

bool is_other_than_si(std::string_view word, Dimension dimension) {
  const std::optional<Unit> unit =
      word == "in" || lower_case(word) == "foot" ? std::nullopt : find_unit(word);
  return unit && unit->dimension == dimension && unit->scale != 1;
}

constexpr std::string_view title_gaps = " \t\n,;:=()[]\"";

/// A unit other than SI that the title names, unless a number goes before it, as in `Test at 56 km/h`.
std::string unit_in_title(std::string_view title, Dimension dimension) {
  std::string_view before;
  for (const std::string_view word : words_between(title, title_gaps)) {
    if (is_other_than_si(word, dimension) && !parse_number(before)) return std::string(word);
    before = word;
  }
  return "";
}

/// The same for a name that holds a unit in no usual form, as `time-ms`, `ax <g>` and `TimeMs` do.
std::string unit_in_name(std::string_view written, Dimension dimension) {
  const std::string name = with_plain_gaps(written);
  std::string parted;  // At capitals too, which would split `kN`.
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z' && !parted.empty() && parted.back() >= 'a' && parted.back() <= 'z')
      parted += ' ';
    parted += letter;
  }
  const std::string both = name + " " + parted;
  const std::vector<std::string_view> words = words_between(both, std::string(title_gaps) + "_-.<>{}'*|");
  for (const std::string_view word : words) {
    if (is_other_than_si(word, dimension)) return std::string(word);
    const std::string_view after_slash = word.substr(word.find('/') + 1);
    if (!find_unit(word) && is_other_than_si(after_slash, dimension)) return std::string(after_slash);
  }
  // Elsewhere it is the English word.
  const bool says_inch = (!words.empty() && words.back() == "in") || name.find("(in)") != std::string::npos ||
                         name.find("[in]") != std::string::npos;
  return says_inch && dimension == Dimension::length ? "in" : "";
}

/// Whether it has a word of accented letters and signs alone, as another script has when it is read as
/// Windows-1252.
bool is_garbled(std::string_view text) {
  const auto is_of_latin_1 = [](char byte) { return byte == '\xC2' || byte == '\xC3'; };
  const auto is_plain_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  return std::ranges::any_of(words_between(text, std::string(title_gaps) + "_-./"),
                             [&](std::string_view word) {
                               const auto odd = std::ranges::count_if(word, is_of_latin_1);
                               return odd >= 2 && odd > std::ranges::count_if(word, is_plain_letter);
                             });
}

}  // namespace

std::string TableColumn::label() const {
  return name.empty() ? fmt::format("column {}", number)
                      : fmt::format("column {} ({})", number, in_quotes(name));
}

bool TableColumn::holds_time() const {
  if (values.empty()) return false;
  if (const std::optional<Unit> known = find_unit(unit)) return known->dimension == Dimension::time;
  return (unit.empty() || number == 1) && dimension_named(name) == Dimension::time;
}

bool TableColumn::may_be_milliseconds() const {
  // An impact in milliseconds lasts longer than 1, and is not sampled at 1000 to each.
  return unit.empty() &&
         values.back() - values.front() > std::max(1.0, 1.001e-3 * static_cast<double>(values.size()));
}

double NumberTable::scale(const TableColumn& column, Dimension dimension) const {
  const std::string place = fmt::format("line {}, {}", header_line, column.label());
  if (!column.unit.empty()) {
    const std::optional<Unit> unit = find_unit(column.unit);
    if (unit && unit->dimension == dimension) return unit->scale;
    throw InputError(fmt::format(
        "{}: {} is {}. Give the {} in {}.", place, in_quotes(column.unit),
        unit ? fmt::format("a unit of {}", dimension_name(unit->dimension)) : "an unknown or ambiguous unit",
        dimension_name(dimension), usual_units(dimension)));
  }
  const auto refuse = [&](const std::string& reason, std::string_view name, std::string_view unit) {
    throw InputError(fmt::format(
        "{}: it has no unit, and may not be in SI, since {}. State the unit ({}), as in {}.", place, reason,
        usual_units(dimension),
        in_quotes(fmt::format("{} [{}]", name.empty() ? dimension_name(dimension) : name, unit))));
  };
  if (const std::string word = unit_in_name(column.name, dimension); !word.empty())
    refuse(fmt::format("its name says {}", in_quotes(word)), "", word);
  if (is_garbled(column.name)) {
    throw InputError(fmt::format(
        "{}: its name is in an unknown encoding, and may hold a unit. Save the file as UTF-8.", place));
  }
  const bool asks_others =
      dimension != Dimension::ratio && (dimension != Dimension::time || column.may_be_milliseconds());
  if (found_si.contains({dimension, asks_others})) return 1;
  if (const std::string word = unit_in_title(title, dimension); !word.empty())
    refuse(fmt::format("the title says {}", in_quotes(word)), column.name, word);
  if (const std::string word = unit_in_title(remarks, dimension); !word.empty())
    refuse(fmt::format("a remark further down says {}", in_quotes(word)), column.name, word);
  for (const TableColumn& other : columns) {
    const std::optional<Unit> unit =
        asks_others && !other.unit.empty() ? find_unit(other.unit) : std::nullopt;
    if (unit && unit->scale != 1)
      refuse(fmt::format("{} is in {}", other.label(), in_quotes(other.unit)), column.name,
             si_unit(dimension));
  }
  found_si.emplace(dimension, asks_others);
  return 1;
}

SiColumns read_columns(const std::filesystem::path& file, const std::vector<WantedColumn>& wanted) {
  const NumberTable table = parse_table(jounce::detail::read_bytes(file));
  const ColumnPicks picks = pick_columns(table, wanted);
  SiColumns out{{}, table.lines};
  for (std::size_t slot = 0; slot < wanted.size(); ++slot) {
    std::vector<double>& values = out.values.emplace_back(table.lines.size(), 0.0);
    if (picks[slot] == nullptr) {
      bool is_needed = !wanted[slot].optional;
      for (std::size_t other = 0; other < wanted.size(); ++other) {
        if (picks[other] != nullptr && wanted[other].optional &&
            wanted[other].dimension == wanted[slot].dimension)
          is_needed = false;
      }
      if (!is_needed) continue;
      throw InputError(fmt::format("line {}: no column holds the {}. Give the columns {}.", table.header_line,
                                   wanted[slot].name, wanted_names(wanted)));
    }
    const TableColumn& column = *picks[slot];
    if (column.values.empty())
      throw InputError(fmt::format("line {}, {}: there is no number. Fill the column in, or remove it.",
                                   table.lines.front(), column.label()));
    const double scale = table.scale(column, wanted[slot].dimension);
    for (std::size_t row = 0; row < values.size(); ++row) {
      values[row] = scale * column.values[row];
      if (!std::isfinite(values[row]))
        throw InputError(fmt::format("line {}, {}: {} is too large. Correct it.", table.lines[row],
                                     column.label(), column.values[row]));
    }
  }
  return out;
}

}  // namespace jounce::io
