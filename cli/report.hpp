#pragma once

#include <filesystem>

#include "analyze.hpp"

namespace jounce::cli {

struct ReportOptions {
  AnalyzeOptions analysis;
  std::string output;
};

/// Returns `done` once the page is written, whatever its verdict.
int write_page(const ReportOptions& options);

/// Throws InputError if a page at `page` would replace `input`, or has no folder to go in.
void check_page_path(const std::filesystem::path& page, const std::filesystem::path& input);

}  // namespace jounce::cli
