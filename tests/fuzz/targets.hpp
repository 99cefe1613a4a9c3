// What scripts/fuzz feeds with made-up files. The ordinary tests replay the seeds and the finds.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "jounce/core/error.hpp"

namespace jounce::fuzz {

struct Target {
  std::string_view name;
  /// Writes the input in `scratch`, an empty folder, and reads it. False if it is refused with an InputError;
  /// any other exception is a fault.
  bool (*reads)(std::string_view input, const std::filesystem::path& scratch);

  /// Empties `scratch` first.
  [[nodiscard]] bool run(std::string_view input, const std::filesystem::path& scratch) const;
};

std::span<const Target> targets();

template <class Reading>
bool is_accepted(const Reading& reading) {
  try {
    reading();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::filesystem::path write_file(const std::filesystem::path& file, std::string_view bytes);

// trajectory_targets.cpp
bool reads_edited_trajectory(std::string_view input, const std::filesystem::path& scratch);
bool reads_corrupted_trajectory(std::string_view input, const std::filesystem::path& scratch);

}  // namespace jounce::fuzz
