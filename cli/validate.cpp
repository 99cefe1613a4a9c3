#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "commands.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/validation_report.hpp"
#include "report.hpp"
#include "validation/cases.hpp"

namespace jounce::cli {
namespace {

/// Prints the figures, and adds them to `page` with the case's plot if there is to be a page.
bool run_case(const validation::Case& one, std::vector<io::ReportedCase>* page) {
  fmt::print("{}: {}\n", one.name, one.claim);
  io::ReportedCase out{std::string(one.name), std::string(one.claim)};
  try {
    for (const validation::Figure& figure : one.run()) {
      fmt::print("  {:<5}{:<40}{:>14.7g}{:>14.7g}{:>10.2g}{:>9.2g}  {}\n", figure.holds() ? "ok" : "FAIL",
                 figure.name, figure.measured, figure.exact, figure.error, figure.limit,
                 figure.is_relative ? "relative" : "absolute");
      out.figures.push_back({figure.name, figure.measured, figure.exact, figure.error, figure.limit,
                             figure.holds(), figure.is_relative});
    }
    if (page != nullptr) {
      const validation::Plot plot = one.plot();
      out.plots.push_back({plot.title, plot.x_label, plot.y_label, plot.x, plot.measured, plot.exact,
                           plot.is_corridor ? "middle of the corridor" : "exact"});
    }
  } catch (const RunError& error) {
    fmt::print("  FAIL {}\n", error.what());
    out.figures.push_back({error.what(), NAN, NAN, NAN, NAN, false});
  }
  if (page != nullptr) page->push_back(out);
  return std::ranges::all_of(out.figures, &io::ReportedFigure::holds);
}

}  // namespace

int validate(const ValidateOptions& options) {
  const std::vector<std::string>& names = options.cases;
  std::vector<validation::Case> cases = validation::all_cases();
  std::vector<std::string_view> known;
  known.reserve(cases.size());
  for (const validation::Case& one : cases) known.push_back(one.name);
  for (const std::string& name : names) {
    if (std::ranges::find(known, name) != known.end()) continue;
    throw InputError(
        fmt::format("there is no case {}. {}", detail::in_quotes(name), detail::suggestion(name, known)));
  }
  if (std::ranges::count(known, options.report) > 0)
    throw InputError(fmt::format("--report takes the page's name, and {} is a case. Name the cases first.",
                                 detail::in_quotes(options.report)));
  if (!options.report.empty()) check_page_path(options.report, {});
  if (!names.empty())
    std::erase_if(cases, [&](const validation::Case& one) {
      return std::ranges::find(names, one.name) == names.end();
    });

  fmt::print("{:<47}{:>14}{:>14}{:>10}{:>9}\n", "", "measured", "exact", "error", "limit");
  std::vector<io::ReportedCase> page;
  std::size_t holding = 0;
  for (const validation::Case& one : cases)
    holding += run_case(one, options.report.empty() ? nullptr : &page) ? 1 : 0;
  fmt::print("{} of {} cases hold\n", holding, cases.size());
  if (!options.report.empty()) {
    io::write_validation_report(options.report, page);
    fmt::print("Wrote {}\n", options.report);
  }
  return holding == cases.size() ? done : failed;
}

}  // namespace jounce::cli
