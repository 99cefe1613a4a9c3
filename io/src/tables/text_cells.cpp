#include "text_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <utility>

#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }

std::optional<double> plain_number(std::string_view text) {
  double value = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (failure != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
}

/// The length of what parts groups of digits at the start of `text`, or 0.
std::size_t digit_gap(std::string_view text, char mark) {
  for (const std::string_view gap : {mark == '.' ? "," : ".", " ", "'", "’", "\u00A0", "\u202F"}) {
    if (text.starts_with(gap)) return gap.size();
  }
  return 0;
}

bool starts_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos &&
         std::string_view("=+-@ \t\r\n").find(text[first]) != std::string_view::npos;
}

}  // namespace

std::size_t line_count(std::string_view text) {
  const auto feeds = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  return std::max(feeds, static_cast<std::size_t>(std::ranges::count(text, '\r')));
}

std::string decoded_text(std::string bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError("is a workbook or an archive, not text. Save the table as CSV.");
  std::string text = jounce::detail::as_utf8(std::exchange(bytes, {}));
  if (text.find('\0') != std::string::npos)
    throw InputError("is not a text file. Save the table as CSV, in UTF-8.");
  // Windows-1252 leaves these unassigned, and other code pages have the brackets round a unit there.
  for (const std::string_view control : {"\u0081", "\u008D", "\u008F", "\u0090", "\u009D"}) {
    if (text.find(control) != std::string::npos)
      throw InputError("is in an unknown encoding. Save it as UTF-8.");
  }
  if (text.ends_with('\x1A')) text.pop_back();  // The end of a file under DOS.
  if (const std::size_t lines = line_count(text); lines > most_data_lines) {
    throw InputError(
        fmt::format("has {} lines, and the limit is {}. Cut the record to the part that matters.", lines,
                    most_data_lines));
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view hard_space = "\u00A0";
  const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(hard_space)))
    text.remove_prefix(is_blank(text.front()) ? 1 : hard_space.size());
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(hard_space)))
    text.remove_suffix(is_blank(text.back()) ? 1 : hard_space.size());
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t first = 0; first <= text.size();) {
    const std::size_t end = std::min(text.find(separator, first), text.size());
    parts.push_back(trimmed(text.substr(first, end - first)));
    first = end + 1;
  }
  return parts;
}

std::vector<std::string_view> words_between(std::string_view text, std::string_view gaps) {
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;
       at = text.find_first_not_of(gaps, at + words.back().size())) {
    words.push_back(text.substr(at, text.find_first_of(gaps, at) - at));
  }
  return words;
}

std::string_view take_line(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
  return line;
}

std::optional<double> parse_number(std::string_view text, char mark) {
  if (mark == '.') {
    if (const std::optional<double> value = plain_number(text)) return value;
  }
  std::string plain;
  for (const std::string_view sign : {"-", "+", "−"}) {
    if (!text.starts_with(sign)) continue;
    if (sign != "+") plain += '-';
    text.remove_prefix(sign.size());
    break;
  }
  if (text.empty() || (!is_decimal_digit(text[0]) && text[0] != mark)) return {};
  const auto take_digits = [&] {
    const auto count =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_decimal_digit) - text.begin());
    plain += text.substr(0, count);
    text.remove_prefix(count);
    return count;
  };
  const bool leads_with_zero = text[0] == '0';
  const std::size_t leading = take_digits();
  while (!text.empty() && text[0] != mark) {
    const std::size_t gap = digit_gap(text, mark);
    if (gap == 0) break;
    text.remove_prefix(gap);
    if (leads_with_zero || leading > 3 || take_digits() != 3) return {};
  }
  for (const char letter : text) {
    if (letter == '.' && mark != '.') return {};
    plain += letter == mark ? '.' : letter == 'D' || letter == 'd' ? 'e' : letter;  // Fortran writes 1.0D+03.
  }
  return plain_number(plain);
}

std::string text_cell(std::string_view text) {
  std::string cell = starts_formula(text) ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  const bool needs_quotes = cell.find_first_of(",;\t\"\r\n") != std::string::npos;
  return needs_quotes ? fmt::format("\"{}\"", cell) : cell;
}

std::string cell_text(std::string_view cell) {
  if (cell.starts_with('\'') && starts_formula(cell)) cell.remove_prefix(1);
  std::string text;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    text += cell[i];
    if (cell.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
}

bool CellRows::ends_cell(std::size_t at) const {
  if (at == text_.size()) return true;
  const char letter = text_[at];
  return letter == separator_ || letter == '\n' || letter == '\r' || (letter == '\t' && separator_ == ' ');
}

std::size_t CellRows::after_blanks(std::size_t at) const {
  while (at < text_.size() && (text_[at] == ' ' || (text_[at] == '\t' && separator_ != '\t'))) ++at;
  return at;
}

void CellRows::add_cell(std::string_view cell) {
  if (cells_.size() <= most_data_columns) {
    cells_.push_back(cell);
  } else if (!cell.empty()) {
    cells_.back() = cell;
  }
}

bool CellRows::take_quoted_cell() {
  if (at_ == text_.size() || text_[at_] != '"') return false;
  std::size_t close = text_.find('"', at_ + 1);
  while (close != std::string_view::npos && text_.substr(close).starts_with("\"\""))
    close = text_.find('"', close + 2);
  if (close == std::string_view::npos) return false;
  const std::size_t end = separator_ == ' ' ? close + 1 : after_blanks(close + 1);
  if (!ends_cell(end)) return false;
  const std::string_view cell = text_.substr(at_ + 1, close - at_ - 1);
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (cell[i] == '\n' || (cell[i] == '\r' && !cell.substr(i).starts_with("\r\n"))) ++next_line_;
  }
  add_cell(trimmed(cell));
  at_ = end;
  return true;
}

bool CellRows::next() {
  cells_.clear();
  while (cells_.empty() && at_ < text_.size()) {
    line_ = next_line_++;
    for (bool goes_on = true; goes_on;) {
      at_ = after_blanks(at_);
      if (!take_quoted_cell()) {
        const std::size_t first = at_;
        while (!ends_cell(at_)) ++at_;
        add_cell(trimmed(text_.substr(first, at_ - first)));
      }
      if (at_ == text_.size()) break;
      goes_on = text_[at_] != '\n' && text_[at_] != '\r';
      at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
    }
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  }
  return !cells_.empty();
}

}  // namespace jounce::io
