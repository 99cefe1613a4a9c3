// The cases behind `jounce validate`. Each compares a run with a closed form, a measurement or a corridor.
// They are part of the program, not of the promised libraries.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jounce::validation {

struct Figure {
  std::string name;
  double measured;
  double exact;
  double error;
  double limit;
  bool is_relative = false;  ///< The error is a share of `exact`.

  /// False for a NaN too.
  [[nodiscard]] bool holds() const { return error <= limit; }
};

using Figures = std::vector<Figure>;

/// A whole curve beside its closed form.
struct Plot {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<double> x = {};
  std::vector<double> measured = {};
  std::vector<double> exact = {};
  bool is_corridor = false;  ///< `exact` is then the middle of the corridor for the peak.
};

struct Case {
  std::string_view name;
  std::string_view claim;
  Figures (*run)();
  Plot (*plot)();
};

std::vector<Case> all_cases();

}  // namespace jounce::validation
