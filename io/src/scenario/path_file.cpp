#include "jounce/io/detail/path_file.hpp"

#include <fmt/format.h>

#include "../tables/table_file.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {

std::vector<Vec3> read_path(const std::filesystem::path& file) try {
  const SiColumns table =
      read_columns(file, {{"x", Dimension::length}, {"y", Dimension::length}, {"z", Dimension::length}});
  std::vector<Vec3> points;
  for (std::size_t row = 0; row < table.lines.size(); ++row) {
    points.emplace_back(table.values[0][row], table.values[1][row], table.values[2][row]);
    if (const double away = points.back().stableNorm(); away > 1e12) {
      throw InputError(
          fmt::format("line {}: the point is {:g} m away, and the limit is 1e12. Check its units.",
                      table.lines[row], away));
    }
  }
  return points;
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", file.string(), error.what()));
}

}  // namespace jounce::io
