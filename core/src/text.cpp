#include "jounce/core/detail/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace jounce::detail {
namespace {

constexpr std::size_t longest_quote = 80;
constexpr std::size_t most_choices = 32;

int folded(char letter) { return std::tolower(static_cast<unsigned char>(letter)); }

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t swapped = diagonal + (folded(letter) == folded(b[j]) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({swapped, diagonal + 1, row[j] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string in_quotes(std::string_view text) {
  std::string out = "'";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_a_character = (byte & 0xC0U) == 0x80U;
    if (out.size() > longest_quote && !continues_a_character) return out + "...'";
    out += byte < 0x20U || byte == 0x7FU ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
  }
  return out + "'";
}

std::string escaped_key(std::string_view name) {
  std::string out;
  for (const char letter : name) {
    if (letter == '.' || letter == '=' || letter == '\\') out += '\\';
    out += letter;
  }
  return out;
}

std::vector<std::string> split_key(std::string_view key) {
  std::vector<std::string> parts(1);
  for (std::size_t i = 0; i < key.size(); ++i) {
    const bool escapes = key[i] == '\\' && i + 1 < key.size() &&
                         (key[i + 1] == '.' || key[i + 1] == '=' || key[i + 1] == '\\');
    if (key[i] == '.') {
      parts.emplace_back();
    } else {
      parts.back() += key[escapes ? ++i : i];
    }
  }
  return parts;
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known) {
  if (known.empty()) return "None is defined.";
  word = word.substr(0, longest_quote);
  std::string_view nearest;
  std::size_t least = std::max<std::size_t>(2, word.size() / 3) + 1;
  for (const std::string_view candidate : known) {
    const std::size_t distance = edit_distance(word, candidate.substr(0, longest_quote));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  if (!nearest.empty()) return fmt::format("Did you mean {}?", in_quotes(nearest));
  std::string choices;
  for (std::size_t i = 0; i < std::min(known.size(), most_choices); ++i) {
    choices += (i == 0 ? "" : ", ") + in_quotes(known[i]);
  }
  return fmt::format("Use one of {}{}.", choices, known.size() > most_choices ? ", ..." : "");
}

}  // namespace jounce::detail
