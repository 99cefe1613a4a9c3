#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail {

/// Whether `word` is `lower`, in any letter case.
bool is_keyword(std::string_view word, std::string_view lower);

/// Reads text word by word, with any line ends. It throws InputError with the line.
class Scanner {
 public:
  struct Syntax {
    bool comments = false;       ///< From # to the end of the line.
    bool continuations = false;  ///< A backslash at the end of a line.
  };

  explicit Scanner(std::string_view text) : text_(text) {}
  Scanner(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {}

  /// Moves to the next word, on this line or a later one. False if there is none.
  bool seek_word();
  /// The next word of this line; empty at its end.
  std::string_view word();
  /// The next word, on this line or a later one; empty at the end of the text.
  std::string_view any_word() { return seek_word() ? word() : std::string_view(); }
  /// Moves to the end of this line, and returns the words on the way.
  std::string_view rest_of_line();
  /// Requires that this line has no more words.
  void end_line();
  /// Moves to the start of the next line.
  void skip_line();

  /// Three finite numbers.
  Vec3 point() { return {coordinate(), coordinate(), coordinate()}; }
  double coordinate();
  /// `found` as a whole number; `what` names it for the message.
  [[nodiscard]] std::int64_t integer(std::string_view found, std::string_view what) const;
  /// The next word as a whole number of 0 or more.
  Index count(std::string_view what);

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] std::size_t offset() const { return at_; }
  [[noreturn]] void fail(std::string_view problem) const;
  [[noreturn]] void expected(std::string_view what, std::string_view found) const;

 private:
  [[nodiscard]] bool at_line_end() const {
    return at_ == text_.size() || text_[at_] == '\n' || text_[at_] == '\r';
  }
  [[nodiscard]] bool at_continuation() const;
  void pass_line_end();
  void pass_blanks();

  std::string_view text_;
  Syntax syntax_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
};

}  // namespace jounce::collision::detail
