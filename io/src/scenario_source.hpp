#pragma once

#include <fmt/format.h>

#include <filesystem>

#include "jounce/core/error.hpp"
#include "overrides.hpp"

namespace jounce::io {

/// Runs `action`, and puts `subject` before the message of any InputError from it.
template <class Action>
std::invoke_result_t<Action> said_of(const std::string& subject, const Action& action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", subject, error.what()));
  }
}

/// One scenario file with its overrides, which can say where a key came from.
class ScenarioSource {
 public:
  /// Given `text`, it stands for the file, which is not read, and messages name no lines.
  explicit ScenarioSource(const std::filesystem::path& file, const std::string* text = nullptr);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] const Json& document() const { return document_; }
  [[nodiscard]] bool is_overridden() const { return !overrides_.empty(); }

  void apply(const Override& change);
  /// Gives a top-level key a value if it has none.
  void excuse(const char* key, Json value);

  /// The whole message: the file, the line, the key and the problem.
  [[nodiscard]] InputError placed(const KeyPath& path, const std::string& problem) const;
  /// Runs `action`, and adds the place to any InputError from it.
  template <class Action>
  std::invoke_result_t<Action> placing(const Action& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      throw placed(path_of(error), error.problem());
    }
  }
  static KeyPath path_of(const InputError& error);

 private:
  [[nodiscard]] std::string origin_of(const KeyPath& path) const;
  [[nodiscard]] std::string by_names(const KeyPath& path) const;

  std::filesystem::path file_;
  bool has_lines_;
  std::size_t bytes_ = 0;
  JsonText text_;
  Json document_;
  std::vector<std::pair<std::string, KeyPath>> overrides_;
};

}  // namespace jounce::io
