#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace jounce::io {

using Json = nlohmann::json;

/// JSON text that may have comments and trailing commas.
class JsonText {
 public:
  explicit JsonText(std::string text);

  /// Known without parsing. An empty list or object counts twice.
  [[nodiscard]] std::size_t value_count() const { return value_count_; }

  /// Throws InputError, with the line, for bad syntax, a key given twice or nesting too deep.
  [[nodiscard]] Json parse() const;

  /// The line of the value at `path`, or of as much of that path as there is.
  [[nodiscard]] std::size_t line_of(const std::vector<std::string>& path) const;

 private:
  std::string text_;
  std::size_t value_count_;
};

}  // namespace jounce::io
