#include "report.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/report.hpp"
#include "output_folder.hpp"

namespace jounce::cli {

void check_page_path(const std::filesystem::path& page, const std::filesystem::path& input) {
  std::error_code ignored;
  const auto resolved = [&](const std::filesystem::path& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  if (resolved(page) == resolved(input) || std::filesystem::equivalent(page, input, ignored))
    throw InputError(page.string(),
                     fmt::format("the report would replace {}. Give another name.", input.string()));
  if (std::filesystem::is_directory(page, ignored))
    throw InputError(page.string(), "this is a folder. Give the name of a file, such as report.html.");
  require_folder_of(page);
}

int write_page(const ReportOptions& options) {
  const AnalyzeOptions& analysis = options.analysis;
  const std::filesystem::path trajectory = analysis.file;
  const std::filesystem::path page = options.output.empty() ? trajectory.filename().replace_extension(".html")
                                                            : std::filesystem::path(options.output);
  io::ReportRequest request{.analysis = typed_request(analysis)};
  check_page_path(page, trajectory);
  std::optional<io::ChannelFile> measured;
  if (!analysis.compare.empty())
    request.measured = &measured.emplace(io::read_channels(analysis.compare, analysis.compare_units));
  io::write_report(trajectory, page, request);
  if (!io::TrajectoryReader(trajectory).complete())
    warn({"the run is unfinished, and the page shows it as far as it goes."});
  fmt::print("Wrote {}: {:.1f} MB\n", page.string(),
             static_cast<double>(std::filesystem::file_size(page)) / 1e6);
  return done;
}

}  // namespace jounce::cli
