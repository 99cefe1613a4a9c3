#include "jounce/io/detail/validation_report.hpp"

#include <fmt/format.h>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/core/version.hpp"
#include "plot.hpp"

namespace jounce::io::report {
namespace {

Data case_data(const ReportedCase& one, Blocks& blocks) {
  constexpr std::size_t bytes_for_plots = 400'000;
  Data out = {{"name", one.name}, {"claim", one.claim}, {"figures", Data::array()}};
  for (const ReportedFigure& figure : one.figures) {
    out["figures"].push_back({{"name", figure.name},
                              {"measured", figure.measured},
                              {"exact", figure.exact},
                              {"error", figure.error},
                              {"limit", figure.limit},
                              {"isRelative", figure.is_relative},
                              {"holds", figure.holds}});
  }
  std::vector<Plot> plots;
  for (const ReportedPlot& plot : one.plots) {
    if (plot.measured.size() != plot.x.size() || plot.exact.size() != plot.x.size()) {
      throw InputError(fmt::format("the plot {} needs one measured and one exact value for each x.",
                                   jounce::detail::in_quotes(plot.title)));
    }
    plots.push_back(
        {.kind = "case",
         .title = plot.title,
         .unit = plot.y_label,
         .x_label = plot.x_label.empty() ? "x" : plot.x_label,
         .x = plot.x,
         .series = {{"jounce", plot.measured, "samples"}, {plot.exact_label, plot.exact, "reference"}}});
  }
  out["plots"] = plots_data(plots, bytes_for_plots, blocks);
  return out;
}

}  // namespace
}  // namespace jounce::io::report

namespace jounce::io {

void write_validation_report(const std::filesystem::path& page, const std::vector<ReportedCase>& cases) {
  report::Blocks blocks;
  report::Data data = {
      {"page", "validation"}, {"version", std::string(version())}, {"cases", report::Data::array()}};
  for (const ReportedCase& one : cases) data["cases"].push_back(report::case_data(one, blocks));
  report::save_page(page, report::page_text(data, blocks), {});
}

}  // namespace jounce::io
