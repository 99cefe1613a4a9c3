// Each command returns its exit status, or throws InputError (2) or RunError (1).
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace jounce::cli {

inline constexpr int done = 0;
inline constexpr int failed = 1;
inline constexpr int bad_input = 2;

struct ScenarioOptions {
  std::string file;
  std::vector<std::string> overrides;
};

struct RunOptions {
  ScenarioOptions scenario;
  std::string output;
  int threads = 0;
  bool resume = false;
  std::optional<double> checkpoint_every;  ///< [s]
  /// Empty for the trajectory's name with .html.
  std::optional<std::string> report;
};

struct QueryOptions {
  ScenarioOptions scenario;
  bool json = false;
  std::optional<double> within;   ///< [m]
  std::optional<double> sweep;    ///< [s]
  std::optional<double> predict;  ///< [s]
  int threads = 0;
  std::optional<std::string> probe;  ///< The file of a path.
  /// For each body that deforms, its name and then the files of its frames.
  std::vector<std::vector<std::string>> deform;
};

struct ValidateOptions {
  std::vector<std::string> cases;  ///< All, if none is named.
  std::string report;              ///< The page to write, if any.
};

struct ExampleOptions {
  std::string name;
  std::string folder = ".";
};

struct ImportOptions {
  std::string model;
  std::string output;
  std::vector<std::string> packages;
  bool floating = false;
  bool replaces = false;
};

int import_file(const ImportOptions& options);
int run(const RunOptions& options);
int check(const ScenarioOptions& options);
int query(const QueryOptions& options);
/// Lists them, if none is named.
int example(const ExampleOptions& options);
int schema();
int validate(const ValidateOptions& options);

void warn(const std::vector<std::string>& warnings);

}  // namespace jounce::cli
