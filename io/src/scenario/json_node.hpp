#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "jounce/core/error.hpp"
#include "jounce/core/pose.hpp"
#include "json_document.hpp"

namespace jounce::io {

/// A value that knows its key. Each accessor takes exactly its type, or throws InputError with what was
/// found and what to write. A node must not outlive the one that it came from.
class Node {
 public:
  using Words = std::vector<std::string_view>;

  explicit Node(const Json& root) : value_(&root) {}

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] std::string key() const;
  [[noreturn]] void expected(std::string_view what) const;

  /// Runs `action`, and puts this node's key before that of any InputError from it.
  template <class Action>
  auto blame(const Action& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      throw InputError(error.key().empty() ? key() : key() + "." + error.key(), error.problem());
    }
  }

  void require_object() const;
  /// Requires an object with no other keys.
  void allow(const Words& keys) const;
  [[nodiscard]] std::optional<Node> find(const std::string& name) const;
  /// `example` is a value for the message, should the key be missing.
  [[nodiscard]] Node at(const std::string& name, std::string_view example) const;

  /// Calls `visit(Node)` for each item of a list.
  template <class Visit>
  void for_each(const Visit& visit) const {
    if (!value_->is_array()) expected("a list in square brackets");
    for (std::size_t i = 0; i < value_->size(); ++i) visit(item(i));
  }
  [[nodiscard]] Node item(std::size_t index) const { return {(*value_)[index], this, nullptr, index}; }
  /// Requires a list of that length.
  void require_size(std::size_t size, std::string_view what) const;

  [[nodiscard]] double number() const;
  [[nodiscard]] std::int64_t whole_number() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Vec3 vector() const;
  /// A quaternion, or an axis and degrees.
  [[nodiscard]] Quat orientation() const;
  /// The place of this text among the choices.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> choices) const;

  /// Sets `target` from the key, if it is there.
  template <class Target, class Getter>
  void read(const std::string& name, Target& target, const Getter& getter) const {
    if (const std::optional<Node> node = find(name)) target = std::invoke(getter, *node);
  }

 private:
  Node(const Json& value, const Node* parent, const std::string* name, std::size_t index)
      : value_(&value), parent_(parent), name_(name), index_(index) {}

  const Json* value_;
  const Node* parent_ = nullptr;
  const std::string* name_ = nullptr;
  std::size_t index_ = 0;
};

}  // namespace jounce::io
