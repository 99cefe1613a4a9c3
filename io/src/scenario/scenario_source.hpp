#pragma once

#include <fmt/format.h>

#include <filesystem>

#include "jounce/core/error.hpp"
#include "jounce/io/import.hpp"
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

/// What a scenario and its includes come to, with each use counted.
struct TextSize {
  std::size_t bytes = 0;
  std::size_t values = 0;
};

/// One scenario file with its overrides, which can say where a key came from.
class ScenarioSource {
 public:
  /// Given `text`, it stands for the file, which is not read, and messages name no lines.
  /// It is added to `total`, and refused before it is parsed if that passes a limit. A URDF or an MJCF
  /// model is imported, and `floats` is for that.
  ScenarioSource(const std::filesystem::path& file, const std::string* text, TextSize& total,
                 bool floats = false);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const Json& document() const { return document_; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return imported_.notes; }
  [[nodiscard]] bool is_imported() const { return !imported_.scenario.empty(); }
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
  Imported imported_;
  bool has_lines_;
  JsonText text_;
  Json document_;
  std::vector<std::pair<std::string, KeyPath>> overrides_;
};

}  // namespace jounce::io
