// From bytes to rows of cells, and from a cell to a number.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jounce::io {

inline constexpr std::size_t most_data_lines = 20'000'000;
inline constexpr std::size_t most_data_columns = 100'000;
/// In one table, or in all the files of one test.
inline constexpr std::size_t most_data_numbers = 100'000'000;

/// Of a text that ends all its lines alike.
std::size_t line_count(std::string_view text);

/// As UTF-8, from that, UTF-16 or else Windows-1252, which includes Latin-1. Throws InputError, also
/// for too many lines.
std::string decoded_text(std::string bytes);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Trimmed, and never none.
std::vector<std::string_view> split_at(std::string_view text, char separator);
/// The runs of letters that are not among `gaps`.
std::vector<std::string_view> words_between(std::string_view text, std::string_view gaps);

/// Takes the first line off `text`, which may end its lines in any way.
std::string_view take_line(std::string_view& text);

/// A finite number whose decimal mark is `mark`. Its digits may be grouped in threes.
std::optional<double> parse_number(std::string_view text, char mark = '.');

/// A cell for a CSV file that a spreadsheet shows as text, never as a formula.
std::string text_cell(std::string_view text);
/// The text of a cell that CellRows gave.
std::string cell_text(std::string_view cell);

/// Walks through the rows that are not empty. Cells lose their outer quotes and spaces, and rows the empty
/// cells at their end. A space as the separator means any run of spaces and tabs. A row that is too wide is
/// cut to one more than `most_data_columns`.
class CellRows {
 public:
  CellRows(std::string_view text, char separator) : text_(text), separator_(separator) {}

  bool next();
  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  [[nodiscard]] bool ends_cell(std::size_t at) const;
  [[nodiscard]] std::size_t after_blanks(std::size_t at) const;
  void add_cell(std::string_view cell);
  bool take_quoted_cell();

  std::string_view text_;
  char separator_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  std::size_t next_line_ = 1;
  std::vector<std::string_view> cells_;
};

}  // namespace jounce::io
