#include "scenario_source.hpp"

#include <algorithm>
#include <charconv>

#include "jounce/core/detail/text.hpp"
#include "text_file.hpp"

namespace jounce::io {

ScenarioSource::ScenarioSource(const std::filesystem::path& file, const std::string* text)
    : file_(file),
      has_lines_(text == nullptr),
      text_(said_of(file.string(),
                    [&] {
                      std::string whole = text != nullptr ? *text : read_text(file);
                      bytes_ = whole.size();
                      return JsonText(std::move(whole));
                    })),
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
