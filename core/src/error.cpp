#include "jounce/core/error.hpp"

#include <string_view>

namespace jounce {
namespace {
constexpr std::string_view separator = ": ";
}

InputError::InputError(const std::string& key, const std::string& problem)
    : Error(key.empty() ? problem : key + std::string(separator) + problem), key_length_(key.size()) {}

std::string InputError::key() const { return std::string(what()).substr(0, key_length_); }

std::string InputError::problem() const {
  return std::string(what()).substr(key_length_ == 0 ? 0 : key_length_ + separator.size());
}

}  // namespace jounce
