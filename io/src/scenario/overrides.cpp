#include "overrides.hpp"

#include <fmt/format.h>

#include <charconv>

#include "jounce/core/detail/text.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

/// What a key that the file leaves out stands for, so that one part of it can be set.
Json default_of(const std::string& key) {
  if (key == "gravity") return {Scenario().gravity.x(), Scenario().gravity.y(), Scenario().gravity.z()};
  if (key == "position" || key == "velocity" || key == "angular_velocity" || key == "surface_velocity")
    return {0, 0, 0};
  if (key == "bodies" || key == "joints" || key == "springs" || key == "belts" || key == "airbags" ||
      key == "sensors")
    return Json::array();
  return Json::object();
}

Json value_of(const std::string& text) {
  try {
    return JsonText(text).parse();
  } catch (const InputError&) {
    // Shells strip quotes, so a bare word is text; but what opens a list or an object is a mistake.
    if (text.starts_with('[') || text.starts_with('{')) throw;
    return text;
  }
}

/// Removing a key that is not there does no harm, unless it was meant for one that is.
void require_no_near_miss(const Json& object, const std::string& key) {
  std::vector<std::string_view> keys;
  for (const auto& item : object.get_ref<const Json::object_t&>()) keys.emplace_back(item.first);
  const std::string remedy = detail::suggestion(key, keys);
  // Short keys that are both real, such as min and max, lie as near as a slip would.
  if (key.size() > 4 && remedy.starts_with("Did you mean"))
    throw InputError(fmt::format("there is no key {} to remove. {}", detail::in_quotes(key), remedy));
}

}  // namespace

std::size_t item_index(const Json& list, const std::string& part) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const auto name = list[i].find("name");
    if (name == list[i].end() || !name->is_string()) continue;
    if (*name == part) return i;
    names.emplace_back(name->get_ref<const std::string&>());
  }
  std::size_t index = list.size();
  const char* end = part.data() + part.size();
  if (std::from_chars(part.data(), end, index).ptr == end && index < list.size()) return index;
  throw InputError(fmt::format("the list has no item {}. {}", detail::in_quotes(part),
                               list.empty()    ? "Check its name."
                               : names.empty() ? fmt::format("Use an index below {}.", list.size())
                                               : detail::suggestion(part, names)));
}

KeyPath read_key(std::string_view key) {
  KeyPath path = detail::split_key(key);
  constexpr std::size_t most_parts = 100;
  if (path.size() > most_parts) throw InputError("the key has too many parts. Shorten it.");
  return path;
}

Override read_override(const std::string& assignment) {
  std::size_t equals = 0;
  while (equals < assignment.size() && assignment[equals] != '=')
    equals += assignment[equals] == '\\' ? 2 : 1;
  if (equals >= assignment.size() || equals == 0)
    throw InputError("write it as KEY=VALUE, such as contact.friction=0.3.");
  return {read_key(assignment.substr(0, equals)), value_of(assignment.substr(equals + 1))};
}

KeyPath apply_override(Json& document, const Override& change) {
  KeyPath path = change.path;
  Json* here = &document;
  for (std::string& part : path) {
    if (here->is_array()) {
      const std::size_t index = item_index(*here, part);
      part = std::to_string(index);
      here = &(*here)[index];
    } else if (!here->is_object()) {
      throw InputError(
          fmt::format("the value before {} has no parts. End the key there.", detail::in_quotes(part)));
    } else if (&part == &path.back() && change.value.is_null()) {
      if (here->erase(part) == 0) require_no_near_miss(*here, part);
      return path;
    } else {
      here = &*here->emplace(part, default_of(part)).first;
    }
  }
  if (change.replaced != nullptr) *change.replaced = *here;
  *here = change.value;
  return path;
}

}  // namespace jounce::io
