#pragma once

#include <algorithm>
#include <fstream>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace run_jolt {

using Json = nlohmann::json;

/// Bad input or usage: exit status 2.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] inline void unsupported(const std::string& what) { throw BadInput("unsupported: " + what); }

inline Json read_json(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw BadInput("cannot read " + path);
  return Json::parse(file);
}

/// A key that is not understood is refused, so that no other model runs in its place.
inline void allow_only(const Json& object, std::initializer_list<std::string_view> keys,
                       const std::string& where) {
  for (const auto& item : object.items()) {
    if (std::ranges::find(keys, item.key()) == keys.end()) unsupported(where + item.key());
  }
}

}  // namespace run_jolt
