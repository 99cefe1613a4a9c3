#include "names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::detail {

Names::Names(const Scenario& scenario, const std::vector<Index>& first_copy)
    : scenario_(&scenario), first_copy_(&first_copy) {
  const auto taken = [&](Index entry) {
    return InputError(
        fmt::format("bodies.{}.name", entry),
        fmt::format("another body is called {} too. Give each a name of its own, or use 'repeat'.",
                    in_quotes(scenario.bodies[entry].name)));
  };
  for (const auto& [name, material] : scenario.materials) sets_[name];
  entries_.reserve(scenario.bodies.size());
  for (Index entry = 0; entry < scenario.bodies.size(); ++entry) {
    const Body& body = scenario.bodies[entry];
    if (!entries_.emplace(body.name, entry).second) throw taken(entry);
    if (!body.material.empty()) sets_[body.material].runs.push_back(run_of(entry));
    if (body.group.empty() || body.group == body.material) continue;
    sets_[body.group].runs.push_back(run_of(entry));
    sets_[body.group].specificity = 1;
  }
  for (Index entry = 0; entry < scenario.bodies.size(); ++entry) {
    if (copy_named(scenario.bodies[entry].name) != no_index) throw taken(entry);
  }
}

Selection::Run Names::run_of(Index entry) const {
  return {(*first_copy_)[entry], (*first_copy_)[entry + 1] - (*first_copy_)[entry]};
}

std::string Names::of(Index entry, Index body) const {
  const Body& description = scenario_->bodies[entry];
  return description.repeat ? fmt::format("{}[{}]", description.name, body - run_of(entry).first)
                            : description.name;
}

Index Names::copy_named(std::string_view name) const {
  const std::size_t open = name.rfind('[');
  if (open == std::string_view::npos) return no_index;
  const auto entry = entries_.find(name.substr(0, open));
  if (entry == entries_.end()) return no_index;
  Index number = no_index;
  std::from_chars(name.data() + open + 1, name.data() + name.size(), number);
  const Selection::Run run = run_of(entry->second);
  return number < run.count && of(entry->second, run.first + number) == name ? run.first + number : no_index;
}

Selection Names::select(std::string_view name, const std::string& key) const {
  const auto set = sets_.find(name);
  Selection found = set != sets_.end() ? set->second : Selection();
  if (const auto entry = entries_.find(name); entry != entries_.end()) {
    const Body& body = scenario_->bodies[entry->second];
    if (body.material != name && body.group != name) {
      found.runs.push_back(run_of(entry->second));
      found.specificity = 2;
    }
    return found;
  }
  if (const Index copy = copy_named(name); copy != no_index) return {{{copy, 1}}, 3};
  if (set != sets_.end()) return found;

  std::vector<std::string_view> known;
  known.reserve(scenario_->bodies.size() + sets_.size());
  for (const Body& body : scenario_->bodies) known.emplace_back(body.name);
  for (const auto& [set_name, bodies] : sets_) known.push_back(set_name);
  throw InputError(key, fmt::format("no body, group or material is called {}. {}", in_quotes(name),
                                    suggestion(name, known)));
}

Index Names::body_called(std::string_view name, const std::string& key) const {
  for (const Selection::Run& run : select(name, key).runs) {
    const auto entry = std::ranges::upper_bound(*first_copy_, run.first) - first_copy_->begin() - 1;
    if (of(static_cast<Index>(entry), run.first) == name) return run.first;
  }
  return no_index;
}

Index Classes::tag(const std::string& name, const Selection& bodies) {
  const auto [place, is_new] = numbers_.try_emplace(name, count_of(numbers_));
  const Index number = place->second;
  if (!is_new) return number;
  std::unordered_map<Index, Index> split;
  bodies.for_each([&](Index body) {
    const auto [child, first_of_class] = split.try_emplace(class_of_[body], count());
    if (first_of_class) {
      std::vector<Index> tags = tags_[class_of_[body]];
      tags.push_back(number);
      tags_.push_back(std::move(tags));
    }
    class_of_[body] = child->second;
  });
  return number;
}

}  // namespace jounce::detail
