// Plots of the frames.
#include <algorithm>

#include "sections.hpp"

namespace jounce::io::report {

void add_force_plots(const Run& run, std::vector<Plot>& plots) {
  if (run.time.empty() || (run.most_touches == 0 && !run.peak)) return;
  Plot plot{.kind = "forces",
            .title = "Contact forces",
            .caption = "at the frames, so a shorter impact may be missed",
            .unit = "N",
            .x = run.time};
  for (int axis = 0; axis < 3 && std::ranges::count(run.fixed, 1.0) > 0; ++axis) {
    Series series{std::string("on fixed bodies, ") + "xyz"[axis], std::vector<double>(run.time.size())};
    std::ranges::transform(run.force_on_fixed, series.values.begin(),
                           [&](const Vec3& force) { return force[axis]; });
    plot.series.push_back(std::move(series));
  }
  plot.series.push_back({"hardest pair", run.greatest_force, "main"});
  if (run.peak && run.peak->force > 1.01 * run.hardest.force.norm())
    plot.points.push_back({{"label", "between two frames:"}, {"x", run.peak->time}, {"y", run.peak->force}});
  plots.push_back(std::move(plot));
}

void add_ledger_plots(const Run& run, std::vector<Plot>& plots) {
  const std::size_t count = run.time.size();
  if (count == 0) return;
  Plot ledger{.kind = "ledger",
              .title = "Energy ledger",
              .caption = "potential energy counts from the start",
              .unit = "J",
              .x = run.time};
  std::vector<double> total(count);
  for (const std::string term : {"kinetic", "potential", "elastic", "dissipated", "work"}) {
    std::vector<double> values = run.trajectory->numbers("energy/" + term, 0, count);
    const double datum = term == "potential" ? values.front() : 0;
    const double sign = term == "work" ? -1 : 1;
    for (std::size_t frame = 0; frame < count; ++frame) {
      values[frame] -= datum;
      total[frame] += sign * values[frame];
    }
    ledger.series.push_back({term, std::move(values)});
  }
  ledger.series.push_back({"total less work", total, "reference"});
  plots.push_back(std::move(ledger));

  const double start = total.front();
  for (double& value : total) value -= start;
  plots.push_back({.kind = "ledger",
                   .title = "Ledger error",
                   .caption = "how far the total has strayed",
                   .unit = "J",
                   .x = run.time,
                   .series = {{"error", std::move(total), "main"}}});
}

}  // namespace jounce::io::report
