// The scenarios and the schema that come with the program.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/engine/model.hpp"

namespace jounce::io {

struct Example {
  std::string name;
  std::string title;
};

std::vector<Example> examples();

/// Writes NAME.json into the folder, with the files that it reads. Returns their paths, the scenario's first.
/// Throws InputError, having written nothing, rather than replace a file that differs.
std::vector<std::filesystem::path> write_example(const std::string& name,
                                                 const std::filesystem::path& folder);

/// JSON Schema, draft 7.
std::string_view scenario_schema();

/// Each override is "KEY=VALUE".
Model example_model(const std::string& name, const std::vector<std::string>& overrides = {});

}  // namespace jounce::io
