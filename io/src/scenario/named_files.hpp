// The files that a scenario names.
#pragma once

#include <filesystem>
#include <set>

#include "json_node.hpp"

namespace jounce::io {

/// The path that the node gives, from `folder`. Backslashes part folders too, as on Windows.
std::filesystem::path named_path(const Node& name, const std::filesystem::path& folder);

/// The rows that a scenario and its includes have taken from CSV files. Each use is a copy, so a short text
/// could otherwise ask for any amount of memory.
class TableRows {
 public:
  [[nodiscard]] std::size_t count() const { return count_; }
  /// Throws InputError past the limit.
  void add(std::size_t rows);

 private:
  std::size_t count_ = 0;
};

struct NamedFiles {
  std::filesystem::path folder;  ///< The scenario's.
  TableRows& table_rows;
  std::set<std::string>& table_files;  ///< Gains the name of each that is read.
};

}  // namespace jounce::io
