#pragma once

#include <string>
#include <vector>

namespace jounce::cli {

struct ExportOptions {
  std::string input;
  std::string output;
  std::vector<std::string> channels;
  std::vector<std::string> units;
  /// Quantities of the frames, or `all`.
  std::vector<std::string> frames;
  std::vector<std::string> bodies;
  std::vector<std::string> joints;
  std::size_t every = 1;
};

int export_file(const ExportOptions& options);

}  // namespace jounce::cli
