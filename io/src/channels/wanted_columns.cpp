// Picks from a table the columns that a pulse or a curve needs.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "../table_file.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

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
    if (!column.values.empty() || clues_in(column) > 0 || column.number <= wanted.size())
      order.push_back(&column);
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

}  // namespace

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
