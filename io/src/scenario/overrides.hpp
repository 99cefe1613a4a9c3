// Changes to a scenario's text, by --set or by an include's "set".
#pragma once

#include <string_view>

#include "json_document.hpp"

namespace jounce::io {

using KeyPath = std::vector<std::string>;

struct Override {
  KeyPath path;
  Json value;
  std::string origin = {};   ///< For messages, in place of a line.
  Json* replaced = nullptr;  ///< If given, it gets the value that was there.
};

KeyPath read_key(std::string_view key);
/// From "KEY=VALUE".
Override read_override(const std::string& assignment);
/// Returns the path with list items by index.
KeyPath apply_override(Json& document, const Override& change);

/// A list item by its name, or else by its index. Throws InputError if there is none.
std::size_t item_index(const Json& list, const std::string& part);

}  // namespace jounce::io
