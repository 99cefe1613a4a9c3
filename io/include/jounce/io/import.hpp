// What `jounce import` does: turns a URDF or an MJCF model into a scenario.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace jounce::io {

struct ImportOptions {
  bool floating = false;  ///< Leaves a URDF's root free.
  /// Where the scenario will be, so that it can name its meshes from there. By default beside the model.
  std::optional<std::filesystem::path> folder = {};
  /// Folders that hold ROS packages, beside those of ROS_PACKAGE_PATH and those above the model.
  std::vector<std::filesystem::path> packages = {};
};

struct Imported {
  std::string scenario;  ///< As JSON.
  /// What was left out or changed, each with its name and line.
  std::vector<std::string> notes = {};
};

/// By its extension: .urdf, .xml or .mjcf.
bool is_model_file(const std::filesystem::path& file);

/// Throws InputError with the file and the line.
Imported import_model(const std::filesystem::path& file, const ImportOptions& options = {});

}  // namespace jounce::io
