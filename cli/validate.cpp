#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "validation/cases.hpp"

namespace jounce::cli {
namespace {

bool run_case(const validation::Case& one) {
  fmt::print("{}: {}\n", one.name, one.claim);
  try {
    bool holds = true;
    for (const validation::Figure& figure : one.run()) {
      fmt::print("  {:<5}{:<40}{:>14.7g}{:>14.7g}{:>10.2g}{:>9.2g}\n", figure.holds() ? "ok" : "FAIL",
                 figure.name, figure.measured, figure.exact, figure.error, figure.limit);
      holds = holds && figure.holds();
    }
    return holds;
  } catch (const RunError& error) {
    fmt::print("  FAIL {}\n", error.what());
    return false;
  }
}

}  // namespace

int validate(const std::vector<std::string>& names) {
  std::vector<validation::Case> cases = validation::all_cases();
  std::vector<std::string_view> known;
  known.reserve(cases.size());
  for (const validation::Case& one : cases) known.push_back(one.name);
  for (const std::string& name : names) {
    if (std::ranges::find(known, name) != known.end()) continue;
    throw InputError(
        fmt::format("there is no case {}. {}", detail::in_quotes(name), detail::suggestion(name, known)));
  }
  if (!names.empty())
    std::erase_if(cases, [&](const validation::Case& one) {
      return std::ranges::find(names, one.name) == names.end();
    });

  fmt::print("{:<47}{:>14}{:>14}{:>10}{:>9}\n", "", "measured", "exact", "error", "limit");
  const auto holding = static_cast<std::size_t>(std::ranges::count_if(cases, run_case));
  fmt::print("{} of {} cases hold\n", holding, cases.size());
  return holding == cases.size() ? done : failed;
}

}  // namespace jounce::cli
