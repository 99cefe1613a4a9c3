#include "fit.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "jounce/core/detail/text.hpp"
#include "jounce/io/fit.hpp"
#include "jounce/io/scenario_file.hpp"
#include "output_folder.hpp"

namespace jounce::cli {
namespace {

io::Varied typed_range(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  const std::size_t colon = text.rfind(':');
  if (equals < colon && colon != std::string_view::npos) {
    const std::optional<double> low = finite_number(text.substr(equals + 1, colon - equals - 1));
    const std::optional<double> high = finite_number(text.substr(colon + 1));
    if (low && high) return {std::string(text.substr(0, equals)), *low, *high};
  }
  throw InputError("--vary " + detail::in_quotes(text),
                   "write KEY=LOW:HIGH, as in contact.friction=0.2:0.9.");
}

io::FitRequest typed_fit(const FitOptions& options) {
  io::FitRequest request{.matching = typed_request(options.matching),
                         .components = options.components,
                         .overrides = options.scenario.overrides,
                         .threads = options.threads};
  for (const std::string& text : options.varied) request.varied.push_back(typed_range(text));
  for (const std::string& text : options.targets) {
    const analysis::Requirement figure = typed_limit(text, "--target");
    if (figure.channel.empty())
      throw InputError("--target " + detail::in_quotes(text), "name the sensor too, as in head.hic15=420.");
    request.targets.push_back({figure.channel, figure.criterion, figure.max.value_or(0), figure.cfc});
  }
  if (isatty(STDERR_FILENO) != 0)
    request.progress = [](int runs, double residual) {
      fmt::print(stderr, "{} runs, residual {:<9.3g}\r", runs, residual);
    };
  return request;
}

void print_fit(const io::Fit& result, const io::FitRequest& request) {
  fmt::print("residual {:.3g}, from {:.3g} at the start, after {} runs\n", result.residual,
             result.start_residual, result.runs);
  for (const io::FittedKey& key : result.keys)
    fmt::print("  {}={:.7g}  (was {:g})\n", key.key, key.value, key.start);
  for (std::size_t i = 0; const io::FitTarget& target : request.targets)
    fmt::print("{} {} is {:.6g} for a target of {:g}\n", detail::in_quotes(target.channel), target.criterion,
               result.achieved[i++], target.value);
  print_analysis({.channels = {}, .verdicts = {}, .comparisons = result.comparisons, .notes = {}}, false);
}

}  // namespace

int fit(const FitOptions& options) {
  const std::filesystem::path source = options.scenario.file;
  const std::filesystem::path output =
      options.output.empty() ? source.stem().string() + "_fitted.json" : options.output;
  require_folder_of(output);
  // Before the work, which may be long.
  if (std::error_code unknown; std::filesystem::equivalent(source, output, unknown) ||
                               (!options.replaces && std::filesystem::exists(output, unknown)))
    throw InputError(output.string(),
                     "it is there already. Name another with -o, or give --replace if it is an earlier fit.");
  const io::FitRequest request = typed_fit(options);
  std::optional<io::ChannelFile> test;
  if (!options.matching.compare.empty())
    test = io::read_channels(options.matching.compare, options.matching.units);
  for (const std::string& note : test ? test->notes : std::vector<std::string>())
    fmt::print(stderr, "note: {}\n", note);
  const io::Fit result = io::fit(source, request, test ? &*test : nullptr);
  warn(result.warnings);
  options.matching.json ? fmt::print("{}", io::to_json(result, request)) : print_fit(result, request);
  io::write_scenario(output, result.scenario, options.replaces);
  if (!options.matching.json) fmt::print("Wrote {}\n", output.string());
  return done;
}

}  // namespace jounce::cli
