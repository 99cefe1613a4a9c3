#include "table_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "table_cells.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

/// By the first cell that can be read in one way only.
char find_decimal_mark(CellRows rows, char separator) {
  std::string doubt;
  do {
    if (is_remark(rows.cells())) continue;
    for (const std::string_view cell : rows.cells()) {
      const std::optional<double> with_point = parse_number(cell, '.');
      const std::optional<double> with_comma = parse_number(cell, ',');
      if (with_point == with_comma) continue;
      if (!with_point) return ',';
      const bool groups_are_unlikely = separator == ',' || separator == ' ';
      if (!with_comma || (groups_are_unlikely && cell.find('.') != std::string_view::npos)) return '.';
      if (doubt.empty()) {
        doubt = fmt::format(
            "line {}: {} could be {} or {}, and no other number tells which. Save the numbers without "
            "thousands separators, and one of them with more or fewer than three decimals.",
            rows.line(), in_quotes(cell), *with_point, *with_comma);
      }
    }
  } while (rows.next());
  if (!doubt.empty()) throw InputError(doubt);
  return '.';
}

void require_small_table(const NumberTable& table, std::size_t lines) {
  const std::size_t columns = table.columns.size();
  if (columns > most_data_columns) {
    throw InputError(
        fmt::format("line {}: there are more than {} columns. Give each sample a row of its own.",
                    table.header_line, most_data_columns));
  }
  if (columns * lines > most_data_numbers) {
    throw InputError(
        fmt::format("has {} lines of {} columns, and the limit is {} cells. Keep the ones that matter.",
                    lines, columns, most_data_numbers));
  }
}

/// Counts from the first, and on where the clock starts again, as it may on any hour.
void count_from_first(std::vector<double>& clock) {
  constexpr double hour = 3600;
  const double first = clock.front();
  double before = 0;
  for (double& time : clock) {
    time -= first;
    if (time < before) time += hour * std::round((before - time) / hour);
    // To the nanosecond, which leaves out the rounding of so large a number.
    time = before = std::round(time * 1e9) / 1e9;
  }
}

struct PlacedCell {
  std::string_view text;
  std::size_t row = 0;
};

/// What a column has held, beside its values.
struct Survey {
  std::size_t numbers = 0;  ///< In any form.
  bool is_clock = false;
  bool has_text = false;
  PlacedCell first_number;
  std::optional<PlacedCell> first_fault;
};

class RowReader {
 public:
  RowReader(NumberTable& table, char mark, bool groups_digits, std::size_t line_count)
      : table_(table),
        surveys_(table.columns.size()),
        header_width_(table.columns.size()),
        line_count_(line_count),
        mark_(mark),
        groups_digits_(groups_digits) {
    require_small_table(table_, line_count_);
  }

  void add_row(CellSpan cells, std::size_t line) {
    while (table_.columns.size() < cells.size()) {
      table_.columns.push_back({{}, {}, {}, table_.columns.size() + 1});
      surveys_.emplace_back();
      require_small_table(table_, line_count_);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) add_cell(i, {cells[i], table_.lines.size()});
    table_.lines.push_back(line);
  }

  void finish() {
    for (std::size_t i = 0; i < surveys_.size(); ++i) {
      if (holds_notes(i)) table_.columns[i].values.clear();
      if (surveys_[i].is_clock) continue;
      if (!holds_notes(i)) require_whole(i);
    }
    if (grouped_ && !groups_digits_) refuse_cell(grouped_->first, grouped_->second);
    for (std::size_t i = 0; i < surveys_.size(); ++i) {
      if (surveys_[i].is_clock && !holds_notes(i)) settle_clock(i);
    }
  }

 private:
  void add_cell(std::size_t index, const PlacedCell& cell) {
    Survey& survey = surveys_[index];
    std::vector<double>& values = table_.columns[index].values;
    if (cell.text.empty()) return;
    if (survey.numbers == 0) survey.is_clock = parse_clock(cell.text).has_value();
    const std::optional<double> value =
        survey.is_clock ? parse_clock(cell.text) : parse_number(cell.text, mark_);
    if (!value && !is_number_cell(cell.text)) {
      survey.has_text = true;
    } else if (survey.numbers++ == 0) {
      survey.first_number = cell;
    }
    // The values stop at the first row that lacks one.
    if (values.size() < cell.row) return;
    if (!value) {
      survey.first_fault = cell;
      return;
    }
    values.push_back(*value);
    // Beside 0.5, 1,500 is a thousand and a half only where digits are known to be grouped.
    const char other_mark = mark_ == '.' ? ',' : '.';
    if (groups_digits_ || survey.is_clock || cell.text.find(other_mark) == std::string_view::npos) return;
    groups_digits_ = !parse_number(cell.text, other_mark);
    if (!grouped_) grouped_ = {index, cell};
  }

  [[nodiscard]] bool is_mostly_numbers(std::size_t index) const {
    return 2 * surveys_[index].numbers >= table_.lines.size();
  }

  /// A stray number next to the data may be the half of one that a comma has split.
  [[nodiscard]] bool holds_notes(std::size_t index) const {
    const Survey& survey = surveys_[index];
    if (survey.numbers == 0) return true;
    const bool stands_apart = index > 1 && (!is_mostly_numbers(index - 1) ||
                                            (survey.has_text && table_.columns[index].name.empty()));
    return stands_apart && !is_mostly_numbers(index);
  }

  void require_whole(std::size_t index) const {
    const std::size_t count = table_.columns[index].values.size();
    if (count == table_.lines.size()) return;
    if (index < header_width_)
      refuse_cell(index, surveys_[index].first_fault.value_or(PlacedCell{"", count}));
    throw InputError(fmt::format(
        "line {}: there are {} cells, but line {} has {}. Give every row the same columns, or leave an empty "
        "one "
        "before a note.",
        table_.lines[surveys_[index].first_number.row], index + 1, table_.header_line, header_width_));
  }

  /// A clock is the time only where no other column is.
  void settle_clock(std::size_t index) {
    TableColumn& clock = table_.columns[index];
    const auto is_other_time = [&](const TableColumn& column) {
      return !surveys_[column.number - 1].is_clock &&
             (column.holds_time() || (column.number == 1 && column.name.empty() && !column.values.empty()));
    };
    if (has_clock_ || std::ranges::any_of(table_.columns, is_other_time)) return clock.values.clear();
    require_whole(index);
    count_from_first(clock.values);
    clock.unit = "s";
    has_clock_ = true;
  }

  [[noreturn]] void refuse_cell(std::size_t index, const PlacedCell& cell) const {
    const std::string place =
        fmt::format("line {}, {}", table_.lines[cell.row], table_.columns[index].label());
    if (cell.text.empty())
      throw InputError(fmt::format("{}: the number is missing. Fill it in, or remove the row.", place));
    if (!surveys_[index].is_clock && !parse_clock(cell.text) && is_number_cell(cell.text)) {
      throw InputError(fmt::format("{}: {} does not have the decimal {} of the other numbers. Use one kind.",
                                   place, in_quotes(cell.text), mark_ == '.' ? "point" : "comma"));
    }
    throw InputError(
        fmt::format("{}: {} is not a {}. Correct it, or remove the row.", place, in_quotes(cell.text),
                    surveys_[index].is_clock ? "clock time, as those above it are" : "finite number"));
  }

  NumberTable& table_;
  std::vector<Survey> surveys_;
  std::size_t header_width_;
  std::size_t line_count_;
  char mark_;
  bool groups_digits_;
  bool has_clock_ = false;
  std::optional<std::pair<std::size_t, PlacedCell>>
      grouped_;  ///< The first cell that may have grouped digits.
};

}  // namespace

void read_rows(NumberTable& table, CellRows& rows, char separator, std::size_t line_count) {
  const char mark = find_decimal_mark(rows, separator);
  RowReader reader(table, mark, separator == ',' && mark == '.', line_count);
  do {
    if (is_remark(rows.cells())) {
      table.remarks += fmt::format("{}\n", fmt::join(rows.cells(), " "));
    } else {
      reader.add_row(rows.cells(), rows.line());
    }
  } while (rows.next());
  reader.finish();
}

}  // namespace jounce::io
