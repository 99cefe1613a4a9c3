#pragma once

#include "jounce/io/analyze.hpp"

namespace jounce::cli {

/// As they were typed.
struct AnalyzeOptions {
  std::string file;
  bool json = false;
  bool all = false;
  std::string cfc;
  std::vector<std::string> units;
  std::vector<double> zero;
  std::vector<double> flail;
  std::vector<double> head_offset;
  std::vector<std::string> max;
  std::vector<std::string> min;
  std::string compare;
  std::vector<std::string> compare_units;
  io::AnalysisRequest request;
};

/// Throws InputError for an option that makes no sense.
io::AnalysisRequest typed_request(const AnalyzeOptions& options);

/// Returns `failed` if a limit is not met or cannot be judged.
int analyze(const AnalyzeOptions& options);

/// The tables for people, on standard output. Unless `all`, a channel with leading figures shows only those.
void print_analysis(const io::FileAnalysis& result, bool all);

std::optional<double> finite_number(std::string_view text);
/// From [CHANNEL.]CRITERION[@CFC]=VALUE. The value is its `max`, unless the option is --min.
analysis::Requirement typed_limit(std::string_view text, std::string_view option);

}  // namespace jounce::cli
