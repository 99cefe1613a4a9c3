#include "scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail {
namespace {

/// Control characters count too: old programs end a file with a zero or a Ctrl-Z.
bool is_blank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

template <class Number>
bool parse_whole_word(std::string_view word, Number& value) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size();
}

}  // namespace

bool is_keyword(std::string_view word, std::string_view lower) {
  return std::ranges::equal(word, lower, {}, [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
}

bool Scanner::at_continuation() const {
  if (text_[at_] != '\\' || !syntax_.continuations) return false;
  const std::size_t next = text_.find_first_not_of(" \t", at_ + 1);
  return next == std::string_view::npos || text_[next] == '\n' || text_[next] == '\r';
}

void Scanner::pass_line_end() {
  if (at_ == text_.size()) return;
  at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
  if (at_ < text_.size()) ++line_;
}

void Scanner::pass_blanks() {
  while (!at_line_end()) {
    if (is_blank(text_[at_])) {
      ++at_;
      continue;
    }
    const bool continues = at_continuation();
    if (!continues && !(syntax_.comments && text_[at_] == '#')) return;
    while (!at_line_end()) ++at_;
    if (continues) pass_line_end();
  }
}

bool Scanner::seek_word() {
  for (pass_blanks(); at_ < text_.size() && at_line_end(); pass_blanks()) pass_line_end();
  return at_ < text_.size();
}

std::string_view Scanner::word() {
  pass_blanks();
  const std::size_t start = at_;
  for (; at_ < text_.size() && !is_blank(text_[at_]) && !at_continuation(); ++at_) {
    // Windows prints a NaN as 1.#QNAN, which must not pass for 1 and a comment.
    if (text_[at_] == '#' && syntax_.comments && text_[at_ - 1] != '.') break;
  }
  return text_.substr(start, at_ - start);
}

std::string_view Scanner::rest_of_line() {
  pass_blanks();
  const std::size_t start = at_;
  std::size_t end = at_;
  while (!word().empty()) end = at_;
  return text_.substr(start, end - start);
}

void Scanner::end_line() {
  if (const std::string_view extra = word(); !extra.empty()) expected("the end of the line", extra);
}

void Scanner::skip_line() {
  rest_of_line();
  pass_line_end();
}

double Scanner::coordinate() {
  const std::string_view found = word();
  double value = 0;
  if (parse_whole_word(found, value) && std::isfinite(value)) return value;
  if (found.find(',') == std::string_view::npos) expected("a finite coordinate", found);
  fail(fmt::format("found {}. Write numbers with a decimal point, and only spaces between them.",
                   jounce::detail::in_quotes(found)));
}

std::int64_t Scanner::integer(std::string_view found, std::string_view what) const {
  std::int64_t value = 0;
  if (!parse_whole_word(found, value)) expected(what, found);
  return value;
}

Index Scanner::count(std::string_view what) {
  const std::string_view found = word();
  const std::int64_t value = integer(found, what);
  if (value < 0 || value >= no_index) expected(what, found);
  return static_cast<Index>(value);
}

void Scanner::fail(std::string_view problem) const {
  throw InputError(fmt::format("line {}: {}", line_, problem));
}

void Scanner::expected(std::string_view what, std::string_view found) const {
  const bool is_last = !Scanner(*this).seek_word();
  if (found.empty() && is_last)
    fail(fmt::format("the file ends where {} should be. {}", what, truncated_advice));
  fail(fmt::format("found {} where {} should be. {}",
                   found.empty() ? "the end of the line" : jounce::detail::in_quotes(found), what,
                   at_ == text_.size() ? truncated_advice : malformed_advice));
}

}  // namespace jounce::collision::detail
