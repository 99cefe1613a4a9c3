#include "json_node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "jounce/core/detail/text.hpp"

namespace jounce::io {
namespace {

std::string described(const Json& value) {
  if (value.is_string()) return "the text " + detail::in_quotes(value.get_ref<const std::string&>());
  if (value.is_object()) return "an object";
  if (value.is_array()) return fmt::format("a list of {}", value.size());
  return value.dump();
}

std::string joined(const std::string& parent, const std::string& name) {
  return parent.empty() ? detail::escaped_key(name) : parent + "." + detail::escaped_key(name);
}

}  // namespace

std::string Node::key() const {
  if (parent_ == nullptr) return "";
  return joined(parent_->key(), name_ != nullptr ? *name_ : std::to_string(index_));
}

void Node::expected(std::string_view what) const {
  throw InputError(key(), fmt::format("found {}. Write {}.", described(*value_), what));
}

void Node::require_object() const {
  if (!value_->is_object()) expected("an object in braces");
}

void Node::allow(const Words& keys) const {
  require_object();
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
    if (std::ranges::find(keys, name) != keys.end()) continue;
    throw InputError(joined(key(), name), fmt::format("there is no key {} here. {}", detail::in_quotes(name),
                                                      detail::suggestion(name, keys)));
  }
}

std::optional<Node> Node::find(const std::string& name) const {
  const auto place = value_->find(name);
  if (place == value_->end()) return std::nullopt;
  return Node(*place, this, &place.key(), 0);
}

Node Node::at(const std::string& name, std::string_view example) const {
  require_object();
  if (const std::optional<Node> node = find(name)) return *node;
  throw InputError(joined(key(), name),
                   fmt::format("this key is missing. Add it, as in \"{}\": {}.", name, example));
}

void Node::require_size(std::size_t size, std::string_view what) const {
  if (!value_->is_array() || value_->size() != size) expected(what);
}

double Node::number() const {
  if (!value_->is_number()) expected("a number in SI units, without quotes");
  return value_->get<double>();
}

std::int64_t Node::whole_number() const {
  constexpr double largest = 2e9;
  const double value = value_->is_number() ? value_->get<double>() : 0.5;
  if (value != std::floor(value) || std::abs(value) > largest)
    expected("a whole number, up to 2,000,000,000");
  return static_cast<std::int64_t>(value);
}

bool Node::flag() const {
  if (!value_->is_boolean()) expected("true or false, without quotes");
  return value_->get<bool>();
}

std::string Node::text() const {
  if (!value_->is_string()) expected("text in double quotes");
  const auto& value = value_->get_ref<const std::string&>();
  if (value.find('\0') != std::string::npos)
    expected("text without the character \\u0000, which HDF5 cannot store");
  return value;
}

Vec3 Node::vector() const {
  require_size(3, "three numbers, [x, y, z]");
  return {item(0).number(), item(1).number(), item(2).number()};
}

Quat Node::orientation() const {
  if (value_->is_object()) {
    allow({"axis", "degrees"});
    const Node axis = at("axis", "[0, 0, 1]");
    const Vec3 direction = axis.vector().stableNormalized();
    if (!(direction.norm() > 0.5))
      throw InputError(axis.key(), "it has no length. Write a direction, such as [0, 0, 1].");
    return Quat(Eigen::AngleAxisd(at("degrees", "90").number() / 180 * std::numbers::pi, direction));
  }
  require_size(4, R"(a quaternion [w, x, y, z], or {"axis": [x, y, z], "degrees": n})");
  Quat turn(item(0).number(), item(1).number(), item(2).number(), item(3).number());
  if (!(std::abs(turn.norm() - 1) <= 0.01)) {
    throw InputError(key(),
                     fmt::format("this quaternion has length {:g}. Write one of length 1 as [w, x, y, z], or "
                                 "give an \"axis\" and \"degrees\".",
                                 turn.norm()));
  }
  return turn;
}

std::size_t Node::choice(std::span<const std::string_view> choices) const {
  const std::string word = text();
  const auto place = std::ranges::find(choices, word);
  if (place != choices.end()) return static_cast<std::size_t>(place - choices.begin());
  throw InputError(key(),
                   fmt::format("found {}, which this version does not have. {}", detail::in_quotes(word),
                               detail::suggestion(word, {choices.begin(), choices.end()})));
}

}  // namespace jounce::io
