// What `jounce fit` does: varies a scenario's keys until its sensors match a test, or its figures their
// targets.
#pragma once

#include <functional>

#include "jounce/io/analyze.hpp"

namespace jounce::io {

struct Varied {
  std::string key;  ///< As for `--set`.
  double low = 0;
  double high = 0;
};

struct FitTarget {
  std::string channel;
  std::string criterion;
  double value = 0;  ///< In the figure's unit.
  std::optional<double> cfc = {};
};

struct FitRequest {
  std::vector<Varied> varied = {};
  std::vector<FitTarget> targets = {};
  /// Which channels are matched with a test's, and how they are filtered and aligned.
  AnalysisRequest matching = {};
  std::vector<std::string> components = {};  ///< To match; by default all that vary in the test.
  std::vector<std::string> overrides = {};
  int threads = 0;
  /// The scenario itself, if it has no file. The file's folder then holds what it names.
  std::optional<std::string> text = {};
  /// Told the runs so far and the least residual, on the calling thread. It may throw to stop the fit.
  std::function<void(int, double)> progress = {};
};

struct FittedKey {
  std::string key;
  double start = 0;
  double value = 0;
  bool is_on_bound = false;
  bool has_effect = true;
};

struct Fit {
  std::vector<FittedKey> keys;
  /// The root mean square of the differences, each over the size of its test curve or its target.
  double residual = 0;
  double start_residual = 0;
  int runs = 0;
  std::vector<analysis::Comparison> comparisons = {};
  std::vector<double> achieved = {};  ///< For each target.
  std::vector<std::string> warnings = {};
  std::string scenario = {};  ///< The fitted one, with its includes merged and its residual in a comment.
};

/// `test` may be null if there are targets. The result does not depend on the threads. Throws InputError.
Fit fit(const std::filesystem::path& scenario, const FitRequest& request, const ChannelFile* test = nullptr);

/// The answer of `jounce fit --json`.
std::string to_json(const Fit& fit, const FitRequest& request);

}  // namespace jounce::io
