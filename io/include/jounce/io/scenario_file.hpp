#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "jounce/engine/model.hpp"

namespace jounce::io {

/// Reads a scenario file and builds its model. Each override is "KEY=VALUE", as for `--set`.
/// Throws InputError with the file, the line and the key.
Model load_model(const std::filesystem::path& file, const std::vector<std::string>& overrides = {});

/// The same, but stops short of the model, so that the scenario can be changed first.
Scenario load_scenario(const std::filesystem::path& file, const std::vector<std::string>& overrides = {});

/// As load_model, for a scenario's text. The files that it names are relative to `folder`, and errors give
/// the key without a line.
Model model_from_json(const std::string& text, const std::filesystem::path& folder = {},
                      const std::vector<std::string>& overrides = {});

/// The text of a scenario file that reads back as `scenario`.
std::string to_json(const Scenario& scenario);

/// Writes a scenario's text whole or not at all. Throws InputError rather than replace a different file,
/// which may have been edited, unless `replaces`.
void write_scenario(const std::filesystem::path& file, const std::string& text, bool replaces = false);

}  // namespace jounce::io
