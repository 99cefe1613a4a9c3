#include "plot.hpp"

#include <algorithm>
#include <numeric>

namespace jounce::io::report {
namespace {

constexpr std::size_t fewest_plot_points = 200;
constexpr std::size_t most_plot_points = 50'000;

std::vector<std::size_t> kept_points(const Plot& plot, std::size_t most) {
  const std::size_t count = plot.x.size();
  std::vector<std::size_t> kept;
  if (count <= most) {
    kept.resize(count);
    std::iota(kept.begin(), kept.end(), 0);
    return kept;
  }
  std::vector<const std::vector<double>*> columns;
  columns.reserve(plot.series.size() + 1);
  for (const Series& series : plot.series) columns.push_back(&series.values);
  if (!plot.x_label.empty()) columns.push_back(&plot.x);
  const std::size_t stretches = std::max<std::size_t>(most / (2 * columns.size()), 1);
  kept = {0, count - 1};
  for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
    const std::size_t first = stretch * count / stretches;
    const std::size_t end = (stretch + 1) * count / stretches;
    for (const std::vector<double>* column : columns) {
      const std::span<const double> part = std::span(*column).subspan(first, end - first);
      const auto extremes = std::ranges::minmax_element(part);
      kept.push_back(first + static_cast<std::size_t>(extremes.min - part.begin()));
      kept.push_back(first + static_cast<std::size_t>(extremes.max - part.begin()));
    }
  }
  std::ranges::sort(kept);
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  return kept;
}

Data plot_data(const Plot& plot, std::size_t max_bytes, Blocks& blocks) {
  const std::size_t point_bytes = sizeof(double) * (plot.series.size() + (plot.time.empty() ? 1 : 2));
  const std::vector<std::size_t> kept =
      kept_points(plot, std::clamp(max_bytes / point_bytes, fewest_plot_points, most_plot_points));
  const auto column = [&](const std::vector<double>& values) {
    std::vector<double> out(kept.size());
    std::ranges::transform(kept, out.begin(), [&](std::size_t point) { return values[point]; });
    return blocks.add(out);
  };
  Data out = Data::object();
  out["kind"] = plot.kind;
  out["title"] = plot.title;
  out["caption"] = plot.caption;
  out["unit"] = plot.unit;
  out["xLabel"] = plot.x_label;
  out["xUnit"] = plot.x_unit;
  out["samples"] = plot.x.size();
  out["x"] = column(plot.x);
  if (!plot.time.empty()) out["time"] = column(plot.time);
  out["series"] = Data::array();
  for (const Series& series : plot.series)
    out["series"].push_back(
        {{"label", series.label}, {"role", series.role}, {"values", column(series.values)}});
  out["bands"] = plot.bands;
  out["levels"] = plot.levels;
  out["points"] = plot.points;
  out["judged"] = plot.judged;
  return out;
}

}  // namespace

Data plots_data(const std::vector<Plot>& plots, std::size_t max_bytes, Blocks& blocks) {
  Data out = Data::array();
  for (const Plot& plot : plots) out.push_back(plot_data(plot, max_bytes / plots.size(), blocks));
  return out;
}

}  // namespace jounce::io::report
