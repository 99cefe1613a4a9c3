#pragma once

#include "analyze.hpp"
#include "commands.hpp"

namespace jounce::cli {

struct FitOptions {
  ScenarioOptions scenario;
  std::vector<std::string> varied;
  std::vector<std::string> targets;
  std::vector<std::string> components;
  AnalyzeOptions matching;  ///< The test is its `compare`.
  std::string output;
  bool replaces = false;
  int threads = 0;
};

int fit(const FitOptions& options);

}  // namespace jounce::cli
