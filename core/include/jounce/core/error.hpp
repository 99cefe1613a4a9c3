#pragma once

#include <stdexcept>
#include <string>

namespace jounce {

/// The base of jounce's exceptions.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Input that cannot be used. The message gives the place, what was found and a remedy.
class InputError : public Error {
 public:
  explicit InputError(const std::string& problem) : InputError("", problem) {}
  InputError(const std::string& key, const std::string& problem);

  /// The scenario key at fault, as a dotted path with list items by index. May be empty.
  [[nodiscard]] std::string key() const;
  /// The message without the key.
  [[nodiscard]] std::string problem() const;

 private:
  std::size_t key_length_;
};

/// A run that cannot go on and be right, or whose output cannot be written.
class RunError : public Error {
 public:
  using Error::Error;
};

}  // namespace jounce
