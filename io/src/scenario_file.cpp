#include "jounce/io/scenario_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "jounce/core/detail/text.hpp"
#include "jounce/io/detail/placed_bodies.hpp"
#include "scenario_format.hpp"
#include "text_file.hpp"

namespace jounce::io {
namespace {

/// A scenario file with its overrides, which can say where a key came from.
class Source {
 public:
  Source(const std::filesystem::path& file, const std::vector<std::string>& overrides)
      : file_(file.string()),
        text_(said_of(file_, [&] { return JsonText(read_text(file)); })),
        document_(said_of(file_, [&] { return text_.parse(); })) {
    for (const std::string& assignment : overrides) {
      const std::string option = "--set " + detail::in_quotes(assignment);
      overrides_.emplace_back(option, said_of(option, [&] { return apply_override(document_, assignment); }));
    }
  }

  void excuse_duration() {
    if (document_.is_object()) document_.emplace("duration", 0);
  }

  /// Runs `action` on the scenario, and adds the place to any InputError.
  template <class Action>
  auto with_scenario(const Action& action) const {
    try {
      return action(read_scenario(Node(document_), std::filesystem::path(file_).parent_path()));
    } catch (const InputError& error) {
      if (error.key().empty()) throw InputError(fmt::format("{}: {}", file_, error.problem()));
      const std::vector<std::string> path = detail::split_key(error.key());
      throw InputError(
          fmt::format("{}: {}, {}: {}", file_, origin_of(path), by_names(path), error.problem()));
    }
  }

 private:
  template <class Action>
  static std::invoke_result_t<Action> said_of(const std::string& subject, const Action& action) {
    try {
      return action();
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", subject, error.what()));
    }
  }

  [[nodiscard]] std::string origin_of(const std::vector<std::string>& path) const {
    for (auto set = overrides_.rbegin(); set != overrides_.rend(); ++set) {
      const auto [in_path, in_set] = std::ranges::mismatch(path, set->second);
      if (in_path == path.end() || in_set == set->second.end()) return set->first;
    }
    return fmt::format("line {}", text_.line_of(path));
  }

  /// The key as `--set` takes it, with list items by name where they have one.
  [[nodiscard]] std::string by_names(const std::vector<std::string>& path) const {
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

  std::string file_;
  JsonText text_;
  Json document_;
  std::vector<std::pair<std::string, std::vector<std::string>>> overrides_;
};

}  // namespace

Model load_model(const std::filesystem::path& file, const std::vector<std::string>& overrides) {
  return Source(file, overrides).with_scenario([](Scenario scenario) { return Model(std::move(scenario)); });
}

Scenario load_scenario(const std::filesystem::path& file, const std::vector<std::string>& overrides) {
  return Source(file, overrides).with_scenario([](Scenario scenario) { return scenario; });
}

std::vector<detail::PlacedBody> load_placed_bodies(const std::filesystem::path& file,
                                                   const std::vector<std::string>& overrides) {
  Source source(file, overrides);
  source.excuse_duration();
  return source.with_scenario(&detail::place_bodies);
}

}  // namespace jounce::io
