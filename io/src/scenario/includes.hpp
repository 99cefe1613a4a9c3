// A scenario file and all that it includes, read as one scenario.
#pragma once

#include <memory>

#include "jounce/engine/scenario.hpp"
#include "scenario_source.hpp"

namespace jounce::io {

/// Each InputError from it names the file and the line, after those of the includes that led there.
class Assembly {
 public:
  /// `text` is as for ScenarioSource.
  Assembly(const std::filesystem::path& file, const std::vector<Override>& overrides, bool needs_duration,
           const std::string* text = nullptr);
  ~Assembly();
  Assembly(const Assembly&) = delete;
  Assembly& operator=(const Assembly&) = delete;

  [[nodiscard]] bool has_includes() const;
  /// Call it once.
  Scenario read();
  /// Traces an error about a key of that scenario back to where it was written.
  [[nodiscard]] InputError placed(const InputError& error) const;

 private:
  class Part;
  std::unique_ptr<Part> root_;
};

/// Each is "KEY=VALUE".
std::vector<Override> read_overrides(const std::vector<std::string>& assignments);

}  // namespace jounce::io
