// The page of `jounce validate --report`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jounce::io {

struct ReportedFigure {
  std::string name;
  double measured = 0;
  double exact = 0;
  double error = 0;
  double limit = 0;  ///< On `error`. Both are shown as they are given.
  bool holds = false;
  bool is_relative = false;  ///< The error is a share of `exact`.
};

struct ReportedPlot {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<double> x;         ///< In any order.
  std::vector<double> measured;  ///< One for each x, as is `exact`. NaN leaves a gap.
  std::vector<double> exact;
  std::string exact_label = "exact";
};

struct ReportedCase {
  std::string name;
  std::string claim;
  std::vector<ReportedFigure> figures = {};
  std::vector<ReportedPlot> plots = {};
};

/// Throws as `write_report` does.
void write_validation_report(const std::filesystem::path& page, const std::vector<ReportedCase>& cases);

}  // namespace jounce::io
