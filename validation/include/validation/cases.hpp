// The cases behind `jounce validate`. Each compares a run with a closed form. They are part of the
// program, not of the promised libraries.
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

  /// False for a NaN too.
  [[nodiscard]] bool holds() const { return error <= limit; }
};

using Figures = std::vector<Figure>;

struct Case {
  std::string_view name;
  std::string_view claim;
  Figures (*run)();
};

std::vector<Case> all_cases();

}  // namespace jounce::validation
