#include "scenario_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using Stored = nlohmann::json;

// Within a string a quote or a line end would be escaped, so these can only be keys.
constexpr std::string_view duration_line = "\n  \"duration\": ";
constexpr std::string_view path_start = R"("file":")";

class ChangeList {
 public:
  void compare(const std::string& key, const Stored& before, const Stored& now) {
    if (lines.size() > most_lines || before == now) return;
    const auto inner = [&](const std::string& part) {
      return (key.empty() ? "" : key + ".") + jounce::detail::escaped_key(part);
    };
    if (before.is_object() && now.is_object()) {
      for (const auto& item : now.items()) {
        const auto old = before.find(item.key());
        compare(inner(item.key()), old == before.end() ? unset_ : *old, item.value());
      }
      for (const auto& item : before.items()) {
        if (!now.contains(item.key())) compare(inner(item.key()), item.value(), unset_);
      }
    } else if (before.is_array() && now.is_array() && before.size() == now.size() && !is_brief(now)) {
      for (std::size_t i = 0; i < now.size(); ++i) {
        const std::string name = now[i].is_object() ? now[i].value("name", "") : "";
        compare(inner(name.empty() ? std::to_string(i) : name), before[i], now[i]);
      }
    } else {
      lines.push_back(lines.size() == most_lines
                          ? "and more"
                          : fmt::format("{} was {}, and is now {}", jounce::detail::in_quotes(key),
                                        described(before), described(now)));
    }
  }

  std::vector<std::string> lines;

 private:
  static constexpr std::size_t most_lines = 8;

  static bool is_brief(const Stored& value) {
    return value.size() <= 4 && !value.is_object() && std::ranges::all_of(value, &Stored::is_number);
  }

  static std::string described(const Stored& value) {
    if (value.is_null()) return "not set";
    if (value.is_string()) return jounce::detail::in_quotes(value.get<std::string>());
    if (value.is_boolean() || is_brief(value)) return value.dump();
    return value.is_array() ? fmt::format("a list of {}", value.size()) : "set";
  }

  Stored unset_;
};

std::uint64_t digest_of(const collision::detail::Geometry& geometry, Hash hash) {
  std::uint64_t sum = 0;
  const auto add = [&](const auto& items) { sum = hash(std::as_bytes(std::span(items)), sum); };
  for (const collision::detail::Leaf& leaf : geometry.leaves()) {
    if (!leaf.origin) continue;
    if (leaf.polytope) add(leaf.polytope->points);
    if (!leaf.mesh) continue;
    add(leaf.mesh->vertices);
    add(leaf.mesh->triangles);
  }
  return sum;
}

}  // namespace

std::string fixed_part(const std::string& text) {
  std::string kept;
  std::size_t from = 0;
  if (const std::size_t at = text.find(duration_line); at != std::string::npos) {
    kept = text.substr(0, at);
    from = text.find('\n', at + 1);
  }
  while (from < text.size()) {
    const std::size_t at = std::min(text.find(path_start, from), text.size()) + path_start.size();
    kept.append(text, from, at - from);
    for (from = at; from < text.size() && text[from] != '"';) from += text[from] == '\\' ? 2 : 1;
  }
  return kept;
}

std::vector<std::string> changes_between(const std::string& before, const std::string& now) {
  const std::string old_part = fixed_part(before);
  const std::string new_part = fixed_part(now);
  if (old_part == new_part) return {};
  const Stored stored = Stored::parse(old_part, nullptr, false);
  if (!stored.is_object()) throw InputError("its 'scenario' is damaged.");
  ChangeList changes;
  changes.compare("", stored, Stored::parse(new_part));
  return std::move(changes.lines);
}

std::string with_duration_of(const std::string& other, std::string text) {
  const auto line_in = [](const std::string& whole) {
    const std::size_t at = std::min(whole.find(duration_line), whole.size());
    return std::pair(at, whole.find('\n', at + 1) - at);
  };
  const auto [to, room] = line_in(text);
  const auto [from, length] = line_in(other);
  return text.replace(to, room, other, from, length);
}

double stated_duration(const std::string& text) {
  double duration = 0;
  if (const std::size_t at = text.find(duration_line); at != std::string::npos)
    std::from_chars(text.data() + at + duration_line.size(), text.data() + text.size(), duration);
  return duration;
}

std::vector<std::uint64_t> shape_digests(const Scenario& scenario, Hash hash) {
  std::unordered_map<const collision::detail::Geometry*, std::uint64_t> known;
  std::vector<std::uint64_t> digests;
  for (const Body& body : scenario.bodies) {
    const auto [place, is_new] = known.try_emplace(&body.shape.geometry());
    if (is_new) place->second = digest_of(body.shape.geometry(), hash);
    digests.push_back(place->second);
  }
  return digests;
}

}  // namespace jounce::io
