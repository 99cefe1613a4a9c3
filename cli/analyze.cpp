#include "analyze.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "commands.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::cli {
namespace {

std::optional<double> filter_class(std::string_view text) {
  if (text == "none") return analysis::no_filter;
  const std::optional<double> cfc = finite_number(text);
  return cfc >= 1 ? cfc : std::nullopt;
}

void warn_about(const std::string& channel, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings)
    warn({fmt::format("{}: {}", detail::in_quotes(channel), warning)});
}

}  // namespace

std::optional<double> finite_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return {};
  return number;
}

// It is read from the end, since a channel's name may hold anything.
analysis::Requirement typed_limit(std::string_view text, std::string_view option) {
  const std::string place = fmt::format("{} {}", option, detail::in_quotes(text));
  const std::size_t equals = text.rfind('=');
  analysis::Requirement limit;
  if (equals != std::string_view::npos)
    (option != "--min" ? limit.max : limit.min) = finite_number(text.substr(equals + 1));
  if (!limit.max && !limit.min)
    throw InputError(place,
                     "write [CHANNEL.]CRITERION[@CFC]=VALUE, as in hic15=700 or chest.clip_3ms_g@180=60.");
  text = text.substr(0, equals);
  if (const std::size_t at = text.rfind('@'); at != std::string_view::npos) {
    limit.cfc = filter_class(text.substr(at + 1));
    if (limit.cfc) text = text.substr(0, at);
  }
  const std::size_t dot = text.rfind('.');
  if (dot != std::string_view::npos) limit.channel = text.substr(0, dot);
  limit.criterion = text.substr(dot + 1);
  try {
    analysis::validate(limit);
  } catch (const InputError& error) {
    throw InputError(place, error.problem());
  }
  return limit;
}

io::AnalysisRequest typed_request(const AnalyzeOptions& options) {
  io::AnalysisRequest request = options.request;
  if (!options.cfc.empty()) {
    const std::optional<double> cfc = filter_class(options.cfc);
    if (!cfc) {
      throw InputError(
          "--cfc",
          fmt::format("{} is not a filter class. Use a number such as 60, 180, 600 or 1000, or none.",
                      detail::in_quotes(options.cfc)));
    }
    request.options.cfc = *cfc;
  }
  if (!options.zero.empty()) request.options.zero = {options.zero.front(), options.zero.back()};
  if (!options.flail.empty()) request.options.flail = {options.flail.front(), options.flail.back()};
  if (!options.head_offset.empty())
    request.options.flail.head_offset = {options.head_offset.front(), options.head_offset.back()};
  request.options.no_yaw = request.yaw_rate == "none";
  if (request.options.no_yaw) request.yaw_rate.clear();
  for (const std::string& text : options.max) request.limits.push_back(typed_limit(text, "--max"));
  for (const std::string& text : options.min) request.limits.push_back(typed_limit(text, "--min"));
  return request;
}

int analyze(const AnalyzeOptions& options) {
  const io::AnalysisRequest request = typed_request(options);
  const io::ChannelFile file = io::read_channels(options.file, options.units);
  std::optional<io::ChannelFile> measured;
  if (!options.compare.empty()) measured = io::read_channels(options.compare, options.compare_units);
  io::FileAnalysis result;
  try {
    result = io::analyze(file, request, measured ? &*measured : nullptr);
  } catch (const InputError& error) {
    throw InputError(options.file, error.what());
  }

  for (const std::string& note : result.notes) fmt::print(stderr, "note: {}\n", note);
  for (const analysis::ChannelFigures& channel : result.channels) warn_about(channel.name, channel.warnings);
  for (const analysis::Comparison& comparison : result.comparisons)
    warn_about(comparison.simulated, comparison.warnings);
  options.json ? fmt::print("{}", io::to_json(result)) : print_analysis(result, options.all);
  if (std::fflush(stdout) != 0) throw RunError("the answer could not be written. Is the disk full?");
  return result.outcome().value_or(analysis::Outcome::pass) == analysis::Outcome::pass ? done : failed;
}

}  // namespace jounce::cli
