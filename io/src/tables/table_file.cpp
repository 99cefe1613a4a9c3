#include "table_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "table_cells.hpp"
#include "table_rows.hpp"

namespace jounce::io {
namespace {

using Cells = std::vector<std::string_view>;
using jounce::detail::in_quotes;

/// How far down the numbers may begin.
constexpr std::size_t most_rows_above_numbers = 1000;
constexpr std::size_t most_bytes_above_numbers = std::size_t{1} << 24U;

struct TextRow {
  Cells cells;
  std::size_t line;
};

char find_separator(std::string_view text) {
  std::string_view rest = text;
  const std::string first = lower_case(take_line(rest));
  for (const std::string_view start : {"sep=", "\"sep="}) {
    if (first.starts_with(start) && first.size() > start.size()) return first[start.size()];
  }
  char best = 0;
  std::size_t most = 0;
  for (const char separator : {'\t', ';', '|', ',', ' '}) {
    CellRows rows(text, separator);
    std::size_t count = 0;
    for (std::size_t row = 0; row <= most_rows_above_numbers && count < 20 && rows.next(); ++row)
      count += is_row_of_numbers(rows.cells()) ? 1 : 0;
    if (count > most) best = separator;
    most = std::max(most, count);
  }
  if (best != 0) return best;
  std::string example;
  for (CellRows rows(text, '\n'); example.empty() && rows.next();) {
    if (rows.cells()[0].find_first_of("0123456789") < 3)
      example = fmt::format(" (line {} is {})", rows.line(), in_quotes(rows.cells()[0]));
  }
  throw InputError(
      fmt::format("has no rows of numbers{}. Give two columns or more of plain numbers, parted by commas, "
                  "semicolons, tabs or spaces, with any units in the header, and at most {} rows above them.",
                  example, most_rows_above_numbers));
}

/// The rows above the numbers. Leaves `rows` at the first row of those, even if it is a faulty one.
/// `ahead` starts as `rows` does, and ends sooner.
std::vector<TextRow> take_top(CellRows& rows, CellRows ahead) {
  std::vector<TextRow> top;
  while (ahead.next() && !is_row_of_numbers(ahead.cells())) {
    if (top.size() == most_rows_above_numbers) break;
    const auto is_rule = [](std::string_view cell) { return cell.find_first_not_of("-=") == cell.npos; };
    if (!std::ranges::all_of(ahead.cells(), is_rule)) top.push_back({ahead.cells(), ahead.line()});
  }
  if (!is_row_of_numbers(ahead.cells())) throw InputError("has no rows of numbers. Check its 'sep=' line.");
  std::size_t first_line = ahead.line();
  for (; !top.empty(); top.pop_back()) {
    const Cells& last = top.back().cells;
    const bool is_under_header = top.size() > 1 && top[top.size() - 2].cells.size() == last.size();
    const bool holds_numbers =
        numbers_among(last) > static_cast<std::size_t>(std::ranges::count(last, "1")) ||
        std::ranges::any_of(last, is_failed_number);
    const bool lacks_one_number = last.size() == ahead.cells().size() &&
                                  numbers_among(last) + 1 == last.size() &&
                                  !dimension_named(split_heading(last[0]).name) && !find_unit(last[0]);
    if (is_remark(last) ||
        !(starts_with_number(last) || lacks_one_number || (is_under_header && holds_numbers)))
      break;
    if (is_under_header && !holds_numbers) break;  // The unit of a ratio.
    first_line = top.back().line;
  }
  while (rows.next() && rows.line() < first_line) {
  }
  return top;
}

/// Drops the mark of a remark, and where spaces part the cells, puts `[g]` back with its name.
Cells heading_cells(const Cells& cells, char separator) {
  Cells out;
  for (std::string_view cell : cells) {
    if (cell.data() == cells[0].data() && cell.starts_with('#')) {
      cell = trimmed(cell.substr(1));
      if (cell.empty() && separator == ' ') continue;
    }
    const bool continues = separator == ' ' && !out.empty() && !out.back().empty() &&
                           out.back().find_last_of(")]") == cell.npos &&
                           cell.find_first_of("([)]") != cell.npos &&
                           (cell.find_first_of("([") == 0 || out.back().find_first_of("([") != cell.npos);
    if (continues) {
      out.back() = std::string_view(&out.back().front(), &cell.back() + 1);
    } else {
      out.push_back(cell);
    }
  }
  return out;
}

std::string unit_in_cell(std::string_view cell) {
  const Heading heading = split_heading(cell);
  return heading.name.empty() ? heading.unit : std::string(cell);
}

std::size_t units_among(CellSpan cells) {
  return static_cast<std::size_t>(std::ranges::count_if(
      cells, [](std::string_view cell) { return find_unit(unit_in_cell(cell)).has_value(); }));
}

void add_unit_row(NumberTable& table, const TextRow& row) {
  for (std::size_t i = 0; i < std::min(row.cells.size(), table.columns.size()); ++i) {
    TableColumn& column = table.columns[i];
    const std::string unit = unit_in_cell(row.cells[i]);
    if (unit.empty() || (unit == "-" && !column.unit.empty())) continue;
    const std::optional<Unit> above = find_unit(column.unit);
    const std::optional<Unit> below = find_unit(unit);
    if (above && below && (above->dimension != below->dimension || above->scale != below->scale)) {
      throw InputError(fmt::format("line {}: {} is in {} here, but in {} above. Keep the right one.",
                                   row.line, column.label(), in_quotes(unit), in_quotes(column.unit)));
    }
    if (!above && !column.unit.empty()) column.name += " (" + column.unit + ")";
    column.unit = unit;
  }
}

/// Such as `Engineering Unit` or `Y_Unit_Label`, but not `Force unit`, which is not for every column.
bool is_label_of_units(std::string_view cell) {
  const std::string word = lower_case(cell);
  return (word.find("uni") != std::string::npos || word.find("einheit") != std::string::npos) &&
         !dimension_named(cell);
}

/// The row of units is the last above the numbers, or any that its first cell calls so.
std::optional<TextRow> take_unit_row(std::vector<TextRow>& top, std::size_t width, char separator) {
  for (auto row = top.rbegin(); row != top.rend(); ++row) {
    const Cells cells = heading_cells(row->cells, separator);
    const std::size_t known = units_among(cells);
    const bool has_names_above =
        row + 1 != top.rend() && heading_cells(row[1].cells, separator).size() >= width;
    const bool is_last =
        row == top.rbegin() && (has_names_above ? 2 * known >= filled_among(cells) : known == width);
    if (known == 0 || !(is_last || (cells.size() >= width && is_label_of_units(cells[0])))) continue;
    TextRow units{cells, row->line};
    top.erase(std::next(row).base());
    return units;
  }
  return {};
}

NumberTable table_under(std::vector<TextRow> top, const CellRows& first, char separator) {
  const std::size_t width = without_side_note(first.cells()).size();
  // Remarks may stand between the header and the numbers.
  const auto plain = std::ranges::find_if_not(top.rbegin(), top.rend(), is_remark, &TextRow::cells);
  if (plain != top.rend() && plain->cells.size() >= width) std::rotate(top.begin(), plain.base(), top.end());

  std::optional<TextRow> units = take_unit_row(top, width, separator);
  NumberTable table;
  Cells names = top.empty() ? Cells() : heading_cells(top.back().cells, separator);
  const bool fits = names.size() == width || names.size() == first.cells().size();
  const bool is_title = names.size() < width && (top.empty() || filled_among(names) < 2 || units);
  if (is_title || (!fits && !top.empty() && is_remark(top.back().cells))) names.clear();
  table.header_line = !names.empty() ? top.back().line : units ? units->line : first.line();
  if (!names.empty()) top.pop_back();
  if (!names.empty() && (names.size() < width || (separator == ' ' && !fits))) {
    throw InputError(fmt::format(
        "line {}: the header has {} names, but line {} has {} cells. Give each column one name{}.",
        table.header_line, names.size(), first.line(), width,
        separator == ',' ? ", and part the cells by semicolons if the numbers have decimal commas" : ""));
  }
  for (std::size_t i = 0; i < (names.empty() ? first.cells().size() : names.size()); ++i) {
    Heading heading = names.empty() ? Heading() : split_heading(cell_text(names[i]));
    table.columns.push_back({std::move(heading.name), std::move(heading.unit), {}, i + 1});
  }
  if (units && is_label_of_units(units->cells[0])) {
    // Above the numbers, the first column then labels the rows, and need not name itself.
    TableColumn& times = table.columns.front();
    if (!dimension_named(times.name) && !find_unit(times.unit)) times = {{}, {}, {}, 1};
    units->cells[0] = {};
  }
  if (units) add_unit_row(table, *units);
  for (const TextRow& row : top) table.title += fmt::format("{}\n", fmt::join(row.cells, " "));
  return table;
}

}  // namespace

NumberTable parse_table(std::string bytes) {
  const std::string text = decoded_text(std::move(bytes));
  const std::string_view start = std::string_view(text).substr(0, most_bytes_above_numbers);
  const char separator = find_separator(start);
  CellRows rows(text, separator);
  CellRows ahead(start, separator);
  if (lower_case(start.substr(0, 5)).find("sep=") != std::string::npos && rows.next()) ahead.next();
  std::vector<TextRow> top = take_top(rows, std::move(ahead));
  NumberTable table = table_under(std::move(top), rows, separator);
  read_rows(table, rows, separator, line_count(text));
  const auto is_blank = [](const TableColumn& column) {
    return column.name.empty() && column.values.empty();
  };
  while (is_blank(table.columns.back())) table.columns.pop_back();
  table.columns.erase(table.columns.begin(), std::ranges::find_if_not(table.columns, is_blank));
  // With no header, a gap among the columns may be a missing axis.
  if (!table.columns.back().name.empty()) std::erase_if(table.columns, is_blank);
  // A data frame's index has no name, and counts the rows.
  if (table.columns.size() > 2 && table.columns[0].name.empty() && table.columns[0].unit.empty() &&
      !table.columns[1].name.empty() && dimension_named(table.columns[1].name) &&
      table.columns[0].values.back() - table.columns[0].values.front() ==
          static_cast<double>(table.lines.size() - 1))
    table.columns.erase(table.columns.begin());
  return table;
}

}  // namespace jounce::io
