#pragma once

#include <fmt/format.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../tables/text_cells.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {

/// The `key :value` lines of an ISO-MME file, and the samples after them.
class MmeFile {
 public:
  explicit MmeFile(std::string bytes) : text_(decoded_text(std::move(bytes))) {
    for (std::string_view rest = text_; !rest.empty(); ++header_lines_) {
      const std::string_view line = trimmed(take_line(rest));
      const std::size_t colon = line.find(':');
      const bool is_sample = parse_number(line) || parse_number(line, ',') || lower_case(line) == "novalue";
      if (is_sample) break;
      if (header_lines_ == most_header_lines)
        throw InputError(
            fmt::format("its header has more than {} lines. Check that it is ISO-MME.", most_header_lines));
      if (colon != std::string_view::npos)
        keys_.emplace(lower_case(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1)));
      header_size_ = text_.size() - rest.size();
    }
  }

  [[nodiscard]] const std::map<std::string, std::string>& keys() const { return keys_; }

  /// Empty for NOVALUE.
  [[nodiscard]] std::string text(std::string_view key) const {
    const auto found = keys_.find(lower_case(key));
    return found == keys_.end() || lower_case(found->second) == "novalue" ? "" : found->second;
  }

  [[nodiscard]] std::optional<double> number(std::string_view key) const {
    const std::string written = text(key);
    if (written.empty()) return {};
    if (const std::optional<double> value = any_number(written)) return value;
    throw InputError(
        fmt::format("its '{}' is {}, which is not a number.", key, jounce::detail::in_quotes(written)));
  }

  [[nodiscard]] std::vector<double> samples() const {
    std::vector<double> values;
    std::size_t number_of_line = header_lines_;
    for (std::string_view rest = std::string_view(text_).substr(header_size_); !rest.empty();) {
      const std::string_view line = trimmed(take_line(rest));
      ++number_of_line;
      if (line.empty()) continue;
      const std::optional<double> value = any_number(line);
      if (!value)
        throw InputError(fmt::format("line {}: {} is not a finite number.", number_of_line,
                                     jounce::detail::in_quotes(line)));
      values.push_back(*value);
    }
    const std::optional<double> promised = number("Number of samples");
    if (promised && *promised != static_cast<double>(values.size()))
      throw InputError(fmt::format("it has {} samples, but its header says {}.", values.size(), *promised));
    if (values.size() < 2) throw InputError("it has fewer than two samples.");
    return values;
  }

 private:
  static constexpr std::size_t most_header_lines = 100'000;

  /// These files never group digits, so a comma is a decimal one.
  static std::optional<double> any_number(std::string_view text) {
    return parse_number(text, text.find(',') == std::string_view::npos ? '.' : ',');
  }

  std::string text_;
  std::size_t header_size_ = 0;
  std::size_t header_lines_ = 0;
  std::map<std::string, std::string> keys_;
};

}  // namespace jounce::io
