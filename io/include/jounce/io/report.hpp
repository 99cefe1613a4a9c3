// What `jounce report` does: one HTML page that works offline, with the verdict, a replay and plots.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "jounce/io/analyze.hpp"

namespace jounce::io {

struct ReportRequest {
  AnalysisRequest analysis = {};
  /// The test to lay over the simulation, or null.
  const ChannelFile* measured = nullptr;
  /// Frames are left out of the replay to keep the page to about this size.
  std::size_t max_bytes = 40'000'000;
};

/// The page of a trajectory, finished or not. Throws InputError, which names the file.
std::string report_page(const std::filesystem::path& trajectory, const ReportRequest& request = {});

/// Throws InputError rather than replace an input, and RunError if writing fails. An existing file then stays
/// as it was.
void write_report(const std::filesystem::path& trajectory, const std::filesystem::path& page,
                  const ReportRequest& request = {});

}  // namespace jounce::io
