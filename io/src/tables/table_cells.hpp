// What kind of thing a table's cell or row holds.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace jounce::io {

using CellSpan = std::span<const std::string_view>;

/// In seconds, of `10:11:12.5` or `11:12.5`, which may follow a date.
std::optional<double> parse_clock(std::string_view cell);

/// With either decimal mark, or as a clock time.
bool is_number_cell(std::string_view cell);
/// What programs write where a number failed, such as `NaN` or `#DIV/0!`.
bool is_failed_number(std::string_view cell);

std::size_t numbers_among(CellSpan cells);
std::size_t filled_among(CellSpan cells);
bool starts_with_number(CellSpan cells);
/// The row less any note on its right.
CellSpan without_side_note(CellSpan cells);
bool is_row_of_numbers(CellSpan cells);
bool is_remark(CellSpan cells);

}  // namespace jounce::io
