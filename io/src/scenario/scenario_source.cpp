#include "scenario_source.hpp"

#include <algorithm>
#include <charconv>

#include "jounce/core/detail/text.hpp"
#include "text_file.hpp"

namespace jounce::io {
namespace {

// Parsed, a value takes up to 160 bytes, and all of them must fit in a few GB.
constexpr std::size_t most_scenario_bytes = std::size_t{1} << 28U;
constexpr std::size_t most_scenario_values = 20'000'000;

void require_small_text(const TextSize& total) {
  if (total.bytes <= most_scenario_bytes && total.values <= most_scenario_values) return;
  throw InputError(fmt::format(
      "the scenario comes to more than {}, with each use of an include counted. Use 'repeat' for many like "
      "bodies, and put meshes and tables in files of their own.",
      total.bytes > most_scenario_bytes ? fmt::format("{} MiB", most_scenario_bytes >> 20U)
                                        : fmt::format("{} values", most_scenario_values)));
}

JsonText counted_text(const std::filesystem::path& file, const std::string* given, TextSize& total) {
  std::error_code failure;
  if (const std::uintmax_t size = std::filesystem::file_size(file, failure); given == nullptr && !failure)
    require_small_text({total.bytes + size, total.values});
  std::string whole = given != nullptr ? *given : read_text(file);
  total.bytes += whole.size();
  require_small_text(total);
  JsonText text(std::move(whole));
  total.values += text.value_count();
  require_small_text(total);
  return text;
}

}  // namespace

ScenarioSource::ScenarioSource(const std::filesystem::path& file, const std::string* text, TextSize& total,
                               bool floats)
    : file_(file),
      imported_(text == nullptr && is_model_file(file) ? import_model(file, {floats}) : Imported()),
      has_lines_(text == nullptr && !is_imported()),
      text_(said_of(file.string(),
                    [&] { return counted_text(file, is_imported() ? &imported_.scenario : text, total); })),
      document_(said_of(file.string(), [&] { return text_.parse(); })) {}

void ScenarioSource::apply(const Override& change) {
  overrides_.emplace_back(change.origin,
                          said_of(change.origin, [&] { return apply_override(document_, change); }));
}

void ScenarioSource::excuse(const char* key, Json value) {
  if (document_.is_object()) document_.emplace(key, std::move(value));
}

KeyPath ScenarioSource::path_of(const InputError& error) {
  return error.key().empty() ? KeyPath() : detail::split_key(error.key());
}

InputError ScenarioSource::placed(const KeyPath& path, const std::string& problem) const {
  if (path.empty()) return InputError(fmt::format("{}: {}", file_.string(), problem));
  const std::string origin = origin_of(path);
  return InputError(fmt::format("{}: {}{}{}: {}", file_.string(), origin, origin.empty() ? "" : ", ",
                                by_names(path), problem));
}

std::string ScenarioSource::origin_of(const KeyPath& path) const {
  for (auto set = overrides_.rbegin(); set != overrides_.rend(); ++set) {
    const auto [in_path, in_set] = std::ranges::mismatch(path, set->second);
    if (in_path == path.end() || in_set == set->second.end()) return set->first;
  }
  return has_lines_ ? fmt::format("line {}", text_.line_of(path)) : "";
}

/// The key as `--set` takes it, with list items by name where they have one.
std::string ScenarioSource::by_names(const KeyPath& path) const {
  std::string key;
  const Json* here = &document_;
  for (std::string part : path) {
    std::size_t index = 0;
    std::from_chars(part.data(), part.data() + part.size(), index);
    if (here != nullptr && here->is_array() && index < here->size()) {
      here = &(*here)[index];
      if (here->contains("name") && here->at("name").is_string()) part = here->at("name");
    } else {
      here = here != nullptr && here->contains(part) ? &here->at(part) : nullptr;
    }
    const std::string printable = detail::in_quotes(detail::escaped_key(part));
    key.append(key.empty() ? "" : ".").append(printable, 1, printable.size() - 2);
  }
  return key;
}

}  // namespace jounce::io
