#include "table_cells.hpp"

#include <algorithm>

#include "text_cells.hpp"

namespace jounce::io {
namespace {

bool is_date(std::string_view cell) {
  return cell.find_first_not_of("0123456789-/.") == std::string_view::npos && !is_number_cell(cell) &&
         words_between(cell, "-/.").size() == 3;
}

/// A date beside a clock time says nothing of its row.
bool is_filled(std::string_view cell) { return !cell.empty() && !is_date(cell); }

}  // namespace

std::optional<double> parse_clock(std::string_view cell) {
  const std::size_t colon = cell.find(':');
  if (colon == std::string_view::npos) return {};
  if (const std::size_t gap = cell.find_last_of(" T", colon); gap != std::string_view::npos) {
    if (words_between(cell.substr(0, gap), "-/.").size() != 3) return {};
    cell.remove_prefix(gap + 1);
  }
  // Neither a time zone nor AM or PM bears on the time between two rows.
  const std::vector<std::string_view> fields = split_at(cell.substr(0, cell.find_first_of("Z+-AaPp")), ':');
  double seconds = 0;
  for (const std::string_view field : fields) {
    const std::optional<double> value =
        parse_number(field, field.find(',') == std::string_view::npos ? '.' : ',');
    if (!value || fields.size() > 3) return {};
    seconds = 60 * seconds + *value;
  }
  return seconds;
}

bool is_number_cell(std::string_view cell) {
  return parse_number(cell, '.') || parse_number(cell, ',') || parse_clock(cell);
}

bool is_failed_number(std::string_view cell) {
  const std::string word = lower_case(cell);
  if (word.starts_with('#') && word.find(' ') == std::string::npos &&
      word.find_last_of("!?") != std::string::npos)
    return true;
  return word == "nan" || word == "inf" || word == "n/a" || word == "#n/a" || word == "#nv";
}

std::size_t numbers_among(CellSpan cells) {
  return static_cast<std::size_t>(std::ranges::count_if(cells, is_number_cell));
}

std::size_t filled_among(CellSpan cells) {
  return static_cast<std::size_t>(std::ranges::count_if(cells, is_filled));
}

bool starts_with_number(CellSpan cells) {
  const auto first = std::ranges::find_if(cells, is_filled);
  return first != cells.end() && is_number_cell(*first);
}

CellSpan without_side_note(CellSpan cells) {
  std::size_t end = 0;
  for (std::size_t i = 0, numbers = 0; i < cells.size() && (numbers < 2 || !cells[i].empty()); ++i) {
    if (!is_number_cell(cells[i])) continue;
    ++numbers;
    end = i + 1;
  }
  return cells.first(end);
}

bool is_row_of_numbers(CellSpan cells) {
  cells = without_side_note(cells);
  const std::size_t numbers = numbers_among(cells);
  return numbers >= 2 && 2 * numbers > filled_among(cells) && starts_with_number(cells);
}

bool is_remark(CellSpan cells) {
  if (!cells[0].starts_with('#') || is_failed_number(cells[0])) return false;
  return cells[0] == "#" || cells[0].starts_with("# ") || numbers_among(cells) == 0;
}

}  // namespace jounce::io
